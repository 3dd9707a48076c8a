import { setTimeout as sleep } from "node:timers/promises";
import { type Block, type GuardReading, guardBlock, guardWait } from "../core/guard.ts";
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

const letsAllThrough = (): boolean => isGuardOff() || bypassUntilMs() !== null;

/** What the guard would wait for on this reading. */
export const blockFor = (reading: GuardReading | null): Block | null =>
  letsAllThrough() ? null : guardBlock(reading, loadSettings().settings, Date.now());

/** Like `blockFor`, on the latest reading. */
export const currentBlock = (transcriptPath: string | null): Block | null => blockFor(latestReading(transcriptPath));

/**
 * Yields the block twice a second for as long as there is one. The decision is made afresh each time, so any change
 * lets go at once.
 */
export async function* whileBlocked(transcriptPath: string | null): AsyncGenerator<Block> {
  const sinceMs = Date.now();
  const decide = guardWait(sinceMs);
  while (Date.now() - sinceMs < MAX_WAIT_MS && !letsAllThrough()) {
    const block = decide(latestReading(transcriptPath), loadSettings().settings, Date.now());
    if (!block) return;
    yield block;
    await sleep(POLL_MS);
  }
}
