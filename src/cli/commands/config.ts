import { suggestKey } from "../../core/settings/parse.ts";
import { checkSetting, DEFAULT_SETTINGS, SETTING_KEYS, type SettingKey } from "../../core/settings/schema.ts";
import { settingsPath } from "../../store/paths.ts";
import { loadSettings } from "../../store/settings.ts";
import { writeSetting } from "../../store/write-setting.ts";
import { paint, plain, print, table } from "../terminal.ts";

function knownKey(key: string): SettingKey {
  const known = SETTING_KEYS.find((candidate) => candidate === key);
  if (known) return known;
  const meant = suggestKey(key);
  throw new Error(`${key} is not a setting. ${meant ? `Did you mean ${meant}?` : 'See "auto-continue config".'}`);
}

/** Prints what is wrong in the file, and makes that the exit code. */
function reportProblems(): void {
  for (const { key, cause, found } of loadSettings().problems) {
    process.stderr.write(
      `${plain([settingsPath(), key, cause].filter(Boolean).join(": ") + (found ? ` (found ${found})` : ""))}\n`,
    );
    process.exitCode = 1;
  }
}

/** `auto-continue config show` */
export function showConfig({ json = false }): void {
  const { settings } = loadSettings();
  if (json) print(JSON.stringify(settings, null, 2));
  else print(paint("dim", settingsPath()), ...table(SETTING_KEYS.map((key) => [key, JSON.stringify(settings[key])])));
  reportProblems();
}

/** `auto-continue config get <key>` */
export function getConfig(key: string): void {
  const value = loadSettings().settings[knownKey(key)];
  print(typeof value === "string" ? value : JSON.stringify(value));
  reportProblems();
}

function valueOfArgument(key: SettingKey, text: string): unknown {
  if (typeof DEFAULT_SETTINGS[key] === "string") return text;
  try {
    // cmd.exe leaves single quotes in an argument.
    return JSON.parse(text.replace(/^'(.*)'$/s, "$1"));
  } catch {
    return text;
  }
}

/** `auto-continue config set <key> <value>`. The file's comments, layout and other keys stay. */
export function setConfig(name: string, argument: string): void {
  const key = knownKey(name);
  const checked = checkSetting(key, valueOfArgument(key, argument));
  if ("problem" in checked) {
    const unquoted = /^'?[[{][^"]*[a-z][^"]*$/i.test(argument);
    const advice = unquoted
      ? `. If the shell removed the double quotes, write each as \\" or edit ${settingsPath()}`
      : "";
    throw new Error(`${key}: ${checked.problem}, got ${JSON.stringify(argument.slice(0, 60))}${advice}`);
  }
  writeSetting(key, checked.value);
  print(`${key} = ${JSON.stringify(checked.value)}`);
}
