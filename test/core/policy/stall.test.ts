import assert from "node:assert/strict";
import { test } from "node:test";
import { MINUTE_MS } from "../../../src/core/time.ts";
import { policyRun } from "../../support/policy-run.ts";

const PERSISTENT = { "retry.mode": "persistent" };

/** Lets the open turn be silent for some minutes, and stops early at an interrupt. Returns the minutes that it took. */
function hang(run, minutes, hasRoute = true, mayBeStreaming = false) {
  const silence = { stamp: "stamp", sinceMs: run.nowMs, hasRoute, mayBeStreaming };
  for (let minute = 1; minute <= minutes; minute++) {
    run.nowMs += MINUTE_MS;
    run.apply({ type: "silence", silence });
    if (run.state.interrupting) return minute;
  }
  return null;
}

function running(settings) {
  const run = policyRun(settings);
  run.start("user");
  return run;
}

function goOn(run) {
  run.apply({ type: "turn-interrupted" });
  run.pass(MINUTE_MS);
  run.start("us");
}

test("by default a stall is told of once, is never interrupted, and ends with a sign of life", () => {
  const run = running();
  assert.deepEqual([hang(run, 14), run.notices()], [null, []]);
  assert.deepEqual([hang(run, 600), run.notices()], [null, ["stalled"]]);
  run.apply({ type: "silence", silence: { stamp: "later", sinceMs: run.nowMs, hasRoute: true } });
  assert.equal(run.state.turn.stall, undefined);
});

test("where a reply can stream unseen, the stall is told of as soon, but interrupted only after two hours", () => {
  const run = running(PERSISTENT);
  assert.deepEqual([hang(run, 600, true, true), run.notices()], [120, ["stalled"]]);
});

test("persistent mode interrupts at twice the time, twice in a row, and again after progress", () => {
  const run = running(PERSISTENT);
  for (const _ of [1, 2]) {
    assert.equal(hang(run, 600), 30);
    goOn(run);
  }
  assert.deepEqual([hang(run, 600), run.sends().length], [null, 2]);
  run.apply({ type: "progress" });
  assert.equal(hang(run, 600), 30);
});

for (const [name, settings, paused, hasRoute, notices] of [
  ["stall.minutes is 0", { "stall.minutes": 0 }, false, true, []],
  ["retries are off", { "retry.maxAttempts": 0 }, false, true, ["stalled"]],
  ["we are paused", {}, true, true, ["stalled"]],
  ["there is no route", {}, false, false, ["stalled"]],
]) {
  test(`nothing is interrupted when ${name}`, () => {
    const run = Object.assign(running({ ...PERSISTENT, ...settings }), { paused });
    assert.deepEqual([hang(run, 600, hasRoute), run.notices()], [null, notices]);
  });
}

for (const [name, events] of [
  ["the user interrupts it first", null],
  ["it finishes just ahead of our interrupt", [{ type: "turn-succeeded" }]],
  ["the user types into it and then interrupts", [{ type: "turn-started", by: "user" }, { type: "turn-interrupted" }]],
  ["someone else goes on with the task", [{ type: "turn-skipped", movedOn: true }]],
  ["our interrupt fails and the user's follows", [{ type: "interrupt-failed" }, { type: "turn-interrupted" }]],
]) {
  test(`a stalled turn is not continued when ${name}`, () => {
    const run = running(PERSISTENT);
    hang(run, events ? 30 : 20);
    for (const event of events ?? [{ type: "turn-interrupted" }]) run.apply(event);
    run.pass(60 * MINUTE_MS);
    assert.deepEqual([run.sends(), run.state.phase.type, run.state.interrupting], [[], "idle", undefined]);
  });
}

test("a turn that we interrupt is continued although its host reports only that it has closed", () => {
  const run = running(PERSISTENT);
  hang(run, 30);
  run.apply({ type: "turn-skipped" });
  run.pass(MINUTE_MS);
  assert.equal(run.sends().length, 1);
});

test("an interrupt that ends nothing is told of, and is not tried again", () => {
  const run = running(PERSISTENT);
  hang(run, 30);
  run.nowMs += MINUTE_MS;
  run.apply({ type: "silence", silence: run.state.turn.stall });
  assert.deepEqual([run.notices(), run.apply({ type: "retry-now" })], [["stalled", "stalled"], []]);
});

test("a cancel calls the interrupt off, and a retry makes it at once, even in a pause", () => {
  const run = running(PERSISTENT);
  hang(run, 20);
  const look = () => run.apply({ type: "silence", silence: run.state.turn.stall });
  run.apply({ type: "cancel" });
  run.nowMs += 60 * MINUTE_MS;
  assert.deepEqual(look(), []);
  run.paused = true;
  run.apply({ type: "retry-now" });
  look();
  run.apply({ type: "turn-interrupted" });
  run.tick();
  assert.equal(run.sends().length, 1);
});

test("only persistent mode tells of a prompt in the user's own turn: once, after a minute", () => {
  for (const [settings, notices] of [
    [{}, []],
    [PERSISTENT, ["approval"]],
  ]) {
    const run = running(settings);
    for (const pending of [true, false, true]) {
      run.apply({ type: "approval", pending });
      run.pass(MINUTE_MS - 1);
    }
    assert.deepEqual(run.notices(), []);
    run.pass(60 * MINUTE_MS);
    assert.deepEqual([run.notices(), hang(run, 600)], [notices, null]);
  }
});
