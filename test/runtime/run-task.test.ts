import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { HOUR_MS, MINUTE_MS } from "../../src/core/time.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { runTask } from "../../src/runtime/run-task.ts";
import { taskDir } from "../../src/store/paths.ts";
import { setPaused } from "../../src/store/pause.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

/** More reads of the settings than one step makes. */
const READS = 8;

/**
 * Runs a task whose limit has just reset, on a host that is not ready for a minute. The wait is kept back by a margin or
 * a pause, which ends at the `endsAtRead`th read of the settings. Returns, for each send, whether the host was ready.
 */
async function sendsWhenHoldEnds(hold, endsAtRead) {
  const id = `${hold}-${endsAtRead}`;
  const clock = fakeClock(() => [taskDir(CODEX, id)]);
  const startMs = clock.now();
  const isReady = () => clock.now() >= startMs + MINUTE_MS;
  const sends = [];
  let reads = 0;
  setPaused(hold === "pause");
  const session = {
    memorySchema: v.undefined(),
    newMemory: () => undefined,
    adjustSettings(settings) {
      if (clock.now() >= startMs + 20_000 && ++reads === endsAtRead) setPaused(false);
      return { ...settings, "limit.marginSeconds": hold === "margin" && reads < endsAtRead ? 3600 : 0 };
    },
    open() {
      const reset = { atMs: startMs + 1000, window: "5-hour", source: "meter" };
      const failed = { type: "turn-failed", turnId: "turn", atMs: startMs, failure: { type: "usage-limit", reset } };
      return {
        read: () => [{ events: [failed] }],
        status: () => ({ endReason: sends.length > 0 || clock.now() > startMs + HOUR_MS ? "over" : null }),
        prepare: () => (isReady() ? "ready" : "busy"),
        async send(_, commit) {
          if (await commit(MINUTE_MS)) sends.push(isReady());
          return "sent";
        },
        changeStamp: () => "",
      };
    },
  };
  const running = runTask({ host: CODEX, session, id, build: "test", clock });
  await clock.pass(MINUTE_MS);
  await clock.pass(MINUTE_MS);
  await clock.jump(HOUR_MS);
  await running;
  return sends;
}

for (const hold of ["margin", "pause"]) {
  test(`a ${hold} that ends in the middle of a step sends nothing to a host that is not ready`, async (t) => {
    enterSandbox(t);
    for (let read = 1; read <= READS; read++) assert.deepEqual(await sendsWhenHoldEnds(hold, read), [true], `${read}`);
  });
}
