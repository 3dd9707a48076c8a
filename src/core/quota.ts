// Usage windows, the quota store's format, and the pace at which a window fills. The store is checked by hand and not
// by a schema, because a guard reads it before every tool call and a schema library is slow to load.

import { fieldsOf } from "./fields.ts";
import type { GuardReading } from "./guard.ts";
import { HOUR_MS, MINUTE_MS } from "./time.ts";

/** A usage window's name. A window of any other length has none. */
export type WindowName = "5-hour" | "weekly";

/** One usage window, as a meter or a quota read reports it. */
export interface UsageWindow {
  usedPercent: number;
  minutes: number | null;
  resetsAtMs: number | null;
}

/** When a usage limit ends, and how we know. An `estimate` is only a time to look again. */
export interface Reset {
  atMs: number;
  window: WindowName | null;
  source: "meter" | "message" | "quota" | "estimate";
}

/** An account's quota at one moment. Only `allowed: true` says that usage is open; null means unknown. */
export interface QuotaReading {
  atMs: number;
  allowed: boolean | null;
  windows: UsageWindow[];
  resetCredits: number;
}

/** Names a window by its length, since either slot of a meter can hold either window. */
export function windowName(minutes: number | null): WindowName | null {
  // Accept a minute less too, since some builds of the agents round the length down.
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10_080 || minutes === 10_079) return "weekly";
  return null;
}

/** The latest reset after `afterMs` among the used-up windows: usage opens only when all of them have reset. */
export function blockingReset(windows: UsageWindow[], afterMs: number, source: Reset["source"]): Reset | null {
  let latest: Reset | null = null;
  for (const { usedPercent, minutes, resetsAtMs } of windows) {
    if (usedPercent < 100 || resetsAtMs === null || resetsAtMs <= (latest?.atMs ?? afterMs)) continue;
    latest = { atMs: resetsAtMs, window: windowName(minutes), source };
  }
  return latest;
}

/** An agent's `quota.json`. */
export interface StoredQuota {
  version: 1;
  triedAtMs: number;
  /** The last reading that succeeded. */
  reading: QuotaReading | null;
  /** Some readings of the last hour, the oldest first. */
  recent?: GuardReading[];
  /** The server whose reply had the reading, for an agent whose meter comes only with replies. */
  server?: string;
}

/** `recent` covers this long, with at most one reading every `RECENT_EVERY_MS`. */
const RECENT_MS = HOUR_MS;
const RECENT_EVERY_MS = 2 * MINUTE_MS;
/**
 * The fewest readings, the shortest time and the smallest rise from which a pace is worked out. The rise matters
 * because percentages are rounded.
 */
const PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
/** No pace is given once the last reading is this old, since the work has probably stopped. */
const PACE_LASTS_MS = 15 * MINUTE_MS;
/** Reset times this close belong to the same window, since two reports of one reset differ slightly. */
const RESET_JITTER_MS = MINUTE_MS;

const numberOf = (value: unknown): number | null =>
  typeof value === "number" && Math.abs(value) < 1e14 ? value : null;

/** The usage windows in a stored list. */
function windowsOf(stored: unknown): UsageWindow[] {
  return (Array.isArray(stored) ? stored : []).map(fieldsOf).flatMap((window) => {
    const usedPercent = numberOf(window.usedPercent);
    return usedPercent === null
      ? []
      : [{ usedPercent, minutes: numberOf(window.minutes), resetsAtMs: numberOf(window.resetsAtMs) }];
  });
}

function meterOf(stored: unknown): GuardReading | null {
  const atMs = numberOf(fieldsOf(stored).atMs);
  return atMs === null ? null : { atMs, windows: windowsOf(fieldsOf(stored).windows) };
}

/** The content of a `quota.json`, or null if it is not one. */
export function parseQuota(json: unknown): StoredQuota | null {
  const { version, triedAtMs, reading, recent, server } = fieldsOf(json);
  if (version !== 1 || typeof triedAtMs !== "number") return null;
  const [meter, { allowed, resetCredits }] = [meterOf(reading), fieldsOf(reading)];
  return {
    version,
    triedAtMs,
    reading: meter && {
      ...meter,
      allowed: typeof allowed === "boolean" ? allowed : null,
      resetCredits: numberOf(resetCredits) ?? 0,
    },
    ...(Array.isArray(recent) && { recent: recent.flatMap((each) => meterOf(each) ?? []) }),
    ...(typeof server === "string" && { server }),
  };
}

/** What the store holds after a new reading. */
export function withReading(stored: StoredQuota | null, reading: QuotaReading, server?: string): StoredQuota {
  const { atMs, windows } = reading;
  const recent = (stored?.recent ?? []).filter((each) => each.atMs <= atMs && atMs - each.atMs <= RECENT_MS);
  if (atMs - (recent.at(-1)?.atMs ?? 0) >= RECENT_EVERY_MS) recent.push({ atMs, windows });
  return { version: 1, triedAtMs: atMs, reading, recent, server };
}

/** The newest of the readings that have a window. */
export const newestOf = (readings: (GuardReading | null | undefined)[]): GuardReading | null =>
  readings.flatMap((reading) => (reading?.windows.length ? [reading] : [])).sort((a, b) => b.atMs - a.atMs)[0] ?? null;

/** When a window, as read at `atMs`, is used up at its recent pace. Null if it resets first, or the readings are too few. */
export function runsOutAtMs(window: UsageWindow, atMs: number, recent: GuardReading[], nowMs: number): number | null {
  const { usedPercent, minutes, resetsAtMs } = window;
  if (resetsAtMs === null || nowMs - atMs > PACE_LASTS_MS) return null;
  const earlier = recent
    .filter((reading) => reading.atMs < atMs && atMs - reading.atMs <= RECENT_MS)
    .flatMap((reading) => reading.windows.map((each) => ({ ...each, atMs: reading.atMs })))
    .filter((each) => each.minutes === minutes && Math.abs((each.resetsAtMs ?? 0) - resetsAtMs) <= RESET_JITTER_MS);
  const [first] = earlier;
  if (!first || earlier.length + 1 < PACE_NEEDS.readings) return null;
  const [spanMs, points] = [atMs - first.atMs, usedPercent - first.usedPercent];
  if (spanMs < PACE_NEEDS.spanMs || points < PACE_NEEDS.points) return null;
  const outAtMs = Math.round(atMs + ((100 - usedPercent) * spanMs) / points);
  return outAtMs > nowMs && outAtMs < resetsAtMs ? outAtMs : null;
}
