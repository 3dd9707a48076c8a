import assert from "node:assert/strict";
import { test } from "node:test";
import { parseWaitHintMs } from "../../src/core/failures/durations.ts";

for (const [message, expectedMs] of [
  ["Limit 30000 TPM. Please try again in 14.036s. Visit 3 sites.", 14_036],
  ["Please try again in 80ms", 80],
  ["Please try again in 1m26.4s.", 86_400],
  ["Try again in 17 seconds.", 17_000],
  ["Please retry after 86400 seconds", 86_400_000],
  ["try again in 4 days 20 hours 9 minutes.", 418_140_000],
  ["Retry-After: 120", 120_000],
  ["请在 1小时二十五分钟后重试", 5_100_000],
  ["请等待 30 秒", 30_000],
  ["1分钟内最多请求10次", null],
  ["try again in 2 months", null],
  ["try again later, in 5s", null],
]) {
  test(`the wait in "${message}"`, () => assert.equal(parseWaitHintMs(message), expectedMs));
}
