import { type Context, reopenObstacle, reopens } from "./context.ts";
import { notSent, tellOfAbsence, tick } from "./deadline.ts";
import type { Decision, PolicyEvent } from "./events.ts";
import { applyQuota } from "./limit.ts";
import { also, arm, cancel, isLongWait, log, stop, unchanged } from "./outcomes.ts";
import { interruptFailed, modelSilent, stalledTurnEnded } from "./stall.ts";
import type { ReopenObstacle } from "./state.ts";
import { isHeldByPause, type PolicyState, pendingWait } from "./state.ts";
import {
  approvalChanged,
  turnCutOff,
  turnFailed,
  turnProgressed,
  turnStarted,
  turnSucceeded,
  turnUnanswered,
} from "./turns.ts";
import { asPlanned, cancelWait, obey } from "./user-commands.ts";

const TURN_ENDS: PolicyEvent["type"][] = [
  "turn-succeeded",
  "turn-skipped",
  "turn-interrupted",
  "turn-failed",
  "turn-cut-off",
];

/** Whether an event is the end of a turn. */
export const endsTurn = ({ type }: PolicyEvent): boolean => TURN_ENDS.includes(type);

/** Decides on a task that is out of reach. A long wait outlasts an app that closes, since apps restart by themselves. */
function taskClosed(state: PolicyState, event: Extract<PolicyEvent, { type: "closed" }>, context: Context): Decision {
  const { nowMs } = context;
  const unintended = event.mayReopen || event.terminalLost;
  if (unintended && reopens(state, context)) {
    const { phase } = state;
    if (phase.type !== "waiting" || phase.wait.agentDueAtMs === undefined) return unchanged(state);
    // The agent's own wait has ended with it.
    return unchanged({ ...state, phase: { ...phase, wait: { ...phase.wait, agentDueAtMs: undefined } } });
  }
  const wait = pendingWait(state);
  const planned = wait?.forced && asPlanned(wait, nowMs);
  // A retry that cannot be delivered must not cost the task the wait that it had.
  const retryFailed = event.cause === "unloaded" || (event.mayReopen && state.phase.type === "waiting");
  if (planned && planned.dueAtMs > nowMs && retryFailed) return arm(state, planned, "moved");
  if (wait && event.cause === "unloaded") return stop(state, event.cause, nowMs);
  const outlasts = event.mayReopen && state.phase.type === "waiting" && isLongWait(state.phase.wait);
  if (outlasts) return unchanged(state);
  const obstacle = wait && unintended && reopenObstacle(state, context);
  return obstacle ? stop(state, obstacle, nowMs) : cancel(state, event.cause, nowMs);
}

/** Decides on a task that could not be reopened. A retry that fails in this way leaves it the wait that it had. */
function notReopened(before: PolicyState, reason: ReopenObstacle, detail: string, nowMs: number): Decision {
  if (before.phase.type !== "waiting") return unchanged(before);
  const state = { ...before, reopenAsked: undefined };
  const planned = asPlanned(before.phase.wait, nowMs);
  const stands = planned && planned.dueAtMs > nowMs;
  const decision = stands ? arm(state, { ...planned, notReopened: reason }, "moved") : stop(state, reason, nowMs);
  return also(decision, log({ event: "not-reopened", detail }));
}

/** The continuation policy of every host: what one event changes, and what is to be done about it. */
export function decide(state: PolicyState, event: PolicyEvent, context: Context): Decision {
  const { phase, interrupting } = state;
  const { nowMs } = context;
  if (interrupting && (endsTurn(event) || event.type === "process-ended")) {
    const ended = { ...state, interrupting: undefined };
    // Our interrupt can leave no record. A turn that just closes is then ours too, or it would be dropped in silence.
    if (event.type === "turn-skipped" && !event.movedOn)
      return stalledTurnEnded(ended, interrupting, undefined, context);
    // The turn can also have ended by itself, just ahead of our interrupt.
    return event.type === "turn-interrupted"
      ? stalledTurnEnded(ended, interrupting, event.turnId, context)
      : decide(ended, event, context);
  }
  if (state.turn?.cancelled && endsTurn(event)) return unchanged({ ...state, turn: null });
  switch (event.type) {
    case "turn-opened":
      return unchanged({ ...state, turn: { by: null } });
    case "turn-started":
      return turnStarted(state, event.by, context);
    case "progress":
      return turnProgressed(state, context);
    case "approval":
      return approvalChanged(state, event.pending, nowMs);
    case "silence":
      return modelSilent(state, event, context);
    case "interrupt-failed":
      return interruptFailed(state);
    case "turn-succeeded":
      return turnSucceeded(state, event, context);
    case "turn-skipped":
      return event.movedOn
        ? cancel({ ...state, turn: null }, "newer-turn", nowMs)
        : unchanged({ ...state, turn: null });
    case "turn-unanswered":
      return turnUnanswered(state, context);
    case "turn-interrupted":
      return cancel({ ...state, turn: null, announceFinish: undefined }, "interrupted", nowMs);
    case "turn-failed":
      return turnFailed(state, event, context);
    case "turn-cut-off":
      return turnCutOff(state, context);
    case "model-switched":
      return unchanged({ ...state, answered: undefined });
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
      return phase.type === "waiting" ? tellOfAbsence(state, phase.wait, context) : unchanged(state);
    case "reopened": {
      // Whoever reopens a conversation is at the keyboard, and would have no moment in which to cancel a missed wait.
      // A pause gives them that moment, so the wait that it holds is kept.
      const wait = pendingWait(state);
      const missed = wait && wait.dueAtMs <= nowMs && !isHeldByPause(wait, context.paused);
      if (missed && state.failure?.cause === "cut-off") return stop(state, "cut-off", nowMs);
      return missed ? cancel(state, "host-gone", nowMs) : unchanged(state);
    }
    case "user-cancelled":
      return cancelWait(state, false, nowMs);
    case "agent-waits":
      if (phase.type !== "waiting") return unchanged(state);
      return unchanged({ ...state, phase: { ...phase, wait: { ...phase.wait, agentDueAtMs: event.untilMs } } });
    case "message-lost":
      return {
        state,
        effects: [{ type: "notify", notice: { type: "stopped", reason: event.reason, waitStands: true } }],
      };
    case "retry-now":
    case "cancel":
    case "undo-cancel":
      return obey(state, event, context);
    case "give-up":
      return pendingWait(state) ? stop(state, event.reason, nowMs) : unchanged(state);
    case "sent":
      if (phase.type !== "sending") return unchanged(state);
      return unchanged({
        ...state,
        phase: { type: "sending", wait: phase.wait, confirmByMs: nowMs + event.confirmWithinMs },
      });
    case "withdrawn":
    case "not-sent": {
      const cause = event.type === "withdrawn" ? "called-off" : event.cause;
      return phase.type === "sending" ? notSent(state, phase.wait, cause, context) : unchanged(state);
    }
    case "tick":
      return tick(state, !!event.readinessUnchecked, context);
  }
}
