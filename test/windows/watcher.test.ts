// What can happen during a wait, on real Windows Codex.
import assert from "node:assert/strict";
import { closeSync, cpSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openHelper } from "../../src/hosts/codex/app-server/helper.ts";
import { isAlive } from "../../src/system/app.ts";
import { PLUGIN } from "../support/codex-home.ts";
import { comeDue, LONG_MARGIN, limitedTask, limitedWithQueue, limitIn } from "../support/limits.ts";
import { REPO } from "../support/sandbox.ts";
import { readJsonFile } from "../support/task-data.ts";
import { enter, sandboxFor } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";
import { startWindowsWorld } from "./support.ts";

async function assertContinuedOnce(task) {
  await task.logged("resumed");
  await task.ended(2);
  assert.equal(task.requests().length, 2);
}

test("a killed watcher is started again with no prompt", async (t) => {
  const world = await startWindowsWorld(t, { host: "desktop", settings: LONG_MARGIN });
  const task = await limitedTask(world, limitIn(1));
  await until("the supervisor", () => task.supervisors().length > 0);
  await task.killOnlyWatcher();
  await task.logged("watcher-started", {}, 2);
  comeDue(world);
  await assertContinuedOnce(task);
});

/** The watcher looks up Desktop's process in the background, which under Wine takes seconds. */
const desktopIdentified = (task) => until("the watcher to know Desktop", () => task.state().adapter.host.pids.length);

test("a wait outlives a killed Desktop and goes on over its new pipe, and an idle watcher ends with Desktop", async (t) => {
  const world = await startWindowsWorld(t, { host: "desktop", settings: LONG_MARGIN, onlyDesktopsNode: true });
  const task = await limitedTask(world, limitIn(1));
  await desktopIdentified(task);
  await world.server.kill();
  world.desktop.close();
  await until("the watcher to miss Desktop", () => task.state().hostAbsent);
  await world.launch();
  await task.call("thread/resume");
  await world.promptElsewhere();
  await until("the watcher to find Desktop", () => !task.state().hostAbsent);
  comeDue(world);
  await assertContinuedOnce(task);
  assert.equal(world.desktop.calls.length, 1);

  const pid = task.watcherPid();
  await desktopIdentified(task);
  await world.server.kill();
  world.desktop.close();
  await until("the watcher to end", () => !isAlive(pid));
});

test("an upgrade during a wait hands it to the new code", async (t) => {
  const source = sandboxFor(t).project;
  // With no filter, Node 22 takes a native path that fails on a name that is not ASCII.
  for (const dir of [".agents", "plugins"])
    cpSync(join(REPO, dir), join(source, dir), { recursive: true, filter: () => true });
  const world = await startWindowsWorld(t, { host: "desktop", source, settings: LONG_MARGIN });
  const task = await limitedTask(world, limitIn(1));
  const manifest = join(source, "plugins", PLUGIN, ".codex-plugin", "plugin.json");
  writeFileSync(manifest, JSON.stringify({ ...readJsonFile(manifest), version: "99.0.0" }));
  const marketplacePath = join(source, ".agents", "plugins", "marketplace.json");
  await world.server.call("plugin/install", { marketplacePath, pluginName: PLUGIN });
  await world.server.approveHooks();
  await world.promptElsewhere();
  await task.logged("watcher-ended", { reason: "replaced" });
  comeDue(world);
  await assertContinuedOnce(task);
  assert.deepEqual(
    task.watchers().map(({ command }) => command.includes("99.0.0")),
    [true],
  );
});

test("queued messages are held during a limit, and then run in order", async (t) => {
  const world = await startWindowsWorld(t, { shell: "powershell", settings: LONG_MARGIN });
  const messages = ['排队的消息 "x" & y', "second"];
  const task = await limitedWithQueue(world, limitIn(1), messages);
  assert.deepEqual(task.prompts(), ["work"]);
  comeDue(world);
  await task.ended(4);
  assert.deepEqual(task.prompts(), ["work", ...messages, "resume"]);
});

test("a pause holds a wait that is due, and resume lifts it", async (t) => {
  const world = await startWindowsWorld(t, { host: "desktop", settings: LONG_MARGIN });
  const task = await limitedTask(world, limitIn(1));
  assert.equal((await world.cli("pause")).code, 0);
  comeDue(world);
  assert.match((await world.cli("status")).stdout, /paused/i);
  assert.equal(task.requests().length, 1);
  assert.equal((await world.cli("resume")).code, 0);
  await assertContinuedOnce(task);
});

test("a rename that is refused while a reader has the state delays the continuation, and loses nothing", async (t) => {
  const world = await startWindowsWorld(t, { host: "desktop", settings: LONG_MARGIN });
  const task = await limitedTask(world, limitIn(1));
  const reader = openSync(join(task.dir, "state.json"), "r");
  try {
    comeDue(world);
    assert.match((await task.logged("error")).detail, /^EPERM.*rename/);
    assert.deepEqual(world.desktop.calls, []);
  } finally {
    closeSync(reader);
  }
  await assertContinuedOnce(task);
});

test("tasks that come due together share a helper over a named pipe, and each is continued once", async (t) => {
  const world = await startWindowsWorld(t, { settings: LONG_MARGIN });
  // The test starts the helper, as a watcher would, and so sees what the watchers ask of it.
  enter(t, world.sandbox);
  const helper = await openHelper(world.binary);
  const requests = t.mock.method(helper.rpc, "request").mock;
  const tasks = [];
  while (tasks.length < 3) tasks.push(await limitedTask(world, limitIn(1)));
  comeDue(world);
  for (const task of tasks) await assertContinuedOnce(task);
  await helper.stop();
  const queued = requests.calls.map((call) => call.arguments).filter(([method]) => method === "thread/queue/add");
  assert.deepEqual(queued.map(([, { threadId }]) => threadId).sort(), tasks.map(({ id }) => id).sort());
});
