// The one view of a task that `status`, the chat and the dashboard all show.

import type { Reason, Wait } from "../core/policy/state.ts";
import type { WindowName } from "../core/windows.ts";
import { clockText } from "../messages/clock.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeClosedApp, describeVerdict } from "../messages/verdicts.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { describeHold, describeWait, type WaitWords } from "../messages/waits.ts";
import { verdictFacts } from "../runtime/announce.ts";
import { type Facts, factsOf, type Standing } from "./standing.ts";
import { folderOf, type StoredTask } from "./stored-tasks.ts";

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
  /** The wait's deadline. Whether it will be met is in `standing`. */
  resumesAt: string | null;
  waitingSince: string | null;
  finishedAt: string | null;
  stoppedAt: string | null;
  /** How often we have continued it since the user's last prompt. */
  continuations: number;
  kind: Wait["type"] | "guard" | null;
  window: WindowName | null;
  queued: number;
  /** A live process is looking after the task. */
  watched: boolean;
  /** Why a stopped task was not continued. */
  reason: Reason | null;
  /** The one command that goes on, to be sent in the task. */
  command: string | null;
  can: Facts["can"];
  cwd: string;
  folder: string;
  updatedAt: string;
  /** Set for a task with a wait. */
  words: WaitWords | null;
  /** Where it stands, in a sentence or two. */
  summary: string;
  /** What the user can do about that. */
  wayOn: string | null;
  /** When it came to that, and how often we continued it: `03:12 · continued 4 times`. */
  history: string;
  /** A verdict with its way on, or that nothing watches the wait. */
  note: string | null;
}

/** How a view is to be worded. */
export interface ViewOptions {
  /** An IANA name. The default is this machine's zone. */
  timeZone?: string | undefined;
  title?: string | null;
  /** The reader is in the task's own chat. */
  here?: boolean;
}

const iso = (atMs: number | null | undefined): string | null =>
  typeof atMs === "number" ? new Date(atMs).toISOString() : null;

/** A task's wait, or the guard's hold on it, in words. */
export function waitWordsOf(
  { host, record, hold }: StoredTask,
  { standing, wait }: Facts,
  nowMs: number,
  language: Language,
  timeZone?: string,
): WaitWords | null {
  if (hold) return describeHold(hold.untilMs, nowMs, language, timeZone);
  if (!wait || standing === "approval") return null;
  const heldBy =
    standing === "paused" ? "pause" : standing === "unwatched" || standing === "app-closed" ? "absence" : undefined;
  return describeWait({ hostName: host.name, wait, queued: record.queued, heldBy }, nowMs, language, timeZone);
}

type Advice = Pick<TaskView, "wayOn" | "command"> & { cause: string | null };

function adviceFor(
  { host, record }: StoredTask,
  { standing, policy, watched }: Facts,
  language: Language,
  here = false,
): Advice {
  const words = VIEW_WORDS[language];
  const verdict = (reason: Reason): Advice =>
    describeVerdict({ ...verdictFacts({ ...record, host }), reason, closed: !watched, here }, language);
  switch (standing) {
    case "stopped":
      return verdict(policy.phase.type === "stopped" ? policy.phase.reason : "overdue");
    case "cancelled":
      return { ...verdict("cancelled"), cause: policy.cancelledWait ? words.wasCancelled : words.lastTurnFailed };
    case "approval":
      return { cause: words.approval, wayOn: words.answerApproval(host.name), command: null };
    case "unwatched":
      return { cause: words.unwatched, wayOn: words.toRearm(host.name), command: "auto-continue status" };
    case "app-closed":
      return { ...describeClosedApp(host.name, language), command: null };
    case "paused":
      return { cause: null, wayOn: words.toResume, command: "auto-continue resume" };
    case "guard":
      return { cause: null, wayOn: words.toBypass, command: "auto-continue bypass" };
    default:
      return { cause: null, wayOn: null, command: null };
  }
}

function stateOf({ standing, policy: { phase } }: Facts): TaskView["state"] {
  if (standing === "guard") return "waiting";
  if (phase.type !== "idle") return phase.type;
  return standing === "running" || standing === "approval" ? "running" : "idle";
}

function groupOf({ standing, needsYou, wait }: Facts): Group {
  if (needsYou) return "needsYou";
  if (wait || standing === "guard") return "waiting";
  return standing === "running" || standing === "finished" ? standing : "idle";
}

/** A task as it stands at `nowMs`. */
export function viewOf(task: StoredTask, nowMs: number, language: Language, options: ViewOptions = {}): TaskView {
  const { timeZone, title = null, here } = options;
  const { id, agent, cwd, queued, updatedAtMs } = task.record;
  const { hold } = task;
  const facts = factsOf(task, nowMs);
  const { standing, policy, wait } = facts;
  const { continuations = 0 } = policy;
  const stopped = standing === "stopped" && policy.phase.type === "stopped" ? policy.phase : null;
  const finishedAtMs = standing === "finished" ? policy.finishedAtMs : undefined;
  const sinceMs = hold?.sinceMs ?? wait?.failedAtMs;

  const text = VIEW_WORDS[language];
  const words = waitWordsOf(task, facts, nowMs, language, timeZone);
  const { cause, wayOn, command } = adviceFor(task, facts, language, here);
  const quiet = standing === "finished" ? text.finished : standing === "running" ? text.running : text.idle;
  const at = clockText(stopped?.atMs ?? finishedAtMs ?? sinceMs ?? updatedAtMs, nowMs, language, false, timeZone);
  return {
    id,
    shortId: task.shortId,
    agent,
    agentName: task.host.name,
    title,
    state: stateOf(facts),
    standing,
    group: groupOf(facts),
    needsYou: facts.needsYou,
    resumesAt: iso(hold?.untilMs ?? wait?.dueAtMs),
    waitingSince: iso(sinceMs),
    finishedAt: iso(finishedAtMs),
    stoppedAt: iso(stopped?.atMs),
    continuations,
    kind: hold ? "guard" : (wait?.type ?? null),
    window: wait?.type === "limit" ? wait.reset.window : null,
    queued: wait ? queued : 0,
    watched: facts.watched,
    reason: stopped?.reason ?? null,
    command,
    can: facts.can,
    cwd,
    folder: folderOf(cwd),
    updatedAt: new Date(updatedAtMs).toISOString(),
    words,
    summary: sentences(language, words?.headline, cause) || quiet,
    wayOn,
    history: [at, continuations > 0 && text.continued(continuations)].filter(Boolean).join(" · "),
    note: stopped || standing === "unwatched" ? sentences(language, cause, wayOn) : null,
  };
}
