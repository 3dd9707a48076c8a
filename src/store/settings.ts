import { readFileSync, statSync } from "node:fs";
import { type ParsedSettings, parseSettings, unreadableSettings } from "../core/settings/parse.ts";
import { chooseLanguage, type Language } from "../core/words/language.ts";
import { errorCode, errorText } from "../system/errors.ts";
import { fileStamp } from "./files.ts";
import { settingsPath } from "./paths.ts";

const MAX_BYTES = 64 * 1024;

let cache: { stamp: string; parsed: ParsedSettings } | undefined;

/** The settings file's text. Throws, with the cause, when it is too large or not UTF-8. */
export function readSettingsText(path: string): string {
  if (statSync(path).size > MAX_BYTES) throw new Error("the file is larger than 64 KiB");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw new Error("the file is not UTF-8 (save it again as UTF-8, not as UTF-16, ANSI or GBK)");
  }
}

/** The current settings and what is wrong with them. The same object comes back until the file changes. */
export function loadSettings(): ParsedSettings {
  const path = settingsPath();
  try {
    const written = fileStamp(path);
    const stamp = `${path}:${written}`;
    if (cache?.stamp !== stamp) cache = { stamp, parsed: parseSettings(written ? readSettingsText(path) : "") };
  } catch (error) {
    const stamp = errorText(error);
    if (cache?.stamp !== stamp) cache = { stamp, parsed: unreadableSettings(stamp) };
  }
  return cache.parsed;
}

/** The language that users read: the setting, else the locale. */
export function currentLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return chooseLanguage(loadSettings().settings.language, locale);
}
