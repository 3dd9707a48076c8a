import { setTimeout as sleep } from "node:timers/promises";
import { WINE } from "./wine.ts";

export { sleep };

/** Under Wine, each start of PowerShell takes seconds. */
const TIMEOUT_MS = WINE ? 120_000 : 40_000;
const SHORTEST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 500;
/** A check that starts a program or lists every process is repeated less often, so that waiting stays cheap. */
const PAUSE_PER_CHECK_TIME = 20;

/** Polls until `check` returns something truthy, and returns that. The timeout only bounds a failing test. */
export async function until(what, check, timeoutMs = TIMEOUT_MS) {
  const deadline = Date.now() + timeoutMs;
  // The fastest check counts, so that a moment of load does not slow down a cheap one.
  let checkMs = Number.POSITIVE_INFINITY;
  for (;;) {
    const startedAtMs = performance.now();
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${typeof what === "function" ? what() : what}`);
    checkMs = Math.min(checkMs, performance.now() - startedAtMs);
    await sleep(Math.min(Math.max(checkMs * PAUSE_PER_CHECK_TIME, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS));
  }
}

/** An epoch time in whole seconds, at least this far ahead. */
export const secondsFromNow = (seconds) => Math.ceil(Date.now() / 1000) + seconds;
