import assert from "node:assert/strict";
import { test } from "node:test";
import { nextQuotaReadAtMs } from "../../../src/core/policy/limit.ts";
import { activeLimitWait } from "../../../src/core/policy/state.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { limitAt, policyRun, START_MS } from "../../support/policy-run.ts";

const MARGIN_MS = 10 * MINUTE_MS;

function limited(inMs = 5 * HOUR_MS, settings = {}, source = "meter") {
  const run = policyRun(settings);
  run.fail(limitAt(START_MS + inMs, source));
  return run;
}

test("over days, each window gets one resume, until six in a row", () => {
  const run = limited();
  while (run.failAgain(() => limitAt(run.nowMs + 4 * HOUR_MS), HOUR_MS));
  const expected = [1, 2, 3, 4, 5, 6].map((count) => count * (5 * HOUR_MS + MARGIN_MS));
  assert.deepEqual([run.sendTimes(), run.reasons()], [expected, ["max-resumes"]]);

  run.start("user");
  run.fail(limitAt(run.nowMs + 7 * DAY_MS));
  run.pass(8 * DAY_MS);
  assert.equal(run.sends().length, 7);
});

test("a success does not renew the six: only the user does", () => {
  const run = limited(HOUR_MS, { "limit.maxResumes": 1 });
  run.pass(DAY_MS);
  run.start("us");
  run.apply({ type: "turn-succeeded" });
  run.start("host");
  run.fail(limitAt(run.nowMs + HOUR_MS));
  assert.deepEqual(run.reasons(), ["max-resumes"]);
});

for (const [laterMs, reasons] of [
  [MARGIN_MS - 1, ["limited-again"]],
  [MARGIN_MS, []],
]) {
  test(`a resume limited again, with a deadline ${laterMs} ms later`, () => {
    const run = limited(HOUR_MS);
    run.failAgain(limitAt(START_MS + HOUR_MS + laterMs));
    assert.deepEqual(run.reasons(), reasons);
  });
}

test("the longest wait is 192 hours, also when a reset moves", () => {
  assert.deepEqual(limited(192 * HOUR_MS + 1).reasons(), ["reset-too-far"]);
  const run = limited(192 * HOUR_MS);
  assert.deepEqual(run.reasons(), []);
  run.quota(false, START_MS + 193 * HOUR_MS);
  assert.deepEqual(run.reasons(), ["reset-too-far"]);
});

for (const [overdueMs, sends] of [
  [DAY_MS, 1],
  [DAY_MS + 1, 0],
]) {
  test(`waking from sleep ${overdueMs} ms after the deadline sends ${sends}`, () => {
    const run = limited(HOUR_MS);
    run.nowMs += HOUR_MS + MARGIN_MS + overdueMs;
    run.tick();
    assert.equal(run.sends().length, sends);
  });
}

test("a five-hour wait reads the quota on arming, each quarter of an hour, after the reset and at the deadline", () => {
  const run = limited();
  const minutes = [];
  while (nextQuotaReadAtMs(run.state) !== null) {
    run.nowMs = nextQuotaReadAtMs(run.state);
    minutes.push((run.nowMs - START_MS) / MINUTE_MS);
    run.quota(null);
    run.tick();
  }
  assert.deepEqual(minutes, [...Array.from({ length: 21 }, (_, index) => index * 15), 301, 310]);
  assert.deepEqual([run.sendTimes(), run.notices()], [[5 * HOUR_MS + MARGIN_MS], ["armed"]]);
});

test("an open quota ends the wait no sooner than 60 s after the reset", () => {
  const run = limited(HOUR_MS);
  run.pass(HOUR_MS + 5000);
  run.quota(true);
  run.pass(HOUR_MS);
  assert.deepEqual(run.sendTimes(), [HOUR_MS + MINUTE_MS]);
});

test("an early reset is trusted once; if that was wrong, the real reset is waited for", () => {
  const run = limited();
  run.pass(HOUR_MS);
  run.quota(true);
  run.failAgain(limitAt(START_MS + 5 * HOUR_MS));
  run.pass(HOUR_MS);
  run.quota(true);
  run.pass(DAY_MS);
  assert.deepEqual(run.sendTimes(), [HOUR_MS, 5 * HOUR_MS + MARGIN_MS]);
});

test("behind a relay, a quota that was never seen closed is no early reset", () => {
  const run = limited(5 * HOUR_MS, {}, "message");
  run.pass(HOUR_MS);
  run.quota(true);
  run.pass(DAY_MS);
  assert.deepEqual(run.sendTimes(), [5 * HOUR_MS + MARGIN_MS]);
});

test("a later reset is followed, and an earlier one with no open quota is not", () => {
  const run = limited();
  run.quota(false, START_MS + 7 * HOUR_MS);
  run.quota(null, START_MS + HOUR_MS);
  run.pass(DAY_MS);
  assert.deepEqual(run.sendTimes(), [7 * HOUR_MS + MARGIN_MS]);
});

test("retrying now, into the same limit, goes back to waiting for it", () => {
  const run = limited(MINUTE_MS);
  run.apply({ type: "retry-now" });
  run.failAgain(limitAt(START_MS + MINUTE_MS));
  run.pass(DAY_MS);
  assert.deepEqual(run.sendTimes(), [0, MINUTE_MS + MARGIN_MS]);
});

test("a changed margin moves the deadline", () => {
  const run = limited(HOUR_MS);
  run.settings["limit.marginSeconds"] = 30;
  run.pass(DAY_MS);
  assert.deepEqual(run.sendTimes(), [HOUR_MS + 30_000]);
});

test("queued messages go first, also on a slow host, and our continuation follows the last", () => {
  const run = limited(HOUR_MS);
  run.apply({ type: "turn-opened" });
  run.pass(HOUR_MS + MARGIN_MS);
  assert.equal(activeLimitWait(run.state), null);
  for (let message = 0; message < 2; message++) {
    run.start("queue");
    run.pass(HOUR_MS);
    run.apply({ type: "turn-succeeded" });
    run.pass(3000);
  }
  run.pass(DAY_MS);
  assert.deepEqual(run.sendTimes(), [3 * HOUR_MS + MARGIN_MS + 3000 + 5000]);
});

test("a pause keeps the wait and frees the queue; the continuation comes on resuming", () => {
  const run = limited(HOUR_MS);
  run.paused = true;
  run.pass(3 * HOUR_MS);
  assert.deepEqual([run.sends(), activeLimitWait(run.state)], [[], null]);
  run.paused = false;
  run.tick();
  assert.deepEqual(run.sendTimes(), [3 * HOUR_MS]);
});

for (const [named, failure] of [
  ["the same reset", limitAt(START_MS + HOUR_MS)],
  ["no reset", { type: "usage-limit", reset: null }],
]) {
  test(`an early resume that is refused with ${named} is followed by one after the full margin`, () => {
    const run = limited(HOUR_MS);
    run.pass(HOUR_MS + MINUTE_MS);
    run.quota(true);
    run.failAgain(failure);
    run.quota(true);
    run.failAgain(failure);
    assert.deepEqual(run.sendTimes(), [HOUR_MS + MINUTE_MS, HOUR_MS + MARGIN_MS]);
    assert.equal(run.state.phase.type, "stopped");
  });
}

test("more messages sent into one limit are no news, and the next limit is", () => {
  const run = limited(HOUR_MS);
  for (const resetMs of [HOUR_MS, HOUR_MS, 6 * HOUR_MS]) {
    run.quota(null);
    run.start("user");
    run.fail(limitAt(START_MS + resetMs));
  }
  run.quota(null);
  assert.deepEqual(run.notices(), ["armed", "armed"]);
});

const UNDATED = { type: "usage-limit", reset: null, windowMs: 5 * HOUR_MS };

test("a window with no reset time is reported, and in persistent mode probed for as long as it can last", () => {
  const told = policyRun();
  told.fail(UNDATED);
  assert.deepEqual([told.reasons(), told.notices()], [["no-reset"], ["stopped"]]);

  const run = policyRun({ "retry.mode": "persistent" });
  run.fail(UNDATED);
  // An open quota says nothing of a limit that it never showed.
  do run.quota(true);
  while (run.failAgain(UNDATED));
  assert.deepEqual(
    run.sendTimes(),
    Array.from({ length: 21 }, (_, index) => (index + 1) * 15 * MINUTE_MS),
  );
  assert.deepEqual([run.reasons(), run.notices()], [["still-limited"], ["armed", "stopped"]]);
});

test("probing a window of unknown length ends at the longest wait", () => {
  const run = policyRun({ "retry.mode": "persistent", "limit.maxWaitHours": 2 });
  const failure = { type: "usage-limit", reset: null };
  for (run.fail(failure); run.failAgain(failure); );
  assert.deepEqual([run.sendTimes().at(-1), run.reasons()], [2 * HOUR_MS, ["still-limited"]]);
});

test("a guessed time that proves too early is tried again, in the default mode too", () => {
  const run = policyRun();
  const failure = { ...limitAt(START_MS + HOUR_MS, "message"), guessed: true };
  run.fail(failure);
  run.failAgain(failure);
  run.pass(DAY_MS);
  assert.deepEqual(run.sendTimes(), [HOUR_MS + MARGIN_MS, HOUR_MS + MARGIN_MS + 15 * MINUTE_MS]);
});

test("after a cancel, held messages stay held until the deadline, and nothing of ours follows them", () => {
  const run = limited(HOUR_MS);
  run.apply({ type: "turn-opened" });
  run.apply({ type: "cancel", holding: true });
  run.pass(HOUR_MS);
  assert.ok(activeLimitWait(run.state));
  run.pass(MARGIN_MS);
  run.start("queue");
  run.fail(limitAt(run.nowMs + HOUR_MS));
  assert.ok(activeLimitWait(run.state));
  run.pass(2 * HOUR_MS);
  run.start("queue");
  run.apply({ type: "turn-succeeded" });
  run.pass(DAY_MS);
  assert.deepEqual([run.sends(), run.state.phase.type, run.notices()], [[], "idle", []]);
});
