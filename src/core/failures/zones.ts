import { HOUR_MS, MINUTE_MS } from "../time.ts";

/** A date and a time as a wall clock shows them. Months count from 0, and a field may overflow, as in `Date.UTC`. */
export type WallTime = [year: number, month: number, day: number, hour: number, minute: number, second: number];

/** A time zone: the moment at which its clocks show a time. */
export type Zone = (wall: WallTime) => number;

const fixed =
  (offsetMs: number): Zone =>
  (wall) =>
    Date.UTC(...wall) - offsetMs;

export const BEIJING = fixed(8 * HOUR_MS);

/** This machine's zone. When clocks go back one time comes twice, and the later one never resumes into a closed window. */
export const LOCAL: Zone = (wall) => {
  const date = new Date(...wall);
  const shiftMinutes = new Date(date.getTime() + 2 * HOUR_MS).getTimezoneOffset() - date.getTimezoneOffset();
  const later = new Date(date.getTime() + Math.max(0, shiftMinutes) * MINUTE_MS);
  const same = later.getHours() === date.getHours() && later.getMinutes() === date.getMinutes();
  return (same ? later : date).getTime();
};

/** CST and IST are left out: each stands for several zones. */
const HOURS_AHEAD: Record<string, number> = {
  Z: 0,
  UTC: 0,
  GMT: 0,
  PST: -8,
  PDT: -7,
  EST: -5,
  EDT: -4,
  CET: 1,
  CEST: 2,
  HKT: 8,
  SGT: 8,
  JST: 9,
  KST: 9,
};

function named(timeZone: string): Zone | null {
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    const offsetAt = (atMs: number): Zone => zoneAtStart(format.format(atMs).replace(/.*GMT/, "GMT")) ?? fixed(0);
    // The offset depends on the moment, which depends on the offset.
    return (wall) => offsetAt(offsetAt(Date.UTC(...wall))(wall))(wall);
  } catch {
    return null;
  }
}

/** The zone that a text begins with: "Z", "+08:00", " (UTC+8)", " PST", " (Asia/Shanghai)", "(北京时间)". */
export function zoneAtStart(text: string): Zone | null {
  const offset = /^(?: ?\(?(?:UTC|GMT) ?|(?=[+-]\d\d)| (?=[+-]\d\d:?\d\d))([+-])(\d\d?):?(\d\d)?(?!\d)/i.exec(text);
  if (offset) {
    const [, sign, hours, minutes = 0] = offset;
    return fixed(Number(`${sign}1`) * (Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS));
  }
  const name = /^[ ,(]{0,3}([A-Z][\w/]*|utc)/.exec(text)?.[1] ?? "";
  const hours = HOURS_AHEAD[name.toUpperCase()];
  if (hours !== undefined) return fixed(hours * HOUR_MS);
  return name.includes("/") ? named(name) : null;
}
