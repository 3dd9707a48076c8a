import { parseWaitHintMs } from "../../../core/failures/durations.ts";
import { findResetTime } from "../../../core/failures/reset-time.ts";
import { HOUR_MS, SECOND_MS } from "../../../core/time.ts";

// "try again at 2:00 AM." or "try again at Dec 30th, 2026 4:06 PM."
const PRINTED = /try again at ([a-z]{3} \d\d?(?:st|nd|rd|th)?, \d{4} )?((?:0?[1-9]|1[0-2]):[0-5]\d)\s?([ap]m)/i;
/** Codex drops the seconds, so the true reset can be this much later than the printed one. */
export const DROPPED_SECONDS_MS = 59 * SECOND_MS;
/** The message is worded a moment before its record is stamped, which at midnight is the day before. */
const WORDING_LEAD_MS = 2 * SECOND_MS;

/**
 * The latest moment that a usage-limit message's reset time can stand for, read in the local zone against the record's
 * own timestamp. A time just past stays past. One long past explains nothing, and gives null.
 */
export function parseResetTimeMs(message: string, recordAtMs: number): number | null {
  const match = PRINTED.exec(message);
  if (!match) {
    const hintMs = parseWaitHintMs(message);
    return hintMs === null ? null : recordAtMs + hintMs + DROPPED_SECONDS_MS;
  }
  // Codex leaves out the date only for today, so name the day: `findResetTime` would otherwise pick the nearest.
  const [, date, time, half] = match;
  const printedMs = [recordAtMs - WORDING_LEAD_MS, recordAtMs]
    .map(
      (todayMs) =>
        findResetTime(`reset ${date?.trim() ?? new Date(todayMs).toDateString()} ${time} ${half}`, recordAtMs)?.atMs,
    )
    .find((atMs) => atMs !== undefined && atMs > recordAtMs - HOUR_MS);
  return printedMs ? printedMs + DROPPED_SECONDS_MS : null;
}
