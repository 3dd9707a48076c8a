// What the checks of the settings share: the phrases in which they report a problem, and the check of a list of
// objects.

import * as v from "valibot";

/** The phrases for what can be wrong with a setting. messages/settings.ts has them in each language. */
export interface SettingWords {
  number(min: number, max: number): string;
  numberOrNull(min: number, max: number): string;
  wholeNumber(min: number, max: number): string;
  oneOf(options: readonly (string | boolean)[]): string;
  text(maxLength: number): string;
  boolean: string;
  notifier: string;
  httpStatus: string;
  object(example: string): string;
  list(example: string): string;
  group(example: string): string;
  atMost(count: number): string;
  expected(what: string): string;
  mustBe(field: string, what: string): string;
  notAField(name: string, fields: string[]): string;
  needsStatusOrText: string;
  inRule(number: number, cause: string): string;
  inEntry(number: number, cause: string): string;
  listOf(what: string): string;
  address(maxLength: number): string;
  secret: string;
  proxy: string;
  needsType(types: string): string;
  takesNoSecret(type: string): string;
  needsNtfy: string;
  needsChatId: string;
  needsPath: string;
  restApply: string;
  using(value: string): string;
  unknown: string;
  didYouMean(key: string): string;
  notJson(code: string, line: number): string;
  backslashes: string;
  tooLarge: string;
  encoding: string;
  unreadable(error: string): string;
  paused: string;
  /** Joins the parts of one cause. */
  join(...parts: (string | false | undefined)[]): string;
}

/** A phrase that is still to be put into the reader's language. */
export type Phrase = (words: SettingWords) => string;

/** The rule for a setting that is a list of objects. */
export interface ListRule<Item> {
  schema: v.GenericSchema<unknown, Item> & { entries: v.ObjectEntries };
  /** What each field takes. */
  expected: Record<string, Phrase>;
  example: string;
  maxLength: number;
  /** What is wrong with an item whose fields are each fine, if anything. */
  conflict(item: Item): Phrase | null;
  /** Puts the item's number before the `cause` of its problem. */
  place(words: SettingWords, number: number, cause: string): string;
}

/** A checked value. `usable` is the part of a faulty list that still applies. */
export type Checked<T> = { value: T } | { problem: Phrase; usable?: T };

/** Checks one item of a list. */
export function checkItem<Item>(
  { schema, expected, example, conflict }: ListRule<Item>,
  value: unknown,
): Checked<Item> {
  if (typeof value !== "object" || !value || Array.isArray(value))
    return { problem: (words) => words.expected(words.object(example)) };
  const unknown = Object.keys(value).find((name) => !Object.hasOwn(schema.entries, name));
  if (unknown !== undefined)
    return { problem: (words) => words.notAField(unknown.slice(0, 30), Object.keys(schema.entries)) };
  const result = v.safeParse(schema, value);
  if (!result.success) {
    const name = String(result.issues[0].path?.[0].key);
    return { problem: (words) => words.mustBe(name, expected[name]?.(words) ?? "") };
  }
  const problem = conflict(result.output);
  return problem ? { problem } : { value: result.output };
}

/** Checks a list. A mistake in one item leaves the others usable. */
export function checkList<Item>(rule: ListRule<Item>, value: unknown): Checked<Item[]> {
  if (typeof value !== "object" || !value) return { problem: (words) => words.expected(words.list(rule.example)) };
  const checked = (Array.isArray(value) ? value : [value]).map((item) => checkItem(rule, item));
  const usable = checked.flatMap((item) => ("value" in item ? [item.value] : [])).slice(0, rule.maxLength);
  const problems = checked.flatMap((item, index): Phrase[] =>
    "problem" in item ? [(words) => rule.place(words, index + 1, item.problem(words))] : [],
  );
  if (checked.length > rule.maxLength) problems.unshift((words) => words.expected(words.atMost(rule.maxLength)));
  if (problems.length === 0) return { value: usable };
  return { problem: (words) => words.join(...problems.slice(0, 3).map((problem) => problem(words))), usable };
}
