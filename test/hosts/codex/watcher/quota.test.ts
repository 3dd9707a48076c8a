import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR_MS } from "../../../../src/core/time.ts";
import { storeQuota } from "../../../../src/hosts/codex/stored-quota.ts";
import { quotaNewsFor } from "../../../../src/hosts/codex/watcher/quota.ts";
import { enterSandbox } from "../../../support/use-sandbox.ts";

const reading = (atMs, allowed) => ({ atMs, allowed, windows: [], resetCredits: 0 });

/** A task that met a limit a minute ago, and has not read the quota yet. */
function limited(t) {
  enterSandbox(t);
  const failedAtMs = Date.now() - 60_000;
  const dueAtMs = failedAtMs + HOUR_MS;
  const wait = { type: "limit", failedAtMs, dueAtMs, reset: { atMs: dueAtMs }, released: false, quotaReadAtMs: null };
  return { wait, failedAtMs, news: quotaNewsFor({ state: { phase: { type: "waiting", wait } } }) };
}

test("a reading from before the failure is no news, also in a step that began before the failure", async (t) => {
  const { failedAtMs, news } = limited(t);
  storeQuota(reading(failedAtMs - 800, false));
  assert.equal(await news(failedAtMs - 5), null);
});

test("a reading is heard once, also when it was stored after we heard an older one", async (t) => {
  const { wait, failedAtMs, news } = limited(t);
  storeQuota(reading(failedAtMs + 100, false));
  assert.equal((await news(failedAtMs + 300)).reading.allowed, false);
  wait.quotaReadAtMs = failedAtMs + 300;
  assert.equal(await news(failedAtMs + 400), null);

  storeQuota(reading(failedAtMs + 200, true));
  assert.equal((await news(failedAtMs + 500))?.reading.allowed, true);
  assert.equal(await news(failedAtMs + 600), null);
});
