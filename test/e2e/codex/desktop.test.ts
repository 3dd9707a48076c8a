// Desktop's life cycle, with real Codex behind the stand-ins for its pipe and its wake link.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { comeDue, LONG_MARGIN, limitedTask, limitIn } from "../../support/limits.ts";
import { readJsonFile } from "../../support/task-data.ts";
import { until } from "../../support/wait.ts";
import { serveWakeLink, UNLOAD_AT_ONCE, unload } from "../../support/wake-link.ts";
import { startWorld } from "../../support/world.ts";

/** A Desktop task with a wait that lasts until the test calls `comeDue`. */
async function waiting(t, fault = null) {
  const world = await startWorld(t, { host: "desktop", settings: LONG_MARGIN, codex: UNLOAD_AT_ONCE });
  const links = serveWakeLink(t, world, fault);
  const task = await limitedTask(world, limitIn(1));
  return { world, links, task, comeDue: () => comeDue(world) };
}

describe("Desktop", { concurrency: 7, skip: process.platform === "win32" }, () => {
  for (const fault of ["too-old", "no-opener"]) {
    test(`when the link does not load the task (${fault}), our message is withdrawn and the user is told`, async (t) => {
      const { world, links, task, comeDue } = await waiting(t, fault);
      await unload(world, task);
      comeDue();
      await task.logged("stopped", { reason: "unloaded" });
      await task.logged("withdrawn");
      const notice = await until("a notification", () =>
        world.sandbox.notifications().find(({ reason }) => reason === "unloaded"),
      );
      assert.deepEqual(
        [notice.taskId, await task.queued(), links().length, task.requests().length],
        [task.id, [], 1, 1],
      );
    });
  }

  test("an unloaded task gets our message, then the link, and resumes once", async (t) => {
    const { world, links, task, comeDue } = await waiting(t);
    await unload(world, task);
    comeDue();
    await task.logged("resumed");
    await task.ended(2);
    assert.deepEqual(
      [links(), task.prompts(), await task.queued()],
      [[`codex://threads/wake/${task.id}`], ["work", "resume"], []],
    );
  });

  test("the user's own messages in an unloaded task's queue run before ours", async (t) => {
    const { world, links, task, comeDue } = await waiting(t);
    await unload(world, task);
    await task.queue("mine");
    comeDue();
    await task.logged("resumed");
    await task.ended(3);
    assert.deepEqual([links().length, task.prompts()[1], task.requests().length], [1, "mine", 3]);
  });

  for (const how of ["quit", "kill"]) {
    test(`a closed Desktop (${how}) is not launched, and the wait goes on with no prompt once it runs again`, async (t) => {
      const { world, links, task, comeDue } = await waiting(t);
      await world.server[how]();
      world.desktop.close();
      await until("the watcher to miss Desktop", () => task.state().hostAbsent);
      comeDue();
      await until("a notification", () => world.sandbox.notifications().some(({ reason }) => reason === "host-gone"));
      assert.deepEqual([links(), task.events("claimed")], [[], []]);

      await world.launch();
      await task.logged("resumed");
      await task.ended(2);
      assert.deepEqual([links().length, task.prompts()], [1, ["work", "resume"]]);
    });
  }

  test("a message that a crash left in the queue does not run when the task is opened later", async (t) => {
    const { world, task, comeDue } = await waiting(t, "too-old");
    await unload(world, task);
    comeDue();
    await task.logged("waking");
    await task.killWatcher();
    const path = join(task.dir, "queued.json");
    writeFileSync(path, JSON.stringify({ ...readJsonFile(path), expiresAtMs: Date.now() - 3 * 86_400_000 }));
    await task.call("thread/resume");
    await task.logged("withdrawn");
    await task.ended(2);
    assert.deepEqual([task.prompts(), await task.queued()], [["work"], []]);
  });
});
