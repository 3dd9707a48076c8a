// Reads lengths of time in an error's text, in English and Chinese: the wait that it asks for, and the period of its
// limit.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../time.ts";

/** A number in digits, or a small one in words: "2.5", "five", "an", "三十", "半". */
const AMOUNT = String.raw`\d{1,9}(?:\.\d{1,9})?|\b(?:an?|one|two|three|four|five|six|seven|ten)(?=[ -])|[一二两三四五六七八九十]{1,3}|半`;

const UNIT =
  "ms|milliseconds?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?|毫秒|天|个?小时|分钟?|秒钟?";
const PART = String.raw`(${AMOUNT}) ?(${UNIT})(?![a-z])(?:\(s\))?,? ?(?:and )?`;
/** Up to five parts, as in "1h 2m 3s". The bound keeps matching linear in a text that is full of them. */
const DURATION = `(?<duration>(?:${PART}){1,5})`;
const GOES_ON = `(?:try(?:ing)?(?: your request)? again|retry(?:ing)?|reset(?:s|ting)?|available(?: again)?|(?:re)?opens?|(?:refresh|renew|resume|recover|replenish|refill|restore|unlock|lift)(?:e?[sd])?|back|continue|again)`;
const ROUGHLY = "(?:about |approx(?:imately|\\.)? |around |roughly |at least |~ ?)?";

const HINTS = [
  // "try again in 1m26.4s", "Your quota will reset after 2h3m", "please wait 30 seconds", `"retryDelay": "23s"`
  `(?:${GOES_ON}[ _-](?:in|after)|wait(?: for)?|retry_?delay|cool(?:ing)? ?down(?: for| ends in)?)[":= ]+${ROUGHLY}${DURATION}`,
  // "2 hours until reset", "(2h remaining)"
  String.raw`(?<![\w.])${DURATION}(?:remaining|left|(?:until|till|to|before) (?:the |it |your )?(?:next )?(?:reset|refresh))`,
  // "请在 2 小时 30 分钟后重试", "将于 45 分钟后自动恢复"
  String.raw`(?<![\d.])${DURATION}[之以]?后.{0,4}?(?:重试|再试|尝试|重置|恢复|刷新|解除|可用|继续)`,
  // "请等待 30 秒", "距离重置还有 2 小时"
  `(?:等待|稍等|(?:重置|恢复|刷新|冷却)(?:时间)?(?:还有|还剩|还需|剩余|倒计时))[:约 ]*${DURATION}`,
  // "resets in 02:15:30"
  String.raw`${GOES_ON} in (?<clock>\d{1,3}:\d\d:\d\d)`,
  // `"resets_in_seconds": 392723`, "Retry-After: 120"
  String.raw`(?:(?:resets?|retry)(?:_in|_after)?_seconds|retry[_-]?after)"? ?[:=] ?"?(?<seconds>\d{1,8})(?![\d:/-])`,
];

const ENGLISH_NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "", "", "ten"];
const chineseDigit = (digit: string): number => "一二三四五六七八九".indexOf(digit.replace("两", "二")) + 1;

/** The value of a match of `AMOUNT`. */
function amountOf(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  if (/^[a-z]/i.test(text)) return Math.max(1, ENGLISH_NUMBERS.indexOf(text.toLowerCase()));
  if (text === "半") return 0.5;
  const [tens = "", ones] = text.split("十");
  return ones === undefined ? chineseDigit(tens) : 10 * chineseDigit(tens || "一") + (ones ? chineseDigit(ones) : 0);
}

function unitMs(unit: string): number {
  if (/^(ms|milli|毫)/i.test(unit)) return 1;
  if (/^(d|天)/i.test(unit)) return DAY_MS;
  if (/^h|时/i.test(unit)) return HOUR_MS;
  return /^(m|分)/i.test(unit) ? MINUTE_MS : SECOND_MS;
}

function lengthMs({ duration, clock, seconds = "" }: Record<string, string | undefined>): number {
  if (!duration) return (clock ?? seconds).split(":").reduce((sum, part) => sum * 60 + Number(part), 0) * SECOND_MS;
  const parts = [...duration.matchAll(new RegExp(PART, "gi"))];
  return Math.round(parts.reduce((sum, [, amount = "", unit = ""]) => sum + amountOf(amount) * unitMs(unit), 0));
}

/** The wait that an error asks for, and the text without that length. */
export function findWaitHint(text: string): { waitMs: number; rest: string } | null {
  for (const hint of HINTS) {
    const match = new RegExp(hint, "i").exec(text);
    if (!match?.groups) continue;
    const rest = text.replace(match[0], match[0].replace(match.groups.duration ?? "", " "));
    return { waitMs: lengthMs(match.groups), rest };
  }
  return null;
}

/** Reads the wait in an error such as `try again in 1m26.4s` or `请在 2 小时 30 分钟后重试`. */
export const parseWaitHintMs = (text: string): number | null => findWaitHint(text)?.waitMs ?? null;

const COUNTED_PERIOD = String.raw`(?<![\w.-])(${AMOUNT})[ -]?(?:(h|hrs?|hours?|个?小时)|(d|days?|天|日(?!期)))(?![a-z\d])`;

const NAMED_PERIODS: [RegExp, number][] = [
  [
    /\bmonthly|(per|this|the|current|a) month\b|month allocated|billing (cycle|period)|[每本当]个?月|月度?(限|额|配|用量|费用|消费)|计费周期/i,
    31 * DAY_MS,
  ],
  [/\bweekly|(per|this|the|current|a) week\b|week allocated|[每本当]周|周(限|额|配|用量|费用|消费)/i, 7 * DAY_MS],
  [/\bdaily|(per|the|a) day\b|\btoday|\b[rt]pd\b|[每今当本单][日天]|日(限|额|配|用量|费用|消费)/i, DAY_MS],
  // Alibaba's "hour allocated quota" and Claude's "session limit" are both five-hour windows.
  [/hour allocated|\bsession (usage )?(limit|quota)/i, 5 * HOUR_MS],
  [/\bhourly|(per|this) hour\b|每小时/i, HOUR_MS],
];

/** The longest period of an hour or more that a text names: "5-hour", "weekly", "每日". */
export function periodMs(text: string): number | null {
  // Remove dates first, or "1月5日" would be read as five days.
  const counted = [...text.replace(/月 ?\d\d? ?日/g, "").matchAll(new RegExp(COUNTED_PERIOD, "gi"))].map(
    ([, amount = "", hours]) => amountOf(amount) * (hours ? HOUR_MS : DAY_MS),
  );
  const named = NAMED_PERIODS.filter(([pattern]) => pattern.test(text)).map(([, lengthMs]) => lengthMs);
  const longestMs = Math.max(0, ...counted, ...named);
  return longestMs >= HOUR_MS ? longestMs : null;
}
