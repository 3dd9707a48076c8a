// Carries out what the page's buttons post. Each action runs the command of the same name and returns text for the
// user.

import { bypassGuards, restoreGuards, switchOvernight, switchPause, turnOnOvernight } from "../cli/switches.ts";
import { commandTask } from "../cli/task-commands.ts";
import { HOSTS } from "../hosts/registry.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import { sentences } from "../messages/language.ts";
import { OVERNIGHT_WORDS } from "../messages/settings.ts";
import { errorCode, errorText } from "../system/errors.ts";
import { describeChannels } from "../views/channels.ts";
import { findTask } from "../views/find-task.ts";
import type { TaskView } from "../views/task-view.ts";
import { wayOnText } from "./card.ts";
import type { Viewer } from "./viewer.ts";

const TASK_ACTION = /^\/tasks\/([\w-]+)\/(retry|cancel|undo-cancel|overnight)$/;

/** Thrown when a command refuses an action. Its message is already in the viewer's language. */
export class ActionRefused extends Error {}

type ActionHandler = (viewer: Viewer) => string | Promise<string>;

/**
 * Turns overnight mode on. It replaces the terminal's answer, which names settings and commands, with a shorter one.
 */
async function overnightOn({ language }: Viewer): Promise<string> {
  const { verdict } = await turnOnOvernight(language);
  const { risks } = OVERNIGHT_WORDS[language];
  return sentences(language, ...verdict, DASHBOARD_WORDS[language].overnightOn, risks, describeChannels(language));
}

const SWITCHES: Record<string, ActionHandler> = {
  "/pause": ({ language }) => switchPause(true, language, DASHBOARD_WORDS[language].paused),
  "/resume": ({ language }) => switchPause(false, language),
  "/overnight/on": overnightOn,
  "/overnight/off": ({ language }) => switchOvernight(false, language),
  "/bypass": ({ language, timeZone }) => bypassGuards(language, timeZone),
  "/bypass/off": ({ language }) => restoreGuards(language),
};

/**
 * Runs `command` and rethrows its refusals as `ActionRefused`. An error with a `code` comes from the system and has
 * English text, so it is passed on as a failure.
 */
async function markRefusals<T>(command: () => T | Promise<T>): Promise<T> {
  try {
    return await command();
  } catch (error) {
    throw errorCode(error) ? error : new ActionRefused(errorText(error));
  }
}

async function runTaskAction(id: string, action: string, viewer: Viewer): Promise<string> {
  const { language } = viewer;
  const task = await markRefusals(() => findTask(HOSTS, id, language));
  const switched = action === "overnight" && (await overnightOn(viewer));
  const command = action === "cancel" || action === "undo-cancel" ? action : "retry";
  const canStartWatcher = task.host.watcher !== undefined;
  const wayOnOf = (view: TaskView): string | null => wayOnText({ ...view, canStartWatcher }, language);
  const outcome = markRefusals(() => commandTask(task, command, { ...viewer, wayOnOf }));
  // Report a refused retry as text instead of throwing, because the user must still learn that overnight mode is on.
  return switched ? sentences(language, await outcome.catch(errorText), switched) : outcome;
}

/** The action that is posted to this path, if there is one. */
export function actionAt(path: string): ActionHandler | undefined {
  const [, id, action] = TASK_ACTION.exec(path) ?? [];
  return id && action ? (viewer) => runTaskAction(id, action, viewer) : SWITCHES[path];
}
