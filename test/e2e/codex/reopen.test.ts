import assert from "node:assert/strict";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { MARKETPLACE, PLUGIN, runCodex } from "../../support/codex-home.ts";
import { comeDue, LONG_MARGIN, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { cutPower, recoverAsCron } from "../../support/reboot.ts";
import { readJsonLines } from "../../support/sandbox.ts";
import { taskData } from "../../support/task-data.ts";
import { NEEDS_TMUX, openTerminal } from "../../support/terminal.ts";
import { sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const configOf = ({ sandbox }) => join(sandbox.env.CODEX_HOME, "config.toml");
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));
const isKnown = (task) => task.state()?.adapter.launch && task.state().adapter.host.lockStamp;

/** What each turn of a task ran with. */
function turnsOf(task) {
  const sorted = (key, value) =>
    key === "entries" ? [...new Set(value.map((entry) => JSON.stringify(entry)))].sort() : value;
  return readJsonLines(task.state().adapter.transcriptPath)
    .filter(({ type }) => type === "turn_context")
    .map(({ payload: { turn_id: _, root_turn_id: __, ...terms } }) => JSON.parse(JSON.stringify(terms, sorted)));
}

test("retry reopens a task on the terms of its last turn, or not at all, under a config with full access", async (t) => {
  function beforeInstall(world) {
    const keyed = `name = "keyed"\nbase_url = "${world.provider.url}/v1"\nwire_api = "responses"\nenv_key = "RELAY_KEY"`;
    const profiles = ["kept", "widened", "opened"].map(
      (name) => `[permissions.${name}]\nextends = ":workspace"\n[permissions.${name}.filesystem]\n"/${name}" = "read"`,
    );
    appendFileSync(configOf(world), `\n[model_providers.keyed]\n${keyed}\n${profiles.join("\n")}\n`);
    edit(configOf(world), (text) =>
      text.replace('sandbox_mode = "danger-full-access"', 'default_permissions = ":danger-full-access"'),
    );
  }
  const options = { settings: SHORT_MARGIN, codex: { subscription: false }, env: { RELAY_KEY: "made-up-secret" } };
  const world = await startWorld(t, { ...options, beforeInstall });
  const { project, bin } = world.sandbox;
  async function limited(start, turn = {}) {
    const { id } = (await world.server.call("thread/start", { cwd: project, ...start })).thread;
    const task = taskData(world.sandbox, id);
    world.provider.script(id, limitIn(3600));
    await world.server.call("turn/start", { threadId: id, input: textInput("work"), ...turn });
    await task.logged("armed");
    await until("its Codex to be known", () => isKnown(task));
    return task;
  }
  const granular = {
    sandbox_approval: true,
    rules: true,
    skill_approval: false,
    request_permissions: false,
    mcp_elicitations: true,
  };
  const plan = {
    mode: "plan",
    settings: { model: "gpt-6-sol", reasoning_effort: "low", developer_instructions: null },
  };
  const narrow = { sandbox_workspace_write: { exclude_slash_tmp: true, network_access: true } };
  const same = [
    await limited({ sandbox: "workspace-write", approvalPolicy: "on-request", runtimeWorkspaceRoots: [project, bin] }),
    await limited(
      { sandbox: "workspace-write", approvalPolicy: { granular }, config: narrow },
      { collaborationMode: plan },
    ),
    await limited({ sandbox: "read-only", approvalPolicy: "untrusted", model: "another-model" }),
    await limited({ permissions: "kept", approvalPolicy: "never" }),
    await limited({ sandbox: "danger-full-access", approvalPolicy: "on-request" }),
  ];
  const refused = [
    [await limited({ permissions: "widened" }), "reopen-changed"],
    [await limited({ permissions: "opened" }), "reopen-changed"],
  ];
  const keyed = await limited({ modelProvider: "keyed" });
  const gone = join(project, "gone");
  mkdirSync(gone);
  const homeless = await limited({ cwd: gone });
  rmSync(gone, { recursive: true });
  await cutPower(world.sandbox);
  edit(configOf(world), (text) =>
    text.replace('"/widened" = "read"', '"/widened" = "write"').replace('"/opened" = "read"', ""),
  );

  await Promise.all(
    same.map(async (task) => {
      const { code, stdout, stderr } = await world.cli("retry", task.id);
      assert.deepEqual([code, stdout.includes(`codex resume ${task.id}`)], [0, true], stdout + stderr);
      await task.logged("resumed");
      await until("the turn's end", () => task.state()?.policy.finishedAtMs);
      const [first, ...later] = turnsOf(task);
      assert.deepEqual(later, [first]);
    }),
  );
  assert.match((await world.cli("retry", homeless.id)).stderr, /its folder is gone/);
  assert.equal(world.provider.requestsOf(homeless.id).length, 1);
  assert.match((await world.cli("retry", keyed.id)).stderr, /It needs the same RELAY_KEY\./);
  assert.deepEqual([world.provider.requestsOf(keyed.id).length, keyed.events("user-retry")], [1, []]);
  assert.ok(!JSON.stringify([keyed.state(), keyed.events()]).includes("made-up-secret"));
  for (const [task, reason] of refused) {
    await world.cli("retry", task.id);
    await task.logged("not-reopened");
    const { phase } = task.state().policy;
    assert.equal(phase.wait?.notReopened ?? phase.reason, reason);
    await until("the task to say why", async () => {
      const row = JSON.parse((await world.cli("status", "--json")).stdout).tasks.find(({ id }) => id === task.id);
      return row.needsYou && /It was not reopened: .* codex resume /.test(`${row.summary} ${row.wayOn}`);
    });
    // A second retry finds whatever the first has left loaded.
    await world.cli("retry", task.id);
    await until("the retry to end", () => task.events("user-retry")[1] && !task.state().policy.phase.wait?.forced);
    assert.deepEqual([world.provider.requestsOf(task.id).length, task.events("claimed")], [1, []]);
    assert.ok(!JSON.stringify([task.state(), task.events()]).includes("made-up-secret"));
  }
});

test(
  "with resumeClosed a task finishes once after its terminal is killed, and after a reboot",
  NEEDS_TMUX,
  async (t) => {
    const settings = { ...SHORT_MARGIN, resumeClosed: true };
    const world = await startWorld(t, { settings, codex: { subscription: false } });
    const { sandbox, provider } = world;
    /** Types a prompt in a new terminal. The terminal asks for a title too, from another thread. */
    async function start(prompt, first, ...args) {
      let task;
      provider.fallback = (response, { taskId, userTexts }) => {
        if (task || userTexts.at(-1) !== prompt) return reply.ok()(response);
        task = taskData(sandbox, taskId);
        return task.watched().then(() => first(response));
      };
      const terminal = await openTerminal(sandbox, { command: [world.binary, ...args] });
      await terminal.waitFor(/gpt-6-sol/i);
      await terminal.type(prompt);
      await until("its Codex to be known", () => task && isKnown(task));
      return { ...task, terminal };
    }
    const finished = (task) => until("the task to finish", () => task.state()?.policy.finishedAtMs);
    const requests = (task) => provider.requestsOf(task.id).length;
    const shared = ["--remote", "unix://", "-s", "workspace-write"];

    sandbox.configure({ ...settings, ...LONG_MARGIN });
    const dropped = await start("one", limitIn(1), ...shared);
    await dropped.logged("kept-open");
    await dropped.terminal.close();
    sandbox.configure(settings);
    await finished(dropped);
    assert.deepEqual([requests(dropped), dropped.events("reopened")], [2, []]);

    sandbox.configure({ ...settings, ...LONG_MARGIN });
    const own = await start("two", limitIn(3600), "-c", "model_reasoning_effort=low");
    const cutOff = await start("three", reply.hang(), ...shared);
    const limited = await start("four", limitIn(1), ...shared);
    await limited.logged("armed");
    await cutPower(sandbox);
    sandbox.configure(settings);

    const printed = (await Promise.all([recoverAsCron(sandbox), recoverAsCron(sandbox)])).join("");
    assert.match(printed, /Taken up\./);
    assert.match(printed, /The wait stays\..*a profile or options that cannot be restored.*codex resume /);
    for (const task of [limited, cutOff]) {
      await finished(task);
      const [first, ...later] = turnsOf(task);
      assert.deepEqual([requests(task), later, first.sandbox_policy.type], [2, [first], "workspace-write"]);
    }
    assert.match(await recoverAsCron(sandbox), /nothing to take up/);
    const told = () => sandbox.notifications().filter(({ reason }) => reason === "reopen-unknown");
    await until("the notification", () => told().length > 0);
    assert.deepEqual([requests(own), told().map(({ taskId }) => taskId)], [1, [own.id]]);

    await world.cli("cancel", own.id);
    for (const { pid, command } of sandbox.processes()) if (command.includes("app-server")) process.kill(pid);
    await until(
      () => `our processes to end: ${JSON.stringify(sandbox.processes())}`,
      () => sandbox.processes().every(({ command }) => !command.includes(".cjs")),
    );
  },
);

test(
  "a terminal's --search is restored at each reopening, and an option that cannot be is told",
  NEEDS_TMUX,
  async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN, codex: { subscription: false } });
    const { sandbox, provider } = world;
    /** Starts a terminal in a folder of its own, with a model that Codex offers the provider's web search. */
    async function limited(name, ...args) {
      const prompt = `${name}: explain --search`;
      mkdirSync(join(sandbox.project, name));
      let task;
      provider.fallback = (response, { taskId, userTexts }) => {
        if (task || userTexts.at(-1) !== prompt) return reply.ok()(response);
        task = taskData(sandbox, taskId);
        provider.script(taskId, limitIn(3600), limitIn(3600));
        return task.watched().then(() => limitIn(3600)(response));
      };
      const options = ["-C", name, "-m", "another-model", "-s", "workspace-write", ...args];
      await openTerminal(sandbox, { command: [world.binary, ...options, prompt] });
      await until("its Codex to be known", () => task && isKnown(task));
      await task.logged("armed");
      return task;
    }
    const searching = await limited("searching", "--search");
    const plain = await limited("plain");
    const featured = await limited("featured", "--disable", "apps");
    const isLive = (task) =>
      provider
        .requestsOf(task.id)
        .map(({ tools }) => tools.find(({ type }) => type === "web_search").external_web_access);

    for (const round of [1, 2]) {
      await cutPower(sandbox);
      for (const task of [searching, plain]) {
        await world.cli("retry", task.id);
        await task.logged("armed", {}, round + 1);
        await until("its new Codex to be known", () => {
          const { host } = task.state().adapter;
          return host.exact && host.lockStamp && sandbox.processes().some(({ pid }) => host.pids.includes(pid));
        });
      }
    }
    assert.deepEqual(isLive(searching), [true, true, true]);
    assert.deepEqual(isLive(plain), [false, false, false]);
    assert.match((await world.cli("retry", featured.id)).stderr, /options that cannot be restored/);
    assert.equal(provider.requestsOf(featured.id).length, 1);
  },
);

/** A task in the shared server that waits for a limit when the power is cut. `replies` follow the limit. */
async function afterPowerCut(t, ...replies) {
  const settings = { ...LONG_MARGIN, resumeClosed: true };
  const world = await startWorld(t, { settings, codex: { subscription: false } });
  const task = await world.taskOnceWatched(limitIn(1), ...replies);
  await task.say("work");
  await task.logged("armed");
  await until("its Codex to be known", () => isKnown(task));
  await cutPower(world.sandbox);
  comeDue(world, settings);
  const running = (text) => world.sandbox.processes().filter(({ command }) => command.includes(text));
  async function terminal(args, env = {}) {
    const command = [world.binary, ...args];
    return openTerminal(world.sandbox, { command, env: { ...world.sandbox.env, ...env } });
  }
  return { ...world, task, running, terminal };
}

test(
  "the server that recover starts outlasts the work, and then makes way for the user's own",
  NEEDS_TMUX,
  async (t) => {
    let finish;
    const held = (response) => {
      finish = () => reply.ok()(response);
    };
    const { sandbox, provider, task, running, terminal, cli } = await afterPowerCut(t, held);
    await recoverAsCron(sandbox);
    await until("the continuation", () => finish);
    // A server that is at rest for this long is stopped.
    await sleep(25_000);
    finish();
    const { at } = await task.logged("background-stopped");
    assert.ok(Date.parse(at) - task.state().policy.finishedAtMs < 60_000, "within a minute of the task's end");
    await until("every process to end", () => running("").length === 0);
    assert.match((await cli("status")).stdout, /Finished/);

    const seen = join(sandbox.project, "seen");
    provider.fallback = (response) =>
      (existsSync(seen) ? reply.ok() : reply.shell('echo "url=$DATABASE_URL" > seen'))(response);
    const morning = await terminal([], { DATABASE_URL: "made-up" });
    await morning.waitFor(/gpt-6-sol/i);
    await morning.type("new work");
    assert.equal(await until("the command", () => existsSync(seen) && readFileSync(seen, "utf8")), "url=made-up\n");
  },
);

for (const [what, argsFor, shows] of [
  ["joined the task", (id) => ["resume", id], /work/],
  ["opened a new task", () => [], /gpt-6-sol/i],
]) {
  test(`the server that recover starts is left to a user who has ${what}`, NEEDS_TMUX, async (t) => {
    let finish;
    const held = (response) => {
      finish = () => reply.ok()(response);
    };
    const { sandbox, task, running, terminal } = await afterPowerCut(t, held);
    await recoverAsCron(sandbox);
    await until("the continuation", () => finish);
    const [server] = running("--managed-daemon");
    assert.equal(running("stop-server").length, 1);
    await (await terminal(argsFor(task.id))).waitFor(shows);
    finish();
    await until("the turn's end", () => task.state()?.policy.finishedAtMs);
    await until("us to leave the server", () => running("stop-server").length === 0);
    assert.deepEqual([running("--managed-daemon"), task.events("background-stopped")], [[server], []]);
  });
}

test("a server that the user has started is not ours to stop", async (t) => {
  const { sandbox, binary, task, running } = await afterPowerCut(t);
  await runCodex(sandbox, binary, ["app-server", "daemon", "start"]);
  await recoverAsCron(sandbox);
  await until("the turn's end", () => task.state()?.policy.finishedAtMs);
  assert.deepEqual([running("--managed-daemon").length, running("stop-server")], [1, []]);
});

test("recover ends the wait of a plugin that has been removed", async (t) => {
  const { sandbox, binary, provider, task, running } = await afterPowerCut(t);
  await runCodex(sandbox, binary, ["plugin", "remove", `${PLUGIN}@${MARKETPLACE}`]);
  assert.match(await recoverAsCron(sandbox), /Not continued\. The plugin was disabled or removed/);
  assert.deepEqual([provider.requestsOf(task.id).length, running("watcher.cjs"), running("app-server")], [1, [], []]);
});
