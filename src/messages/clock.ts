import { DAY_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import type { Language } from "./language.ts";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

const pad = (value: number): string => String(value).padStart(2, "0");
const dayNumber = (date: Date): number => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** A local time, `14:20`, with the day when it is not today: `14:20 tomorrow`, `14:20 on Dec 30`. */
export function clockText(atMs: number, nowMs: number, language: Language, withSeconds = false): string {
  const date = new Date(atMs);
  const time = `${pad(date.getHours())}:${pad(date.getMinutes())}${withSeconds ? `:${pad(date.getSeconds())}` : ""}`;
  const days = dayNumber(date) - dayNumber(new Date(nowMs));
  if (days === 0) return time;
  if (language === "zh-CN") return `${days === 1 ? "明天" : `${date.getMonth() + 1}月${date.getDate()}日`} ${time}`;
  return days === 1 ? `${time} tomorrow` : `${time} on ${MONTHS[date.getMonth()]} ${date.getDate()}`;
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
