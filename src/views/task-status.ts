// Works out where a task stands, without putting it into words. It asks the policy rather than repeat the policy's
// rules.

import type { Block } from "../core/guard.ts";
import { reopenObstacle, reopens } from "../core/policy/context.ts";
import { decide } from "../core/policy/decide.ts";
import type { CommandEvent } from "../core/policy/events.ts";
import {
  activeLimitWait,
  agentDueAtMs,
  isHeldByPause,
  type PolicyState,
  pendingWait,
  type ReopenObstacle,
  type Wait,
} from "../core/policy/state.ts";
import { settingsOf } from "../runtime/announce.ts";
import { storageFaultIn } from "../runtime/error-reporter.ts";
import { guardAheadOf } from "../runtime/guard-block.ts";
import { reopeningOf } from "../runtime/host.ts";
import { needsSupervisor } from "../runtime/supervisor.ts";
import { contextAt, previewReconcile } from "../runtime/unwatched.ts";
import { isStarting, liveOwner } from "../store/owner.ts";
import { supervisorDir } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { resumeCommandOf } from "../store/runs.ts";
import type { StoredTask } from "./stored-tasks.ts";

/** What a task is doing. */
export type Standing =
  /** It will not be continued, and its state has the reason. */
  | "stopped"
  /** Its turn is waiting for the user to answer an approval prompt or a question. */
  | "approval"
  /** Its turn waits on a model that has been silent for `stall.minutes`. */
  | "stalled"
  /** It has a wait that no process will act on, or its watcher was killed in a turn whose failure nobody would see. */
  | "unwatched"
  /** It has a wait, but its app is closed. The wait goes on once the app runs again. */
  | "app-closed"
  /** Its wait is due, and a dialog in the agent is in the way. */
  | "dialog"
  /** Its wait is due, and nothing is sent because its data folder takes no writes. */
  | "unwritable"
  /** It has a wait that the user's pause holds. */
  | "paused"
  /** The quota guard holds its prompt or tool call. */
  | "guard"
  /** The user cancelled our continuation, and their queued messages wait for the reset. */
  | "holding"
  | "waiting"
  | "running"
  /** Its last turn ended in a question. */
  | "question"
  /** Its last turn ended with steps of its plan open. */
  | "open-steps"
  | "finished"
  /** Its last turn failed, and the user cancelled the wait or dismissed it. */
  | "cancelled"
  | "idle";

/** A task's standing, and what follows from it. */
export interface TaskStatus {
  standing: Standing;
  /** The stored state or, for a task with no watcher, the state that reconciling it leads to. */
  policy: PolicyState;
  wait: Wait | null;
  watched: boolean;
  needsYou: boolean;
  /** Which of the user's commands would do something. */
  can: { retry: boolean; cancel: boolean; undoCancel: boolean };
  /**
   * The task is stopped and its usage limit still holds, so `retry` would wait for the reset rather than continue now.
   */
  retryWaits: boolean;
  /** It is closed, and we will reopen it when its wait is due. */
  willReopen: boolean;
  /** Why we will not reopen it, although the user has asked for that. */
  obstacle: ReopenObstacle | undefined;
  /** For an `unwritable` task, the system's error code. */
  storageFault: string | undefined;
  /** The block with which the quota guard will meet the continuation of a waiting task. */
  guardAhead: Block | null;
}

/**
 * Previews the state that reconciling a task with no watcher leads to. `watcherComing` says that a watcher will start
 * without the user doing anything.
 */
function reconciled(
  { host, dir, record, presence }: StoredTask,
  nowMs: number,
): { policy: PolicyState; watcherComing: boolean } {
  if (!pendingWait(record.policy) && !record.policy.turn && record.policy.phase.type === "idle")
    return { policy: record.policy, watcherComing: false };
  const { remedy, state } = previewReconcile(host, record, presence, nowMs);
  const wait = pendingWait(state);
  const supervised = wait !== null && needsSupervisor(wait) && liveOwner(supervisorDir(host)) !== null;
  // Date a stop that is not yet stored by the record's last update. With `nowMs`, its time would change at every look.
  const dated = remedy.type === "stop" &&
    state.phase.type === "stopped" && { ...state.phase, atMs: record.updatedAtMs };
  return {
    policy: dated ? { ...state, phase: dated } : state,
    watcherComing: remedy.type === "start" && (supervised || isStarting(dir)),
  };
}

function standingOf(
  task: StoredTask,
  policy: PolicyState,
  watched: boolean,
  watcherComing: boolean,
  needsOpening: boolean,
  nowMs: number,
): Standing {
  const wait = pendingWait(policy);
  const { turn } = policy;
  if (task.guardWait && !turn?.cancelled) return "guard";
  if (watched && turn?.awaitsApproval) return "approval";
  if (watched && turn?.stall) return "stalled";
  if (policy.phase.type === "stopped") return "stopped";
  // Require `turn.by`: until we know who started a turn, it may be only a chat command, which changes no standing.
  if (watched && turn?.by && !turn.cancelled) return "running";
  if (wait && !watched && !watcherComing) return "unwatched";
  if (!wait && !watched && turn?.by && task.presence === "loaded" && task.host.watcher && !isStarting(task.dir))
    return "unwatched";
  if (wait && needsOpening) return "app-closed";
  if (watched && wait?.dialog && nowMs >= wait.dueAtMs && !isHeldByPause(wait, isPaused())) return "dialog";
  if (wait?.type === "limit" && wait.holdOnly) return "holding";
  if (wait) return isHeldByPause(wait, isPaused()) && agentDueAtMs(wait, nowMs) === null ? "paused" : "waiting";
  if (policy.looseEnd?.asks) return "question";
  if (watched && policy.toolWait) return "running";
  if (policy.looseEnd) return "open-steps";
  // The agent was closed before its subagent had ended, so the work may not be finished.
  if (policy.toolWait?.background && policy.toolWait.on === "subagent") return "idle";
  if (policy.finishedAtMs !== undefined) return "finished";
  if (policy.failure) return "cancelled";
  return watched && turn ? "running" : "idle";
}

/** Works out where a task stands now. For a task with no watcher, call `checkPresence` first. */
export function taskStatusOf(task: StoredTask, nowMs: number): TaskStatus {
  const watched = liveOwner(task.dir) !== null;
  const { policy, watcherComing } = watched
    ? { policy: task.record.policy, watcherComing: false }
    : reconciled(task, nowMs);
  const wait = pendingWait(policy);
  const runEnded = !watched && resumeCommandOf(task.record) !== undefined;
  const context = { ...contextAt(nowMs), settings: settingsOf({ ...task.record, host: task.host }) };
  const reopening = { ...context, ...reopeningOf(task.host, task.record) };
  const closed = watched ? !!task.record.hostAbsent : ["app-closed", "terminal-lost"].includes(task.presence);
  const willReopen = closed && wait !== null && reopens(policy, reopening);
  const stored = standingOf(task, policy, watched, watcherComing, closed && !willReopen, nowMs);
  // Try a write for a wait that is due, because a watcher that cannot write cannot store that fact either.
  const isDue = wait !== null && nowMs >= wait.dueAtMs && ["waiting", "holding", "unwatched"].includes(stored);
  const storageFault = isDue ? storageFaultIn(task.dir, task.host) : undefined;
  const standing = storageFault ? "unwritable" : stored;
  const after = (command: CommandEvent): PolicyState => decide(policy, command, context).state;
  const retried = task.guardWait || runEnded ? policy : after({ type: "retry-now" });
  const mark = standing === "running" ? policy.toolWait : policy.looseEnd;
  const heldPastDue = standing === "paused" && wait !== null && nowMs >= wait.dueAtMs;
  return {
    standing,
    policy,
    wait,
    watched,
    needsYou:
      ["stopped", "approval", "unwatched", "app-closed", "dialog", "unwritable"].includes(standing) ||
      (standing === "stalled" && !policy.turn?.stall?.dismissed) ||
      heldPastDue ||
      !!mark?.needsUser,
    can: {
      retry: retried !== policy,
      cancel:
        (standing === "guard" && !!task.guardWait?.ours) ||
        after({ type: "cancel", holding: task.record.queued > 0 }) !== policy,
      undoCancel: !runEnded && after({ type: "undo-cancel" }) !== policy,
    },
    retryWaits: retried !== policy && activeLimitWait(retried)?.forced === false,
    willReopen,
    obstacle: reopenObstacle(policy, reopening),
    storageFault,
    guardAhead: wait && standing === "waiting" ? guardAheadOf(task, wait, nowMs) : null,
  };
}
