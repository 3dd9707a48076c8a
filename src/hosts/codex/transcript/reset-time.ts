import { parseWaitHintMs } from "../../../core/duration.ts";
import { MONTHS } from "../../../core/failures/reset-time.ts";
import { LOCAL } from "../../../core/failures/zones.ts";
import { HOUR_MS, SECOND_MS } from "../../../core/time.ts";

// "try again at 2:00 AM." or "try again at Dec 30th, 2026 4:06 PM."
const PRINTED = /try again at (?:([a-z]{3}) (\d{1,2})(?:st|nd|rd|th)?, (\d{4}) )?(\d{1,2}):(\d\d)\s?([ap])m/i;
/** Codex drops the seconds, so the true reset can be this much later than the printed one. */
export const DROPPED_SECONDS_MS = 59 * SECOND_MS;
/** The message is worded a moment before its record is stamped, which at midnight is the day before. */
const WORDING_LEAD_MS = 2 * SECOND_MS;

function printedTimeMs(match: RegExpExecArray, dayOfMs: number): number | null {
  const [, monthName, dayText, yearText, hourText, minuteText, half] = match;
  const today = new Date(dayOfMs);
  const month = monthName ? MONTHS.indexOf(monthName.toLowerCase()) : today.getMonth();
  const day = Number(dayText ?? today.getDate());
  const [hour, minute] = [Number(hourText), Number(minuteText)];
  if (month === -1 || hour < 1 || hour > 12 || minute > 59) return null;
  const hour24 = (hour % 12) + (half?.toLowerCase() === "p" ? 12 : 0);
  const atMs = LOCAL([Number(yearText ?? today.getFullYear()), month, day, hour24, minute, 0]);
  return new Date(atMs).getDate() === day ? atMs : null;
}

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
  const readings = [recordAtMs - WORDING_LEAD_MS, recordAtMs].map((dayOfMs) => printedTimeMs(match, dayOfMs));
  const printedMs = readings.find((atMs) => atMs !== null && atMs > recordAtMs - HOUR_MS);
  return printedMs ? printedMs + DROPPED_SECONDS_MS : null;
}
