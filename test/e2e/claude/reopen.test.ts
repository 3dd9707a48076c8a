import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { PLUGIN, PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { runCli } from "../../support/cli.ts";
import { cutPower, recoverAsCron } from "../../support/reboot.ts";
import { REPO, readJsonLines } from "../../support/sandbox.ts";
import { loggedIn, readJsonFile } from "../../support/task-data.ts";
import { openTerminal } from "../../support/terminal.ts";
import { until } from "../../support/wait.ts";
import { NO_BUILT_IN, setUpClaude } from "./support/claude.ts";
import { DAYS_AWAY, reply } from "./support/provider.ts";

/** Claude Code with a stored sign-in, and settings that allow more than any task here was given. */
async function setUp(t, replies, settings = {}) {
  const claude = await setUpClaude(t, {
    replies,
    settings,
    env: { CLAUDE_CODE_OAUTH_TOKEN: undefined },
    install: false,
  });
  const { sandbox, env } = claude;
  const config = env.CLAUDE_CONFIG_DIR;
  const signIn = {
    accessToken: "made-up",
    refreshToken: "made-up",
    expiresAt: 4e12,
    scopes: ["user:inference"],
    subscriptionType: "pro",
  };
  writeFileSync(join(config, ".credentials.json"), JSON.stringify({ claudeAiOauth: signIn }));
  const wide = {
    permissions: { defaultMode: "acceptEdits", allow: ["Bash"] },
    skipDangerousModePermissionPrompt: true,
  };
  writeFileSync(
    join(config, "settings.json"),
    JSON.stringify({ ...NO_BUILT_IN, ...wide, env: { ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL } }),
  );
  // With a default mode in the settings, a later launch would open a dialog that offers auto mode.
  const statePath = join(config, ".claude.json");
  writeFileSync(statePath, JSON.stringify({ ...readJsonFile(statePath), hasSeenAutoDefaultNudge: true }));
  await claude.run("plugin", "marketplace", "add", REPO);
  await claude.run("plugin", "install", PLUGIN_ID);

  /** Gives a new conversation a task, and waits until its watcher knows how it was started. */
  async function start(args = [], variables = {}) {
    const id = crypto.randomUUID();
    const dir = join(config, "plugin-data", PLUGIN, "tasks", id);
    const task = { id, ...loggedIn(dir), state: () => readJsonFile(join(dir, "state.json")) };
    const asked = claude.requests.length;
    const terminal = await openTerminal(sandbox, {
      command: ["claude", "--session-id", id, ...args],
      env: { ...env, ...variables },
    });
    await terminal.waitFor(/^❯\s*$|^❯\sTry /m);
    await terminal.type("Do the long task");
    await until("its launch to be known", () => claude.requests.length > asked && task.state()?.adapter.launch);
    return { ...task, terminal };
  }
  const ours = () => sandbox.processes().filter(({ command }) => command.includes(".cjs"));
  const allEnded = () =>
    until(
      () => `our processes to end: ${JSON.stringify(ours())}`,
      () => ours().length === 0,
    );
  const setMargin = (seconds) => sandbox.configure({ ...settings, "limit.marginSeconds": seconds });
  /** Starts a task that meets a limit, and closes its terminal. Its wait comes due only then, however slow the machine is. */
  async function startAndDrop(...how) {
    setMargin(600);
    const task = await start(...how);
    await task.logged("armed");
    await task.terminal.close();
    const isClosing = ({ command }) => command.includes(`--session-id ${task.id}`) || /\.cjs (?!standby)/.test(command);
    await until("it to be closed", () => !sandbox.processes().some(isClosing) && task.state().hostAbsent);
    setMargin(0);
    return task;
  }
  return { claude, sandbox, start, startAndDrop, setMargin, allEnded };
}

const recordsOf = (task) => readJsonLines(task.state().adapter.transcriptPath);
const modesOf = (task) =>
  recordsOf(task).flatMap(({ type, permissionMode }) => (type === "user" && permissionMode) || []);

describe("Claude Code with no terminal", {
  concurrency: true,
  skip: !process.env.TEST_NAMESPACE && "no namespace",
}, () => {
  before(() => {
    // Background sessions keep their sockets here, whatever TMPDIR says. Only this run sees the mount.
    const sockets = `/tmp/cc-daemon-${process.getuid()}`;
    mkdirSync(sockets, { recursive: true, mode: 0o700 });
    execFileSync("mount", ["-t", "tmpfs", "-o", "mode=700", "tmpfs", sockets]);
  });

  it("finishes once after its terminal is killed, and after a reboot, and not after /exit", async (t) => {
    const touch = reply.tool("Bash", { command: "touch ran" });
    const replies = [reply.limit("five_hour", DAYS_AWAY), reply.limit("five_hour", 1), touch, reply.ok()];
    replies.push(() => {}, reply.limit("five_hour", 1));
    const { claude, sandbox, start, startAndDrop, setMargin, allEnded } = await setUp(t, replies, {
      resumeClosed: true,
    });

    const left = await start();
    await left.terminal.waitFor("⏸ resumes");
    await left.terminal.type("/exit");
    await left.logged("cancelled", { reason: "session-ended" });

    const dropped = await startAndDrop([
      "--disallowedTools",
      "Bash",
      "--permission-mode",
      "manual",
      "--model",
      "sonnet",
    ]);
    await dropped.logged("background-stopped");
    const models = recordsOf(dropped).flatMap(({ attachment }) => attachment?.identity?.modelId ?? []);
    assert.deepEqual([claude.requests.length, dropped.events("resumed").length, new Set(models).size], [4, 1, 1]);
    assert.deepEqual([existsSync(join(sandbox.project, "ran")), modesOf(dropped)], [false, ["default", "default"]]);
    await allEnded();

    setMargin(600);
    const cutOff = await start(["--permission-mode", "auto"]);
    await until("the turn to be seen", () => cutOff.state()?.policy.turn?.by);
    const limited = await start(["--permission-mode", "plan"]);
    await limited.logged("armed");
    await cutPower(sandbox);
    setMargin(0);
    // What keeps this Claude Code off the network, and in its sandbox, is no part of a user's environment.
    const kept = Object.entries(claude.env).filter(([name]) => /^(CLAUDE_|DISABLE_)/.test(name));
    const recover = () => recoverAsCron(sandbox, Object.fromEntries(kept));
    assert.match((await Promise.all([recover(), recover()])).join(""), /Taken up\./);
    for (const task of [limited, cutOff]) await task.logged("background-stopped");
    assert.deepEqual(
      [claude.requests.length, modesOf(limited), modesOf(cutOff)],
      [8, ["plan", "plan"], ["auto", "auto"]],
    );
    await allEnded();
  });

  it("with the setting off sends nothing, until retry reopens a task that can be as it was", async (t) => {
    const limit = reply.limit("five_hour", 1);
    const { claude, sandbox, start, allEnded } = await setUp(t, [limit, limit, () => {}], {
      "limit.marginSeconds": 600,
    });
    async function closed(...how) {
      const task = await start(...how);
      await task.logged("armed");
      await task.terminal.close();
      await task.logged("cancelled", { reason: "session-ended" });
      return task;
    }
    const inline = await closed(["--append-system-prompt", "made-up-secret"]);
    const keyed = await closed([], { ANTHROPIC_CUSTOM_HEADERS: "x-key: made-up-secret" });
    const plain = await start(["--tools", "Read,Write", "--allowedTools", "Read", "--permission-mode", "dontAsk"]);
    await until("the turn to be seen", () => plain.state()?.policy.turn?.by);
    process.kill(plain.state().adapter.launch.pid, "SIGKILL");
    await plain.terminal.close();
    await allEnded();
    assert.match(await claude.command("status"), /killed in the middle of a turn/);

    const refusal = await runCli(sandbox, ["retry", inline.id], claude.env);
    assert.match(refusal.stderr, /options that cannot be restored.*claude --resume /);
    const { stderr } = await runCli(sandbox, ["retry", keyed.id], claude.env);
    assert.match(stderr, /It needs the same ANTHROPIC_CUSTOM_HEADERS\./);
    assert.equal(claude.requests.length, 3);
    assert.ok(!JSON.stringify([inline.state(), keyed.state(), keyed.events()]).includes("made-up-secret"));

    assert.match(await claude.command("retry", plain.id), /^Reopening .* in the background\..*claude --resume /);
    await plain.logged("background-stopped");
    assert.deepEqual([claude.requests.length, claude.requests[3].tools], [4, claude.requests[2].tools]);
    assert.deepEqual(modesOf(plain), ["dontAsk", "dontAsk"]);
    await allEnded();
  });

  it("edits a git repository in place, with the model that was chosen last, and only while its folder is there", async (t) => {
    const limit = reply.limit("five_hour", DAYS_AWAY);
    const write = (...args) =>
      reply.tool("Write", { file_path: join(project, "new.txt"), content: "written" })(...args);
    const { claude, sandbox, start, allEnded } = await setUp(t, [limit, limit, write], { resumeClosed: true });
    const { project } = sandbox;
    const git = (...args) => execFileSync("git", args, { cwd: project, env: sandbox.env, encoding: "utf8" });
    git("init", "-q");
    git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-q", "--allow-empty", "-m", "first");
    async function switched(choose) {
      const task = await start(["--model", "sonnet"]);
      await task.terminal.waitFor("⏸ resumes");
      await choose(task.terminal);
      await until("the choice", () => JSON.stringify(recordsOf(task)).includes("Set model to"));
      await task.terminal.close();
      await until("it to be closed", () => task.state().hostAbsent);
      return task;
    }
    const typed = await switched((terminal) => terminal.type("/model haiku"));
    const picked = await switched(async (terminal) => {
      await terminal.type("/model");
      await terminal.answer(/❯ \d\. Sonnet/, "Up");
      await terminal.answer("Select model", "Enter");
    });

    await runCli(sandbox, ["retry", picked.id], claude.env);
    assert.equal((await picked.logged("not-reopened")).detail, "model");
    await claude.command("cancel", picked.id);

    renameSync(project, `${project}-moved`);
    assert.match(
      (await runCli({ ...sandbox, project: sandbox.home }, ["retry", typed.id], claude.env)).stderr,
      /its folder is gone/,
    );
    renameSync(`${project}-moved`, project);
    assert.equal(claude.requests.length, 2);

    await claude.command("retry", typed.id);
    await typed.logged("background-stopped");
    assert.equal(readFileSync(join(project, "new.txt"), "utf8"), "written");
    assert.equal(git("worktree", "list").trim().split("\n").length, 1);
    assert.match(
      recordsOf(typed).findLast(({ attachment }) => attachment?.identity).attachment.identity.modelId,
      /haiku/,
    );
    assert.doesNotMatch(readFileSync(join(claude.env.CLAUDE_CONFIG_DIR, "settings.json"), "utf8"), /bgIsolation/);
    await allEnded();
  });

  it("has the effort and the folder that it was given while open, and stays closed until that folder is trusted", async (t) => {
    const write = (...args) => reply.tool("Write", { file_path: join(added, "new.txt"), content: "written" })(...args);
    const replies = [reply.limit("five_hour", DAYS_AWAY), write];
    const { claude, sandbox, start, allEnded } = await setUp(t, replies, { resumeClosed: true });
    const added = join(sandbox.home, "added");
    mkdirSync(added);
    const task = await start(["--effort", "low"]);
    const { terminal } = task;
    await terminal.waitFor("⏸ resumes");
    await terminal.type("/add-dir ../added");
    await terminal.choose("Yes, add it");
    await terminal.choose("1. Yes, for this session");
    await terminal.type("/effort max");
    await until("the choice", () => JSON.stringify(recordsOf(task)).includes("Set effort level to"));
    await terminal.close();
    // The hook at the session's end takes the task for a moment, which would lose the outcome of a reopening.
    const isAtRest = () => sandbox.processes().every(({ command }) => !/^claude\b|\.cjs (?!standby)/.test(command));
    await until("it to be closed", () => isAtRest() && task.state().hostAbsent);

    await runCli(sandbox, ["retry", task.id], claude.env);
    assert.equal((await task.logged("not-reopened")).detail, "an added folder is not trusted");
    await until("its reason to be stored", () => task.state().policy.phase.wait.notReopened === "reopen-changed");
    await allEnded();

    const statePath = join(claude.env.CLAUDE_CONFIG_DIR, ".claude.json");
    const state = readJsonFile(statePath);
    state.projects[added] = { hasTrustDialogAccepted: true };
    writeFileSync(statePath, JSON.stringify(state));
    await claude.command("retry", task.id);
    await task.logged("background-stopped");
    const efforts = claude.requests.map(({ body }) => JSON.parse(body).output_config.effort);
    assert.deepEqual(efforts, ["low", "max", "max"]);
    assert.equal(readFileSync(join(added, "new.txt"), "utf8"), "written");
    await allEnded();
  });

  it("is not reopened once the plugin is removed, by its standby or by recover", async (t) => {
    const limit = reply.limit("five_hour", DAYS_AWAY);
    const { claude, sandbox, start, allEnded } = await setUp(t, [limit, limit], { resumeClosed: true });
    const rebooted = await start();
    await rebooted.logged("armed");
    await cutPower(sandbox);
    const closed = await start();
    await closed.logged("armed");
    await closed.terminal.close();
    await until("it to be closed", () => closed.state().hostAbsent);
    await claude.run("plugin", "uninstall", PLUGIN_ID);
    assert.match(await claude.command("recover"), /Not continued\. The plugin was disabled or removed/);
    for (const task of [rebooted, closed]) await task.logged("cancelled", { reason: "plugin-off" });
    await allEnded();
  });

  it("keeps the two modes that ask for less, each for its own task", async (t) => {
    const limit = reply.limit("five_hour", 1);
    // Claude Code lets root skip permissions only where it is told that it runs in a sandbox, as it does here.
    const { claude, startAndDrop, allEnded } = await setUp(t, [limit, reply.ok(), limit], { resumeClosed: true });
    for (const [mode, ...args] of [
      ["bypassPermissions", "--dangerously-skip-permissions"],
      ["acceptEdits", "--permission-mode", "acceptEdits"],
    ]) {
      const task = await startAndDrop(args, { IS_SANDBOX: "1" });
      await task.logged("background-stopped");
      assert.deepEqual(modesOf(task), [mode, mode]);
    }
    assert.equal(claude.requests.length, 4);
    await allEnded();
  });
});
