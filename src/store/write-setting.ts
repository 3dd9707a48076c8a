import { realpathSync } from "node:fs";
import { editSettingsText, isWritten, parseSettings } from "../core/settings/file.ts";
import { DEFAULT_SETTINGS, type SettingKey, type Settings } from "../core/settings/schema.ts";
import type { Language } from "../messages/language.ts";
import { CONFIG_WORDS, describeProblem, SETTING_WORDS } from "../messages/settings.ts";
import { unlessMissing, writeAtomically } from "./files.ts";
import { settingsPath } from "./paths.ts";
import { currentLanguage, loadSettings, readSettingsText, whyUnreadable } from "./settings.ts";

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
  // Loading renews the copy of the settings, which must not keep an address that the user has removed.
  loadSettings();
  return isWritten(text, key) ? parseSettings(text).settings[key] : undefined;
}
