import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { policyRun, START_MS, TOO_MANY } from "../../support/policy-run.ts";

const PERSISTENT = { "retry.mode": "persistent" };
const transient = (waitHintMs = null) => ({ type: "transient", cause: "http-503", waitHintMs });
const gaps = (times) => times.map((atMs, index) => atMs - (times[index - 1] ?? 0));

test("four attempts, three seconds apart, with one notification at the end", () => {
  const run = policyRun();
  for (run.fail(TOO_MANY); run.failAgain(TOO_MANY); );
  assert.deepEqual(run.sendTimes(), [3000, 6000, 9000, 12_000]);
  assert.deepEqual([run.sends()[0].message, run.reasons(), run.notices()], ["继续", ["max-attempts"], ["stopped"]]);
});

test("the delay counts from the record's timestamp, not from when it was seen", () => {
  const run = policyRun();
  run.nowMs += 2000;
  run.apply({ type: "turn-failed", turnId: "a", atMs: START_MS, failure: TOO_MANY });
  run.pass(HOUR_MS);
  assert.deepEqual(run.sendTimes(), [3000]);
});

for (const [quietMs, sends] of [
  [15 * MINUTE_MS - 1, 1],
  [15 * MINUTE_MS, 2],
]) {
  test(`a failure ${quietMs} ms after our last continuation makes ${sends} in all`, () => {
    const run = policyRun({ "retry.maxAttempts": 1 });
    run.fail(TOO_MANY);
    run.failAgain(TOO_MANY, quietMs);
    run.pass(MINUTE_MS);
    assert.equal(run.sends().length, sends);
  });
}

test("a chat command delays a continuation, and neither ends the wait nor resets the chain", () => {
  const run = policyRun({ "retry.maxAttempts": 2 });
  run.fail(TOO_MANY);
  run.failAgain(TOO_MANY);
  run.apply({ type: "turn-opened" });
  run.pass(10_000);
  run.apply({ type: "turn-skipped" });
  while (run.failAgain(TOO_MANY));
  assert.deepEqual(run.sendTimes(), [3000, 13_000]);
});

test("a retry that a night's sleep has made stale is dropped", () => {
  const run = policyRun();
  run.fail(TOO_MANY);
  run.nowMs += 8 * HOUR_MS;
  run.tick();
  assert.deepEqual([run.sends(), run.reasons()], [[], ["overdue"]]);
});

test("a setting that is turned off during the wait ends it", () => {
  const run = policyRun(PERSISTENT);
  run.fail(transient());
  run.settings["retry.mode"] = "429";
  run.pass(DAY_MS);
  assert.deepEqual([run.sends(), run.reasons()], [[], ["not-429"]]);
});

for (const jitter of [0, 0.99]) {
  test(`persistent mode backs off to 15 minutes and ends within 6 hours (jitter ${jitter})`, () => {
    const run = policyRun(PERSISTENT);
    run.jitter = jitter;
    for (run.fail(TOO_MANY); run.failAgain(transient()); );
    const backoff = [30, 60, 120, 240, 480, 900, 900].map((seconds) => Math.round(seconds * 1000 * (1 - jitter / 4)));
    assert.deepEqual(gaps(run.sendTimes()).slice(0, 11), [3000, 3000, 3000, 3000, ...backoff]);
    assert.ok(run.sendTimes().at(-1) > 5.75 * HOUR_MS && run.sendTimes().at(-1) <= 6 * HOUR_MS);
    assert.deepEqual([run.reasons(), run.notices()], [["max-backoff"], ["armed", "stopped"]]);
  });
}

test("continuations that take long to fail do not renew the six hours", () => {
  const run = policyRun(PERSISTENT);
  for (run.fail(transient()); run.failAgain(transient(), 20 * MINUTE_MS); );
  assert.ok(run.sendTimes().at(-1) <= 6 * HOUR_MS);
});

test("a wait hint lengthens a wait but never shortens it, and one past the six hours ends the chain", () => {
  const run = policyRun(PERSISTENT);
  run.fail(transient(80));
  run.failAgain(transient(86_400));
  run.failAgain(transient(DAY_MS));
  assert.deepEqual([gaps(run.sendTimes()), run.reasons()], [[3000, 86_400], ["max-backoff"]]);
});

test("progress resets the backoff, up to a cap", () => {
  const run = policyRun(PERSISTENT);
  const workThenFail = () => {
    run.apply({ type: "progress" });
    return transient();
  };
  for (run.fail(transient()); run.failAgain(workThenFail); );
  assert.deepEqual([new Set(gaps(run.sendTimes())), run.sends().length], [new Set([3000]), 200]);
});
