import { readFileSync, statSync } from "node:fs";
import { type ParsedSettings, parseSettings, unreadableSettings } from "../core/settings/parse.ts";
import { chooseLanguage, type Language } from "../messages/language.ts";
import { errorText } from "../system/errors.ts";
import { fileStamp } from "./files.ts";
import { settingsPath } from "./paths.ts";

const MAX_BYTES = 64 * 1024;

let cache: { stamp: string; parsed: ParsedSettings } | undefined;

/** The settings file's text. Throws, with the cause, when it is too large or not UTF-8. */
export function readSettingsText(path: string): string {
  if (statSync(path).size > MAX_BYTES) throw new Error("the file is larger than 64 KiB");
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes("\ufffd") || text.includes("\0")) {
    throw new Error("the file is not UTF-8 (save it again as UTF-8, not as UTF-16, ANSI or GBK)");
  }
  return text;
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
