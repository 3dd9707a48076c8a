// Writes times and durations for users.
import { DAY_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import type { Language } from "./language.ts";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

const pad = (value: number): string => String(value).padStart(2, "0");
const dayNumber = (date: Date): number => Math.floor(date.getTime() / DAY_MS);

const formats = new Map<string, Intl.DateTimeFormat>();

/** A date whose UTC fields read as the clock on the wall in an IANA zone, or in this machine's. */
function wallClock(atMs: number, timeZone?: string): Date {
  if (!timeZone) return new Date(atMs - new Date(atMs).getTimezoneOffset() * MINUTE_MS);
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(atMs)) ?? [];
  return new Date(atMs + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS);
}

/**
 * A time, `14:20`, with the day when it is not today: `14:20 tomorrow`, `14:20 yesterday`, `14:20 on Dec 30`. It is in
 * this machine's zone unless `timeZone` names another. An unknown zone throws a RangeError.
 */
export function clockText(
  atMs: number,
  nowMs: number,
  language: Language,
  withSeconds = false,
  timeZone?: string,
): string {
  const date = wallClock(atMs, timeZone);
  const fields = [date.getUTCHours(), date.getUTCMinutes(), ...(withSeconds ? [date.getUTCSeconds()] : [])];
  const time = fields.map(pad).join(":");
  const days = dayNumber(date) - dayNumber(wallClock(nowMs, timeZone));
  if (days === 0) return time;
  const [month, day] = [date.getUTCMonth(), date.getUTCDate()];
  if (language === "zh-CN") return `${days === 1 ? "明天" : days === -1 ? "昨天" : `${month + 1}月${day}日`} ${time}`;
  return `${time} ${days === 1 ? "tomorrow" : days === -1 ? "yesterday" : `on ${MONTHS[month]} ${day}`}`;
}

/** Time left in its two largest units, rounded up: `45s`, `12m`, `1h 12m`, `2d 3h`. */
export function durationText(durationMs: number, language: Language): string {
  const [d, h, m, s] = language === "zh-CN" ? ["天", "小时", "分钟", "秒"] : ["d", "h", "m", "s"];
  const seconds = Math.max(0, Math.ceil(durationMs / SECOND_MS));
  if (seconds < 60) return `${seconds}${s}`;
  const minutes = Math.ceil(durationMs / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const parts: [number, string | undefined][] =
    hours < 24
      ? [
          [hours, h],
          [minutes % 60, m],
        ]
      : [
          [Math.floor(hours / 24), d],
          [hours % 24, h],
        ];
  return parts
    .filter(([amount]) => amount > 0)
    .map(([amount, unit]) => `${amount}${unit}`)
    .join(language === "zh-CN" ? "" : " ");
}

/** A local date and time for a log line: `2026-12-25 14:20:03`. */
export function timestampText(atMs: number): string {
  const date = new Date(atMs);
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())} ${clockText(atMs, atMs, "en", true)}`;
}
