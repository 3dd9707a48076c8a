import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR_MS } from "../../../../src/core/time.ts";
import { CODEX } from "../../../../src/hosts/codex/info.ts";
import { quotaNewsFor } from "../../../../src/hosts/codex/quota.ts";
import { storeQuota } from "../../../../src/store/quota.ts";
import { enterSandbox } from "../../../support/use-sandbox.ts";

const reading = (atMs, allowed, windows = []) => ({ atMs, allowed, windows, resetCredits: 0 });

/** A task that met a limit a minute ago, and has not read the quota yet. */
function limited(t, { provider = "openai", source = "meter" } = {}) {
  enterSandbox(t);
  const failedAtMs = Date.now() - 60_000;
  const dueAtMs = failedAtMs + HOUR_MS;
  const wait = {
    type: "limit",
    failedAtMs,
    dueAtMs,
    reset: { atMs: dueAtMs, source },
    released: false,
    quotaReadAtMs: null,
  };
  const state = { phase: { type: "waiting", wait } };
  const task = {
    state,
    record: { policy: state },
    settings: {},
    memory: { tracker: { provider, meters: [] } },
    clock: Date,
  };
  return { wait, failedAtMs, news: quotaNewsFor(task) };
}

test("a reading from before the failure is no news, also in a step that began before the failure", async (t) => {
  const { failedAtMs, news } = limited(t);
  storeQuota(CODEX, reading(failedAtMs - 800, false));
  assert.equal(await news(failedAtMs - 5), null);
});

test("a reading is heard once, also when it was stored after we heard an older one", async (t) => {
  const { wait, failedAtMs, news } = limited(t);
  storeQuota(CODEX, reading(failedAtMs + 100, false));
  assert.equal((await news(failedAtMs + 300)).reading.allowed, false);
  wait.quotaReadAtMs = failedAtMs + 300;
  assert.equal(await news(failedAtMs + 400), null);

  storeQuota(CODEX, reading(failedAtMs + 200, true));
  assert.equal((await news(failedAtMs + 500))?.reading.allowed, true);
  assert.equal(await news(failedAtMs + 600), null);
});

for (const [name, task, ownReset, counts] of [
  ["the plan's task", {}, false, true],
  ["a task whose provider is not the plan", { provider: "relay" }, false, false],
  ["a refusal with no meter, and a time that the plan does not have", { source: "message" }, false, false],
  ["a refusal with no meter, and the plan's own time", { source: "message" }, true, true],
]) {
  test(`the plan's used-up week ${counts ? "counts" : "does not count"} for ${name}`, async (t) => {
    const { wait, failedAtMs, news } = limited(t, task);
    const week = { usedPercent: 100, minutes: 10_080, resetsAtMs: failedAtMs + 120 * HOUR_MS };
    const hours = { usedPercent: 100, minutes: 300, resetsAtMs: wait.reset.atMs - (ownReset ? 30_000 : 600_000) };
    storeQuota(CODEX, reading(failedAtMs + 100, false, [hours, week]));
    assert.equal((await news(failedAtMs + 300)).reset?.atMs, counts ? week.resetsAtMs : undefined);
  });
}
