// Where a task stands, before any of it is put into words.
import { isOverdue } from "../core/policy/deadline.ts";
import { isRevivable, type PolicyState, pendingWait, type Wait } from "../core/policy/state.ts";
import { cancelByUser } from "../core/policy/user-commands.ts";
import { commandEvent } from "../store/commands.ts";
import { type InboxMessage, readInbox } from "../store/inbox.ts";
import { liveOwner } from "../store/owner.ts";
import { isPaused } from "../store/pause.ts";
import { resumeCommandOf } from "../store/runs.ts";
import { loadSettings } from "../store/settings.ts";
import type { StoredTask } from "./stored-tasks.ts";

/** What a task is doing. */
export type Standing =
  /** It is dead, with a verdict. */
  | "stopped"
  /** Its turn stands at an approval prompt. */
  | "approval"
  /** It has a wait that no process will act on. */
  | "unwatched"
  /** It has a wait, but its app is closed. The wait goes on once the app runs again. */
  | "app-closed"
  /** It has a wait that the user's pause holds. */
  | "paused"
  /** The quota guard holds its prompt or tool call. */
  | "guard"
  /** The user cancelled our continuation, and their queued messages wait for the reset. */
  | "holding"
  | "waiting"
  | "running"
  | "finished"
  /** Its last turn failed, and the user cancelled the wait or dismissed the verdict. */
  | "cancelled"
  | "idle";

/** A task's standing, and what follows from it. */
export interface Facts {
  standing: Standing;
  /** The state that the task's watcher would store now. */
  policy: PolicyState;
  wait: Wait | null;
  watched: boolean;
  needsYou: boolean;
  /** Which of the user's commands would do something. */
  can: { retry: boolean; cancel: boolean; undoCancel: boolean };
}

/** The cancels that wait in a task's inbox for a watcher. */
export const pendingCancels = ({ dir, record }: StoredTask, nowMs: number): InboxMessage[] =>
  readInbox(dir).filter(({ body }) => commandEvent(body, record.policy, nowMs)?.type === "cancel");

/** With no watcher to record it, a wait or a verdict can be over although it is still stored. */
function currentPolicy(task: StoredTask, watched: boolean, nowMs: number): PolicyState {
  const { queued, updatedAtMs } = task.record;
  let stored = task.record.policy;
  // Nothing takes up a headless run that was killed.
  if (!watched && resumeCommandOf(task.record) && (pendingWait(stored) || stored.turn))
    stored = { ...stored, turn: null, phase: { type: "stopped", reason: "terminated", atMs: updatedAtMs } };
  if (stored.phase.type === "idle") return stored;
  const policy = pendingCancels(task, nowMs).length > 0 ? cancelByUser(stored, queued > 0, nowMs).state : stored;
  const { phase } = policy;
  const wait = pendingWait(policy);
  // A live run has settings of its own, and judges this itself.
  if (wait && !resumeCommandOf(task.record) && isOverdue(wait, nowMs, loadSettings().settings))
    return { ...policy, phase: { type: "stopped", reason: "overdue", atMs: wait.dueAtMs } };
  if (phase.type === "sending" && !watched && nowMs > phase.confirmByMs)
    return { ...policy, phase: { type: "stopped", reason: "unconfirmed", atMs: phase.confirmByMs } };
  return policy;
}

function standingOf(task: StoredTask, policy: PolicyState, watched: boolean): Standing {
  const wait = pendingWait(policy);
  if (task.hold) return "guard";
  if (watched && policy.turn?.awaitsApproval) return "approval";
  if (policy.phase.type === "stopped") return "stopped";
  if (wait && !watched) return "unwatched";
  if (wait && task.record.hostAbsent) return "app-closed";
  if (wait?.type === "limit" && wait.holdOnly) return "holding";
  if (wait) return isPaused() && !wait.forced ? "paused" : "waiting";
  // A turn that has not yet shown whose it is may be only a chat command, so what came before it still stands.
  if (policy.finishedAtMs !== undefined) return "finished";
  if (policy.failure) return "cancelled";
  return watched && policy.turn ? "running" : "idle";
}

/** Works out where a task stands now. */
export function factsOf(task: StoredTask, nowMs: number): Facts {
  const watched = liveOwner(task.dir) !== null;
  const policy = currentPolicy(task, watched, nowMs);
  const standing = standingOf(task, policy, watched);
  const wait = pendingWait(policy);
  const runEnded = !watched && resumeCommandOf(task.record) !== undefined;
  const heldPastDue = standing === "paused" && wait !== null && nowMs >= wait.dueAtMs;
  return {
    standing,
    policy,
    wait,
    watched,
    needsYou: ["stopped", "approval", "unwatched", "app-closed"].includes(standing) || heldPastDue,
    can: {
      retry: !task.hold && !runEnded && (wait !== null || isRevivable(policy)),
      cancel: !!task.hold?.ours || standing === "stopped" || (wait !== null && standing !== "holding"),
      undoCancel:
        standing === "holding" || (standing === "cancelled" && !runEnded && policy.cancelledWait !== undefined),
    },
  };
}
