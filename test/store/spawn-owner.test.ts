import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { diagnoseStarts } from "../../src/cli/doctor-checks.ts";
import { codexTaskDir } from "../../src/hosts/codex/task-files.ts";
import { writeJson } from "../../src/store/files.ts";
import { acquireLock } from "../../src/store/lock.ts";
import { ensureOwner, failedStart, liveOwner, lockPath, ownerPath } from "../../src/store/owner.ts";
import { readJsonLines } from "../support/sandbox.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

test("a start that fails is found by doctor, and logged by the next start, which ignores NODE_OPTIONS", async (t) => {
  const { root } = enterSandbox(t);
  const [dir, script, ran] = [codexTaskDir("task"), join(root, "watcher.cjs"), join(root, "ran")];
  writeFileSync(script, 'require("./quarantined.cjs")');
  ensureOwner(dir, script, []);
  await until("the start to fail", () => failedStart(dir));
  const cause = "Error: Cannot find module './quarantined.cjs'";
  const [{ level, text }] = await diagnoseStarts("en");
  assert.deepEqual([level, text], ["problem", `The last background process did not start: ${cause}`]);

  process.env.NODE_OPTIONS = "--require ./setup.cjs";
  writeFileSync(script, 'require("node:fs").writeFileSync(process.argv[2], "")');
  ensureOwner(dir, script, [ran]);
  await until("the script to run", () => existsSync(ran));
  const logged = readJsonLines(join(dir, "events.jsonl")).map(({ event, detail }) => [event, detail]);
  assert.deepEqual(logged, [["start-failed", cause]]);

  // A watcher that got its lock had started, however it ended.
  await (await acquireLock(dir, "build")).release();
  assert.deepEqual(await diagnoseStarts("en"), []);
});

test("a watcher on the other side of WSL keeps its lock, although its pid means nothing here", async (t) => {
  enterSandbox(t);
  const dir = codexTaskDir("task");
  const ownedFrom = (platform) => {
    mkdirSync(lockPath(dir), { recursive: true });
    writeJson(ownerPath(dir), { version: 1, pid: 2 ** 30, token: "other", build: "other", platform });
  };
  ownedFrom(process.platform === "win32" ? "linux" : "win32");
  assert.equal(await acquireLock(dir, "build"), null);
  ownedFrom(process.platform);
  const lock = await acquireLock(dir, "build");
  assert.equal(lock.held(), true);
  await lock.release();
});

test("a task has a live owner at every moment of a takeover, and none after the release", async (t) => {
  enterSandbox(t);
  const dir = codexTaskDir("task");
  const first = await acquireLock(dir, "first");
  let second;
  acquireLock(dir, "second").then((lock) => {
    second = lock;
  });
  const owners = new Set();
  for (; !second; await nextTurn()) owners.add(liveOwner(dir)?.build);
  assert.deepEqual([...owners], ["first", "second"]);

  await first.release();
  assert.deepEqual([first.held(), second.held(), liveOwner(dir).build], [false, true, "second"]);
  await second.release();
  assert.equal(liveOwner(dir), null);
});
