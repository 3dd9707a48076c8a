import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 25;

/** Waits for another process to make `check` true. False if it has not within `timeoutMs`. */
export async function eventually(check: () => boolean, timeoutMs: number): Promise<boolean> {
  for (const deadlineMs = Date.now() + timeoutMs; !check(); await sleep(POLL_MS))
    if (Date.now() > deadlineMs) return false;
  return true;
}
