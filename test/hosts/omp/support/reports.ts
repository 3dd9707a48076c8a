// The output of `omp usage --json`, in the shape that omp 18.2.3 prints.
import { DAY_MS, HOUR_MS } from "../../../../src/core/time.ts";

const limit =
  (durationMs) =>
  (status, resetsAt, scope = {}) => ({
    status,
    scope: { provider: "openai-codex", shared: true, ...scope },
    window: { durationMs, resetsAt },
  });

export const fiveHour = limit(5 * HOUR_MS);
export const weekly = limit(7 * DAY_MS);

/** One account's report. */
export const report = (limits, more = {}) => ({ provider: "openai-codex", fetchedAt: Date.now(), limits, ...more });

export const output = (reports, accountsWithoutUsage = []) => JSON.stringify({ reports, accountsWithoutUsage });
