// `auto-continue config …`: prints what `../config.ts` reads and changes.
import { SETTING_KEYS } from "../../core/settings/schema.ts";
import { plain } from "../../core/terminal-text.ts";
import { settingsPath } from "../../store/paths.ts";
import { currentLanguage } from "../../store/settings.ts";
import { paint, print, table } from "../../system/terminal.ts";
import { changeSetting, knownKey, problemLines, shownSettings } from "../config.ts";

/** Prints the problems in the settings file, and sets exit code 1 if there are any. */
function reportProblems(): void {
  for (const line of problemLines(currentLanguage(), true)) {
    process.stderr.write(`${plain(line)}\n`);
    process.exitCode = 1;
  }
}

/** `auto-continue config show` */
export function showConfig({ json = false }): void {
  const settings = shownSettings();
  if (json) print(JSON.stringify(settings, null, 2));
  else print(paint("dim", settingsPath()), ...table(SETTING_KEYS.map((key) => [key, JSON.stringify(settings[key])])));
  reportProblems();
}

/** `auto-continue config get <key>` */
export function getConfig(key: string): void {
  const value = shownSettings()[knownKey(key, currentLanguage())];
  print(typeof value === "string" ? value : JSON.stringify(value));
  reportProblems();
}

/** `auto-continue config set <key> <value>` */
export function setConfig(name: string, argument: string): void {
  const language = currentLanguage();
  print(changeSetting(knownKey(name, language), argument, language));
}
