import { fieldsOf } from "../../../core/fields.ts";
import type { UsageWindow } from "../../../core/quota.ts";
import { SECOND_MS } from "../../../core/time.ts";

/** One `token_count` record's view of one limit. */
export interface Meter {
  limitId: string;
  atMs: number;
  windows: UsageWindow[];
}

/** The year 5138. A later time is in the wrong unit. */
const MAX_EPOCH_SECONDS = 1e11;

/** Builds a window from fields of unknown type, with the reset in epoch seconds. */
export function toWindow(usedPercent: unknown, minutes: unknown, resetsAtSeconds: unknown): UsageWindow[] {
  if (typeof usedPercent !== "number") return [];
  const dated = typeof resetsAtSeconds === "number" && resetsAtSeconds > 0 && resetsAtSeconds < MAX_EPOCH_SECONDS;
  return [
    {
      usedPercent,
      minutes: typeof minutes === "number" ? minutes : null,
      resetsAtMs: dated ? resetsAtSeconds * SECOND_MS : null,
    },
  ];
}

/** Reads a record's `rate_limits`. Null when it has no window, as behind a relay: an empty meter erases nothing. */
export function toMeter(rateLimits: unknown, atMs: number): Meter | null {
  const { limit_id: limitId, primary, secondary } = fieldsOf(rateLimits);
  const windows = [primary, secondary]
    .map(fieldsOf)
    .flatMap((window) => toWindow(window.used_percent, window.window_minutes, window.resets_at));
  return windows.length > 0 ? { limitId: typeof limitId === "string" ? limitId : "codex", atMs, windows } : null;
}
