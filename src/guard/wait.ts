import { type Block, type GuardReading, guardBlock, guardWait, MAX_HOLD_MS } from "../core/guard.ts";
import { SECOND_MS } from "../core/time.ts";
import type { Clock } from "../runtime/clock.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { isDisabled } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { bypassUntilMs } from "./bypass.ts";

/** A wait looks often at first, while the user may be answering it. After that it has to cost little, for hours. */
const pollMs = (waitedMs: number): number => (waitedMs < 20 * SECOND_MS ? SECOND_MS / 2 : 2 * SECOND_MS);

/** Whether the environment turns the guard off. */
export const isSwitchedOff = (): boolean => process.env.QUOTA_SENTRY_DISABLE === "1" || isDisabled();

/** What the guard would make the user's own turn wait for on this reading. */
export const blockFor = (guard: GuardedAgent, reading: GuardReading | null, nowMs: number): Block | null =>
  isSwitchedOff() || bypassUntilMs(guard, nowMs) ? null : guardBlock(reading, loadSettings().settings, nowMs);

/**
 * Yields the block again and again for as long as there is one. The decision is made afresh each time, so any change lets
 * go. A pause lets nothing go, and keeps a turn that `isOurs` where it is even past the reset.
 */
export async function* whileBlocked(
  guard: GuardedAgent,
  latestReading: () => GuardReading | null,
  clock: Clock,
  isOurs: () => boolean = () => false,
): AsyncGenerator<Block> {
  const sinceMs = clock.now();
  const decide = guardWait(sinceMs, guard.polled);
  for (
    let last: Block | null = null;
    clock.now() - sinceMs < MAX_HOLD_MS && !isSwitchedOff();
    await clock.sleep(pollMs(clock.now() - sinceMs))
  ) {
    const bypassed = bypassUntilMs(guard, clock.now()) !== null;
    const block = bypassed ? null : decide(latestReading(), loadSettings().settings, clock.now());
    last = block ?? (isPaused() && isOurs() ? last : null);
    if (!last) return;
    yield last;
  }
}
