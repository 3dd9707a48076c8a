import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { analyseUsage, ompCommand } from "../../../src/hosts/omp/usage.ts";
import { fiveHour, output, report, weekly } from "./support/reports.ts";

const nowMs = Date.now();
const times = { startedAtMs: nowMs, nowMs, recheckMs: 15 * MINUTE_MS };
const inHours = (hours) => nowMs + hours * HOUR_MS;
const analyse = (reports, unreported) => analyseUsage(output(reports, unreported), times);
const blocked = (hours) => report([fiveHour("exhausted", inHours(hours)), weekly("ok", inHours(100))]);

test("an account opens at the later of its limits, and the resume is at the earliest account", () => {
  const both = report([fiveHour("exhausted", inHours(1)), weekly("exhausted", inHours(4))]);
  assert.deepEqual(analyse([both]).reset, { atMs: inHours(4), window: "weekly", source: "quota" });
  const { quotaStatus, reset, accounts } = analyse([both, blocked(3), blocked(5)]);
  assert.deepEqual(
    [quotaStatus, accounts, reset],
    ["exhausted", 3, { atMs: inHours(3), window: "5-hour", source: "quota" }],
  );
});

test("tier-scoped limits and other providers count for nothing", () => {
  const tier = (status) => weekly(status, inHours(50), { tier: "spark" });
  assert.equal(analyse([report([fiveHour("ok"), tier("exhausted")])]).quotaStatus, "open");
  assert.equal(analyse([report([fiveHour("exhausted", inHours(1)), tier("exhausted")])]).reset.atMs, inHours(1));
  assert.equal(analyse([report([tier("ok")])]).quotaStatus, "unknown");
  const other = { provider: "anthropic" };
  assert.equal(analyse([blocked(1), report([fiveHour("ok")], other)], [other]).quotaStatus, "exhausted");
});

test("one account with headroom opens usage, even at a warning", () => {
  const usage = analyse([blocked(1), report([fiveHour("warning")])]);
  assert.deepEqual([usage.quotaStatus, usage.blocked, usage.reset], ["open", 1, null]);
});

test("nothing is confirmed by no accounts, an unreported one, or a report from omp's cache", () => {
  assert.equal(analyse([]).quotaStatus, "unknown");
  assert.equal(analyse([blocked(1)], [{ provider: "openai-codex" }]).quotaStatus, "unknown");
  assert.equal(analyse([blocked(1), report([fiveHour("unknown")])]).quotaStatus, "unknown");
  assert.equal(analyse([{ ...blocked(1), fetchedAt: nowMs - MINUTE_MS }]).quotaStatus, "unknown");
  assert.equal(analyse([report([fiveHour("ok")], { fetchedAt: nowMs - MINUTE_MS })]).quotaStatus, "unknown");
});

test("a limit with no reset time is a recheck, unless a known reset decides", () => {
  const noTime = report([fiveHour("exhausted")]);
  assert.deepEqual(analyse([noTime, blocked(3)]).reset, { atMs: inHours(0.25), window: null, source: "estimate" });
  assert.equal(analyse([noTime, blocked(0.125)]).reset.atMs, inHours(0.125));
  assert.equal(analyse([report([fiveHour("exhausted"), weekly("exhausted", inHours(9))])]).reset.atMs, inHours(9));
});

test("a limit still exhausted after its reset is rechecked, sooner when the reset has only just passed", () => {
  assert.equal(analyse([report([fiveHour("exhausted", nowMs - 1000)])]).reset.atMs, nowMs + MINUTE_MS);
  assert.equal(analyse([blocked(-1)]).reset.atMs, inHours(0.25));
});

test("credits are listed with account and expiry, and a strange one costs no resume", () => {
  const expiresAt = "2027-01-14T17:01:20.247Z";
  const credits = [{ status: "available", expiresAt }, { status: "redeemed" }];
  const usage = analyse([
    { ...blocked(1), resetCredits: { availableCount: 1, credits }, metadata: { email: "a@example.test" } },
    { ...blocked(2), resetCredits: { availableCount: 2 } },
    { ...blocked(3), resetCredits: "many", metadata: 7 },
  ]);
  assert.deepEqual([usage.quotaStatus, usage.creditCount], ["exhausted", 3]);
  assert.deepEqual(usage.credits, [
    { account: "a@example.test", expiresAtMs: Date.parse(expiresAt) },
    { account: "#2", expiresAtMs: null },
  ]);
});

test("output of another shape is refused without being quoted", () => {
  const refused = /^Error: unexpected output of omp usage at [\w.]+$/;
  for (const text of ["", "a@example.test", "{}", output([report("a@example.test")]), output([blocked(1e30)])]) {
    assert.throws(() => analyseUsage(text, times), refused);
  }
});

test("usage is read by the running omp, be it a script or compiled", () => {
  assert.deepEqual(ompCommand("bun.exe", "C:\\用户 a\\cli.js"), ["bun.exe", "C:\\用户 a\\cli.js"]);
  assert.deepEqual(ompCommand("/bin/omp", "/$bunfs/root/cli.js"), ["/bin/omp"]);
  assert.deepEqual(ompCommand("omp.exe", "B:/~BUN/root/omp.exe"), ["omp.exe"]);
  assert.deepEqual(ompCommand("omp.exe", "B:\\~BUN\\root\\omp.exe"), ["omp.exe"]);
});
