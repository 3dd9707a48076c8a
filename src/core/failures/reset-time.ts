// Finds the moment at which an error says that usage comes back, in whatever time zone it is written. chrono-node is
// not used: it would add 130 KB to every watcher, and reads neither an epoch nor "01-05 03:00:00".

import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../time.ts";

/** A date and a time as a wall clock shows them. Months count from 0, and a field may overflow, as in `Date.UTC`. */
type WallTime = [year: number, month: number, day: number, hour: number, minute: number, second: number];

/** A time zone, as a function from a wall-clock time to the moment at which its clocks show that time. */
type Zone = (wall: WallTime) => number;

const fixedZone =
  (offsetMs: number): Zone =>
  (wall) =>
    Date.UTC(...wall) - offsetMs;

const BEIJING = fixedZone(8 * HOUR_MS);

/**
 * This machine's zone. When clocks go back and a time comes twice, it takes the later one, so that we never resume too
 * early.
 */
const LOCAL: Zone = (wall) => {
  const date = new Date(...wall);
  const shiftMinutes = new Date(date.getTime() + 2 * HOUR_MS).getTimezoneOffset() - date.getTimezoneOffset();
  const later = new Date(date.getTime() + Math.max(0, shiftMinutes) * MINUTE_MS);
  const same = later.getHours() === date.getHours() && later.getMinutes() === date.getMinutes();
  return (same ? later : date).getTime();
};

/** The offsets of zone abbreviations. CST and IST are left out, because each stands for several zones. */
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

function ianaZone(timeZone: string): Zone | null {
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    const offsetAt = (atMs: number): Zone => zoneAtStart(format.format(atMs).replace(/.*GMT/, "GMT")) ?? fixedZone(0);
    // Look the offset up twice, because it depends on the moment, which itself depends on the offset.
    return (wall) => offsetAt(offsetAt(Date.UTC(...wall))(wall))(wall);
  } catch {
    return null;
  }
}

/** The zone that a text begins with: "Z", "+08:00", " (UTC+8)", " PST", " (Asia/Shanghai)", "(北京时间)". */
function zoneAtStart(text: string): Zone | null {
  const offset = /^(?: ?\(?(?:UTC|GMT) ?|(?=[+-]\d\d)| (?=[+-]\d\d:?\d\d))([+-])(\d\d?):?(\d\d)?(?!\d)/i.exec(text);
  if (offset) {
    const [, sign, hours, minutes = 0] = offset;
    return fixedZone(Number(`${sign}1`) * (Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS));
  }
  const name = /^[ ,(]{0,3}([A-Z][\w/]*|utc)/.exec(text)?.[1] ?? "";
  const hours = HOURS_AHEAD[name.toUpperCase()];
  if (hours !== undefined) return fixedZone(hours * HOUR_MS);
  return name.includes("/") ? ianaZone(name) : null;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

const MONTH_NAME = String.raw`\b(?<monthName>${MONTHS.join("|")})[a-z]{0,6}\.?`;
const DATES = [
  // "2027-01-05", "2027/1/5", "2027年1月5日"
  String.raw`(?<year>20\d\d) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?)(?: ?[日号])?`,
  // "05 Jan 2027"
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th)? ${MONTH_NAME}(?:,? (?<year>20\d\d))?`,
  // "Jan 5th, 2027", "January 5"
  String.raw`${MONTH_NAME} (?<day>\d\d?)(?!\d)(?:st|nd|rd|th)?(?:,? (?<year>20\d\d))?`,
  // "01-05", "1/5/2027", "1月5日"
  String.raw`(?<month>\d\d?)(?:[-/]| ?月 ?)(?<day>\d\d?)(?: ?[日号]|/(?<year>20\d\d)|(?=(?:,? |T| at )\d\d?:))`,
  "(?<tomorrow>tomorrow|明[天日]|次日)",
];
// "03:00:00.000", "3:05 PM", "6pm", "下午 3 点 30 分", "midnight"
const TIME = String.raw`(?:(?<dayPart>凌晨|早上|上午|中午|下午|晚上) ?)?(?:(?<hour>\d\d?)(?:(?::| ?[点时] ?)(?<minute>\d\d?)(?:(?::| ?分 ?)(?<second>\d\d)(?:(?<fraction>\.\d+)| ?秒)?| ?分)?| ?[点时]|(?= ?[ap]\.?m\b))(?: ?(?<half>[ap])\.?m\b\.?)?|midnight|零点)`;
const EPOCH = String.raw`(?<epoch>1\d{9})(?:\d{3}|\.\d+)?(?!\w)`;
/** Every form of a time, the most specific first. None starts or ends inside a number or an id. */
const FORMS = [
  ...DATES.map((date) => `${date}(?<time>(?:T|,? ?(?:at )?)${TIME})?`),
  EPOCH,
  `(?<![+:])(?<time>${TIME})`,
].map((form) => String.raw`(?<![\da-z])${form}(?!\d)`);

// A time counts as a reset only after `CUE_BEFORE` or before `CUE_AFTER`, since errors also carry the time of the
// request or a plan's expiry.
const CUE_BEFORE =
  /(?:reset|(?:try again|retry)(?! later| shortly)|until|again (?:at|on|from|after)|available (?:again|at|on|from)|(?:re)?open|resum|renew|refresh|recover|restor|replenish|refill|regain|unlock|lift|come back|(?:window|period|cycle)[\w ]{0,20} end|重置|恢复|刷新|解除|解封|可用时间|重试时间)[^\d.。;]{0,32}$|reached\|$/i;
/** A label which shows that the number after it is no reset, as in "…resets soon (request id: 1799118000)". */
const OTHER_LABEL = /(?:\bid|_id|trace|timestamp|\bnow|current time|当前时间|请求时间)\W{0,4}$/i;
const CUE_AFTER =
  /^(?:Z|[+\d:]{3,6})?[^\d.。;,]{0,16}?(?:\([^)]{1,20}\))? ?[之以]?[后起]?(?:自动|再)?(?:重置|恢复|刷新|解除|解封|可用|重试|再试|继续)/;

/** Recognises the errors of Zhipu's GLM plans. They give Beijing time and name no zone, wherever the user is. */
const ZHIPU =
  /\[13\d\d\]|"code": ?"?13\d\d\b|limit reached for \d+ hours?\. your limit|weekly\/monthly limit|的使用上限。|每周\/每月|您的限额将在/i;

/** A time with no day means today if it is at most this far in the past. Otherwise it means tomorrow. */
const JUST_PAST_MS = HOUR_MS;

/** A reset as an error gives it. `guessed` says that it left out the zone, the day or the time of day. */
export interface PrintedReset {
  atMs: number;
  guessed: boolean;
}

type Groups = Record<string, string | undefined>;

function hourOf({ hour = "0", half = "", dayPart = "" }: Groups): number {
  if (half) return (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0);
  return Number(hour) + (/下午|晚上/.test(dayPart) && Number(hour) < 12 ? 12 : 0);
}

/** The moment that a match stands for. What it leaves out is filled in so that it lies next after `nowMs`. */
function momentOf(fields: Groups, zone: Zone, nowMs: number): number | null {
  const time = [hourOf(fields), Number(fields.minute ?? 0), Number(fields.second ?? 0)] as const;
  if (time[0] > 24 || time[1] > 59 || time[2] > 59) return null;
  const now = new Date(nowMs);
  if (!fields.day) {
    const onDay = (days: number, ...at: [number, number, number]): number =>
      zone([now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate() + days, ...at]);
    const isNext = (days: number): boolean =>
      fields.tomorrow ? onDay(days, 0, 0, 0) > nowMs : onDay(days, ...time) > nowMs - JUST_PAST_MS;
    return onDay([-1, 0, 1].find(isNext) ?? 2, ...time);
  }
  const month = fields.monthName ? MONTHS.indexOf(fields.monthName.toLowerCase()) : Number(fields.month) - 1;
  const years = fields.year ? [Number(fields.year)] : [-1, 0, 1].map((ahead) => now.getUTCFullYear() + ahead);
  const moments = years
    .filter((year) => new Date(Date.UTC(year, month, Number(fields.day))).getUTCMonth() === month)
    .map((year) => zone([year, month, Number(fields.day), ...time] satisfies WallTime));
  return moments.find((atMs) => fields.year || atMs > nowMs - 30 * DAY_MS) ?? null;
}

function zoneOf(before: string, after: string): Zone | null {
  if (/北京时间|东八区|beijing/i.test(before + after)) return BEIJING;
  // Look for a zone after the time, and then before it, as in "UTC 00:00".
  return zoneAtStart(after) ?? zoneAtStart(/(?:UTC|GMT)[+\d:-]*(?=\)?(?: ?时间)?:? ?$)/.exec(before)?.[0] ?? "");
}

/** The first reset time in an error's text, read against the time of the failure. It may well be past, or absurd. */
export function findResetTime(text: string, failedAtMs: number): PrintedReset | null {
  const matches = FORMS.flatMap((form) => [...text.matchAll(new RegExp(form, "gi"))]).sort((a, b) => a.index - b.index);
  let readUpTo = 0;
  for (const { index, 0: printed, groups: fields = {} } of matches) {
    if (index < readUpTo) continue;
    readUpTo = index + printed.length;
    const [before, after] = [text.slice(Math.max(0, index - 50), index), text.slice(readUpTo, readUpTo + 40)];
    if (!CUE_BEFORE.test(before.replace(/(?:UTC|GMT)[+\d:-]+/, "")) && !CUE_AFTER.test(after)) continue;
    if (OTHER_LABEL.test(before)) continue;
    if (fields.epoch) return { atMs: Number(fields.epoch) * SECOND_MS, guessed: false };
    // Skip "try again tomorrow" with no time, since the provider's day may end at any hour of ours.
    if (fields.tomorrow && !fields.time) continue;
    const zone = zoneOf(before, after);
    const atMs = momentOf(fields, zone ?? (ZHIPU.test(text) ? BEIJING : LOCAL), failedAtMs);
    if (atMs !== null)
      return {
        atMs: atMs + Math.round(Number(fields.fraction ?? 0) * SECOND_MS),
        guessed: !zone || !fields.day || !fields.time,
      };
  }
  return null;
}
