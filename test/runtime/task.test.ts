import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { CODEX_SESSION } from "../../src/hosts/codex/session/session.ts";
import { Task } from "../../src/runtime/task.ts";
import { isClaimed } from "../../src/store/claims.ts";
import { appendEvent, logPaths, MAX_LOG_BYTES } from "../../src/store/event-log.ts";
import { post, readInbox } from "../../src/store/inbox.ts";
import { recordPath, taskDir } from "../../src/store/paths.ts";
import { readEvents } from "../../src/store/read-events.ts";
import { openTask } from "../support/open-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const open = () => openTask(CODEX, CODEX_SESSION);
const failed = { type: "turn-failed", turnId: "turn", atMs: Date.now() - 5000, failure: { type: "http-429" } };

test("of two processes that hold the same due wait, one gets to send", (t) => {
  enterSandbox(t);
  open().dispatch(failed);
  assert.deepEqual(
    [open(), open()].map((task) => task.tick(Date.now())?.message),
    ["继续", undefined],
  );
});

test("a claim under which nothing was sent can be made again", (t) => {
  enterSandbox(t);
  const task = open();
  task.dispatch(failed);
  task.tick(Date.now());
  task.dispatch({ type: "not-sent", cause: "called-off" });
  assert.deepEqual([task.tick(Date.now())?.wait.turnId, task.state.chain.attempts], ["turn", 1]);
});

for (const [trouble, cause] of Object.entries({
  "its state cannot be stored": ({ dir }) => mkdirSync(`${recordPath(dir)}.${process.pid}.tmp`),
  "another process has taken the task": (_, lock) => Object.assign(lock, { held: () => false }),
}))
  test(`a claim is kept while ${trouble}`, (t) => {
    enterSandbox(t);
    const lock = { held: () => true };
    const task = new Task({ host: CODEX, session: CODEX_SESSION, id: "task", clock: { now: Date.now }, lock });
    task.dispatch(failed);
    task.tick(Date.now());
    cause(task, lock);
    assert.throws(() => task.dispatch({ type: "not-sent", cause: "called-off" }));
    assert.equal(isClaimed(task.dir, "turn"), true);
  });

test("a command that stays in the inbox is taken once, also by a later watcher", (t) => {
  enterSandbox(t);
  const task = open();
  task.dispatch(failed);
  const taken = (by) => readInbox(by.dir).flatMap((message) => by.takeCommand(message)?.type ?? []);
  post(task.dir, { type: "retry", failedTurnId: "turn" });
  assert.deepEqual(taken(task), ["retry-now"]);
  post(task.dir, { type: "cancel", failedTurnId: "turn" });
  assert.deepEqual(taken(task), ["cancel"]);
  task.save();
  assert.deepEqual([taken(task), taken(open())], [[], []]);
});

test("state that cannot be read is set aside, not lost", async (t) => {
  enterSandbox(t);
  const { dir } = open();
  open().save();
  writeFileSync(recordPath(dir), '{"version": 2}');
  assert.equal(open().state.phase.type, "idle");
  assert.equal(readFileSync(`${recordPath(dir)}.unreadable`, "utf8"), '{"version": 2}');
  assert.deepEqual(
    (await readEvents(dir)).map(({ event }) => event),
    ["state-unreadable"],
  );
});

test("the log is bounded, and keeps the latest events in order", async (t) => {
  const { root } = enterSandbox(t);
  for (let index = 0; index < 2000; index++) appendEvent(root, { event: "e", index, detail: "x".repeat(500) });
  for (const path of logPaths(root)) assert.ok(statSync(path).size < MAX_LOG_BYTES + 1000);
  const indexes = (await readEvents(root)).map(({ index }) => index);
  assert.deepEqual(
    indexes,
    indexes.map((_, at) => 2000 - indexes.length + at),
  );
});

test("an id cannot lead out of the data folder", () => {
  for (const id of ["..", "a/b", "a\\b", ""]) assert.throws(() => taskDir(CODEX, id), /Not a task id/);
});
