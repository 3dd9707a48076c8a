// Reads and edits the text of the settings file, which is JSON with comments.
import { closest, distance } from "fastest-levenshtein";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  modify,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type { Phrase } from "./checks.ts";
import { checkSetting, DEFAULT_SETTINGS, SETTING_KEYS, type SettingKey, type Settings } from "./schema.ts";

/** Something wrong in the settings file. `key` is null when the whole file cannot be read. */
export interface SettingsProblem {
  key: string | null;
  cause: Phrase;
  /** Everything is paused until the problem is fixed, because we cannot tell whether the user wants tasks continued. */
  pauses?: boolean;
  /** The text at fault. It can hold a secret, such as a notifier's token, so only `config` shows it. */
  found?: string | undefined;
}

export interface ParsedSettings {
  settings: Settings;
  problems: SettingsProblem[];
}

/**
 * The settings with which a user can forbid us to send or to interrupt. A mistake in one pauses everything, since its
 * default might do what they meant to forbid.
 */
const SWITCHES: SettingKey[] = [
  "retry.maxAttempts",
  "limit.resume",
  "limit.maxResumes",
  "stall.minutes",
  "desktopPipe",
];

/**
 * Matches text that may hold a push address or its secret, even under a misspelt key. Such text is never quoted in a
 * problem.
 */
const MAY_BE_SECRET = /push|secret|:\/\//i;

const leafOf = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
const isObject = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);
const isSetting = (key: string): key is SettingKey => Object.hasOwn(DEFAULT_SETTINGS, key);

/** The known key that a misspelt or misplaced one most likely means. */
export function suggestKey(key: string): SettingKey | undefined {
  const nearest = closest(key, SETTING_KEYS) as SettingKey;
  if (distance(key.toLowerCase(), nearest.toLowerCase()) <= 3) return nearest;
  return SETTING_KEYS.find((known) => leafOf(known).toLowerCase() === leafOf(key).toLowerCase());
}

function flatten(value: object, prefix = ""): [string, unknown][] {
  return Object.entries(value).flatMap(([name, inner]): [string, unknown][] =>
    isObject(inner) && !isSetting(prefix + name) ? flatten(inner, `${prefix}${name}.`) : [[prefix + name, inner]],
  );
}

type Fault = Pick<SettingsProblem, "cause" | "pauses">;

/** Makes a fault that pauses everything, and says so. */
const pausing = (cause: Phrase): Fault => ({ cause: (words) => words.join(cause(words), words.paused), pauses: true });

/** Puts one entry of the file into `settings`, and returns what is wrong with it. */
function applyEntry(settings: Settings, key: string, value: unknown): Fault | null {
  if (isSetting(key)) {
    const checked = checkSetting(key, value);
    Object.assign(settings, { [key]: "value" in checked ? checked.value : (checked.usable ?? DEFAULT_SETTINGS[key]) });
    if ("value" in checked) return null;
    if (SWITCHES.includes(key)) return pausing(checked.problem);
    const used = JSON.stringify(DEFAULT_SETTINGS[key]);
    return {
      cause: (words) => words.join(checked.problem(words), checked.usable ? words.restApply : words.using(used)),
    };
  }
  const inGroup = SETTING_KEYS.filter((known) => known.startsWith(`${key}.`));
  const [first, meant] = [inGroup[0], suggestKey(key)];
  const cause: Phrase = first
    ? (words) => words.expected(words.group(`{"${leafOf(first)}": …}`))
    : (words) => words.join(words.unknown, meant && words.didYouMean(meant));
  return SWITCHES.some((each) => (first ? inGroup.includes(each) : each === meant)) ? pausing(cause) : { cause };
}

/** The result for a file that cannot be read. Nothing is taken from it. */
export function unreadableSettings(cause: Phrase, found?: string): ParsedSettings {
  return { settings: DEFAULT_SETTINGS, problems: [{ key: null, ...pausing(cause), found }] };
}

function syntaxError({ error, offset, length }: ParseError, text: string): ParsedSettings {
  const line = text.slice(0, offset).split("\n").length;
  const token = text.slice(offset, offset + length);
  return unreadableSettings(
    (words) => words.join(words.notJson(printParseErrorCode(error), line), token.includes("\\") && words.backslashes),
    MAY_BE_SECRET.test(text) ? undefined : token.slice(0, 20),
  );
}

/** Reads the settings file's text. A bad value falls back to its default, and a misspelt key is ignored. */
export function parseSettings(text: string): ParsedSettings {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return syntaxError(errors[0], text);
  const root: unknown = tree ? getNodeValue(tree) : {};
  if (!isObject(root))
    return unreadableSettings((words) => words.expected(words.object('{"retry": {"delaySeconds": 3}}')));

  const settings = { ...DEFAULT_SETTINGS };
  const problems: SettingsProblem[] = [];
  for (const [key, value] of flatten(root)) {
    const fault = key === "$schema" || key === "version" ? null : applyEntry(settings, key, value);
    const found = JSON.stringify(value);
    if (fault)
      problems.push({ key, ...fault, found: MAY_BE_SECRET.test(key + found) ? undefined : found.slice(0, 60) });
  }
  return { settings, problems };
}

/** Where a key stands in the file, written flat (`"retry.mode"`) or nested. */
function locationsOf(text: string, key: SettingKey): string[][] {
  const tree = parseTree(text);
  return [[key], key.split(".")].filter((location) => tree && findNodeAtLocation(tree, location));
}

/** The offset of the comma that follows a node, if one does. */
function commaAfter(text: string, node: Node): number | null {
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : null;
}

/** Cuts out a range, and its line if nothing else is left on it. */
function cut(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const alone = /\n[ \t]*$/.test(before) && /^[ \t]*\r?\n/.test(after);
  return alone ? before.replace(/[ \t]*$/, "") + after.replace(/^[ \t]*\r?\n/, "") : before + after;
}

/** Removes a property and its comma. jsonc-parser's own removal would take the comments around it too. */
function removeAt(text: string, location: string[]): string {
  const tree = parseTree(text);
  const property = tree && findNodeAtLocation(tree, location)?.parent;
  if (!property) return text;
  const end = property.offset + property.length;
  const ownComma = commaAfter(text, property);
  if (ownComma !== null) return cut(cut(text, ownComma, ownComma + 1), property.offset, end);
  const previous = property.parent?.children?.at(-2);
  const comma = previous ? commaAfter(text, previous) : null;
  const rest = cut(text, property.offset, end);
  return comma === null ? rest : cut(rest, comma, comma + 1);
}

function removeGroupIfBlank(text: string, name: string): string {
  const tree = parseTree(text);
  const group = tree && findNodeAtLocation(tree, [name]);
  return group && /^\{\s*\}$/.test(text.slice(group.offset, group.offset + group.length))
    ? removeAt(text, [name])
    : text;
}

/** A settings file's text with one key set, or removed if `value` is undefined. Comments and other keys stay. */
export function editSettingsText(text: string, key: SettingKey, value: unknown): string {
  const locations = locationsOf(text, key);
  if (value === undefined) {
    const [group = key] = key.split(".");
    return locations.length > 0 ? removeGroupIfBlank(locations.reduce(removeAt, text), group) : text;
  }
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return applyEdits(text, modify(text, locations[0] ?? key.split("."), value, options));
}

/** Whether the text names a key, rather than leaving it to its default. */
export const isWritten = (text: string, key: SettingKey): boolean => locationsOf(text, key).length > 0;
