import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR_MS, MINUTE_MS } from "../../../src/core/time.ts";
import { waitStatus } from "../../../src/hosts/omp/display.ts";
import { OMP_WORDS } from "../../../src/messages/omp.ts";

function status([hour, minute], leftMinutes, source, resetCredits, language = "en") {
  const dueAtMs = new Date(2027, 0, 14, hour, minute).getTime();
  const wait = { type: "limit", dueAtMs, reset: { source }, resetCredits };
  return waitStatus(wait, dueAtMs - leftMinutes * MINUTE_MS, language);
}

test("the status bar's texts", () => {
  assert.equal(status([23, 19], 192, "quota", 2), "⏳ Codex resume in 3h 12m @ 11:19 PM • 2 credit(s)");
  assert.equal(status([0, 5], 20, "quota", 0), "⏳ Codex resume in 20m @ 12:05 AM");
  assert.equal(status([12, 0], 20, "quota", 0), "⏳ Codex resume in 20m @ 12:00 PM");
  assert.equal(status([2, 30], 15, "estimate", 0), "⏳ recheck in 15m @ 02:30");
  assert.equal(status([23, 19], 192, "quota", 2, "zh-CN"), "⏳ Codex 3小时12分钟后继续 @ 23:19 • 2 次重置机会");
  assert.equal(OMP_WORDS.en.manual(true, 6.3 * HOUR_MS), "⚠️ weekly cap 6.3h — manual");
});
