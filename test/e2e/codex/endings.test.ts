// Turns that end with no failure that Codex reports, and failures that read as worse than they are.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";
import { reply as claudeReply } from "../claude/support/provider.ts";

const rowOf = async (world, task) =>
  JSON.parse((await world.cli("status", "--json")).stdout).tasks.find(({ id }) => id === task.id);
const told = (world) => world.sandbox.notifications().map(({ reason }) => reason);

const incomplete = (reason) => (response) => {
  const event = { type: "response.incomplete", response: { id: "r", incomplete_details: { reason } } };
  response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${JSON.stringify(event)}\n\n`);
};

describe("endings", { concurrency: 3 }, () => {
  test("an ending that only looks good needs the user, and their retry continues it", async (t) => {
    const world = await startWorld(t, { settings: { retry: { mode: "persistent", message: "go on" } } });
    world.provider.fallback = reply.status(429);
    const collaborate = (name, args) => reply.tool(name, args, {}, "collaboration");
    const scripts = {
      "error-as-reply": [reply.ok("[Error]: Concurrency limit exceeded for account, please retry later")],
      "tool-call-as-text": [reply.ok('Testing.\n<tool_call>{"name":"exec_command"}</tool_call>')],
      "subagent-died": [
        collaborate("spawn_agent", { task_name: "child", message: "help", fork_turns: "none" }),
        collaborate("wait_agent", { timeout_ms: 60_000 }),
        reply.ok("All done."),
      ],
    };
    for (const [reason, replies] of Object.entries(scripts)) {
      const task = await world.task(...replies, reply.ok());
      await task.say("work");
      await task.logged("stopped", { reason });
      await until("the notification", () => told(world).includes(reason));
      assert.deepEqual([(await rowOf(world, task)).needsYou, task.events("armed")], [true, []]);
      assert.doesNotMatch(JSON.stringify([task.state(), task.events()]), /Concurrency|tool_call>|All done/);
      await world.cli("retry", task.id);
      await until("the task to finish", () => task.state()?.policy.finishedAtMs);
      assert.equal(task.prompts().at(-1), "go on");
    }
  });

  test("overnight, what a turn leaves open is shown, and only a question or a plan needs the user", async (t) => {
    const settings = { "retry.mode": "persistent", keepAwake: true };
    const world = await startWorld(t, { settings });
    const edits = [{ keyPath: "tools.update_plan.enabled", value: true, mergeStrategy: "upsert" }];
    await world.server.call("config/batchWrite", { edits, reloadUserConfig: true });
    const subagent = claudeReply.held(reply.status(429));
    world.provider.fallback = subagent;
    const plan = ["completed", "in_progress", "pending"].map((status) => ({ step: status, status }));
    const spawn = { task_name: "child", message: "help", fork_turns: "none" };
    const build = { cmd: "until [ -e built ]; do sleep 0.2; done", yield_time_ms: 250 };
    const [asks, plans, builds, delegates] = await Promise.all([
      world.task(reply.ok("I wrote it.\n\nFrench or German?"), reply.ok()),
      world.task(reply.script(`await tools.update_plan(${JSON.stringify({ plan })})`), reply.ok()),
      world.task(reply.tool("exec_command", build), reply.ok()),
      world.task(reply.tool("spawn_agent", spawn, {}, "collaboration"), reply.ok(), reply.ok()),
    ]);
    const tasks = [asks, plans, builds, delegates];
    await Promise.all(tasks.map((task) => task.say("work")));
    // The short limit starts once only the subagent waits on its model, so that a slow step is not taken for a stall.
    await until("the turns' ends to be read", () => tasks.every((task) => task.state()?.policy.finishedAtMs));
    await until(
      "the subagent's request",
      () => new Set(world.provider.requests.map(({ taskId }) => taskId)).size === 5,
    );
    world.sandbox.configure({ ...settings, "stall.minutes": 0.03 });
    const events = () => world.sandbox.notifications().flatMap(({ event, taskId }) => (taskId ? event : []));
    await until("three notices", () => events().length >= 3 && builds.state()?.policy.toolWait);
    assert.deepEqual(events().sort(), ["stalled", "unfinished", "unfinished"]);
    const rows = await Promise.all(tasks.map((task) => rowOf(world, task)));
    assert.deepEqual(
      rows.map(({ group, summary }) => [group, summary]),
      [
        ["needsYou", 'Asks you: "French or German?"'],
        ["needsYou", "Stopped at 1 of 3 steps."],
        ["running", "It is waiting on a command that runs in the background."],
        ["needsYou", "It is waiting on a subagent that runs in the background. The subagent's model is silent."],
      ],
    );
    assert.match(await plans.ask("auto-continue status"), /Stopped at 1 of 3 steps.*French or German\?/s);
    assert.doesNotMatch(JSON.stringify([asks.state(), asks.events(), world.sandbox.notifications()]), /French/);

    subagent.release();
    writeFileSync(join(world.sandbox.project, "built"), "");
    await asks.say("French");
    for (const task of [asks, builds])
      await until("the mark to go", async () => (await rowOf(world, task)).standing === "finished");
    await delegates.logged("stopped", { reason: "subagent-died" });
    await world.cli("retry", delegates.id);
    await until("the retry to finish", () => delegates.state()?.policy.finishedAtMs);
    assert.deepEqual([plans.requests().length, (await rowOf(world, plans)).standing], [2, "open-steps"]);
  });

  test("a compaction that hangs again in our continuation is a stall again", async (t) => {
    const world = await startWorld(t, { settings: { "stall.minutes": 0.03 } });
    const edits = [{ keyPath: "model_auto_compact_token_limit", value: 1, mergeStrategy: "upsert" }];
    await world.server.call("config/batchWrite", { edits, reloadUserConfig: true });
    const task = await world.task(reply.shell("true"), reply.hang(), reply.hang());
    await task.type("work");
    await task.logged("stalled");
    await world.cli("retry", task.id);
    await until("the second stall", () => task.events("stalled").length === 2);
    assert.deepEqual([task.state().adapter.tracker.turn.preparing, task.requests().length], [true, 3]);
    assert.equal((await rowOf(world, task)).standing, "stalled");
  });

  test("a reply cut at the output limit is continued, and so is a 404 after an answer", async (t) => {
    const world = await startWorld(t, { settings: { retry: { mode: "persistent", delaySeconds: 1 } } });
    const notFound = reply.status(404, { message: "Model not found" });
    const cases = [
      [[incomplete("max_output_tokens")], "resumed", {}],
      [[incomplete("content_filter")], "stopped", { reason: "safety" }],
      [[reply.shell("true"), notFound], "armed", {}],
      [[notFound], "skipped", { reason: "permanent" }],
    ];
    for (const [replies, event, details] of cases) {
      const task = await world.task(...replies);
      await task.say("work");
      assert.ok(await task.logged(event, details));
    }
  });

  for (const [how, host] of [
    ["killed", "cli"],
    ["killed with its watcher", "cli"],
    ["quit", "desktop"],
  ]) {
    test(`a turn is cut off when Codex is ${how}, and a retry continues it once it is open again`, async (t) => {
      const world = await startWorld(t, { host });
      const task = await world.task(reply.hang());
      await task.type("work");
      await until(
        "the turn to be seen",
        () =>
          task.requests().length &&
          task.state()?.policy.turn?.by &&
          task.state().adapter.host.exact &&
          task.state().adapter.host.lockStamp,
      );
      if (how.includes("watcher")) for (const { pid } of task.watchers()) process.kill(pid, "SIGKILL");
      world.desktop?.close();
      await (how === "quit" ? world.server.quit() : world.server.kill());
      await until("the watcher to be gone", () => task.watchers().length === 0);
      const { needsYou, summary } = await rowOf(world, task);
      assert.deepEqual([needsYou, summary], [true, "The agent quit or was killed in the middle of a turn."]);
      if (host === "desktop") assert.match((await world.cli("retry", "--all")).stderr, /is not open/);

      await world.launch();
      await task.call("thread/resume");
      // Codex does not run its queue after an abort until another turn has ended, as that of a chat command does.
      const answer =
        how === "quit" ? await task.ask("auto-continue retry") : (await world.cli("retry", task.id)).stdout;
      assert.match(answer, /Retrying/);
      await until("the task to finish", () => task.state()?.policy.finishedAtMs);
      assert.deepEqual([task.requests().length, told(world).filter(Boolean)], [2, ["cut-off"]]);
    });
  }
});
