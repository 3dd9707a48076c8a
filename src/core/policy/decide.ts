// The policy's entry point. `decide` passes each event to its rule, and has the rules for a task that is closed or
// reopened.

import { type Context, reopenObstacle, reopens } from "./context.ts";
import { dialogChanged, notifyTaskNotOpen, notSent, tick } from "./deadline.ts";
import type { Decision, PolicyEvent } from "./events.ts";
import { applyQuota, limitWait } from "./limit.ts";
import { toolAwaited } from "./loose-ends.ts";
import { arm, cancel, isLongWait, log, noEffects, notify, stop, withEffects } from "./outcomes.ts";
import { interruptFailed, modelSilent, stalledTurnEnded, stallMs } from "./stall.ts";
import { isHeldByPause, type PolicyState, pendingWait, type ReopenObstacle, type Wait } from "./state.ts";
import {
  approvalChanged,
  turnCutOff,
  turnFailed,
  turnProgressed,
  turnStarted,
  turnSucceeded,
  turnUnanswered,
} from "./turns.ts";
import { applyCommand, cancelWait, waitBeforeRetry } from "./user-commands.ts";

const TURN_ENDS: PolicyEvent["type"][] = [
  "turn-succeeded",
  "turn-skipped",
  "turn-interrupted",
  "turn-failed",
  "turn-cut-off",
];

/** Whether an event is the end of a turn. */
export const endsTurn = ({ type }: PolicyEvent): boolean => TURN_ENDS.includes(type);

/**
 * Decides on a task that has been closed. A long wait is kept when the app closes, since apps restart by themselves.
 */
function taskClosed(state: PolicyState, event: Extract<PolicyEvent, { type: "closed" }>, context: Context): Decision {
  const { nowMs } = context;
  const unintended = event.mayReopen || event.terminalLost;
  if (unintended && reopens(state, context)) {
    const { phase } = state;
    if (phase.type !== "waiting" || phase.wait.agentDueAtMs === undefined) return noEffects(state);
    // Clear `agentDueAtMs`, since the agent's own wait ended when the agent closed.
    return arm(state, { ...phase.wait, agentDueAtMs: undefined }, "moved");
  }
  const wait = pendingWait(state);
  const planned = wait?.forced && waitBeforeRetry(wait, nowMs);
  // If the user's retry cannot be delivered, go back to the wait that the task had before it.
  const retryFailed = event.cause === "unloaded" || (event.mayReopen && state.phase.type === "waiting");
  if (planned && planned.dueAtMs > nowMs && retryFailed) return arm(state, planned, "moved");
  if (wait && event.cause === "unloaded") return stop(state, event.cause, nowMs);
  const outlasts = event.mayReopen && state.phase.type === "waiting" && isLongWait(state.phase.wait);
  if (outlasts) return noEffects(state);
  const obstacle = wait && unintended && reopenObstacle(state, context);
  const ended = obstacle ? stop(state, obstacle, nowMs) : cancel(state, event.cause, nowMs);
  const { phase } = ended.state;
  if (state.phase.type !== "waiting" || phase.type !== "stopped" || event.cause === "plugin-off") return ended;
  const closedWait = waitBeforeRetry({ ...state.phase.wait, agentDueAtMs: undefined }, nowMs);
  return { ...ended, state: { ...ended.state, phase: { ...phase, closedWait } } };
}

/** The wait that a closed task takes up if the user opens it now. Null once its deadline has passed. */
export function waitToTakeUp(
  state: PolicyState,
  { nowMs, settings }: Pick<Context, "nowMs" | "settings">,
): Wait | null {
  const { phase, failure, lastFailedTurnId: turnId } = state;
  if (phase.type !== "stopped") return null;
  let wait = phase.closedWait;
  // Build a usage limit's wait anew if an earlier release ended it, as in the restart that an upgrade needs.
  if (!wait && turnId && failure?.reset && ["session-ended", "host-gone"].includes(phase.reason))
    wait = limitWait({ turnId, failedAtMs: failure.atMs, stoppedAtMs: failure.atMs }, failure.reset, settings);
  return wait && wait.dueAtMs > nowMs ? wait : null;
}

/**
 * Decides on a task that could not be reopened. If it was the user's retry that failed, the task goes back to its
 * earlier wait.
 */
function notReopened(before: PolicyState, reason: ReopenObstacle, detail: string, nowMs: number): Decision {
  if (before.phase.type !== "waiting") return noEffects(before);
  const state = { ...before, reopenAsked: undefined };
  const planned = waitBeforeRetry(before.phase.wait, nowMs);
  const stands = planned && planned.dueAtMs > nowMs;
  const decision = stands ? arm(state, { ...planned, notReopened: reason }, "moved") : stop(state, reason, nowMs);
  return withEffects(decision, log({ event: "not-reopened", detail }));
}

/** The continuation policy of every host: what one event changes, and what is to be done about it. */
export function decide(state: PolicyState, event: PolicyEvent, context: Context): Decision {
  const { phase, interrupting } = state;
  const { nowMs } = context;
  if (interrupting && (endsTurn(event) || event.type === "process-ended")) {
    const ended = { ...state, interrupting: undefined };
    // Treat a turn that just closes as ended by our interrupt, which can leave no record. Otherwise the task would be
    // dropped in silence.
    if (event.type === "turn-skipped" && !event.movedOn)
      return stalledTurnEnded(ended, interrupting, undefined, context);
    // Handle any other ending as usual: the turn ended by itself, just ahead of our interrupt.
    return event.type === "turn-interrupted"
      ? stalledTurnEnded(ended, interrupting, event.turnId, context)
      : decide(ended, event, context);
  }
  if (state.turn?.cancelled && endsTurn(event)) return noEffects({ ...state, turn: null });
  switch (event.type) {
    case "turn-opened":
      return noEffects({ ...state, turn: { by: null } });
    case "turn-started":
      return turnStarted(state, event, context);
    case "progress":
      return turnProgressed(state, context);
    case "approval":
      return approvalChanged(state, event.pending, nowMs);
    case "silence":
      return modelSilent(state, event, context);
    case "tool-wait":
      return toolAwaited(state, event, stallMs(context.settings), context);
    case "plan":
      return noEffects({ ...state, steps: event.steps });
    case "interrupt-failed":
      return interruptFailed(state);
    case "turn-succeeded":
      return turnSucceeded(state, event, context);
    case "turn-skipped":
      return event.movedOn
        ? cancel({ ...state, turn: null }, "newer-turn", nowMs)
        : noEffects({ ...state, turn: null });
    case "turn-unanswered":
      return turnUnanswered(state, context);
    case "turn-interrupted":
      return cancel({ ...state, turn: null, announceFinish: undefined }, "interrupted", nowMs);
    case "turn-failed":
      return turnFailed(state, event, context);
    case "turn-cut-off":
      return turnCutOff(state, context);
    case "model-switched":
      return noEffects({ ...state, answered: undefined });
    case "process-ended":
      return stop({ ...state, turn: null, finishedAtMs: undefined }, event.cause, nowMs);
    case "quota":
      return applyQuota(state, event.reading, event.reset, context);
    case "moved-on":
      return cancel(state, event.cause, nowMs);
    case "closed":
      return taskClosed(state, event, context);
    case "not-reopened":
      return notReopened(state, event.reason, event.detail, nowMs);
    case "needs-opening":
      return phase.type === "waiting" ? notifyTaskNotOpen(state, phase.wait, context) : noEffects(state);
    case "reopened": {
      const closedWait = waitToTakeUp(state, context);
      if (closedWait) return arm(state, closedWait, "armed");
      // End a wait that fell due while the conversation was closed. The user is at the keyboard, and would have no time
      // to cancel it. Keep a wait that a pause holds, since the pause gives them that time.
      const wait = pendingWait(state);
      const missed = wait && wait.dueAtMs <= nowMs && !isHeldByPause(wait, context.paused);
      if (missed && state.failure?.cause === "cut-off") return stop(state, "cut-off", nowMs);
      return missed ? cancel(state, "host-gone", nowMs) : noEffects(state);
    }
    case "user-cancelled":
      return cancelWait(state, false, nowMs);
    case "agent-waits":
      if (phase.type !== "waiting" || phase.wait.agentDueAtMs === event.untilMs) return noEffects(state);
      return arm(state, { ...phase.wait, agentDueAtMs: event.untilMs }, "moved");
    case "dialog":
      return dialogChanged(state, event, nowMs);
    case "message-lost":
      return {
        state,
        effects: [notify({ type: "stopped", reason: event.reason, waitStands: true })],
      };
    case "retry-now":
    case "cancel":
    case "undo-cancel":
      return applyCommand(state, event, context);
    case "give-up":
      return pendingWait(state) ? stop(state, event.reason, nowMs) : noEffects(state);
    case "sent":
      if (phase.type !== "sending") return noEffects(state);
      return noEffects({
        ...state,
        phase: { type: "sending", wait: phase.wait, confirmByMs: nowMs + event.confirmWithinMs },
      });
    case "withdrawn":
    case "not-sent": {
      const cause = event.type === "withdrawn" ? "called-off" : event.cause;
      return phase.type === "sending" ? notSent(state, phase.wait, cause, context) : noEffects(state);
    }
    case "tick":
      return tick(state, !!event.readinessUnchecked, context);
  }
}
