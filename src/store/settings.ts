// Reads the settings file. It keeps a copy of the last text that could be read, to fall back on while the file is
// broken.

import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { Phrase } from "../core/settings/checks.ts";
import {
  editSettingsText,
  isWritten,
  type ParsedSettings,
  parseSettings,
  type SettingsProblem,
  unreadableSettings,
} from "../core/settings/file.ts";
import { DEFAULT_SETTINGS, type SettingKey, type Settings } from "../core/settings/schema.ts";
import { plain } from "../core/terminal-text.ts";
import { chooseLanguage, type Language } from "../messages/language.ts";
import { CONFIG_WORDS, describeProblem, SETTING_WORDS } from "../messages/settings.ts";
import { errorText } from "../system/errors.ts";
import { decodeUserFile } from "../system/user-text.ts";
import { fileStamp, readStored, removeFile, unlessMissing, writeAtomically, writeJson } from "./files.ts";
import { settingsPath, sharedDir } from "./paths.ts";

const MAX_BYTES = 64 * 1024;

const CopySchema = v.object({ version: v.literal(1), text: v.string() });

let cache: { stamp: string; parsed: ParsedSettings } | undefined;

/** A settings file that is too large, or in an encoding that we do not read. */
class UnreadableSettings extends Error {
  declare readonly message: "tooLarge" | "encoding";
}

/** Turns an error from `readSettingsText` into words for the user. */
const whyUnreadable =
  (error: unknown): Phrase =>
  (words) =>
    error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));

/** The settings file's text. Throws when it is too large or cannot be decoded. */
function readSettingsText(path: string): string {
  if (statSync(path).size > MAX_BYTES) throw new UnreadableSettings("tooLarge");
  const text = decodeUserFile(readFileSync(path));
  if (text === null) throw new UnreadableSettings("encoding");
  return text;
}

const copyPath = (): string => join(sharedDir(), "last-read", "settings.json");

function readCopy(): string {
  try {
    return readStored(copyPath(), CopySchema)?.text ?? "";
  } catch {
    return "";
  }
}

/**
 * Stores a copy of settings that could be read. They can hold a push address, so a `.gitignore` keeps the copy out of
 * Git.
 */
function keepCopy(text: string): void {
  try {
    if (text === readCopy()) return;
    if (text) {
      writeAtomically(join(dirname(copyPath()), ".gitignore"), "*\n");
      writeJson(copyPath(), { version: 1, text });
    } else removeFile(copyPath());
  } catch {
    // Drop the error, so that the settings work in a folder that cannot be written.
  }
}

/**
 * Replaces the settings of an unreadable file with the last copy, and keeps its problems. Falling back to the defaults
 * would end a wait of overnight mode, move the guard's threshold, and stop pushes to the user's phone.
 */
const withLastRead = ({ problems }: ParsedSettings): ParsedSettings => ({
  settings: parseSettings(readCopy()).settings,
  problems,
});

function settingsFrom(text: string): ParsedSettings {
  const parsed = parseSettings(text);
  if (parsed.problems[0]?.key === null) return withLastRead(parsed);
  keepCopy(text);
  return parsed;
}

/** The current settings and what is wrong with them. The same object comes back until the file changes. */
export function loadSettings(): ParsedSettings {
  const path = settingsPath();
  try {
    const written = fileStamp(path);
    const stamp = `${path}:${written}`;
    if (cache?.stamp !== stamp) cache = { stamp, parsed: settingsFrom(written ? readSettingsText(path) : "") };
  } catch (error) {
    const stamp = `${path}:${errorText(error)}`;
    if (cache?.stamp !== stamp) cache = { stamp, parsed: withLastRead(unreadableSettings(whyUnreadable(error))) };
  }
  return cache.parsed;
}

/** A problem as one line that names the file and the key. */
export const problemLine = (problem: SettingsProblem, language: Language): string =>
  plain([settingsPath(), problem.key, describeProblem(problem, language)].filter(Boolean).join(": "));

/** The mistake in the settings that pauses everything, if there is one. */
export const pausingProblem = (): SettingsProblem | undefined => loadSettings().problems.find(({ pauses }) => pauses);

/** Says which mistake in the settings pauses everything. Null if none does. */
export function describeSettingsPause(language: Language): string | null {
  const problem = pausingProblem();
  return problem ? problemLine(problem, language) : null;
}

/** The language that users read: the setting, else the locale. */
export function currentLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return chooseLanguage(loadSettings().settings.language, locale);
}

// Changes the user's settings file: one key at a time, or the two keys of overnight mode.

function leftUnchanged(path: string, cause: (language: Language) => string): Error {
  const language = currentLanguage();
  return new Error(CONFIG_WORDS[language].unchanged(path, cause(language)));
}

function readForEditing(path: string, setting: SettingKey): string {
  let text: string;
  try {
    text = unlessMissing(() => readSettingsText(path), "");
  } catch (error) {
    throw leftUnchanged(path, (language) => whyUnreadable(error)(SETTING_WORDS[language]));
  }
  const broken = parseSettings(text).problems.find(({ key }) => key === null || setting.startsWith(`${key}.`));
  if (!broken) return text;
  throw leftUnchanged(path, (language) => [broken.key, describeProblem(broken, language)].filter(Boolean).join(": "));
}

/**
 * Sets one key in the settings file, or removes it if `value` is undefined. The file's comments, layout and other keys
 * stay. Returns the value that the file gave before, undefined if it gave none, so that the change can be undone.
 */
export function writeSetting<Key extends SettingKey>(
  key: Key,
  value: Settings[Key] | undefined,
): Settings[Key] | undefined {
  const path = unlessMissing(() => realpathSync(settingsPath()), settingsPath());
  const text = readForEditing(path, key);
  const edited = editSettingsText(text, key, value);
  const wanted = value === undefined ? DEFAULT_SETTINGS[key] : value;
  if (JSON.stringify(parseSettings(edited).settings[key]) !== JSON.stringify(wanted)) {
    throw leftUnchanged(path, (language) => CONFIG_WORDS[language].overridden(key));
  }
  if (edited !== text) writeAtomically(path, edited.endsWith("\n") ? edited : `${edited}\n`);
  // Load the settings to renew their stored copy, which must not keep an address that the user has removed.
  loadSettings();
  return isWritten(text, key) ? parseSettings(text).settings[key] : undefined;
}

const OVERNIGHT = { "retry.mode": "persistent", keepAwake: true } as const;

/** The settings that overnight mode changes. */
export const OVERNIGHT_KEYS = ["retry.mode", "keepAwake"] as const;

/** `overnight.json`: the values from before overnight mode, to be put back. A key that was not set is left out. */
const SavedSchema = v.object({
  version: v.literal(1),
  before: v.object({ "retry.mode": v.optional(v.picklist(["429", "persistent"])), keepAwake: v.optional(v.boolean()) }),
});

const savedPath = (): string => join(sharedDir(), "overnight.json");
const isSet = (key: keyof typeof OVERNIGHT): boolean => loadSettings().settings[key] === OVERNIGHT[key];

/** Whether both settings are as overnight mode has them. */
export const isOvernight = (): boolean => OVERNIGHT_KEYS.every(isSet);

/** Turns overnight mode on. Doing so twice keeps what was there before the first time. */
export function startOvernight(): void {
  const saved = readStored(savedPath(), SavedSchema);
  let before = saved?.before ?? {};
  for (const key of OVERNIGHT_KEYS) {
    if (saved && isSet(key)) continue;
    before = { ...before, [key]: writeSetting(key, OVERNIGHT[key]) };
    writeJson(savedPath(), { version: 1, before });
  }
}

/** The `retry.mode` that `endOvernight` would leave. */
export function modeAfterOvernight(): Settings["retry.mode"] {
  const before = readStored(savedPath(), SavedSchema)?.before;
  return (!before?.keepAwake && before?.["retry.mode"]) || DEFAULT_SETTINGS["retry.mode"];
}

/**
 * Turns overnight mode off. Returns `restored` after putting back the earlier values, except one that the user has
 * changed since. If the mode would still be on, because the user had set both keys by hand, it sets both to their
 * defaults and returns `reset`.
 */
export function endOvernight(): "restored" | "reset" | "unchanged" {
  const saved = readStored(savedPath(), SavedSchema);
  if (saved) for (const key of OVERNIGHT_KEYS.filter(isSet)) writeSetting(key, saved.before[key]);
  const byHand = isOvernight();
  if (byHand) for (const key of OVERNIGHT_KEYS) writeSetting(key, DEFAULT_SETTINGS[key]);
  removeFile(savedPath());
  if (byHand) return "reset";
  return saved ? "restored" : "unchanged";
}
