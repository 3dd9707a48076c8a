import { closest, distance } from "fastest-levenshtein";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import {
  checkSetting,
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  SETTING_RULES,
  type SettingKey,
  type Settings,
} from "./schema.ts";

/** Something wrong in the settings file. `key` is null when it concerns the whole file. */
export interface SettingsProblem {
  key: string | null;
  cause: string;
  /** The text at fault. It can hold a secret, such as a notifier's token, so logs and `doctor` leave it out. */
  found?: string;
}

export interface ParsedSettings {
  settings: Settings;
  problems: SettingsProblem[];
}

const SWITCHES = SETTING_KEYS.filter((key) => SETTING_RULES[key].off !== undefined);
const SECTION_SWITCHES = new Map<string, SettingKey>([
  ["retry", "retry.maxAttempts"],
  ["limit", "limit.resume"],
]);

const leafOf = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
const isObject = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);
const looksOff = (value: unknown): boolean =>
  /^(f|n|off|disable|0$|-\d|$|关|否|不|禁)/i.test(String(value).trim()) && !isObject(value);

function turnOff(settings: Settings, key: SettingKey | undefined): void {
  if (key && SWITCHES.includes(key)) Object.assign(settings, { [key]: SETTING_RULES[key].off });
}

/** The known key that a misspelt or misplaced one most likely means. */
export function suggestKey(key: string): SettingKey | undefined {
  const nearest = closest(key, SETTING_KEYS) as SettingKey;
  if (distance(key.toLowerCase(), nearest.toLowerCase()) <= 3) return nearest;
  return SETTING_KEYS.find((known) => leafOf(known).toLowerCase() === leafOf(key).toLowerCase());
}

function flatten(value: object, prefix = ""): [string, unknown][] {
  return Object.entries(value).flatMap(([name, inner]): [string, unknown][] =>
    isObject(inner) && !Object.hasOwn(SETTING_RULES, prefix + name)
      ? flatten(inner, `${prefix}${name}.`)
      : [[prefix + name, inner]],
  );
}

function applyEntry(settings: Settings, key: string, value: unknown): string | null {
  const known = SETTING_KEYS.find((candidate) => candidate === key);
  if (known) {
    const checked = checkSetting(known, value);
    if ("value" in checked) {
      Object.assign(settings, { [known]: checked.value });
      return null;
    }
    if (checked.usable) {
      Object.assign(settings, { [known]: checked.usable });
      return `${checked.problem}; the rest apply`;
    }
    if (looksOff(value)) turnOff(settings, known);
    return `${checked.problem}; using ${JSON.stringify(settings[known])}`;
  }
  const inSection = SETTING_KEYS.find((candidate) => candidate.startsWith(`${key}.`));
  const meant = inSection ? SECTION_SWITCHES.get(key) : suggestKey(key);
  if (looksOff(value)) turnOff(settings, meant);
  if (inSection) return `expected a group of settings such as {"${leafOf(inSection)}": …}`;
  return meant ? `unknown setting; did you mean ${meant}?` : "unknown setting";
}

/** The settings for a file that cannot be read at all: it may turn anything off, so nothing is sent. */
export function unreadableSettings(cause: string): ParsedSettings {
  const settings = { ...DEFAULT_SETTINGS };
  for (const key of SWITCHES) if (key !== "notify") turnOff(settings, key);
  return { settings, problems: [{ key: null, cause: `${cause}; nothing is continued until it is fixed` }] };
}

/** Reads the settings file's text. A bad value falls back to its default, but never turns on what was meant to be off. */
export function parseSettings(text: string): ParsedSettings {
  const errors: ParseError[] = [];
  const root: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const settings = { ...DEFAULT_SETTINGS };
  const problems: SettingsProblem[] = [];
  const entries = isObject(root) ? flatten(root) : [];

  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    const found = JSON.stringify(text.slice(error.offset, error.offset + Math.min(error.length, 20)));
    problems.push({ key: null, cause: `not valid JSON: ${printParseErrorCode(error.error)} at line ${line}`, found });
  } else if (root !== undefined && !isObject(root)) {
    problems.push({ key: null, cause: 'expected a JSON object such as {"retry": {"delaySeconds": 3}}' });
  }
  // A switch that the text names but the parser could not recover may have been set to off.
  if (problems.length > 0) for (const key of SWITCHES) if (text.includes(leafOf(key))) turnOff(settings, key);

  for (const [key, value] of entries) {
    const cause = key === "$schema" || key === "version" ? null : applyEntry(settings, key, value);
    if (cause) problems.push({ key, cause, found: JSON.stringify(value)?.slice(0, 60) });
  }
  return { settings, problems };
}
