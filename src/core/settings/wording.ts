// What can be wrong with a setting. The checks choose a sentence, and messages/settings.ts has it in each language.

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
