// A task's view as a card: which of its words the page shows, and which buttons.
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import type { Step, TimeText } from "../messages/history.ts";
import { type Language, sentences } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import type { Group, TaskView } from "../views/task-view.ts";
import { type HistoryLine, historyLines } from "./history.ts";
import { type Button, type CardTask, wayOnOf } from "./way-on.ts";

/** A task on the page. A text that does not apply is empty. */
export interface Card {
  id: string;
  group: Group;
  status: string;
  title: string;
  /** Its folder, agent, id, time and continuations. */
  about: string;
  headline: string;
  detail: string;
  wayOn: string;
  /** A line for the user to copy into a terminal. */
  commandLine: string;
  timeLeft: string;
  /** From 0 to 1. Null unless the wait will end by itself. */
  progress: number | null;
  buttons: Button[];
  history: HistoryLine[];
}

/** How much of a task's wait has passed, from 0 to 1. */
function progressOf({ words, waitingSince, resumesAt }: TaskView, nowMs: number): number {
  const [fromMs, toMs] = [Date.parse(waitingSince ?? ""), Date.parse(resumesAt ?? "")];
  return words?.timeLeft && toMs > fromMs ? Math.min(1, Math.max(0, (nowMs - fromMs) / (toMs - fromMs))) : 1;
}

/** A task's card at `nowMs`. */
export function cardOf(task: CardTask, steps: Step[], nowMs: number, timeText: TimeText, language: Language): Card {
  const { id, group, standing, title, folder, words, finishedAt } = task;
  const wayOn = wayOnOf(task, language);
  const finish: Step[] = finishedAt ? [{ type: "finished", atMs: Date.parse(finishedAt) }] : [];
  const heldByPause = task.action !== "bypass";
  const endsByItself = standing === "waiting" || standing === "holding" || (standing === "guard" && !heldByPause);
  const statusSaysAll = standing === "finished" || standing === "running" || standing === "idle";
  return {
    id,
    group,
    status: standing === "cancelled" ? DASHBOARD_WORDS[language].cancelled : VIEW_WORDS[language].groups[group],
    title: title ?? (folder || task.shortId),
    about: [title && folder, task.agentName, task.shortId, task.history].filter(Boolean).join(" · "),
    headline: statusSaysAll ? "" : task.summary,
    detail: words?.detail ?? "",
    wayOn: sentences(language, words?.credits, wayOn.text),
    commandLine: wayOn.commandLine,
    timeLeft: words?.timeLeft ?? "",
    progress: endsByItself ? progressOf(task, nowMs) : null,
    buttons: wayOn.buttons,
    history: historyLines([...steps, ...finish], timeText, language),
  };
}
