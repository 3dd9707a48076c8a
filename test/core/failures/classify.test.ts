import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { TEXT_RULES } from "../../../src/core/failures/rules.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { policyRun, START_MS } from "../../support/policy-run.ts";
import { failureOn } from "../../support/provider-errors.ts";
import { DATED, LOOKALIKES, NEVER, TRANSIENT, UNDATED } from "./wordings.ts";

process.env.TZ = "America/New_York";

const PERSISTENT = { "retry.mode": "persistent" };
const MARGIN_MS = 10 * MINUTE_MS;
/** Each way in which an error's text can reach us. */
const CARRIERS = [
  ...[400, 402, 403, 502, "stream"].map((status) => ["codex", status]),
  ...[400, 402, 403, 429, 503].map((status) => ["claude", status]),
];

const failure = (host, status, message, more = {}) => failureOn(host, { status, message, atMs: START_MS, ...more });

/** How long after a failure the policy continues, or why it does not. */
function outcome(given, settings = {}) {
  const run = policyRun(settings);
  run.start("user");
  run.fail(given);
  run.pass(30 * DAY_MS);
  return run.sendTimes()[0] ?? run.reasons()[0];
}

/** Checks each row on every carrier, and lists all the rows that come out wrong. */
function check(rows, actualOf, expectedOf) {
  const wrong = rows.flatMap((row) => {
    const message = Array.isArray(row) ? row[0] : row;
    const results = CARRIERS.map(([host, status]) => [host, status, failure(host, status, message)]);
    const miss = results.find(
      ([host, status, each]) => String(actualOf(each)) !== String(expectedOf(row, status, host)),
    );
    return miss ? `${message} -> ${JSON.stringify(miss)}` : [];
  });
  assert.deepEqual(wrong, []);
}

const inBothModes = (each) => [outcome(each), outcome(each, PERSISTENT)];

test("each rule decides its own examples", () => {
  for (const { name, examples } of TEXT_RULES)
    for (const example of examples) assert.equal(failure("codex", 403, example).rule, name, example);
});

test("a window with a reset time is waited for, under any status and in any mode", () => {
  check(DATED, inBothModes, ([, seconds]) => Array(2).fill(seconds * 1000 + MARGIN_MS));
});

test("a window with none is reported by default, and probed in persistent mode", () => {
  const actual = (each) => [...inBothModes(each), each.windowMs];
  check(UNDATED, actual, ([, hours]) => ["no-reset", 15 * MINUTE_MS, hours && hours * HOUR_MS]);
});

test("a busy moment is retried in persistent mode, and by default only as a 429", () => {
  const actual = (each) => [outcome(each), outcome(each, PERSISTENT) < MINUTE_MS];
  check(TRANSIENT, actual, (_, status) => [status === 429 ? 3000 : "not-429", true]);
});

for (const [cause, messages] of Object.entries(NEVER)) {
  test(`${cause} is never retried`, () => check(messages, inBothModes, () => [cause, cause]));
}

test("a refusal that states a final cause stays final just after the model has answered", () => {
  const midTurn = (settings) => (each) => {
    const run = policyRun(settings);
    run.start("user");
    run.apply({ type: "progress" });
    run.fail(each);
    run.pass(DAY_MS);
    return [run.sends().length, run.reasons()];
  };
  for (const settings of [{}, PERSISTENT]) {
    for (const cause of ["model-retired", "context", "credits"])
      check(NEVER[cause], midTurn(settings), () => [0, cause]);
    for (const host of ["codex", "claude"]) {
      assert.deepEqual(midTurn(settings)(failure(host, 413, "<html></html>")), [0, ["context"]]);
      for (const message of ["OAuth token revoked · Please run /login", "API key was deleted", "该令牌已过期"])
        assert.deepEqual(midTurn(settings)(failure(host, 400, message)), [0, ["auth"]], message);
    }
  }
});

test("a refusal wrapped in a 429 is judged by its own status, whatever the relay's code says", () => {
  const wrapped = (inner) => failure("claude", 429, `Last error: HTTP ${inner}`, { code: "overloaded_error" });
  assert.deepEqual(
    ["401 Unauthorized", "402 Payment Required", "403 Forbidden", "403 Forbidden: rate limited", "502 Bad Gateway"].map(
      (inner) => outcome(wrapped(inner)),
    ),
    ["auth", "billing", "permanent", 3000, 3000],
  );
});

test("words that only look like a rule's leave the decision to the status", () => {
  check(LOOKALIKES, JSON.stringify, (_, status, host) => JSON.stringify(failure(host, status, "scripted")));
});

test("a bare wait is a plain 429 up to a minute, a later retry up to five, and then a window", () => {
  const after = (seconds) =>
    outcome(failure("claude", 429, `No deployments available, Try again in ${seconds} seconds.`));
  assert.deepEqual([60, 120, 600].map(after), [3000, 120_000, 600_000 + MARGIN_MS]);
});

test("a server error that asks for a long wait stays transient", () => {
  const outage = failure("codex", 503, "Down for maintenance, try again in 20 minutes");
  assert.deepEqual(inBothModes(outage), ["not-429", 20 * MINUTE_MS]);
});

test("an error's code counts only where its text says nothing", () => {
  const causeOf = (message) => failure("claude", 429, message, { code: "insufficient_quota" });
  assert.deepEqual([causeOf("no").cause, causeOf("已达到每日费用限制").type], ["billing", "usage-limit"]);
});

for (const [name, time] of [
  ["13 hours ahead", "2026-06-01 09:00:00"],
  ["13 hours ahead, with a zone", "2026-06-01T13:00:00Z"],
  ["hours past", "2026-05-31 14:00:00"],
]) {
  test(`a 5-hour window's reset that is ${name} is not believed, and the window is probed`, () => {
    const given = failure("codex", 403, `5-hour limit reached, resets at ${time}`);
    assert.deepEqual(inBothModes(given), [15 * MINUTE_MS, 15 * MINUTE_MS]);
  });
}

test("a guess that was too early is tried again for as long as the window can last", () => {
  const run = policyRun();
  const refusal = () => failure("codex", 403, "5-hour limit reached, resets at 2026-05-31 21:00", { atMs: run.nowMs });
  run.fail(refusal());
  while (run.failAgain(refusal));
  const times = run.sendTimes();
  assert.deepEqual(times.slice(0, 2), [70 * MINUTE_MS, 85 * MINUTE_MS]);
  assert.ok(times.at(-1) > 5 * HOUR_MS && times.at(-1) < 7 * HOUR_MS);
  assert.deepEqual(run.reasons(), ["still-limited"]);
});

test("a date with no year is the next one, and a day that does not exist is none", () => {
  const atMs = Date.parse("2026-12-31T22:00:00Z");
  const resetOf = (time) => failure("codex", 403, `Daily limit reached, resets at ${time}`, { atMs }).reset?.atMs;
  assert.deepEqual(["01-01 03:00:00 UTC", "02-30 03:00:00 UTC"].map(resetOf), [atMs + 5 * HOUR_MS, undefined]);
});

test("the user's first matching rule decides, in any mode, by status and plain text", () => {
  const rules = [
    { status: 400, text: "Upstream_Error", action: "retry" },
    { text: "节点.*(维护)", action: "never" },
    { status: "stream", text: "余额不足", action: "retry" },
    { status: 403, action: "retry" },
  ];
  for (const [host, status, message, code, rule, result] of [
    ["codex", 400, "oops", "upstream_error", "retry.rules#1", 3000],
    ["claude", 400, "oops, retry in 20s", "upstream_error", "retry.rules#1", 20_000],
    ["codex", 404, "upstream_error", "", undefined, "permanent"],
    ["claude", 429, "节点.*（维护）", "", "retry.rules#2", "user-rule"],
    ["claude", 429, "节点正在维护", "", undefined, 3000],
    ["codex", "stream", "上游余额不足", "", "retry.rules#3", 3000],
    ["claude", 403, "Forbidden", "", "retry.rules#4", 3000],
    ["codex", 403, "余额不足", "", "empty-balance", "credits"],
  ]) {
    const given = failure(host, status, message, { code, rules });
    assert.deepEqual([given.rule, outcome(given)], [rule, result], message);
  }
});

test("any text gives a failure with usable times, and none of the text", () => {
  const pieces = [
    "5-hour limit reached ",
    "resets at ",
    "try again in ",
    "2026-",
    "06-01",
    "T",
    "99:",
    "00",
    "Z",
    "+99",
    " (A/B)",
    "十",
    "小时",
    "后重置",
    "\\u",
    "SECRET",
  ];
  const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 2 })), {
    maxLength: 16,
  });
  const property = fc.property(text, (parts) => {
    const given = failure("claude", 429, parts.join(""));
    assert.ok(Number.isFinite(given.reset?.atMs ?? given.waitHintMs ?? 0));
    assert.doesNotMatch(JSON.stringify(given), /SECRET/i);
  });
  fc.assert(property, { seed: 429, numRuns: 1000 });
});
