import { setTimeout as sleep } from "node:timers/promises";
import { type Block, type GuardReading, guardBlock } from "../core/guard.ts";
import { MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { isDisabled } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { bypassUntilMs } from "./bypass.ts";
import { HOOK_TIMEOUT_SECONDS } from "./hook-entries.ts";
import { latestReading } from "./reading.ts";

const POLL_MS = SECOND_MS / 2;
const MAX_WAIT_MS = HOOK_TIMEOUT_SECONDS * SECOND_MS - MINUTE_MS;

/** Whether the user has turned the guard off, or paused everything. */
export const isGuardOff = (): boolean => process.env.QUOTA_SENTRY_DISABLE === "1" || isDisabled() || isPaused();

/** What the guard would wait for on this reading, for a caller that began at `sinceMs`. */
export function blockFor(reading: GuardReading | null, sinceMs: number = Date.now()): Block | null {
  if (isGuardOff() || bypassUntilMs() !== null) return null;
  return guardBlock(reading, loadSettings().settings, Date.now(), sinceMs);
}

/** Like `blockFor`, on the latest reading. */
export const currentBlock = (transcriptPath: string | null, sinceMs?: number): Block | null =>
  blockFor(latestReading(transcriptPath), sinceMs);

/**
 * Waits until the guard allows, or `stillWanted` says no. The decision is made afresh twice a second, so any change
 * lets go at once.
 */
export async function waitUntilOpen(
  transcriptPath: string | null,
  sinceMs: number,
  stillWanted: () => boolean | Promise<boolean>,
): Promise<void> {
  while (Date.now() - sinceMs < MAX_WAIT_MS && (await stillWanted()) && currentBlock(transcriptPath, sinceMs))
    await sleep(POLL_MS);
}
