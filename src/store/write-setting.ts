// Changes the user's settings file: one key at a time, or the two keys of overnight mode.

import { realpathSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { editSettingsText, isWritten, parseSettings } from "../core/settings/file.ts";
import { DEFAULT_SETTINGS, type SettingKey, type Settings } from "../core/settings/schema.ts";
import type { Language } from "../messages/language.ts";
import { CONFIG_WORDS, describeProblem, SETTING_WORDS } from "../messages/settings.ts";
import { readStored, removeFile, unlessMissing, writeAtomically, writeJson } from "./files.ts";
import { settingsPath, sharedDir } from "./paths.ts";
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
