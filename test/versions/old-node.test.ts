// The shipped hooks and the command on real Node releases that are too old for them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { CLI } from "../support/cli.ts";
import { GUARD, PLUGIN } from "../support/codex-home.ts";
import { runHookCommand } from "../support/hook-commands.ts";
import { reply } from "../support/provider.ts";
import { REPO } from "../support/sandbox.ts";
import { sandboxFor } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";
import { startWorld } from "../support/world.ts";
import { nodePrefixOf, OLD_NODES } from "./releases.mjs";

const binOf = (major) => join(nodePrefixOf(major), "bin");
const needs = (major) => new RegExp(`needs Node 20\\.19.*found Node ${major}\\..*\\n.*需要 Node 20\\.19`);

describe("a Node that is too old", { concurrency: 3 }, () => {
  for (const major of OLD_NODES) {
    test(`on Node ${major}, Codex's hooks warn once in a task, answer doctor, and let the work go on`, async (t) => {
      const sandbox = sandboxFor(t);
      const run = (plugin, hook_event_name, prompt) =>
        runHookCommand(
          plugin,
          { session_id: "task", cwd: sandbox.project, hook_event_name, prompt },
          { ...sandbox.env, PATH: binOf(major) },
        );
      assert.match(JSON.parse((await run(PLUGIN, "UserPromptSubmit", "work"))[1]).systemMessage, needs(major));
      for (const plugin of [PLUGIN, GUARD]) {
        for (const event of ["SessionStart", "UserPromptSubmit"])
          assert.deepEqual(await run(plugin, event, "work"), [0, ""]);
        assert.match(
          JSON.parse((await run(plugin, "UserPromptSubmit", "auto-continue doctor"))[1]).reason,
          needs(major),
        );
      }
    });
  }

  const onNode18 = (sandbox, args, input) =>
    spawnSync(join(binOf(18), "node"), args, { env: { ...sandbox.env, PATH: binOf(18) }, input, encoding: "utf8" });

  test("on Node 18 the command says which Node is needed", (t) => {
    const sandbox = sandboxFor(t);
    const [doctor, status] = ["doctor", "status"].map((command) => onNode18(sandbox, [CLI, command]));
    assert.deepEqual([doctor.status, doctor.stderr, status.status, status.stdout], [1, "", 1, ""]);
    assert.match(doctor.stdout, needs(18));
    assert.equal(status.stderr, doctor.stdout);
  });

  test("on Node 18 Claude Code's prompt hook warns, and its other jobs end quietly", (t) => {
    const sandbox = sandboxFor(t);
    const script = join(REPO, "plugins", "claude-auto-continue", "dist", "main.cjs");
    const run = (job, hook_event_name) =>
      onNode18(sandbox, [script, job], JSON.stringify({ session_id: "task", hook_event_name, prompt: "work" }));
    assert.match(JSON.parse(run("gate", "UserPromptSubmit").stdout).systemMessage, needs(18));
    for (const { status, stdout, stderr } of [run("hello"), run("rewake", "StopFailure")])
      assert.deepEqual([status, stdout, stderr], [0, "", ""]);
  });

  test("on real Codex with only Node 18, doctor's answer comes in the chat and as a notification", async (t) => {
    const world = await startWorld(t, { host: "desktop", env: { PATH: binOf(18) } });
    const task = await world.task();
    assert.match(await task.ask("auto-continue doctor"), needs(18));
    assert.match((await until("a notification", () => world.sandbox.notifications()[0])).message, needs(18));
    assert.equal(task.requests().length, 0);
  });

  for (const [name, env] of [
    ["PATH has Node 18 and Desktop a new one", { PATH: binOf(18), CODEX_MCP_NODE_PATH: process.execPath }],
    [
      "Desktop has Node 18 and PATH a new one",
      { PATH: dirname(process.execPath), CODEX_MCP_NODE_PATH: join(binOf(18), "node") },
    ],
  ]) {
    test(`a 429 is continued when ${name}`, async (t) => {
      const world = await startWorld(t, { env, settings: { retry: { delaySeconds: 0 } } });
      const task = await world.task(reply.status(429));
      await task.type("work");
      await task.logged("resumed");
    });
  }
});
