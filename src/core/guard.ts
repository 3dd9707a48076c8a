import { type UsageWindow, type WindowName, windowName } from "./quota.ts";
import type { Settings } from "./settings/schema.ts";
import { MINUTE_MS, SECOND_MS } from "./time.ts";

/** An older reading blocks nothing. */
const FRESH_MS = 7 * MINUTE_MS;
/** How far our clock and the service's may disagree. */
const SKEW_MS = 5 * MINUTE_MS;

/** No turn is held for longer: a weekly window, the longest buffer and some room. */
export const MAX_HOLD_MS = 10_249 * MINUTE_MS;

/** The settings that say when the guard acts. */
export type GuardSettings = Pick<Settings, Extract<keyof Settings, `guard.${string}Percent` | "guard.bufferSeconds">>;

/** The usage windows at one moment. */
export interface GuardReading {
  atMs: number;
  windows: UsageWindow[];
}

/** A guarded window, and how much of it is spent. */
export interface NearWindow {
  window: WindowName;
  usedPercent: number;
  resetsAtMs: number;
}

/** Why the guard waits, and until when. */
export interface Block extends NearWindow {
  untilMs: number;
}

export const isFresh = (reading: GuardReading, nowMs: number): boolean =>
  nowMs - reading.atMs <= FRESH_MS && reading.atMs <= nowMs + MINUTE_MS;

function thresholdOf(window: WindowName | null, settings: GuardSettings): number | null {
  if (window === "weekly") return settings["guard.weeklyThresholdPercent"];
  return window === "5-hour" ? settings["guard.thresholdPercent"] : null;
}

/** The windows of a fresh reading that have a threshold and a believable reset after `sinceMs`. */
function guardedWindows(
  reading: GuardReading | null,
  settings: GuardSettings,
  nowMs: number,
  sinceMs: number,
): NearWindow[] {
  if (!reading || !isFresh(reading, nowMs)) return [];
  return reading.windows.flatMap(({ usedPercent, minutes, resetsAtMs }) => {
    const window = windowName(minutes);
    if (!window || thresholdOf(window, settings) === null || resetsAtMs === null || resetsAtMs <= sinceMs) return [];
    // No window resets later than its own length from now.
    return resetsAtMs - nowMs > (minutes ?? 0) * MINUTE_MS + SKEW_MS ? [] : [{ window, usedPercent, resetsAtMs }];
  });
}

/** The guarded windows that have reached `guard.wrapUpPercent`. */
export function windowsToWrapUp(reading: GuardReading | null, settings: GuardSettings, nowMs: number): NearWindow[] {
  const percent = settings["guard.wrapUpPercent"];
  return guardedWindows(reading, settings, nowMs, nowMs).filter(
    ({ usedPercent }) => percent !== null && usedPercent >= percent,
  );
}

/**
 * The guard's decision: a block, or null to allow. Every doubt allows. A reset before `sinceMs`, when the caller began
 * to wait, is in the past; a later one is waited out with its buffer.
 */
export function guardBlock(
  reading: GuardReading | null,
  settings: GuardSettings,
  nowMs: number,
  sinceMs: number = nowMs,
): Block | null {
  let block: Block | null = null;
  for (const near of guardedWindows(reading, settings, nowMs, sinceMs)) {
    const untilMs = near.resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS;
    const isReached = near.usedPercent >= (thresholdOf(near.window, settings) ?? 0);
    if (isReached && untilMs > (block?.untilMs ?? nowMs)) block = { ...near, untilMs };
  }
  return block;
}

/** A wait looks at least every two seconds, so a gap this long means that the machine slept. */
const SLEEP_GAP_MS = 10 * SECOND_MS;

/**
 * Returns the decision of one wait, to be asked again and again with the latest reading. The observer sleeps when the
 * machine does, and the network is slow to come back, so after a sleep the last reading's age counts from the waking.
 * Where the quota is not `polled`, no newer reading can be expected, so one that is fresh at `sinceMs` does not age.
 */
export function createBlockCheck(
  sinceMs: number,
  polled = true,
): (latest: GuardReading | null, settings: GuardSettings, nowMs: number) => Block | null {
  if (!polled) {
    return (latest, settings, nowMs) => {
      const stands = latest && (isFresh(latest, sinceMs) || (latest.atMs > sinceMs && latest.atMs <= nowMs));
      return stands ? guardBlock({ ...latest, atMs: nowMs }, settings, nowMs, sinceMs) : null;
    };
  }
  let [askedAtMs, wokeAtMs] = [sinceMs, Number.NEGATIVE_INFINITY];
  let kept: GuardReading | null = null;
  return (latest, settings, nowMs) => {
    if (nowMs - askedAtMs > SLEEP_GAP_MS) wokeAtMs = nowMs;
    askedAtMs = nowMs;
    const justWoke = nowMs - wokeAtMs <= FRESH_MS;
    if (!justWoke || (latest && latest.atMs >= (kept?.atMs ?? 0))) kept = latest;
    return guardBlock(kept && { ...kept, atMs: Math.max(kept.atMs, wokeAtMs) }, settings, nowMs, sinceMs);
  };
}

/** How long the observer rests after a reading: the nearer the wall, the shorter. */
export function pollIntervalMs(reading: GuardReading | null, settings: GuardSettings, nowMs: number): number {
  const guarded = reading?.windows.filter(({ minutes }) => thresholdOf(windowName(minutes), settings) !== null) ?? [];
  const usedPercent = Math.max(0, ...guarded.map((window) => window.usedPercent));
  if (usedPercent >= 93 || guardBlock(reading, settings, nowMs)) return 30 * SECOND_MS;
  return usedPercent >= 85 ? MINUTE_MS : 5 * MINUTE_MS;
}
