// What a card offers: its buttons, and the words that take the place of the commands which other views tell the user to type.
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import { type Language, sentences } from "../messages/language.ts";
import { STALL_WORDS } from "../messages/stalls.ts";
import type { TaskView } from "../views/task-view.ts";

/** A button. It posts to `path`. One that takes over another's `slot` takes its place and its focus. */
export interface Button {
  slot: string;
  label: string;
  path: string;
  /** It is all that the task needs to go on, so it stands out. */
  main?: boolean;
}

/** How the user can go on from a card. */
export interface WayOn {
  text: string;
  /** A line to run in a terminal. It follows the text. */
  commandLine: string;
  buttons: Button[];
}

type Words = (typeof DASHBOARD_WORDS)[Language];

/** A task as its card needs it. */
export interface CardTask extends TaskView {
  /** Its agent's watchers can be started from outside, so a retry may work although nothing watches the task. */
  canStartWatcher: boolean;
}

function retryButton(task: CardTask, words: Words): Button | null {
  const { can, standing, watched, retryWaits } = task;
  const inReach = task.reopenable || (standing !== "app-closed" && (watched || task.canStartWatcher));
  if (!can.retry || !inReach) return null;
  const main = standing === "stopped" && !task.beforeRetry && (task.reopenable || !task.openCommand);
  return { slot: "retry", label: retryWaits ? words.waitForReset : words.retry, path: `/tasks/${task.id}/retry`, main };
}

function cancelButton({ id, can, standing }: CardTask, words: Words): Button | null {
  const label = standing === "stopped" ? words.dismiss : words.cancel;
  if (can.cancel) return { slot: "cancel", label, path: `/tasks/${id}/cancel` };
  return can.undoCancel ? { slot: "cancel", label: words.undo, path: `/tasks/${id}/undo-cancel` } : null;
}

/** The view's own words, with the command line that ends them set apart. */
function asInTheView({ wayOn, commandLine }: CardTask): Omit<WayOn, "buttons"> {
  if (!wayOn || !commandLine) return { text: wayOn ?? "", commandLine: "" };
  return { text: wayOn.slice(0, -commandLine.length).trimEnd(), commandLine };
}

/** What the user should know, or has to do, before they press the retry button. */
function beforePressing(task: CardTask, { label }: Button, language: Language): Omit<WayOn, "buttons"> {
  const { beforeRetry, watched, agentName, openCommand, retryWaits } = task;
  const words = DASHBOARD_WORDS[language];
  const text = sentences(
    language,
    task.standing === "stalled" && STALL_WORDS[language].toPress(label),
    beforeRetry && words.thenPress(beforeRetry, label),
    retryWaits && words.limitHolds,
    !watched && !task.reopenable && words.openFirst(agentName),
    openCommand && words.toOpen,
  );
  return { text, commandLine: openCommand ?? "" };
}

/** A task's buttons, and what the card says about going on. */
export function wayOnOf(task: CardTask, language: Language): WayOn {
  const words = DASHBOARD_WORDS[language];
  const retry = retryButton(task, words);
  const buttons = [retry, cancelButton(task, words)].flatMap((button) => button ?? []);
  const withMain = (label: string, path: string, text: string): WayOn => ({
    text,
    commandLine: "",
    buttons: [{ slot: "main", label, path, main: true }, ...buttons.map((button) => ({ ...button, main: false }))],
  });
  const { action } = task;
  if (action === "resume") return { text: words.toResume, commandLine: "", buttons };
  if (action === "bypass") return withMain(words.bypass, "/bypass", words.toBypass);
  if (retry && action === "overnight" && task.watched)
    return withMain(words.keepTrying, `/tasks/${task.id}/overnight`, words.toKeepTrying);
  const hasButtonForAction = retry && (action === "overnight" || action === "retry");
  return { ...(hasButtonForAction ? beforePressing(task, retry, language) : asInTheView(task)), buttons };
}
