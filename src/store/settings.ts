// Reads the settings file. It keeps a copy of the last text that could be read, to fall back on while the file is
// broken.

import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { Phrase } from "../core/settings/checks.ts";
import { type ParsedSettings, parseSettings, type SettingsProblem, unreadableSettings } from "../core/settings/file.ts";
import { plain } from "../core/terminal-text.ts";
import { chooseLanguage, type Language } from "../messages/language.ts";
import { describeProblem } from "../messages/settings.ts";
import { errorText } from "../system/errors.ts";
import { decodeUserFile } from "../system/user-text.ts";
import { fileStamp, readStored, removeFile, writeAtomically, writeJson } from "./files.ts";
import { settingsPath, sharedDir } from "./paths.ts";

const MAX_BYTES = 64 * 1024;

const CopySchema = v.object({ version: v.literal(1), text: v.string() });

let cache: { stamp: string; parsed: ParsedSettings } | undefined;

/** A settings file that is too large, or in an encoding that we do not read. */
class UnreadableSettings extends Error {
  declare readonly message: "tooLarge" | "encoding";
}

/** Turns an error from `readSettingsText` into words for the user. */
export const whyUnreadable =
  (error: unknown): Phrase =>
  (words) =>
    error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));

/** The settings file's text. Throws when it is too large or cannot be decoded. */
export function readSettingsText(path: string): string {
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
