// Reads and changes settings for the terminal and the chat, and says what a change ends or fails to reach.

import type { ChatCommand } from "../core/chat-command.ts";
import type { Context } from "../core/policy/context.ts";
import { decide } from "../core/policy/decide.ts";
import { pendingWait } from "../core/policy/state.ts";
import { suggestKey } from "../core/settings/file.ts";
import { maskedEntry } from "../core/settings/push.ts";
import {
  checkSetting,
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
} from "../core/settings/schema.ts";
import { plain } from "../core/terminal-text.ts";
import { HOSTS } from "../hosts/registry.ts";
import { type Language, sentences } from "../messages/language.ts";
import { CONFIG_WORDS, OVERNIGHT_WORDS, SETTING_WORDS } from "../messages/settings.ts";
import { contextAt } from "../runtime/unwatched.ts";
import { settingsPath } from "../store/paths.ts";
import { currentLanguage, loadSettings, problemLine, writeSetting } from "../store/settings.ts";
import { paint, print, table } from "../system/terminal.ts";
import { folderOf, type StoredTask, titlesOf, unfinishedTasks } from "../views/stored-tasks.ts";
import { taskName } from "../views/task-view.ts";

/**
 * Settings that the chat neither shows nor changes. They name a program to run, so they need a terminal or the file.
 */
const NOT_IN_CHAT: SettingKey[] = ["notify"];

/** The setting that a name means, in any letter case. Throws if there is none. */
function knownKey(name: string, language: Language): SettingKey {
  const known = SETTING_KEYS.find((key) => key.toLowerCase() === name.toLowerCase());
  if (known) return known;
  const [words, meant] = [CONFIG_WORDS[language], suggestKey(name)];
  throw new Error(
    sentences(language, words.notASetting(name.slice(0, 60)), meant ? words.didYouMean(meant) : words.seeAll),
  );
}

/**
 * One line for each problem in the settings file. The faulty text can hold a secret, so it is quoted only if
 * `withText`.
 */
export const problemLines = (language: Language, withText: boolean): string[] =>
  loadSettings().problems.map(
    (problem) =>
      problemLine(problem, language) + (withText && problem.found ? CONFIG_WORDS[language].found(problem.found) : ""),
  );

/** The settings as they may be shown, with the push addresses masked. */
function shownSettings(): Settings {
  const { settings } = loadSettings();
  return { ...settings, push: settings.push.map(maskedEntry) };
}

const assignment = (key: SettingKey): string => `${key} = ${JSON.stringify(shownSettings()[key])}`;

function valueOfArgument(key: SettingKey, text: string): unknown {
  if (typeof DEFAULT_SETTINGS[key] === "string") return text;
  try {
    // Strip single quotes, which cmd.exe leaves in an argument.
    return JSON.parse(text.replace(/^'(.*)'$/s, "$1"));
  } catch {
    return text;
  }
}

/** A hint for a refused value that has lost its quotes to the shell, or has a Windows path with single backslashes. */
function adviceOn(argument: string, language: Language): string | null {
  if (/^'?[[{][^"]*[a-z][^"]*$/i.test(argument)) return CONFIG_WORDS[language].lostQuotes(settingsPath());
  return /"[a-z]:\\[^\\]/i.test(argument) ? `(${SETTING_WORDS[language].backslashes})` : null;
}

/** Changes one setting, and says so. The file's comments, layout and other keys stay. */
export function changeSetting(key: SettingKey, argument: string, language: Language): string {
  const checked = checkSetting(key, valueOfArgument(key, argument));
  if ("problem" in checked) {
    const cause = checked.problem(SETTING_WORDS[language]);
    const refusal = CONFIG_WORDS[language].refused(
      key,
      cause,
      key === "push" ? null : JSON.stringify(argument.slice(0, 60)),
    );
    throw new Error(sentences(language, refusal, adviceOn(argument, language)));
  }
  const ended = describeEndedWaits(() => writeSetting(key, checked.value), language);
  return [assignment(key), ...ended].join("\n");
}

/** The answer to `config` in a chat. */
export function configInChat({ verb, operands: [name, value] }: ChatCommand, language: Language): string {
  const words = CONFIG_WORDS[language];
  const shown = (keys: SettingKey[]): string => [...problemLines(language, false), ...keys.map(assignment)].join("\n");
  if (verb === "config show") return shown(SETTING_KEYS.filter((key) => !NOT_IN_CHAT.includes(key)));
  if (!name) return words.usage;
  const key = knownKey(name, language);
  if (NOT_IN_CHAT.includes(key)) return words.notInChat(key, settingsPath());
  if (verb === "config get") return shown([key]);
  return value ? changeSetting(key, value, language) : words.usage;
}

const keepsWait = ({ record }: StoredTask, context: Context): boolean =>
  pendingWait(decide(record.policy, { type: "tick", readinessUnchecked: true }, context).state) !== null;

/**
 * Runs `change`, which edits the settings. Returns a sentence that names the waits which end as a result, if any do.
 */
export function describeEndedWaits(change: () => unknown, language: Language): string[] {
  const nowMs = Date.now();
  // Read the tasks before the change, since their watchers act on it at once.
  const waiting = unfinishedTasks(HOSTS).filter((task) => keepsWait(task, contextAt(nowMs)));
  change();
  const ended = waiting.filter((task) => !keepsWait(task, contextAt(nowMs)));
  const titleOf = titlesOf(ended);
  const names = ended.map((task) =>
    taskName({ shortId: task.shortId, folder: folderOf(task.record.cwd), title: titleOf(task) }),
  );
  return names.length > 0 ? [OVERNIGHT_WORDS[language].waitsEnded(names)] : [];
}

const CHANGES_SETTINGS = /^(pause|resume|overnight|config set|push (add|remove))\b/;

/**
 * One sentence for each agent on which a command had no effect. The pause and the settings are kept in the user's home,
 * so they do not reach an agent that runs with another home. `words` are the command's verb and operands.
 */
export function unaffectedAgentWarnings(words: string[], language: Language): string[] {
  if (!CHANGES_SETTINGS.test(words.join(" "))) return [];
  return HOSTS.flatMap((host) => host.outOfReach?.(language) ?? []);
}

// `auto-continue config …`: prints what `../config.ts` reads and changes.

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
