// A running Codex turn that our hook ends by blocking a chat command, on the real loop and a fake clock.
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { test } from "node:test";
import { markBlockedTurn } from "../../src/hosts/codex/task-files.ts";
import { record } from "../support/transcript.ts";
import { startContract } from "./drivers.ts";

/** A task whose turn has run a tool call. `block` ends that turn as Codex does after our block. */
async function working(t, settings = {}) {
  const { clock, task: newTask } = startContract(t, "codex", settings);
  const task = await newTask({ id: "task" });
  async function write(...lines) {
    appendFileSync(task.path, lines.map((line) => line(clock.now())).join(""));
    await clock.pass(2000);
  }
  const step = [record.called, (at) => record.output("", at), (at) => record.meter({}, at)];
  const opening = [(at) => record.started("t", null, at), (at) => record.message("work", "m", at)];
  await write(...opening, ...step);
  function block(...more) {
    markBlockedTurn("task", "t");
    return write((at) => record.complete("t", null, at), ...more);
  }
  return { clock, task, write, block };
}

test("is continued once, even with retries off, uses up no attempt, and is not Finished", async (t) => {
  const { clock, task, block } = await working(t, { "retry.maxAttempts": 0 });
  await block();
  assert.equal(task.policy().finishedAtMs, undefined);
  await clock.pass(10_000);
  assert.deepEqual([task.sent.length, task.policy().chain.total, task.events("claimed").length], [1, 0, 1]);
});

test("is continued by the next watcher if its own was killed", async (t) => {
  const { clock, task, block } = await working(t);
  await task.kill();
  await block();
  await task.start();
  await clock.pass(10_000);
  assert.equal(task.sent.length, 1);
});

/** A transcript line with more fields in its payload. */
const withFields = (line, fields) => {
  const parsed = JSON.parse(line);
  return `${JSON.stringify({ ...parsed, payload: { ...parsed.payload, ...fields } })}\n`;
};

for (const [what, phase, tokens, finished] of [
  ["a whole reply", undefined, 9, true],
  ["a final answer whose request was dropped", "final_answer", 0, true],
  ["a reply whose request was dropped", undefined, 0, false],
  ["commentary", "commentary", 9, false],
]) {
  test(`is ${finished ? "finished" : "continued"} after ${what}`, async (t) => {
    const { clock, task, write, block } = await working(t);
    await write(
      (at) => withFields(record.said("text", at), { phase }),
      (at) => withFields(record.meter({}, at), { info: { total_token_usage: { total_tokens: tokens } } }),
    );
    await block();
    await clock.pass(10_000);
    assert.deepEqual([task.sent.length, task.policy().finishedAtMs > 0], [finished ? 0 : 1, finished]);
  });
}

test("gives way to the user's next message", async (t) => {
  const { clock, task, block } = await working(t);
  await block(
    (at) => record.started("u", "composer", at),
    (at) => record.message("stop", "m", at),
  );
  await clock.pass(10_000);
  assert.deepEqual([task.sent, task.events("cancelled").map(({ reason }) => reason)], [[], ["user-message"]]);
});

test("is left alone if the user interrupts it first", async (t) => {
  const { clock, task, write } = await working(t);
  markBlockedTurn("task", "t");
  await write((at) => record.aborted("t", at));
  await clock.pass(10_000);
  assert.deepEqual([task.sent, task.phase().type], [[], "idle"]);
});

test("a command that passes into our continuation does not make the turn the user's", async (t) => {
  const { clock, task, write, block } = await working(t);
  await block();
  await clock.pass(5000);
  await task.begin("us");
  await write((at) => record.message("auto-continue status", "m", at));
  assert.deepEqual([task.policy().turn.by, task.policy().continuations], ["us", 1]);
});
