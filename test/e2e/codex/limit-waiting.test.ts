import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { limitedTask, limitIn, SHORT_MARGIN } from "../../support/limits.ts";
import { taskData } from "../../support/task-data.ts";
import { NEEDS_TMUX } from "../../support/terminal.ts";
import { sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

const UNLOAD_AT_ONCE = { extra: "thread_unload_delay_secs = 0" };
const notOnWindows = { skip: process.platform === "win32" };

/** Stands in for the system's link opener, and returns the links that it has been given. */
function fakeOpener(world) {
  const log = join(world.sandbox.root, "links");
  for (const name of ["xdg-open", "open"]) {
    world.sandbox.standIn(name, `for link; do :; done\necho "$link" >> "${log}"`);
  }
  return () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
}

async function unload(world, task) {
  await task.call("thread/unsubscribe");
  await until(
    "the task to unload",
    async () => !(await world.server.call("thread/loaded/list")).data.includes(task.id),
  );
}

describe("a wait that lasts", { concurrency: 4 }, () => {
  test("it outlives the idle limit and a killed watcher: a hook in any task re-arms it", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(6));
    world.sandbox.configure({ ...SHORT_MARGIN, watcher: { idleExitHours: 0.0001 } });
    await sleep(1500);
    assert.deepEqual(task.events("watcher-ended"), []);
    await task.killWatcher();
    await world.promptElsewhere();
    await task.ended(2);
    assert.deepEqual(task.prompts(), ["work", "resume"]);
  });

  test("a task that Desktop has unloaded is woken at the deadline, then resumed", notOnWindows, async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: SHORT_MARGIN, codex: UNLOAD_AT_ONCE });
    const links = fakeOpener(world);
    const task = await limitedTask(world, limitIn(5));
    await unload(world, task);
    await until("the wake link", () => links().length > 0);
    assert.deepEqual([links(), task.events("claimed")], [[`codex://threads/wake/${task.id}`], []]);
    await task.call("thread/resume");
    await task.logged("resumed");
    await task.ended(2);
    assert.equal(task.requests().length, 2);
  });

  test(
    "a closed Desktop is not launched; after a restart the wait re-arms once the task is loaded",
    notOnWindows,
    async (t) => {
      const world = await startWorld(t, { host: "desktop", settings: SHORT_MARGIN });
      const links = fakeOpener(world);
      const task = await limitedTask(world, limitIn(3));
      await world.server.quit();
      world.desktop.close();
      await task.logged("watcher-ended", { waitKept: true });
      await world.launch();
      await sleep(Date.parse(task.events("armed")[0].dueAt) - Date.now());
      await world.promptElsewhere();
      await sleep(1500);
      assert.deepEqual([links(), task.watchers(), task.requests().length], [[], [], 1]);

      await task.call("thread/resume");
      await world.promptElsewhere();
      await task.logged("resumed");
      assert.deepEqual([links(), world.desktop.calls.length], [[], 1]);
    },
  );

  test("a wait more than 24 hours overdue is dropped", async (t) => {
    const world = await startWorld(t, { settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(600));
    await task.killWatcher();
    const state = task.state();
    const { wait } = state.policy.phase;
    const pastMs = 25 * 3600 * 1000;
    for (const key of ["failedAtMs", "stoppedAtMs", "dueAtMs"]) wait[key] -= pastMs;
    wait.reset.atMs -= pastMs;
    writeFileSync(join(task.dir, "state.json"), JSON.stringify(state));
    await world.promptElsewhere();
    await task.logged("stopped", { reason: "overdue" });
    assert.equal(task.requests().length, 1);
  });

  test("a typed message cancels it, also one typed while no watcher ran", async (t) => {
    const task = await limitedTask(await startWorld(t, { settings: SHORT_MARGIN }), limitIn(600));
    await task.killWatcher();
    await task.say("never mind");
    await task.logged("cancelled", { reason: "user-message" });
  });

  test("archiving cancels it", async (t) => {
    const task = await limitedTask(await startWorld(t, { host: "desktop", settings: SHORT_MARGIN }), limitIn(600));
    await task.call("thread/archive");
    await task.logged("cancelled", { reason: "archived" });
    await task.logged("watcher-ended", { waitKept: false });
  });

  test("an edit with no new turn cancels it", async (t) => {
    const world = await startWorld(t, { host: "desktop", settings: SHORT_MARGIN });
    const task = await limitedTask(world, limitIn(4));
    await task.call("thread/revert", { beforeTurnId: task.events("armed")[0].turnId });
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
    });
  }
});
