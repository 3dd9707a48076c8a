// Every setting: the values that it accepts, and its default.
import * as v from "valibot";
import { type Checked, checkList, type ListRule, type Phrase } from "./checks.ts";
import { checkPush, type PushEntry } from "./push.ts";

const lowerCase = v.pipe(v.string(), v.trim(), v.toLowerCase());
const httpStatus = v.pipe(v.number(), v.integer(), v.minValue(400), v.maxValue(599));

const UserRuleSchema = v.object({
  status: v.optional(
    v.union([httpStatus, v.pipe(lowerCase, v.transform(Number), httpStatus), v.pipe(lowerCase, v.literal("stream"))]),
  ),
  text: v.optional(v.pipe(v.string(), v.regex(/\S/), v.maxLength(200))),
  action: v.pipe(lowerCase, v.picklist(["retry", "never"])),
});

/** One of `retry.rules`. It applies to an error that has its status and contains its text. */
export type UserRule = v.InferOutput<typeof UserRuleSchema>;

const RULES: ListRule<UserRule> = {
  schema: UserRuleSchema,
  expected: {
    status: (words) => words.httpStatus,
    text: (words) => words.text(200),
    action: (words) => words.oneOf(["retry", "never"]),
  },
  example: '{"status": 400, "text": "upstream_error", "action": "retry"}',
  maxLength: 100,
  conflict: ({ status, text }) => (status || text ? null : (words) => words.needsStatusOrText),
  place: (words, number, cause) => words.inRule(number, cause),
};

/** Checks `retry.rules`. A mistake in one rule leaves the others `usable`, since one of them may forbid a retry. */
const checkUserRules = (value: unknown): Checked<UserRule[]> => checkList(RULES, value);

/** One setting: what it accepts and its default. */
interface SettingRule<T> {
  schema: v.GenericSchema<unknown, T>;
  expected: Phrase;
  default: T;
}

const quotedNumber = v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number));
const quotedBoolean = v.pipe(
  lowerCase,
  v.picklist(["true", "false"]),
  v.transform((text) => text === "true"),
);
const boolean = v.union([v.boolean(), quotedBoolean]);

/** A number from `min` to `max`, which may be written in quotes. */
function range(fallback: number, min: number, max: number): SettingRule<number> {
  const schema = v.pipe(v.union([v.number(), quotedNumber]), v.minValue(min), v.maxValue(max));
  return { schema, expected: (words) => words.number(min, max), default: fallback };
}

function count(fallback: number): SettingRule<number> {
  const schema = v.pipe(range(fallback, 0, 100).schema, v.integer());
  return { schema, expected: (words) => words.wholeNumber(0, 100), default: fallback };
}

/** One of `options`, in any letter case. The first is the default. */
function choice<const T extends string>(options: [T, ...T[]]): SettingRule<T> {
  const spelling = (text: string): T | undefined => options.find((option) => option.toLowerCase() === text);
  const schema = v.pipe(lowerCase, v.transform(spelling), v.nonOptional(v.optional(v.picklist(options))));
  return { schema, expected: (words) => words.oneOf(options), default: options[0] };
}

function message(fallback: string): SettingRule<string> {
  const schema = v.pipe(v.string(), v.regex(/\S/), v.maxLength(4000));
  return { schema, expected: (words) => words.text(4000), default: fallback };
}

function onOrOff(fallback: boolean): SettingRule<boolean> {
  return { schema: boolean, expected: (words) => words.boolean, default: fallback };
}

const rule = <T>(definition: SettingRule<T>): SettingRule<T> => definition;

const PERCENT_OR_OFF = rule<number | null>({
  schema: v.nullable(range(95, 1, 100).schema),
  expected: (words) => words.numberOrNull(1, 100),
  default: null,
});

/** Every setting, by the key that users write. */
export const SETTING_RULES = {
  "retry.mode": choice(["429", "persistent"]),
  "retry.delaySeconds": range(3, 0, 3600),
  "retry.maxAttempts": count(4),
  "retry.chainResetMinutes": range(15, 0.01, 1440),
  "retry.message": message("继续"),
  "retry.rules": { check: checkUserRules, default: [] as UserRule[] },
  "limit.resume": onOrOff(true),
  "limit.marginSeconds": range(600, 0, 86_400),
  "limit.maxWaitHours": range(192, 0, 8760),
  "limit.maxResumes": count(6),
  "limit.message": message(
    "Continue from where you left off. A usage limit stopped the last turn: check what is already done, then finish the rest.",
  ),
  "stall.minutes": range(15, 0, 1440),
  "guard.thresholdPercent": range(95, 1, 100),
  "guard.weeklyThresholdPercent": PERCENT_OR_OFF,
  "guard.bufferSeconds": range(60, 0, 3600),
  "guard.wrapUpPercent": PERCENT_OR_OFF,
  // This message must not ask the model to stop, because a turn that ends well is never continued.
  "guard.wrapUpMessage": message(
    "The usage limit is near, so this work may soon be interrupted, to go on after the reset. Finish the step in hand, leave the work in a sound state, and note what remains. Then carry on with the task.",
  ),
  desktopPipe: choice(["auto", "always", "never"]),
  "watcher.idleExitHours": range(24, 0.0001, 8760),
  notify: rule<boolean | string[]>({
    schema: v.union([boolean, v.tupleWithRest([v.pipe(v.string(), v.nonEmpty())], v.string())]),
    expected: (words) => words.notifier,
    default: true,
  }),
  push: { check: checkPush, default: [] as PushEntry[] },
  resumeClosed: onOrOff(false),
  keepAwake: onOrOff(false),
  language: choice(["auto", "en", "zh-CN"]),
};

export type SettingKey = keyof typeof SETTING_RULES;
export type Settings = { [Key in SettingKey]: (typeof SETTING_RULES)[Key]["default"] };

export const SETTING_KEYS = Object.keys(SETTING_RULES) as SettingKey[];
export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTING_RULES[key].default]),
) as Settings;

/**
 * Whether a Windows path has a control character in it. `"C:\temp\notify.bat"` is valid JSON, but for a path with a tab
 * and a line break.
 */
const hasLostBackslash = (text: unknown): boolean => typeof text === "string" && /^[a-z]:.*\p{Cc}/iu.test(text);

/** Checks one value against its key's rule. */
export function checkSetting(key: SettingKey, value: unknown): Checked<Settings[SettingKey]> {
  if (key === "retry.rules" || key === "push") return SETTING_RULES[key].check(value);
  if (Array.isArray(value) && value.some(hasLostBackslash)) return { problem: (words) => words.backslashes };
  const { schema, expected }: SettingRule<Settings[SettingKey]> = SETTING_RULES[key];
  // Accept the number 429 for the mode "429", since people leave out the quotes.
  const result = v.safeParse(schema, key === "retry.mode" && value === 429 ? "429" : value);
  if (result.success) return { value: result.output };
  return { problem: (words) => words.expected(expected(words)) };
}
