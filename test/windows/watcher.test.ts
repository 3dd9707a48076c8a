// The shipped bundles on Windows Node. Codex itself does not start under Wine, so the transcript's writer and the pipe's
// server are stand-ins; the named pipe, the processes and the files are real.
import assert from "node:assert/strict";
import { closeSync, existsSync, linkSync, openSync, renameSync, watch, writeFileSync, writeSync } from "node:fs";
import { join, toNamespacedPath } from "node:path";
import { test } from "node:test";
import { isAlive } from "../../src/system/process.ts";
import { runCli } from "../support/cli.ts";
import { record } from "../support/transcript.ts";
import { sleep, until } from "../support/wait.ts";
import { profile } from "./support.ts";

test("the watcher outlives its hook, frees the hook's output, and continues over a named pipe", async (t) => {
  const { desktop, task: newTask } = await profile(t);
  const task = newTask();
  assert.match(task.path, /^[A-Z]:\\.*用户 a/);
  assert.match(desktop.path, /^\\\\\.\\pipe\\/);
  assert.deepEqual(await task.hook(), { code: 0, stdout: "", stderr: "" });
  task.fail();
  await task.logged("resumed");
  assert.deepEqual(
    task.calls().map((call) => call.arguments),
    [{ threadId: task.id, prompt: "继续" }],
  );
  assert.ok(isAlive(task.watcherPid()));
});

test("hooks at once, under both spellings of the path, share one lock; a killed watcher's is taken over", async (t) => {
  const task = (await profile(t)).task();
  const long = toNamespacedPath(task.path);
  assert.match(long, /^\\\\\?\\[A-Z]:\\/);
  await Promise.all([long, task.path, long, task.path].map((path) => task.hook({ transcript_path: path })));
  task.fail();
  await task.logged("resumed");
  assert.deepEqual([task.events("watcher-started").length, task.calls().length], [1, 1]);

  await task.limit(3600);
  await task.killWatcher();
  await task.hook({ transcript_path: long });
  await task.logged("watcher-started", {}, 2);
  await until("the hook's message to be read", () => task.state().adapter.transcriptPath === long);
  assert.deepEqual([task.state().policy.phase.type, task.events("cancelled")], ["waiting", []]);
  // A detached process starts out suspended on Windows, and would stay so if the clean-up killed its parent just then.
  await until("a new supervisor", () => task.supervisors().length > 0);
});

test("a failure in a transcript that is held open and raises no event is found by the poll", async (t) => {
  const { sandbox, watchedTask } = await profile(t);
  const task = await watchedTask();
  // Wine reports every write to a folder's watchers, except one through a link in another folder.
  linkSync(task.path, join(sandbox.root, "link"));
  const held = openSync(join(sandbox.root, "link"), "a");
  await sleep(1000);
  let events = 0;
  const witness = watch(task.path, () => events++);
  try {
    writeSync(held, record.started("t") + record.failed("t"));
    await task.logged("failed");
    assert.equal(events, 0);
    await task.logged("resumed");
  } finally {
    witness.close();
    closeSync(held);
  }
});

test("a rename that is refused while a reader has the state delays the continuation, and loses nothing", async (t) => {
  const { sandbox, watchedTask } = await profile(t);
  const task = await watchedTask();
  const [state, other] = [join(task.dir, "state.json"), join(sandbox.root, "other")];
  const reader = openSync(state, "r");
  try {
    writeFileSync(other, "");
    assert.throws(() => renameSync(other, state), { code: "EPERM" });
    task.fail();
    assert.match((await task.logged("error")).detail, /^EPERM.*rename/);
    assert.deepEqual(task.calls(), []);
  } finally {
    closeSync(reader);
  }
  await task.logged("resumed");
  assert.deepEqual([task.calls().length, sandbox.notifications()], [1, []]);
});

test("the command sees a wait and retries it, and a notifier gets Chinese text whole", async (t) => {
  const { sandbox, watchedTask } = await profile(t, { language: "zh-CN" });
  const task = await watchedTask({ cwd: join(sandbox.home, "我的 ‘项目’") });
  await task.limit(3600);
  assert.equal((await until("a notification", () => sandbox.notifications()[0])).title, "Codex 正在等待 · 我的 ‘项目’");
  assert.match((await runCli(sandbox, ["status"])).stdout, /^等待中\n.*我的 ‘项目’/);
  assert.equal((await runCli(sandbox, ["retry"])).code, 0);
  await task.logged("resumed");
});

test("the watcher ends when Desktop's pipe is gone, even where the process table cannot be read", async (t) => {
  const { desktop, watchedTask } = await profile(t);
  const task = await watchedTask();
  await until("the pipe to be probed", () => desktop.connections > 0);
  await sleep(500);
  desktop.close();
  await task.logged("watcher-ended", { reason: "host-gone" });
  await until("its process to end", () => !isAlive(task.watcherPid()));
});

test("doctor runs no program from the project's folder", async (t) => {
  const { sandbox } = await profile(t);
  const ran = join(sandbox.root, "ran");
  for (const name of ["claude", "omp", "node", "codex"])
    writeFileSync(join(sandbox.project, `${name}.cmd`), `@echo 9.9.9> "${ran}"\r\n`);
  assert.match((await runCli(sandbox, ["doctor"])).stdout, /✓ Node \S+ is on PATH/);
  assert.equal(existsSync(ran), false);
});
