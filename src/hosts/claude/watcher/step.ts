import type { Send } from "../../../core/policy/events.ts";
import { nextQuotaReadAtMs } from "../../../core/policy/limit.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import type { Stagger } from "../../../runtime/stagger.ts";
import type { Task } from "../../../runtime/task.ts";
import { answerLetters } from "../inbox-messages.ts";
import type { ClaudeTaskState } from "../task-state.ts";
import { followTranscript } from "./follow.ts";

/** Brings a task up to date with its transcript and its inbox, and stores it. */
export function catchUp(task: Task, hostState: ClaudeTaskState, sinceMs: number): void {
  followTranscript(task, hostState, sinceMs);
  answerLetters(task, hostState);
  task.save();
}

/**
 * Drops a wait that came due while Claude Code was not running. Whoever reopens the conversation is at the keyboard,
 * and would have no moment in which to cancel.
 */
export function dropIfMissed(task: Task): void {
  const wait = pendingWait(task.state);
  if (wait && wait.dueAtMs <= Date.now()) task.dispatch({ type: "cancel", reason: "host-gone" });
}

/** Lets the clock act, and returns a continuation that is due and claimed. */
export async function advance(task: Task, turnAtMs: Stagger): Promise<Send | null> {
  const nowMs = Date.now();
  const readAtMs = nextQuotaReadAtMs(task.state);
  // Claude Code offers no way to read the quota.
  if (readAtMs !== null && readAtMs <= nowMs) task.dispatch({ type: "quota", reading: null, reset: null });
  // A turn that has only just been booked is later than `nowMs`, so the task is caught up again before it is sent to.
  return (await turnAtMs(nowMs)) < nowMs ? task.tick(nowMs) : null;
}
