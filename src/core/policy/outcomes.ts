// The building blocks of a decision: arm a wait, stop the task, cancel its wait, or only change its state.
import { MINUTE_MS } from "../time.ts";
import type { Decision, Effect, LogEntry, Notice } from "./events.ts";
import { isHoldOnly, type PolicyState, pendingWait, type Reason, type Wait } from "./state.ts";

/** A wait counts as long from this length. A shorter one is over before anyone could act on a notification. */
export const LONG_WAIT_MS = MINUTE_MS;

/** The effect that writes one line to the task's event log. */
export const log = (entry: LogEntry): Effect => ({ type: "log", entry });

/** The effect that notifies the user. */
export const notify = (notice: Notice): Effect => ({ type: "notify", notice });

/** A decision that leads to `state`, and logs, notifies and sends nothing. */
export const noEffects = (state: PolicyState): Decision => ({ state, effects: [] });

/** Whether a wait is worth a notification. */
export const isLongWait = (wait: Wait): boolean =>
  wait.type === "limit" || wait.dueAtMs - wait.failedAtMs >= LONG_WAIT_MS;

/** Arms a wait, or changes the armed one. `event` says which in the log. */
export function arm(state: PolicyState, wait: Wait, event: "armed" | "moved" | "released"): Decision {
  const details =
    wait.type === "limit"
      ? { resetsAt: new Date(wait.reset.atMs).toISOString(), window: wait.reset.window, source: wait.reset.source }
      : { attempt: state.chain.attempts + 1 };
  // Log the time of the agent's own wait if that is sooner, since the views show that one.
  const agentsMs = event === "released" ? undefined : wait.agentDueAtMs;
  const dueAt = new Date(Math.min(wait.dueAtMs, agentsMs ?? wait.dueAtMs)).toISOString();
  return {
    state: { ...state, phase: { type: "waiting", wait } },
    effects: [log({ event, kind: wait.type, turnId: wait.turnId, dueAt, ...details })],
  };
}

/**
 * A wait that is cancelled for one of these reasons stops the task and notifies the user, because nobody has taken the
 * task over.
 */
const STOP_REASONS: Reason[] = ["session-ended", "host-gone", "model-changed", "plugin-off"];
/** For these reasons `cancel` also forgets how the last turn ended, because the conversation has gone past it. */
const MOVED_ON_REASONS: Reason[] = ["user-message", "newer-turn", "edited", "archived"];

/** Leaves the task stopped with a reason, and tells the user. `event` says in the log how it came to that. */
export function stop(
  state: PolicyState,
  reason: Reason,
  nowMs: number,
  event: "stopped" | "skipped" | "cancelled" = "stopped",
): Decision {
  return {
    state: { ...state, phase: { type: "stopped", reason, atMs: nowMs } },
    effects: [log({ event, reason, turnId: state.lastFailedTurnId }), notify({ type: "stopped", reason })],
  };
}

/** Stops the task without arming a wait, because the settings or the kind of failure rule one out. */
export const skip = (state: PolicyState, reason: Reason, nowMs: number): Decision =>
  stop(state, reason, nowMs, "skipped");

/** Ends the pending wait, if there is one. A stopped task stays so until it goes on, or the user dismisses it. */
export function cancel(state: PolicyState, reason: Reason, nowMs: number): Decision {
  const wait = pendingWait(state);
  // Do not log or notify for a `holdOnly` wait. The user has cancelled it already, and that was logged then.
  const wanted = wait && !isHoldOnly(wait);
  if (wanted && STOP_REASONS.includes(reason)) return stop(state, reason, nowMs, "cancelled");
  const movedOn = MOVED_ON_REASONS.includes(reason);
  if (!wait && !movedOn) return noEffects(state);
  const remembered = movedOn
    ? { failure: undefined, cancelledWait: undefined, looseEnd: undefined, toolWait: undefined }
    : { failure: state.failure && { ...state.failure, endedBy: wanted ? reason : "cancelled" } };
  return {
    state: { ...state, ...remembered, phase: { type: "idle" } },
    effects: wanted ? [log({ event: "cancelled", reason, turnId: wait.turnId })] : [],
  };
}

/** Puts more effects after a decision's own. */
export const withEffects = ({ state, effects }: Decision, ...more: Effect[]): Decision => ({
  state,
  effects: [...effects, ...more],
});
