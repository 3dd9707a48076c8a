import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Polls until `check` returns something truthy, and returns that. The timeout only bounds a failing test. */
export async function until(what, check, timeoutMs = 40_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${typeof what === "function" ? what() : what}`);
    await sleep(25);
  }
}

/** An epoch time in whole seconds, at least this far ahead. */
export const secondsFromNow = (seconds) => Math.ceil(Date.now() / 1000) + seconds;
