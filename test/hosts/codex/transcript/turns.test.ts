import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseRecord } from "../../../../src/hosts/codex/transcript/records.ts";
import { newTracker, track } from "../../../../src/hosts/codex/transcript/turns.ts";
import { policyRun } from "../../../support/policy-run.ts";
import { record, usageLimit } from "../../../support/transcript.ts";

process.env.TZ = "UTC";
const NOW = Date.UTC(2026, 5, 1, 12);
const seconds = (ahead) => NOW / 1000 + ahead;

function eventsOf(lines, expectingOurs = false) {
  const tracker = newTracker();
  return lines.map(parseRecord).flatMap((parsed) => (parsed ? track(tracker, parsed, expectingOurs) : []));
}
const failureOf = (error, ...before) => eventsOf([...before, record.failed("t", error, NOW)]).at(-1).failure;
const authors = (lines, expectingOurs = false) => eventsOf(lines, expectingOurs).flatMap(({ by }) => by ?? []);

test("only the structured 429 is a 429", () => {
  const typeOf = (info, message = "429 Too Many Requests") => failureOf({ message, codex_error_info: info }).type;
  assert.equal(typeOf({ response_too_many_failed_attempts: { http_status_code: 429 } }), "http-429");
  assert.equal(typeOf({ response_too_many_failed_attempts: { http_status_code: 503 } }), "transient");
  assert.equal(typeOf("other", "unexpected status 502 Bad Gateway"), "transient");
  for (const info of ["other", "something_new", null, 429, { a: 1 }]) assert.equal(typeOf(info), "permanent");
});

test("a limit that strikes below 100% is dated by the window in its message, past an empty meter", () => {
  const { reset } = failureOf(
    usageLimit("try again at 1:00 PM."),
    record.meter({ usedPercent: 99, resetsAtSeconds: seconds(3630) }, NOW - 60_000),
    record.meter({ limitId: "premium" }, NOW),
    record.meter({}, NOW),
  );
  assert.deepEqual(reset, { atMs: NOW + 3_630_000, window: "5-hour", source: "meter" });
});

test("another model's old meter does not outrank the message", () => {
  const spark = record.meter({ usedPercent: 100, resetsAtSeconds: seconds(86_400), limitId: "spark" }, NOW - 60_000);
  assert.deepEqual(failureOf(usageLimit("try again at 1:00 PM."), spark).reset, {
    atMs: NOW + 3_659_000,
    window: null,
    source: "message",
  });
});

test("with both windows used up, the later reset counts; a window of another length has no name", () => {
  const both = JSON.parse(record.meter({ usedPercent: 100, resetsAtSeconds: seconds(3600) }, NOW));
  both.payload.rate_limits.secondary = { used_percent: 100, window_minutes: 43_200, resets_at: seconds(86_400) };
  assert.deepEqual(failureOf(usageLimit("try again at 1:00 PM."), JSON.stringify(both)).reset, {
    atMs: NOW + 86_400_000,
    window: null,
    source: "meter",
  });
});

test("a meter that explains nothing gives no reset", () => {
  for (const meter of [
    { usedPercent: 40, resetsAtSeconds: seconds(3600) },
    { usedPercent: 100, resetsAtSeconds: seconds(-3600) },
    { usedPercent: 100, resetsAtSeconds: NOW },
  ]) {
    assert.equal(failureOf(usageLimit(), record.meter(meter, NOW)).reset, null);
  }
});

test("whose turn it is", () => {
  assert.deepEqual(authors([record.started("t", "queue"), record.message("继续", "auto-continue-x")]), ["us"]);
  assert.deepEqual(authors([record.started("t", "queue"), record.message("继续", "x"), record.message("typed")]), [
    "queue",
    "user",
  ]);
  assert.deepEqual(authors([record.started("t"), record.message("继续")], true), ["user"]);
  assert.deepEqual(authors([record.started("t"), record.message("<codex_delegation>…")], true), ["us"]);
  assert.deepEqual(authors([record.started("t", "goal"), record.complete("t")], true), ["host"]);
  assert.deepEqual(authors([record.started("t", "app_tool_send_message"), record.complete("t")]), ["host"]);
  assert.deepEqual(authors([record.started("t"), record.complete("t", null)], true), []);
});

test("records with any value in any field neither throw nor break the policy", () => {
  const lines = [
    record.started("t", "queue", NOW),
    record.message("x", "y", NOW),
    record.meter({ usedPercent: 100, resetsAtSeconds: seconds(60) }, NOW),
    record.failed("t", usageLimit("try again at 1:00 PM."), NOW),
    record.failed("u", undefined, NOW),
  ];
  const mutate = ([line, nth, value]) => {
    let count = 0;
    return JSON.stringify(JSON.parse(line), (_key, old) => (count++ === nth ? value : old));
  };
  const mutated = fc.tuple(fc.constantFrom(...lines), fc.nat(16), fc.jsonValue({ maxDepth: 2 })).map(mutate);
  const property = fc.property(fc.array(fc.oneof(mutated, mutated, fc.string({ unit: "binary" }))), (given) => {
    const run = policyRun();
    for (const event of eventsOf(given)) run.apply(event);
    const dueAtMs = run.state.phase.wait?.dueAtMs ?? NOW;
    assert.ok(Number.isFinite(dueAtMs));
  });
  fc.assert(property, { seed: 429, numRuns: 2000 });
});
