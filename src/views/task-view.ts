// The one view of a task that `status`, the chat and the dashboard all show, and its lines of text for the first two.

import { questionIn } from "../core/failures/endings.ts";
import {
  agentDueAtMs,
  type Reason,
  type Steps,
  type ToolKind,
  timesContinued,
  type Wait,
} from "../core/policy/state.ts";
import type { WindowName } from "../core/quota.ts";
import { plain } from "../core/terminal-text.ts";
import { clockText } from "../messages/clock.ts";
import { BACKLOG_WORDS } from "../messages/headless.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeLooseEnd, describeToolWait } from "../messages/loose-ends.ts";
import { CONFIG_WORDS } from "../messages/settings.ts";
import {
  type Action,
  type Advice,
  describeClosedApp,
  describeObstacle,
  describeStall,
  describeStop,
  withAction,
  withOpenCommand,
  withTaskId,
} from "../messages/stops.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { describeGuardWait, describeWait, REOPEN_WORDS, type WaitWords } from "../messages/waits.ts";
import { lastReplyOf, replyLine } from "../runtime/activity.ts";
import { stallFacts, stopFacts } from "../runtime/announce.ts";
import { lackingVariables, reopeningOf } from "../runtime/host.ts";
import { isPaused } from "../store/pause.ts";
import { type BacklogPlace, backlogPlaceOf } from "../store/runs.ts";
import { pausingProblem } from "../store/settings.ts";
import { folderOf, type StoredTask } from "./stored-tasks.ts";
import { type Standing, type TaskStatus, taskStatusOf } from "./task-status.ts";

/** The groups in which tasks are shown, in their order. */
export const GROUPS = ["needsYou", "waiting", "running", "finished", "idle"] as const;
export type Group = (typeof GROUPS)[number];

/** A task as every view shows it, and as `status --json` prints it. Times are ISO 8601. */
export interface TaskView {
  id: string;
  shortId: string;
  agent: string;
  /** The agent's name for display. */
  agentName: string;
  /** The user's own text, from the host. */
  title: string | null;
  state: "waiting" | "sending" | "running" | "idle" | "stopped";
  /** `state` in more detail. */
  standing: Standing;
  group: Group;
  /** The task will not go on until the user acts. */
  needsYou: boolean;
  /** It had stopped, and the user has dismissed it. Its `standing` is `cancelled`. */
  dismissed: boolean;
  /** The wait's deadline. Whether it will be met is in `standing`. */
  resumesAt: string | null;
  waitingSince: string | null;
  /** For a stalled turn, when the model fell silent. Time in which the machine slept is left out. */
  silentSince: string | null;
  /** A tool that a running task has waited on for `stall.minutes`, or has left running in the background. */
  waitsOn: { kind: ToolKind; since: string; background: boolean } | null;
  /** How far the plan had got, if the last turn left steps of it open. */
  steps: Steps | null;
  /** The question with which the last turn ended, read from the transcript. */
  question: string | null;
  finishedAt: string | null;
  stoppedAt: string | null;
  /** How many continuations have started since the user's last prompt, without their own retries that were refused. */
  continuations: number;
  /** For a prompt of `run --each`, its place in the list. */
  backlog: BacklogPlace | null;
  kind: Wait["type"] | "guard" | null;
  window: WindowName | null;
  queued: number;
  /** A live process is looking after the task. */
  watched: boolean;
  /** Why a stopped task was not continued. */
  reason: Reason | null;
  /** The command that would continue the task, to be sent in its chat. */
  command: string | null;
  /** `command` as a code, if it is one for which the dashboard has a button. */
  action: Action | null;
  can: TaskStatus["can"];
  /** `retry` would arm a wait for a usage limit that still holds, rather than continue now. */
  retryWaits: boolean;
  /** What the user has to do first for a retry to work. Null if a retry alone may do. */
  beforeRetry: string | null;
  /** For a task in a terminal that may be closed, the line that opens it. */
  openCommand: string | null;
  /** If the task is closed, `retry` will try to reopen it in the background. */
  reopenable: boolean;
  cwd: string;
  folder: string;
  updatedAt: string;
  /** Set for a task with a wait. */
  words: WaitWords | null;
  /** Where it stands, in a sentence or two. */
  summary: string;
  /** What the user can do about that. */
  wayOn: string | null;
  /** The line for a terminal with which `wayOn` ends. */
  commandLine: string | null;
  /** When it reached its standing, and how often a continuation got through: `03:12 · continued 4 times`. */
  history: string;
  /** For a stopped or unwatched task, the cause and `wayOn` as one text. */
  note: string | null;
}

/** How a view is to be worded. */
export interface ViewOptions {
  /** An IANA name. The default is this machine's zone. */
  timeZone?: string | undefined;
  title?: string | null;
  /** The reader is in the task's own chat. */
  here?: boolean;
  /** The text goes to the notifier, which may keep it or pass it on, so it quotes nothing that the agent has said. */
  inNotification?: boolean | undefined;
}

const QUESTION_LENGTH = 200;

/** The standings in which a turn is open. */
const IN_A_TURN: Standing[] = ["running", "approval", "stalled"];

/** The standings in which a wait does not end at its deadline, unless the user acts. */
const OBSTRUCTED: Standing[] = ["unwatched", "app-closed", "dialog", "unwritable"];

/** A time in ISO 8601 for JSON output, or null if there is none. */
export const isoTime = (atMs: number | null | undefined): string | null =>
  typeof atMs === "number" ? new Date(atMs).toISOString() : null;

/** When a task's wait, or the guard's hold on it, ends. Null if it has neither. */
export function resumesAtMs(
  { guardWait }: StoredTask,
  { standing, wait, guardAhead }: TaskStatus,
  nowMs: number,
): number | null {
  if (guardWait && standing === "guard") return guardWait.untilMs;
  return wait && (guardAhead?.untilMs ?? agentDueAtMs(wait, nowMs) ?? wait.dueAtMs);
}

/** A task's wait, or the guard's hold on it, in words. */
export function waitWordsOf(
  { host, record, guardWait }: StoredTask,
  { standing, wait, guardAhead }: TaskStatus,
  nowMs: number,
  language: Language,
  timeZone?: string,
): WaitWords | null {
  if (guardWait && standing === "guard")
    return describeGuardWait({ ...guardWait, paused: guardWait.ours && isPaused() }, nowMs, language, timeZone);
  if (!wait || IN_A_TURN.includes(standing)) return null;
  const heldBy = standing === "paused" ? "pause" : OBSTRUCTED.includes(standing) ? "absence" : undefined;
  return describeWait(
    { hostName: host.name, wait, queued: record.queued, heldBy, guardUntilMs: guardAhead?.untilMs },
    nowMs,
    language,
    timeZone,
  );
}

/** Says why a task has its standing, and what the user can do about it. */
function adviceFor(
  { host, record, guardWait }: StoredTask,
  { standing, policy, wait, watched, willReopen, obstacle, storageFault = "", guardAhead }: TaskStatus,
  language: Language,
  { nowMs, here = false, question }: { nowMs: number; here?: boolean; question: string | null },
): Partial<Advice> {
  const words = VIEW_WORDS[language];
  // Do not suggest `overnight` for a task that the user cancelled. `persistent` words the stop as if that mode were on.
  const dismissed = standing === "cancelled" && { persistent: true };
  const facts = { ...dismissed, dialogKind: wait?.dialogKind, closed: !watched, here };
  const stopped = (reason: Reason): Advice =>
    describeStop({ ...stopFacts({ ...record, host }), ...facts, reason }, language);
  const toResume = pausingProblem()
    ? { wayOn: CONFIG_WORDS[language].toFix, command: "auto-continue config" }
    : { wayOn: words.toResume, ...withAction("resume") };
  switch (standing) {
    case "stopped":
      return stopped(policy.phase.type === "stopped" ? policy.phase.reason : "overdue");
    case "cancelled": {
      // `endedBy` is missing from the records of earlier releases, so fall back to a general cause.
      const endedBy = policy.failure?.endedBy ?? (policy.cancelledWait && "cancelled");
      return endedBy ? stopped(endedBy) : { ...stopped("cancelled"), cause: words.lastTurnFailed };
    }
    case "dialog":
      return stopped("dialog");
    case "unwritable":
      return { cause: words.unwritable(host.dataDir(), storageFault), wayOn: words.toFreeSpace };
    case "approval":
      return { cause: words.approval, wayOn: withTaskId(words.answerApproval(host.name), record.id, language) };
    case "unwatched": {
      const toRearm = withOpenCommand(words.toRearm(host.name), host.openCommand?.(record), language, record.id);
      const notReopened =
        wait?.notReopened && describeObstacle(wait.notReopened, lackingVariables(host, record), language);
      const cause = notReopened ?? (wait ? words.unwatched : words.unwatchedTurn);
      return { cause, ...toRearm, command: "auto-continue status" };
    }
    case "app-closed":
      return {
        ...describeClosedApp({ hostName: host.name, openCommand: host.openCommand?.(record) }, language),
        ...(obstacle && { cause: describeObstacle(obstacle, lackingVariables(host, record), language) }),
      };
    case "running":
      return policy.toolWait ? describeToolWait(policy.toolWait, host.name, nowMs, language) : {};
    case "question":
    case "open-steps": {
      const openCommand = watched ? undefined : host.openCommand?.(record);
      return describeLooseEnd(policy.looseEnd ?? {}, { hostName: host.name, openCommand, question }, language);
    }
    case "paused":
      return toResume;
    case "guard":
      return guardWait?.ours && isPaused() ? toResume : { wayOn: words.toBypass, ...withAction("bypass") };
    default:
      if (guardAhead) return { wayOn: words.toBypass, ...withAction("bypass") };
      return willReopen ? withOpenCommand(REOPEN_WORDS[language].willReopen, host.openCommand?.(record), language) : {};
  }
}

function stateOf({ standing, policy: { phase } }: TaskStatus): TaskView["state"] {
  if (standing === "guard") return "waiting";
  return IN_A_TURN.includes(standing) ? "running" : phase.type;
}

function groupOf({ standing, needsYou, wait }: TaskStatus): Group {
  if (needsYou) return "needsYou";
  if (standing === "running" || standing === "finished") return standing;
  if (standing === "stalled") return "running";
  return wait || standing === "guard" ? "waiting" : "idle";
}

/** The question with which a task's last reply ends. It is read from the transcript each time, since we store no reply. */
function questionOf({ host, record }: StoredTask): string | null {
  const question = questionIn(lastReplyOf(host, record) ?? "");
  return question && replyLine(question, QUESTION_LENGTH);
}

/** A task as it stands at `nowMs`. */
export function viewOf(task: StoredTask, nowMs: number, language: Language, options: ViewOptions = {}): TaskView {
  const { timeZone, title = null, here, inNotification } = options;
  const { id, agent, cwd, queued, updatedAtMs } = task.record;
  const status = taskStatusOf(task, nowMs);
  const guardWait = status.standing === "guard" ? task.guardWait : undefined;
  const { standing, policy, wait } = status;
  const continued = timesContinued(policy);
  const stopped = standing === "stopped" && policy.phase.type === "stopped" ? policy.phase : null;
  const finishedAtMs = standing === "finished" ? policy.finishedAtMs : undefined;
  const failure = standing === "cancelled" ? policy.failure : undefined;
  const sinceMs = guardWait?.sinceMs ?? wait?.failedAtMs;

  const mayBeClosed = !status.watched || !!task.record.hostAbsent;

  const backlog = backlogPlaceOf(task.record) ?? null;
  const place = backlog && BACKLOG_WORDS[language].place(backlog.position, backlog.total);
  const text = VIEW_WORDS[language];
  const words = waitWordsOf(task, status, nowMs, language, timeZone);
  const stall = standing === "stalled" ? stallFacts({ ...task.record, host: task.host }) : undefined;
  const toolWait = standing === "running" ? policy.toolWait : undefined;
  const looseEnd = standing === "question" || standing === "open-steps" ? policy.looseEnd : undefined;
  const question = looseEnd?.asks && !inNotification ? questionOf(task) : null;
  const advice = stall
    ? describeStall(stall, nowMs, language, timeZone)
    : adviceFor(task, status, language, { nowMs, here, question });
  const { cause, wayOn = null, command = null, action = null, commandLine = null, beforeRetry = null } = advice;
  const quiet = standing === "finished" ? text.finished : standing === "running" ? text.running : text.idle;
  const at = clockText(
    stopped?.atMs ??
      finishedAtMs ??
      stall?.sinceMs ??
      toolWait?.sinceMs ??
      (looseEnd && policy.finishedAtMs) ??
      sinceMs ??
      failure?.stoppedAtMs ??
      failure?.atMs ??
      updatedAtMs,
    nowMs,
    language,
    false,
    timeZone,
  );
  return {
    id,
    shortId: task.shortId,
    agent,
    agentName: task.host.name,
    title,
    state: stateOf(status),
    standing,
    group: groupOf(status),
    needsYou: status.needsYou,
    dismissed: !["cancelled", "interrupted", undefined].includes(failure?.endedBy),
    resumesAt: isoTime(resumesAtMs(task, status, nowMs)),
    waitingSince: isoTime(sinceMs),
    silentSince: isoTime(stall?.sinceMs),
    waitsOn: toolWait
      ? { kind: toolWait.on, since: new Date(toolWait.sinceMs).toISOString(), background: !!toolWait.background }
      : null,
    steps: looseEnd?.steps ?? null,
    question,
    finishedAt: isoTime(finishedAtMs),
    stoppedAt: isoTime(stopped?.atMs),
    continuations: policy.continuations ?? 0,
    backlog,
    kind: guardWait ? "guard" : (wait?.type ?? null),
    window: guardWait?.window ?? (wait?.type === "limit" ? wait.reset.window : null),
    queued: wait ? queued : 0,
    watched: status.watched,
    reason: stopped?.reason ?? null,
    command,
    action,
    can: status.can,
    retryWaits: status.retryWaits,
    beforeRetry,
    openCommand: (mayBeClosed && task.host.openCommand?.(task.record)) || null,
    reopenable: mayBeClosed && reopeningOf(task.host, task.record).reopening === "possible",
    cwd,
    folder: folderOf(cwd),
    updatedAt: new Date(updatedAtMs).toISOString(),
    words,
    summary: sentences(language, words?.headline, cause) || quiet,
    wayOn,
    commandLine,
    history: [place, at, continued > 0 && text.continued(continued)].filter(Boolean).join(" · "),
    note: stopped || standing === "unwatched" ? sentences(language, cause, wayOn) : null,
  };
}

/** Names a task in a sentence: `"Fix the tests" (api)`, or `0199aaaa (api)` if it has no title. */
export const taskName = ({ shortId, folder, title }: Pick<TaskView, "shortId" | "folder" | "title">): string =>
  plain([title ? `"${title}"` : shortId, folder && `(${folder})`].filter(Boolean).join(" "));

/** A task's first line in a list: its id, title, folder, agent, time and continuations. */
export const taskHeading = ({ shortId, title, folder, agentName, history }: TaskView): string =>
  `${shortId}  ${plain([title, folder, agentName, history].filter(Boolean).join(" · "))}`;

/** The lines that say where a task stands and how to go on. */
export function taskDetails({ summary, wayOn, words }: TaskView, language: Language): string[] {
  if (!words) return [plain(sentences(language, summary, wayOn))];
  const countdown = [words.detail, words.timeLeft].filter(Boolean).join(" · ");
  return [summary, countdown, words.credits, wayOn].flatMap((line) => (line ? plain(line) : []));
}

/** A task's entry in a list that has a heading for each group. */
export function taskEntry(task: TaskView, language: Language): string[] {
  const details = task.words || task.wayOn || task.waitsOn ? taskDetails(task, language) : [];
  return [`  ${taskHeading(task)}`, ...details.map((line) => `${" ".repeat(task.shortId.length + 4)}${line}`)];
}
