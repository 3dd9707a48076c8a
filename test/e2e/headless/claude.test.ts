import assert from "node:assert/strict";
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { until } from "../../support/wait.ts";
import { DAYS_AWAY, reply } from "../claude/support/provider.ts";
import { claudeRunner } from "./support.ts";

const setUpOf = ({ model, tools, output_config }) => ({ model, output_config, tools: tools.map(({ name }) => name) });

describe("auto-continue run -- claude -p", { concurrency: 3 }, () => {
  test("with the plugin too, a 429 is resumed once with nothing changed, and stdout is one JSON value", async (t) => {
    const write = (response) => reply.tool("Write", { file_path: made, content: "x" })(response);
    const replies = [reply.tooMany(), write, reply.ok("42")];
    const { run, sandbox, bodies, requests, tasks, claude } = await claudeRunner(t, replies, { install: true });
    const made = join(sandbox.project, "made.txt");
    const flags = "--model=opus --effort low --permission-mode acceptEdits --output-format json --tools Read Write";
    const args = ["-p", "fix the tests", "--append-system-prompt", "Be brief.", ...flags.split(" ")];
    const { code, stdout, stderr } = await run(["--", "claude", ...args], "from stdin");

    assert.deepEqual([code, JSON.parse(stdout).result, requests.length], [0, "42", 3], stderr);
    assert.match(requests[1].text, /fix the tests\nfrom stdin.*继续/s);
    assert.match(bodies[0].model, /opus/);
    assert.deepEqual(
      ["Write", "Bash"].map((name) => setUpOf(bodies[0]).tools.includes(name)),
      [true, false],
    );
    assert.deepEqual(setUpOf(bodies[1]), setUpOf(bodies[0]));
    assert.match(JSON.stringify(bodies[1].system), /Be brief\./);
    assert.ok(existsSync(made), "the permission mode lets the edit through");
    const [task] = await tasks();
    assert.deepEqual(
      [task.id, task.standing, claude.taskDir()],
      [JSON.parse(stdout).session_id, "finished", undefined],
    );
  });

  test("a limit is waited out, and the user hears that the run has finished", async (t) => {
    const { run, requests, sandbox } = await claudeRunner(t, [reply.limit("five_hour", 2)]);
    const { code, stdout } = await run(["claude", "-p"], "work");
    assert.deepEqual([code, stdout], [0, "All finished.\n"]);
    assert.ok(requests[1].atMs >= requests[0].resetsAtMs);
    assert.ok(sandbox.notifications().some(({ event }) => event === "finished"));
  });

  test("an empty reply is resumed, unless Claude Code's own second try got one", async (t) => {
    const replies = [reply.empty(), reply.empty(), reply.empty(), reply.ok("42")];
    const { run, requests } = await claudeRunner(t, replies);
    const { code, stdout, stderr } = await run(["claude", "-p", "work"]);
    assert.deepEqual([code, stdout, requests.length], [0, "42\n", 4], stderr);
  });

  test("--continue, a session's name, a fork and a wrapper script each resume the right session", async (t) => {
    const replies = [reply.ok(), ...[1, 2, 3, 4].flatMap(() => [reply.tooMany(), reply.ok()])];
    const { run, sandbox } = await claudeRunner(t, replies);
    const real = realpathSync(join(sandbox.bin, "claude"));
    writeFileSync(join(sandbox.project, "claude"), `#!/bin/sh\n"${real}" "$@"\nexit $?\n`, { mode: 0o755 });
    const sessionOf = async (line) => {
      const { code, stdout, stderr } = await run([...line.split(" "), "--output-format=json"]);
      assert.equal(code, 0, stderr);
      return JSON.parse(stdout).session_id;
    };
    const id = await sessionOf("claude -p one -n night");
    for (const line of ["claude -pc two", "claude -r night -p three", "./claude -p --continue four"])
      assert.equal(await sessionOf(line), id);
    assert.notEqual(await sessionOf(`claude -p five --resume ${id} --fork-session`), id);
  });

  test("stream-json goes in and out, in a worktree", async (t) => {
    const { run, requests } = await claudeRunner(t, [reply.error(529, "overloaded_error")]);
    const args = "-p -w night --input-format stream-json --output-format stream-json --verbose --replay-user-messages";
    const message = JSON.stringify({ type: "user", message: { role: "user", content: "first words" } });
    const { code, stdout, stderr } = await run(["claude", ...args.split(" ")], `${message}\n`);
    const events = stdout.trim().split("\n").map(JSON.parse);
    assert.deepEqual([code, events.at(-1).result], [0, "All finished."], stderr);
    const folders = events.filter(({ subtype }) => subtype === "init").map(({ cwd }) => cwd.split("/").at(-1));
    assert.deepEqual(folders, ["night", "night"]);
    assert.match(requests[1].text, /first words.*继续/s);
  });

  test("a run that gives up prints Claude Code's own last output, and a command that goes on", async (t) => {
    const replies = [reply.limit("seven_day", DAYS_AWAY), reply.error(402, "billing_error")];
    const { run, paste, tasks } = await claudeRunner(t, replies);
    const first = await run(["--max-wait=1d", "claude", "-p", "work", "--allowedTools", "Bash(git *)"]);
    assert.equal(first.code, 75);
    assert.match(first.stdout, /^You've hit your weekly limit/);
    const second = await paste((await tasks())[0].command);
    assert.deepEqual([second.code, (await tasks()).map(({ reason }) => reason)], [1, ["billing"]], second.stderr);
  });

  test("SIGINT reaches a request in flight, and leaves no process", async (t) => {
    const { start, requests, sandbox } = await claudeRunner(t, [reply.held(reply.ok())]);
    const run = start(["claude", "-p", "work"]);
    await until("the request", () => requests.length > 0);
    run.child.kill("SIGINT");
    assert.deepEqual([(await run.ended).signal, sandbox.processes(), requests.length], ["SIGINT", [], 1]);
  });
});
