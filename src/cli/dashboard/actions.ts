// What the page's buttons do. Each is the command of the same name, and gives what to tell the user.
import { endBypass } from "../../guard/bypass.ts";
import { DASHBOARD_WORDS } from "../../messages/dashboard.ts";
import { GUARD_WORDS } from "../../messages/guard.ts";
import { sentences } from "../../messages/language.ts";
import { OVERNIGHT_WORDS } from "../../messages/overnight.ts";
import { errorCode, errorText } from "../../system/errors.ts";
import { findTask } from "../find-task.ts";
import { bypassGuard, obstacles, switchOvernight, switchPause } from "../switches.ts";
import { takeOver } from "../take-over.ts";
import type { Reader } from "./reader.ts";

const TASK_ACTION = /^\/tasks\/([\w-]+)\/(retry|cancel|undo-cancel|overnight)$/;

/** An action that does not apply. Its message is in the reader's language. */
export class Refusal extends Error {}

type Action = (reader: Reader) => string | Promise<string>;

/** The terminal's answer names settings and commands, so the page has a shorter one. */
async function overnightOn({ language }: Reader): Promise<string> {
  await switchOvernight(true, language);
  const { on, risks } = OVERNIGHT_WORDS[language];
  return sentences(language, on, DASHBOARD_WORDS[language].overnightOn, risks, ...obstacles(language));
}

const SWITCHES: Record<string, Action> = {
  "/pause": ({ language }) => {
    switchPause(true, language);
    return DASHBOARD_WORDS[language].paused;
  },
  "/resume": ({ language }) => switchPause(false, language),
  "/overnight/on": overnightOn,
  "/overnight/off": async ({ language }) => {
    await switchOvernight(false, language);
    return DASHBOARD_WORDS[language].overnightOff;
  },
  "/bypass": ({ language, timeZone }) => bypassGuard(language, timeZone),
  "/bypass/off": ({ language }) => {
    endBypass();
    return GUARD_WORDS[language].bypassEnded;
  },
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
  const { language, timeZone } = reader;
  const task = await refusing(() => findTask(id, language));
  const switched = action === "overnight" && (await overnightOn(reader));
  const command = action === "cancel" || action === "undo-cancel" ? action : "retry";
  return sentences(language, await refusing(() => takeOver(task, command, language, timeZone)), switched);
}

/** The action that is posted to this path, if there is one. */
export function actionAt(path: string): Action | undefined {
  const [, id, action] = TASK_ACTION.exec(path) ?? [];
  return id && action ? (reader) => onTask(id, action, reader) : SWITCHES[path];
}
