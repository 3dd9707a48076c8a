// A task's card on the page: its history, in which each chain of retries is one step, its buttons and its texts.

import type { LogEntry } from "../core/policy/events.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import { describeStep, type HistoryStep, type TimeText } from "../messages/events.ts";
import { type Language, sentences } from "../messages/language.ts";
import { STALL_WORDS, withTaskId } from "../messages/stops.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import type { LoggedEvent } from "../store/read-events.ts";
import type { Group, TaskView } from "../views/task-view.ts";

const MAX_LINES = 20;

const setsDeadline = (entry?: LogEntry): boolean => entry?.event === "armed" || entry?.event === "moved";

/** Whether an event adds nothing to those beside it. */
function isRedundant(entry: LoggedEvent, before?: LoggedEvent, after?: LoggedEvent): boolean {
  // Drop a wait's "newer-turn" ending when a failure follows it, because that failure and its new wait say the same.
  if (!setsDeadline(entry)) return entry.reason === "newer-turn" && after?.event === "failed";
  const isUsersRetry = before?.event === "user-retry" && Date.parse(String(entry.dueAt)) <= Date.parse(entry.at);
  return isUsersRetry || setsDeadline(after);
}

/**
 * Whether three events make one retry: a failure, a short wait or a probe, and our automatic continuation. A wait for a
 * known reset does not count.
 */
const isRetry = (failed: LoggedEvent, wait?: LoggedEvent, end?: LoggedEvent): boolean =>
  failed.event === "failed" &&
  (wait?.kind === "retry" || wait?.source === "estimate") &&
  end?.event === "resumed" &&
  !end.forced;

/** Turns milestones, oldest first, into steps. Retries in a row become one step, with a count. */
export function foldHistory(milestones: LoggedEvent[]): HistoryStep[] {
  const entries = milestones.filter((entry, at) => !isRedundant(entry, milestones[at - 1], milestones[at + 1]));
  const steps: HistoryStep[] = [];
  for (let at = 0; at < entries.length; at++) {
    const [entry, wait, end] = entries.slice(at, at + 3) as [LoggedEvent, LoggedEvent?, LoggedEvent?];
    const atMs = Date.parse(entry.at);
    const last = steps.at(-1);
    const chain = last?.type === "retries" ? last : undefined;
    const isKnownFailure =
      entry.event === "failed" &&
      chain?.failures.some(({ kind, cause }) => kind === entry.kind && cause === entry.cause);
    if (end && isRetry(entry, wait, end)) {
      const retries = chain ?? { type: "retries", atMs, count: 0, lastAtMs: atMs, failures: [] };
      retries.count++;
      retries.lastAtMs = Date.parse(end.at);
      if (!isKnownFailure) retries.failures.push(entry);
      if (!chain) steps.push(retries);
      at += 2;
    } else if (!isKnownFailure) {
      steps.push({ type: "event", atMs, entry });
    }
  }
  return steps;
}

/** A line of a history on the page. */
type HistoryLine = Record<"time" | "text", string>;

/** The latest steps in words. A line that only repeats the one before it is left out. */
export function historyLines(steps: HistoryStep[], timeText: TimeText, language: Language): HistoryLine[] {
  const told = steps
    .map((step) => ({ atMs: step.atMs, text: describeStep(step, timeText, language) }))
    .filter(({ text }, at, all) => text !== all[at - 1]?.text);
  const lines = told.slice(-MAX_LINES).map(({ atMs, text }) => ({ time: timeText(atMs), text }));
  const earlier = told.length - lines.length;
  return earlier > 0 ? [{ time: "", text: DASHBOARD_WORDS[language].earlier(earlier) }, ...lines] : lines;
}

/**
 * A button that posts to `path`. A new button with the same `slot` reuses the old one's element, and so keeps the
 * focus.
 */
export interface Button {
  slot: string;
  label: string;
  path: string;
  /** Highlights the button, because pressing it is all that the task needs to go on. */
  main?: boolean;
}

/** How the user can go on from a card. */
interface WayOn {
  text: string;
  /** A line to run in a terminal. It follows the text. */
  commandLine: string;
  buttons: Button[];
}

type Words = (typeof DASHBOARD_WORDS)[Language];

/** A task as its card needs it. */
interface CardTask extends TaskView {
  /** Whether we can start a watcher for this agent. If so, a retry may work although nothing watches the task. */
  canStartWatcher: boolean;
}

function retryButton(task: CardTask, words: Words): Button | null {
  const { can, standing, watched, retryWaits } = task;
  const inReach =
    task.reopenable ||
    (standing !== "app-closed" && !(watched && task.openCommand) && (watched || task.canStartWatcher));
  if (!can.retry || !inReach) return null;
  const main = standing === "stopped" && !task.beforeRetry && (task.reopenable || !task.openCommand);
  return { slot: "retry", label: retryWaits ? words.waitForReset : words.retry, path: `/tasks/${task.id}/retry`, main };
}

function cancelButton({ id, can, standing }: CardTask, words: Words): Button | null {
  const dismisses = ["stopped", "question", "open-steps"].includes(standing) || (standing === "stalled" && !can.retry);
  const label = dismisses ? words.dismiss : words.cancel;
  if (can.cancel) return { slot: "cancel", label, path: `/tasks/${id}/cancel` };
  return can.undoCancel ? { slot: "cancel", label: words.undo, path: `/tasks/${id}/undo-cancel` } : null;
}

/** Splits the view's `wayOn` into its text and the `commandLine` at its end, which the page shows as code. */
function splitWayOn({ wayOn, commandLine }: CardTask): Omit<WayOn, "buttons"> {
  if (!wayOn || !commandLine) return { text: wayOn ?? "", commandLine: "" };
  return { text: wayOn.slice(0, -commandLine.length).trimEnd(), commandLine };
}

/** What the user should know, or has to do, before they press the retry button. */
function retryInstructions(task: CardTask, { label }: Button, language: Language): Omit<WayOn, "buttons"> {
  const { beforeRetry, watched, agentName, openCommand, retryWaits } = task;
  const words = DASHBOARD_WORDS[language];
  const text = sentences(
    language,
    task.standing === "stalled" && STALL_WORDS[language].toPress(label),
    beforeRetry && words.thenPress(beforeRetry, label),
    retryWaits && words.limitHolds,
    !watched && !task.reopenable && withTaskId(words.openFirst(agentName), openCommand ? undefined : task.id, language),
    openCommand && words.toOpen,
  );
  return { text, commandLine: openCommand ?? "" };
}

/**
 * Chooses a task's buttons, and the text that tells the user how to go on. Where the terminal and the chat name a command
 * to type, a card has a button.
 */
function wayOnOf(task: CardTask, language: Language): WayOn {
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
  return { ...(hasButtonForAction ? retryInstructions(task, retry, language) : splitWayOn(task)), buttons };
}

/** The way on as a task's card words it, for the answer to a press. Null if its buttons say it all. */
export function wayOnText(task: CardTask, language: Language): string | null {
  const { text, commandLine } = wayOnOf(task, language);
  return [text, commandLine].filter(Boolean).join(" ") || null;
}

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

/**
 * Moves the deadline in a waiting task's history to the one on its card. The log has the wait's own, and cannot know
 * that the quota guard will hold the task for longer.
 */
function withCardsDeadline(steps: HistoryStep[], { standing, resumesAt }: TaskView): HistoryStep[] {
  if (standing !== "waiting" || !resumesAt) return steps;
  // Look no further back than the user's retry, whose wait has no line of its own.
  const last = steps.findLast(
    (step) => step.type === "event" && (setsDeadline(step.entry) || step.entry.event === "user-retry"),
  );
  return steps.map((step) =>
    step === last && step.type === "event" ? { ...step, entry: { ...step.entry, dueAt: resumesAt } } : step,
  );
}

/** A task's card at `nowMs`. */
export function cardOf(
  task: CardTask,
  steps: HistoryStep[],
  nowMs: number,
  timeText: TimeText,
  language: Language,
): Card {
  const { id, group, standing, title, folder, words, finishedAt } = task;
  const wayOn = wayOnOf(task, language);
  const finish: HistoryStep[] = finishedAt ? [{ type: "finished", atMs: Date.parse(finishedAt) }] : [];
  const heldByPause = task.action !== "bypass";
  const endsByItself = standing === "waiting" || standing === "holding" || (standing === "guard" && !heldByPause);
  const statusSaysAll = ["finished", "running", "idle"].includes(standing) && !task.waitsOn;
  return {
    id,
    group,
    status:
      standing === "cancelled"
        ? DASHBOARD_WORDS[language][task.dismissed ? "dismissed" : "cancelled"]
        : VIEW_WORDS[language].groups[group],
    title: title ?? (folder || task.shortId),
    about: [title && folder, task.agentName, task.shortId, task.history].filter(Boolean).join(" · "),
    headline: statusSaysAll ? "" : task.summary,
    detail: words?.detail ?? "",
    wayOn: sentences(language, words?.credits, wayOn.text),
    commandLine: wayOn.commandLine,
    timeLeft: words?.timeLeft ?? "",
    progress: endsByItself ? progressOf(task, nowMs) : null,
    buttons: wayOn.buttons,
    history: historyLines([...withCardsDeadline(steps, task), ...finish], timeText, language),
  };
}
