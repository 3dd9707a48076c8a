import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const QUICK = { retry: { delaySeconds: 0.5 } };
const PIPE = { ...QUICK, desktopPipe: "always" };

async function failOnce(world) {
  const task = await world.task(reply.status(429));
  await task.type("work");
  return task;
}

async function recovers(task, route) {
  await task.logged("resumed");
  await task.ended(2);
  assert.equal(task.requests().length, 2);
  const sends = () => [...task.events("sent"), ...task.events("send-unknown")];
  await until("the send to be logged", () => sends().length > 0);
  assert.deepEqual(
    sends().map((send) => send.route),
    [route],
  );
}

describe("delivery", { concurrency: 4 }, () => {
  test("a native tool on the pipe comes before text, whatever the provider", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: QUICK });
    world.desktop.addTool("retry_thread_later", ["threadId"]);
    world.desktop.addTool("continue_thread", ["threadId", "mystery"]);
    world.desktop.addTool("retry_turn", ["threadId", "turnId"]);
    const task = await failOnce(world);
    await recovers(task, "pipe-native");
    const turnId = task.records("task_complete")[0].payload.turn_id;
    assert.deepEqual(
      world.desktop.calls.map((call) => [call.tool, call.arguments]),
      [["retry_turn", { threadId: task.id, turnId }]],
    );
  });

  test("text goes over the pipe when that is allowed", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: PIPE });
    const task = await failOnce(world);
    await recovers(task, "pipe");
    assert.deepEqual(world.desktop.calls[0].arguments, { threadId: task.id, prompt: "继续" });
    assert.match(JSON.stringify(task.requests()[1].input), /<input>继续<\/input>/);
  });

  test("a task on a strict relay gets the queue instead, with Codex not on PATH, and stays usable", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: QUICK });
    world.provider.strict = true;
    const task = await failOnce(world);
    await recovers(task, "queue");
    await task.say("more");
    assert.deepEqual(task.prompts(), ["work", "继续", "more"]);
    assert.deepEqual(world.desktop.calls, []);
    assert.equal(task.records("task_complete")[2].payload.error, undefined);
  });

  for (const fault of ["refuse-peer", "silent", "invalid"]) {
    test(`a pipe that certainly sent nothing (${fault}) gives way to the queue`, async (t) => {
      const world = await startWorld(t, { host: "desktop", settings: PIPE });
      world.desktop.fault = fault;
      const task = await failOnce(world);
      await recovers(task, "queue");
      assert.deepEqual(task.prompts(), ["work", "继续"]);
    });
  }

  for (const fault of ["lost-reply", "error-after-send"]) {
    test(`a send whose outcome is unknown (${fault}) is confirmed from the transcript`, async (t) => {
      const world = await startWorld(t, { host: "desktop", settings: PIPE });
      world.desktop.fault = fault;
      const task = await failOnce(world);
      await recovers(task, "pipe");
      assert.equal(task.events("send-unknown").length, 1);
      assert.deepEqual(await task.queued(), []);
    });
  }

  test("an unknown outcome with no turn is reported, and never sent again by any route", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: PIPE });
    const tasks = [];
    for (const fault of ["failed", "tool-refuses"]) {
      world.desktop.fault = fault;
      tasks.push(await failOnce(world));
      await tasks.at(-1).logged("send-unknown");
    }
    for (const task of tasks) {
      await task.logged("stopped", { reason: "unconfirmed" });
      assert.deepEqual([task.requests().length, await task.queued(), task.events("resumed")], [1, [], []]);
    }
    assert.equal(world.desktop.calls.length, 2);
  });
});
