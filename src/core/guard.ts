// The quota guard's rules: when a reading blocks work, until when, and how often the quota is read.
import { type UsageWindow, type WindowName, windowName } from "./quota.ts";
import type { Settings } from "./settings/schema.ts";
import { MINUTE_MS, SECOND_MS } from "./time.ts";

/** A reading is fresh for this long. An older one blocks nothing. */
const FRESH_MS = 7 * MINUTE_MS;
/** How far our clock and the service's may disagree. */
const SKEW_MS = 5 * MINUTE_MS;

/** The longest that the guard holds a turn: a weekly window, the longest buffer and some room. */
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

/** Whether a reading is recent enough to act on. One from the future is not. */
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
    // Drop a window whose reset is further off than its own length, since that reading must be wrong.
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
 * Returns the block that a reading calls for, or null to let the work go on, which is also the answer in any doubt.
 * `sinceMs` is when the caller began to wait: a reset before it is ignored, and a later one is waited out with its
 * buffer.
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

/** A gap this long between two checks means that the machine slept, since a wait checks at least every two seconds. */
const SLEEP_GAP_MS = 10 * SECOND_MS;

/**
 * Returns a function that one wait calls repeatedly, with the latest reading, to learn whether it is still blocked.
 * After a sleep it counts the last reading's age from the waking, because the observer slept too and the network is
 * slow to come back. If the quota is not `polled`, no newer reading can be expected, so one that is fresh at `sinceMs`
 * stays fresh.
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

/** How long the observer waits before its next reading. The fuller a guarded window is, the sooner it reads again. */
export function pollIntervalMs(reading: GuardReading | null, settings: GuardSettings, nowMs: number): number {
  const guarded = reading?.windows.filter(({ minutes }) => thresholdOf(windowName(minutes), settings) !== null) ?? [];
  const usedPercent = Math.max(0, ...guarded.map((window) => window.usedPercent));
  if (usedPercent >= 93 || guardBlock(reading, settings, nowMs)) return 30 * SECOND_MS;
  return usedPercent >= 85 ? MINUTE_MS : 5 * MINUTE_MS;
}
