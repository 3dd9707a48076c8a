import { basename } from "node:path";
import { isOverdue } from "../core/policy/deadline.ts";
import { pendingWait, type Reason, type Wait } from "../core/policy/state.ts";
import type { WindowName } from "../core/windows.ts";
import type { Language } from "../messages/language.ts";
import { describeReason } from "../messages/reasons.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { describeWait, type WaitWords } from "../messages/waits.ts";
import { commandEvent } from "../store/commands.ts";
import { readInbox } from "../store/inbox.ts";
import { liveOwner } from "../store/owner.ts";
import { loadSettings } from "../store/settings.ts";
import type { StoredTask } from "./stored-tasks.ts";

/** A task as every view shows it, and as `status --json` prints it. Times are ISO 8601. */
export interface TaskView {
  id: string;
  shortId: string;
  agent: string;
  /** The agent's name for display. */
  agentName: string;
  state: "waiting" | "sending" | "running" | "idle" | "stopped";
  resumesAt: string | null;
  waitingSince: string | null;
  kind: Wait["type"] | null;
  window: WindowName | null;
  queued: number;
  /** A live process is looking after the task. */
  watched: boolean;
  /** Why a stopped task was not continued. */
  reason: Reason | null;
  cwd: string;
  folder: string;
  updatedAt: string;
  words: WaitWords | null;
  /** What else the user should know: the reason in words, or that nothing watches the wait. */
  note: string | null;
}

/** The last name in a task's working folder. */
export const folderOf = (cwd: string): string => basename(cwd) || cwd;

const iso = (atMs: number): string => new Date(atMs).toISOString();

/** A task's standing. With no watcher to record it, a wait can be over although it is still stored. */
function standing(
  { dir, record: { policy } }: StoredTask,
  watched: boolean,
  nowMs: number,
): Pick<TaskView, "state" | "reason"> {
  const { phase } = policy;
  if (phase.type === "stopped") return { state: "stopped", reason: phase.reason };
  if (phase.type === "idle") return { state: watched && policy.turn ? "running" : "idle", reason: null };
  if (readInbox(dir).some(({ body }) => commandEvent(body, policy, nowMs)?.type === "cancel"))
    return { state: "idle", reason: null };
  if (isOverdue(phase.wait, nowMs, loadSettings().settings)) return { state: "stopped", reason: "overdue" };
  if (phase.type === "sending" && !watched && nowMs > phase.confirmByMs)
    return { state: "stopped", reason: "unconfirmed" };
  return { state: phase.type, reason: null };
}

export function viewOf(task: StoredTask, nowMs: number, language: Language): TaskView {
  const { id, agent, cwd, policy, queued, updatedAtMs } = task.record;
  const watched = liveOwner(task.dir) !== null;
  const { state, reason } = standing(task, watched, nowMs);
  const wait = state === "waiting" || state === "sending" ? pendingWait(policy) : null;
  const unwatched = VIEW_WORDS[language][agent === "codex" ? "unwatchedCodex" : "unwatched"];
  return {
    id,
    shortId: task.shortId,
    agent,
    agentName: task.host.name,
    state,
    resumesAt: wait && iso(wait.dueAtMs),
    waitingSince: wait && iso(wait.failedAtMs),
    kind: wait?.type ?? null,
    window: wait?.type === "limit" ? wait.reset.window : null,
    queued: wait ? queued : 0,
    watched,
    reason,
    cwd,
    folder: folderOf(cwd),
    updatedAt: iso(updatedAtMs),
    words: wait && describeWait({ hostName: task.host.name, wait, queued }, nowMs, language),
    note: reason ? describeReason(reason, language) : wait && !watched ? unwatched : null,
  };
}
