import assert from "node:assert/strict";
import { test } from "node:test";
import { unpausedMs } from "../../../src/core/policy/context.ts";
import { DAY_MS, HOUR_MS } from "../../../src/core/time.ts";
import { policyRun } from "../../support/policy-run.ts";

function pauseFor(run, durationMs) {
  run.pauses = [{ fromMs: run.nowMs, toMs: run.nowMs + durationMs }];
  run.paused = true;
  run.pass(durationMs);
  run.paused = false;
  run.tick();
}

test("pauses that overlap, or reach outside the stretch, are taken off once", () => {
  const pauses = [
    [40, 60],
    [0, 20],
    [30, 50],
    [35, 45],
    [90, Infinity],
  ].map(([fromMs, toMs]) => ({ fromMs, toMs }));
  assert.equal(unpausedMs(10, 100, pauses), 40);
});

for (const [name, failure] of [
  ["persistent mode's six hours", { type: "http-429" }],
  ["the probing of a window", { type: "usage-limit", reset: null, windowMs: 5 * HOUR_MS }],
]) {
  test(`a pause uses up none of ${name}`, () => {
    const run = policyRun({ "retry.mode": "persistent" });
    run.fail(failure);
    pauseFor(run, DAY_MS);
    run.start("us");
    run.fail(failure);
    assert.deepEqual([run.sends().length, run.state.phase.type], [1, "waiting"]);
  });
}

test("a pause uses up none of the time in which a failed delivery is tried again", () => {
  const run = policyRun();
  run.fail({ type: "http-429" });
  run.pass(3000);
  run.apply({ type: "not-sent", cause: "failed" });
  pauseFor(run, HOUR_MS);
  run.apply({ type: "not-sent", cause: "failed" });
  assert.deepEqual([run.sends().length, run.state.phase.type], [2, "waiting"]);
});

test("opening the conversation during a pause keeps a wait that is due", () => {
  const run = policyRun();
  run.paused = true;
  run.fail({ type: "http-429" });
  run.pass(60_000);
  run.apply({ type: "reopened" });
  assert.equal(run.state.phase.type, "waiting");
});
