import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const settings = { ...SHORT_MARGIN, retry: { delaySeconds: 2 } };
const GIVE_UP = {
  "by a tool call": reply.tool("update_goal", { status: "blocked" }, {}, "goals"),
  "from a script": reply.script('await tools.goals__update_goal({ status: "blocked" })'),
};
const triggers = (task) => task.records("task_started").map(({ payload }) => payload.turn_attribution.turn_trigger);

async function goalTask(world, ...replies) {
  const task = await world.taskOnceWatched(...replies);
  await task.call("thread/goal/set", { objective: "finish" });
  await task.logged("armed");
  return task;
}

describe("goals", { concurrency: 4 }, () => {
  for (const [name, failure, host, ours] of [
    ["a 429", reply.status(429), "cli", "auto_continue"],
    ["a 429", reply.status(429), "app", "queue"],
    ["a limit", limitIn(2), "cli", "auto_continue"],
    ["a limit", limitIn(2), "desktop", "app_tool_send_message"],
  ]) {
    test(`a goal that ${name} stopped goes on, one turn at a time (${host})`, async (t) => {
      const world = await startWorld(t, { host, settings });
      const task = await goalTask(world, failure, reply.ok(), GIVE_UP["from a script"]);
      await task.ended(3);
      assert.equal((await task.goal()).status, "blocked");
      assert.deepEqual([triggers(task), task.requests().length], [["goal", ours, "goal"], 4]);
    });
  }

  test("a goal that the user pauses during the wait stays paused", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const task = await goalTask(world, limitIn(1));
    await task.call("thread/goal/set", { status: "paused" });
    comeDue(world);
    await task.ended(2);
    assert.deepEqual([(await task.goal()).status, task.events("goal-restarted")], ["paused", []]);
  });

  for (const [how, giveUp] of Object.entries(GIVE_UP)) {
    test(`a goal that the agent gave up ${how}, even just before the failure, stays blocked`, async (t) => {
      const task = await goalTask(await startWorld(t, { settings }), giveUp, reply.status(429));
      await task.ended(2);
      assert.doesNotMatch(JSON.stringify(task.requests()[1].input.at(-1)), /unsupported call|Script failed/);
      assert.deepEqual([(await task.goal()).status, task.events("goal-restarted")], ["blocked", []]);
    });
  }

  test("a goal that an earlier failure stopped stays stopped", async (t) => {
    const task = await (await startWorld(t, { settings })).task(reply.status(400), limitIn(1));
    await task.call("thread/goal/set", { objective: "finish" });
    await task.ended(1);
    await sleep(3100);
    await task.type("work");
    await task.ended(3);
    assert.deepEqual([(await task.goal()).status, task.events("goal-restarted")], ["blocked", []]);
  });

  test("a goal is stopped again when the user takes over before our continuation runs", async (t) => {
    const task = await goalTask(await startWorld(t, { host: "app", settings }), reply.status(429), reply.hang());
    await task.logged("sent", { route: "queue" });
    await task.type("mine");
    await until("the goal to stop again", async () => (await task.goal()).status === "blocked");
  });
});
