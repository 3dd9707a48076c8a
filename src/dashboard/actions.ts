// What the page's buttons do. Each is the command of the same name, and gives what to tell the user.

import { bypassGuards, overnightObstacles, restoreGuards, switchOvernight, switchPause } from "../cli/switches.ts";
import { commandTask } from "../cli/task-commands.ts";
import { HOSTS } from "../hosts/registry.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import { sentences } from "../messages/language.ts";
import { OVERNIGHT_WORDS } from "../messages/settings.ts";
import { errorCode, errorText } from "../system/errors.ts";
import { describeChannels } from "../views/channels.ts";
import { findTask } from "../views/find-task.ts";
import type { Reader } from "./viewer.ts";

const TASK_ACTION = /^\/tasks\/([\w-]+)\/(retry|cancel|undo-cancel|overnight)$/;

/** An action that does not apply. Its message is in the reader's language. */
export class Refusal extends Error {}

type Action = (reader: Reader) => string | Promise<string>;

/** The terminal's answer names settings and commands, so the page has a shorter one. */
async function overnightOn({ language }: Reader): Promise<string> {
  await switchOvernight(true, language);
  const { on, risks } = OVERNIGHT_WORDS[language];
  return sentences(
    language,
    on,
    DASHBOARD_WORDS[language].overnightOn,
    risks,
    describeChannels(language),
    ...overnightObstacles(language),
  );
}

const SWITCHES: Record<string, Action> = {
  "/pause": ({ language }) => switchPause(true, language, DASHBOARD_WORDS[language].paused),
  "/resume": ({ language }) => switchPause(false, language),
  "/overnight/on": overnightOn,
  "/overnight/off": ({ language }) => switchOvernight(false, language),
  "/bypass": ({ language, timeZone }) => bypassGuards(language, timeZone),
  "/bypass/off": ({ language }) => restoreGuards(language),
};

/** The task commands throw their refusals in words. An error of the system's has a code, and English text. */
async function refusing<T>(command: () => T | Promise<T>): Promise<T> {
  try {
    return await command();
  } catch (error) {
    throw errorCode(error) ? error : new Refusal(errorText(error));
  }
}

async function onTask(id: string, action: string, reader: Reader): Promise<string> {
  const { language } = reader;
  const task = await refusing(() => findTask(HOSTS, id, language));
  const switched = action === "overnight" && (await overnightOn(reader));
  const command = action === "cancel" || action === "undo-cancel" ? action : "retry";
  const outcome = refusing(() => commandTask(task, command, reader));
  // Overnight mode is on by now, so the user hears of that even if the retry is refused.
  return switched ? sentences(language, await outcome.catch(errorText), switched) : outcome;
}

/** The action that is posted to this path, if there is one. */
export function actionAt(path: string): Action | undefined {
  const [, id, action] = TASK_ACTION.exec(path) ?? [];
  return id && action ? (reader) => onTask(id, action, reader) : SWITCHES[path];
}
