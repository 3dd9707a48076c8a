import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** The longest wait is for Claude Code's own continuation, up to a minute and a half after a reset. */
const TIMEOUT_MS = 180_000;
const SHORTEST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 500;
/** A check that starts a program or lists every process is repeated less often, so that waiting stays cheap. */
const PAUSE_PER_CHECK_TIME = 20;

/** Polls until `check` returns something truthy, and returns that. The timeout only bounds a failing test. */
export async function until(what, check) {
  const deadline = Date.now() + TIMEOUT_MS;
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
