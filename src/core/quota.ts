// The quota store's format, and the pace that its readings show. A guard reads the store before every tool call, and Claude
// Code's module writes it without Node, so it is checked by hand here rather than by a schema.
import { fieldsOf } from "./fields.ts";
import type { GuardReading } from "./guard.ts";
import { HOUR_MS, MINUTE_MS } from "./time.ts";
import type { QuotaReading, UsageWindow } from "./windows.ts";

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

const RECENT_MS = HOUR_MS;
const RECENT_EVERY_MS = 2 * MINUTE_MS;
/** A pace needs this many readings over this long. A percentage is rounded, so it also needs this much of a rise. */
const PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
/** With no reading for this long the work has stopped, and has no pace. */
const PACE_LASTS_MS = 15 * MINUTE_MS;
/** Two reports of one reset differ by a second or so. */
const SAME_RESET_MS = MINUTE_MS;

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
    .filter((each) => each.minutes === minutes && Math.abs((each.resetsAtMs ?? 0) - resetsAtMs) <= SAME_RESET_MS);
  const [first] = earlier;
  if (!first || earlier.length + 1 < PACE_NEEDS.readings) return null;
  const [spanMs, points] = [atMs - first.atMs, usedPercent - first.usedPercent];
  if (spanMs < PACE_NEEDS.spanMs || points < PACE_NEEDS.points) return null;
  const outAtMs = Math.round(atMs + ((100 - usedPercent) * spanMs) / points);
  return outAtMs > nowMs && outAtMs < resetsAtMs ? outAtMs : null;
}
