import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, limitedWithQueue, limitIn, SHORT_MARGIN, taskWithQueue } from "../../support/limits.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { serveWakeLink } from "../../support/wake-link.ts";
import { startWorld } from "../../support/world.ts";

const hooks = (world) => world.sandbox.processes().filter(({ command }) => command.includes("hook.cjs"));

describe("holding the queue", { concurrency: 4 }, () => {
  for (const host of ["cli", "app"]) {
    test(`queued messages wait for the deadline, then run in order before our continuation (${host})`, async (t) => {
      const world = await startWorld(t, { host, settings: SHORT_MARGIN });
      const task = await limitedWithQueue(world, limitIn(7), ["第一", "second"]);
      await until("both to be counted", () => task.state().queued === 2);
      await task.ended(4);
      assert.deepEqual(task.prompts(), ["work", "第一", "second", "resume"]);
      assert.ok(task.requests()[1].atMs >= Date.parse(task.events("armed")[0].dueAt));
      assert.deepEqual([task.events("cancelled"), readdirSync(join(task.dir, "held"))], [[], []]);
    });
  }

  test("when the first is limited again, the rest are held again", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const task = await limitedWithQueue(world, limitIn(1), ["one", "two"]);
    task.script(limitIn(3600));
    comeDue(world);
    await task.logged("holding", {}, 2);
    assert.deepEqual(task.prompts(), ["work", "one"]);
  });

  test("Esc cancels the wait and puts the held message back at the front of the queue", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedWithQueue(world, limitIn(600), ["one 一", "two"]);
    await task.interrupt();
    await task.logged("cancelled", { reason: "interrupted" });
    await task.logged("restored");
    assert.deepEqual([await task.queued(), task.prompts(), hooks(world)], [["one 一", "two"], ["work"], []]);
  });

  test("text typed into the held turn runs with it, and takes the place of our continuation", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const task = await limitedWithQueue(world, limitIn(1), ["one"]);
    await task.type("typed");
    comeDue(world);
    await task.logged("cancelled", { reason: "user-message" });
    await task.ended(2);
    assert.deepEqual(task.requests().at(-1).userTexts.slice(-2), ["one", "typed"]);
  });

  for (const how of ["kill", "quit"]) {
    test(`the hook ends with Desktop (${how}), and after a restart nothing is lost or run twice`, async (t) => {
      const world = await startWorld(t, { host: "desktop", settings: LONG_MARGIN });
      serveWakeLink(t, world);
      const task = await limitedWithQueue(world, limitIn(1), ["one", "two"]);
      await world.server[how]();
      await task.logged("restored");
      await until("the hook to end", () => task.state().hostAbsent && hooks(world).length === 0);

      await world.launch();
      assert.deepEqual(await task.queued(), ["one", "two"]);
      await task.call("thread/resume");
      await (await world.task()).say("a prompt in another task");
      assert.equal(task.requests().length, 1);
      comeDue(world);
      await task.logged("resumed");
      // Quitting interrupts the held turn, and Codex then starts no queued message until another turn has run.
      await until("both messages and the continuation", () => task.requests().length === 4);
      assert.deepEqual(
        task
          .requests()
          .at(-1)
          .userTexts.filter((text) => !text.startsWith("<")),
        ["work", "one", "two"],
      );
    });
  }

  test("the waiting hook restarts a killed watcher", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const task = await limitedWithQueue(world, limitIn(1), ["one"]);
    await task.killWatcher();
    comeDue(world);
    await task.ended(3);
    assert.deepEqual(task.prompts(), ["work", "one", "resume"]);
  });

  test("with no limit, a queued message is not held", async (t) => {
    const task = await taskWithQueue(await startWorld(t), reply.ok(), ["one"]);
    await task.ended(2);
    assert.deepEqual([task.prompts().at(-1), task.events("holding"), task.events("gate-unanswered")], ["one", [], []]);
  });
});
