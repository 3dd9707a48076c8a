import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, limitedTask, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { taskData } from "../../support/task-data.ts";
import { NEEDS_TMUX } from "../../support/terminal.ts";
import { until } from "../../support/wait.ts";
import { UNLOAD_AT_ONCE } from "../../support/wake-link.ts";
import { startWorld } from "../../support/world.ts";

describe("a wait that lasts", { concurrency: 4 }, () => {
  test("a killed watcher is started again with no prompt, and only a long wait has a process for that", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const idle = await world.task();
    await idle.say("hello");
    await idle.watched();
    assert.deepEqual(idle.supervisors(), []);
    await idle.call("thread/archive");

    const task = await limitedTask(world, limitIn(1));
    await until("the supervisor", () => task.supervisors().length > 0);
    await task.killOnlyWatcher();
    comeDue(world);
    await task.ended(2);
    assert.deepEqual([task.prompts(), task.events("watcher-started").length], [["work", "resume"], 2]);
    await until("the supervisor to end", () => task.supervisors().length === 0);
  });

  test("with the supervisor killed too, a hook in any task re-arms it", async (t) => {
    const world = await startWorld(t, { settings: LONG_MARGIN });
    const task = await limitedTask(world, limitIn(1));
    await task.killWatcher();
    comeDue(world);
    await world.promptElsewhere();
    await task.ended(2);
    assert.deepEqual(task.prompts(), ["work", "resume"]);
  });

  test("a typed message cancels it, also one typed while no watcher ran", async (t) => {
    const task = await limitedTask(await startWorld(t, { settings: SHORT_MARGIN }), limitIn(600));
    await task.killWatcher();
    await task.say("never mind");
    await task.logged("cancelled", { reason: "user-message" });
    assert.deepEqual(task.prompts(), ["work", "never mind"]);
  });

  test("archiving cancels it", async (t) => {
    const task = await limitedTask(await startWorld(t, { host: "desktop", settings: SHORT_MARGIN }), limitIn(600));
    await task.call("thread/archive");
    await task.logged("cancelled", { reason: "archived" });
    await task.logged("watcher-ended", { waitKept: false });
    assert.deepEqual(task.prompts(), ["work"]);
  });

  test("an edit with no new turn cancels it", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: LONG_MARGIN });
    const task = await limitedTask(world, limitIn(1));
    await task.call("thread/revert", { beforeTurnId: task.events("armed")[0].turnId });
    comeDue(world);
    await task.logged("cancelled", { reason: "edited" });
    assert.equal(task.requests().length, 1);
  });

  for (const command of ["/clear", "/quit"]) {
    test(`${command} in the real terminal cancels it`, NEEDS_TMUX, async (t) => {
      const world = await startWorld(t, { settings: SHORT_MARGIN, codex: { ...UNLOAD_AT_ONCE, subscription: false } });
      world.provider.fallback = limitIn(600);
      const terminal = await world.openTerminal();
      await terminal.type("work");
      await terminal.waitFor("hit your usage limit");
      const request = world.provider.requests.find(({ userTexts }) => userTexts.at(-1) === "work");
      const task = taskData(world.sandbox, request.taskId);
      await task.logged("armed");
      await terminal.type(command);
      await task.logged("cancelled", { reason: "session-ended" });
      // The watcher stays in case the task is opened again, until the task is dismissed.
      assert.match((await world.cli("status")).stdout, /Open it before its wait is over/);
      await world.cli("cancel");
      await task.logged("watcher-ended", { waitKept: false });
      const asked = world.provider.requests.filter(({ taskId }) => taskId === request.taskId);
      assert.deepEqual(
        asked.map(({ userTexts }) => userTexts.at(-1)),
        ["work"],
      );
    });
  }
});
