import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { textInput } from "../../../src/hosts/codex/app-server/requests.ts";
import { limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { fillsContext, isCompaction, replyOf, SMALL_CONTEXT } from "../../support/turns.ts";
import { until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const AT_ONCE = { retry: { delaySeconds: 0 } };

const review = (task) => task.call("review/start", { target: { type: "custom", instructions: "look" } });
const notified = (world, reason) =>
  until(`the ${reason} notification`, () => world.sandbox.notifications().find((each) => each.reason === reason));
const caughtUp = (task, turns) =>
  task.ended(turns).then(() => until("the watcher", () => task.state()?.adapter.tracker.turn === null));

describe("turns that are not a plain prompt", { concurrency: 3 }, () => {
  test("a failed review is reported, even as a first turn, and a goal's 429 after it is continued", async (t) => {
    const world = await startWorld(t, { settings: AT_ONCE });
    const task = await world.task();
    // The reviewer is a thread of its own.
    world.provider.fallback = reply.status(429);
    await review(task);
    await notified(world, "review-failed");
    assert.deepEqual([task.events("armed"), task.state().adapter.transcriptPath], [[], task.path]);

    task.script(reply.status(429), reply.hang());
    await task.call("thread/goal/set", { objective: "ship it" });
    await task.logged("resumed");
  });

  test("a message queued behind a review that meets a limit is held, and nothing of ours follows", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await world.task();
    await task.say("work");
    world.provider.fallback = async (response) => {
      world.provider.fallback = reply.ok();
      await task.queue("fix the findings");
      await task.logged("queue-read", { count: 1 });
      limitIn(600, { meters: false })(response);
    };
    await review(task);
    await Promise.all([task.logged("holding"), notified(world, "review-failed")]);
    assert.deepEqual([task.prompts(), task.state().policy.phase.wait.holdOnly], [["work"], true]);
  });

  test("in the CLI a failed /compact is run again, and no agent's turn starts", async (t) => {
    const task = await (await startWorld(t, { settings: AT_ONCE })).task(reply.ok(), reply.status(429));
    await task.say("work");
    await task.call("thread/compact/start");
    await task.logged("resumed");
    await caughtUp(task, 3);
    assert.deepEqual(task.prompts().map(isCompaction), [false, true, true]);
  });

  test("in Desktop a failed /compact is reported", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: { ...AT_ONCE, desktopPipe: "always" } });
    const task = await world.task(reply.ok(), reply.status(429));
    await task.say("work");
    await task.call("thread/compact/start");
    await notified(world, "compact-failed");
    assert.deepEqual([task.events("armed"), task.requests().length], [[], 2]);
  });

  test("a chat command leaves a stop as it is, even when Codex compacts first", async (t) => {
    const world = await startWorld(t, { codex: SMALL_CONTEXT });
    const task = await world.taskOnceWatched(fillsContext(), reply.status(500), reply.status(429), reply.ok());
    await task.say("work");
    await notified(world, "not-429");
    const { policy } = task.state();
    await task.ask("auto-continue status");
    await task.ask("auto-continue status");
    await caughtUp(task, 3);
    assert.deepEqual([task.state().policy, world.sandbox.notifications().length], [policy, 1]);
    assert.deepEqual(task.prompts().map(isCompaction), [false, true, true, true]);
  });

  test("in persistent mode an empty reply is continued once, on the task's service tier", async (t) => {
    const world = await startWorld(t, { settings: { retry: { delaySeconds: 0, mode: "persistent" } } });
    const task = await world.taskOnceWatched(replyOf([{ type: "reasoning", summary: [] }]), replyOf([]));
    await task.call("turn/start", { input: textInput("work"), serviceTier: "priority" });
    await notified(world, "empty-reply");
    assert.deepEqual([task.events("resumed").length, task.requests().length], [1, 2]);
    assert.equal(task.records("thread_settings_applied").at(-1).payload.thread_settings.service_tier, "priority");
  });
});
