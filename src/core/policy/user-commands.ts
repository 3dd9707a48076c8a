// What the user's `retry`, `cancel` and its undo do. A command that does not apply returns the very same state, which is
// how the commands and the views know that it would be refused.

import { type Context, reopens } from "./context.ts";
import { isOverdue, waitRuledOut } from "./deadline.ts";
import type { CommandEvent, Decision, Effect } from "./events.ts";
import { limitWait } from "./limit.ts";
import { arm, cancel, log, noEffects } from "./outcomes.ts";
import { cancelInterrupt, retryStalled } from "./stall.ts";
import { activeLimitWait, INITIAL_STATE, isRevivable, type PolicyState, pendingWait, type Wait } from "./state.ts";

const withEffectFirst = (first: Effect, { state, effects }: Decision): Decision => ({
  state,
  effects: [first, ...effects],
});

/** Clears `holdOnly`, so that a wait which the user had cancelled sends our continuation again. */
const withContinuation = (wait: Wait): Wait => (wait.type === "limit" ? { ...wait, holdOnly: undefined } : wait);

/** A wait as it was before the user asked to retry now. Undefined if their retry is what armed it. */
export function waitBeforeRetry(wait: Wait, nowMs: number): Wait | undefined {
  if (!wait.forced) return wait;
  if (wait.plannedAtMs === undefined) return undefined;
  const planned = { ...wait, dueAtMs: wait.plannedAtMs, forced: false, staggered: undefined, plannedAtMs: undefined };
  return planned.type === "limit" ? { ...planned, released: planned.released && planned.dueAtMs <= nowMs } : planned;
}

/** Continues a task that has no wait. If its usage limit still holds, the wait for that is armed instead. */
function revive(
  before: PolicyState,
  turnId: string,
  staggered: boolean | undefined,
  { nowMs, settings }: Context,
): Decision {
  const state = { ...before, chain: INITIAL_STATE.chain, resumes: INITIAL_STATE.resumes, cancelledWait: undefined };
  const turn = { turnId, failedAtMs: before.failure?.atMs ?? nowMs, stoppedAtMs: before.failure?.atMs ?? nowMs };
  const reset = before.failure?.reset;
  const wait: Wait =
    reset && reset.atMs > nowMs
      ? { ...limitWait(turn, reset, settings), requested: true }
      : { type: "retry", ...turn, dueAtMs: nowMs, forced: true, staggered, transient: false };
  return arm(state, wait, "armed");
}

/** Decides on a retry. For a closed task it is also the request to reopen it. */
function retryOrReopen(before: PolicyState, staggered: boolean | undefined, context: Context): Decision {
  const reopenAsked = context.hostAbsent || (pendingWait(before) && before.reopenAsked) || undefined;
  const { state, effects } = retryNow(before, staggered, context);
  const asked = { ...state, reopenAsked };
  return state === before || (context.hostAbsent && !reopens(asked, context))
    ? noEffects(before)
    : { state: asked, effects };
}

/** Ends the wait now, even one that the user has cancelled, or revives a task that has none. */
function retryNow(state: PolicyState, staggered: boolean | undefined, context: Context): Decision {
  const { phase, lastFailedTurnId: turnId } = state;
  if (turnId === null || state.turn?.cancelled) return noEffects(state);
  const asked = log({ event: "user-retry", turnId });
  const wait = phase.type === "waiting" ? phase.wait : phase.type === "idle" && state.cancelledWait;
  if (!wait)
    return isRevivable(state) ? withEffectFirst(asked, revive(state, turnId, staggered, context)) : noEffects(state);
  const plannedAtMs = wait.forced ? wait.plannedAtMs : wait.dueAtMs;
  const forced = {
    ...withContinuation(wait),
    dueAtMs: context.nowMs,
    plannedAtMs,
    forced: true,
    staggered,
    notReopened: undefined,
    dialog: undefined,
    dialogKind: undefined,
  };
  return withEffectFirst(asked, arm({ ...state, cancelledWait: undefined }, forced, "moved"));
}

/** Takes a stopped or unfinished task off the list of those that need the user. Its reason is kept, to be shown. */
function dismiss(state: PolicyState): Decision {
  const { phase, looseEnd } = state;
  if (phase.type === "idle" && looseEnd?.needsUser)
    return {
      state: { ...state, looseEnd: { ...looseEnd, needsUser: undefined } },
      effects: [log({ event: "dismissed" })],
    };
  if (phase.type !== "stopped") return noEffects(state);
  // Keep the failure only if `retry` could continue it, so that dismissing a failed review does not make it retriable.
  const failure = isRevivable(state)
    ? { atMs: phase.atMs, ...state.failure, endedBy: phase.reason, stoppedAtMs: phase.atMs }
    : undefined;
  return {
    state: { ...state, failure, cancelledWait: undefined, phase: { type: "idle" } },
    effects: [log({ event: "dismissed", turnId: state.lastFailedTurnId })],
  };
}

/**
 * Cancels our continuation. If the user's messages are being held, the wait stays as `holdOnly`, or the limit would use
 * them up one by one.
 */
export function cancelWait(state: PolicyState, holding: boolean, nowMs: number): Decision {
  const wait = pendingWait(state);
  if (!wait) return noEffects(state);
  const planned = waitBeforeRetry(wait, nowMs);
  if (planned?.type !== "limit" || !holding) return cancel({ ...state, cancelledWait: planned }, "cancelled", nowMs);
  if (planned.holdOnly) return noEffects(state);
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...planned, holdOnly: true } } },
    effects: [log({ event: "cancelled", reason: "cancelled", turnId: wait.turnId, holding })],
  };
}

/** Marks the open turn as cancelled, so that its end counts neither as a finish nor as a failure to retry. */
function cancelGuardedTurn(before: PolicyState, nowMs: number): Decision {
  const { state, effects } = cancelWait(before, false, nowMs);
  if (!state.turn || state.turn.cancelled) return { state, effects };
  const failure = { atMs: nowMs, ...state.failure, endedBy: "cancelled" as const };
  const turn = { ...state.turn, cancelled: true };
  return { state: { ...state, turn, failure, cancelledWait: undefined, announceFinish: undefined }, effects };
}

/** Arms the cancelled wait again, with the deadline that it had. One that would at once be dropped stays cancelled. */
function undoCancel(state: PolicyState, { nowMs, settings, pauses }: Context): Decision {
  const limit = activeLimitWait(state);
  const wait = state.phase.type === "idle" ? state.cancelledWait : limit?.holdOnly && limit;
  if (!wait || isOverdue(wait, nowMs, settings, pauses) || waitRuledOut(wait, settings)) return noEffects(state);
  const armed = arm({ ...state, cancelledWait: undefined }, withContinuation(wait), "armed");
  return withEffectFirst(log({ event: "user-undo", turnId: wait.turnId }), armed);
}

/** Decides on a command of the user's. */
export function applyCommand(state: PolicyState, command: CommandEvent, context: Context): Decision {
  const stall = state.turn?.stall;
  switch (command.type) {
    case "retry-now":
      return stall ? retryStalled(state, stall) : retryOrReopen(state, command.staggered, context);
    case "cancel":
      if (command.guarded) return cancelGuardedTurn(state, context.nowMs);
      if (pendingWait(state)) return cancelWait(state, !!command.holding, context.nowMs);
      return stall ? cancelInterrupt(state, stall, context) : dismiss(state);
    case "undo-cancel":
      return undoCancel(state, context);
  }
}
