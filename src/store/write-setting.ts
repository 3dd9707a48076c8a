import { realpathSync } from "node:fs";
import { editSettingsText, isWritten } from "../core/settings/edit.ts";
import { parseSettings } from "../core/settings/parse.ts";
import { DEFAULT_SETTINGS, type SettingKey, type Settings } from "../core/settings/schema.ts";
import { errorText } from "../system/errors.ts";
import { unlessMissing, writeAtomically } from "./files.ts";
import { settingsPath } from "./paths.ts";
import { readSettingsText } from "./settings.ts";

function readForEditing(path: string, setting: SettingKey): string {
  try {
    const text = unlessMissing(() => readSettingsText(path), "");
    const broken = parseSettings(text).problems.find(({ key }) => key === null || setting.startsWith(`${key}.`));
    if (broken) throw new Error([broken.key, broken.cause].filter(Boolean).join(": "));
    return text;
  } catch (error) {
    throw new Error(`${path} was left unchanged: ${errorText(error)}`);
  }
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
    throw new Error(`${path} was left unchanged: another entry there overrides ${key}. Edit the file by hand.`);
  }
  if (edited !== text) writeAtomically(path, edited.endsWith("\n") ? edited : `${edited}\n`);
  return isWritten(text, key) ? parseSettings(text).settings[key] : undefined;
}
