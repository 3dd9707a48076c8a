import { AMOUNT, amountOf } from "../duration.ts";
import { DAY_MS, HOUR_MS } from "../time.ts";

const COUNTED = String.raw`(?<![\w.-])(${AMOUNT})[ -]?(?:(h|hrs?|hours?|个?小时)|(d|days?|天|日(?!期)))(?![a-z\d])`;

const NAMED: [RegExp, number][] = [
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
  // "1月5日" is a date.
  const counted = [...text.replace(/月 ?\d\d? ?日/g, "").matchAll(new RegExp(COUNTED, "gi"))].map(
    ([, amount = "", hours]) => amountOf(amount) * (hours ? HOUR_MS : DAY_MS),
  );
  const named = NAMED.filter(([pattern]) => pattern.test(text)).map(([, lengthMs]) => lengthMs);
  const longestMs = Math.max(0, ...counted, ...named);
  return longestMs >= HOUR_MS ? longestMs : null;
}
