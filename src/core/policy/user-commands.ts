// What the user's `retry`, `cancel` and its undo do.
import type { Context, Decision, Effect } from "./events.ts";
import { limitWait } from "./limit.ts";
import { arm, cancel, log, unchanged } from "./outcomes.ts";
import { closedLimit, INITIAL_STATE, isRevivable, type PolicyState, pendingWait, type Wait } from "./state.ts";

const after = (first: Effect, { state, effects }: Decision): Decision => ({ state, effects: [first, ...effects] });

const withContinuation = (wait: Wait): Wait => (wait.type === "limit" ? { ...wait, holdOnly: undefined } : wait);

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

/** Ends the wait now, or revives a task that has none. */
export function retryNow(state: PolicyState, staggered: boolean | undefined, context: Context): Decision {
  const { phase, lastFailedTurnId: turnId } = state;
  const asked = log({ event: "user-retry", turnId });
  if (phase.type === "waiting") {
    const wait = { ...withContinuation(phase.wait), dueAtMs: context.nowMs, forced: true, staggered };
    return after(asked, arm(state, wait, "moved"));
  }
  if (turnId === null || !isRevivable(state)) return unchanged(state);
  return after(asked, revive(state, turnId, staggered, context));
}

/** Cancels our continuation, or dismisses a verdict. Messages that are held stay held, or the limit would burn them. */
export function cancelByUser(state: PolicyState, holding: boolean, nowMs: number): Decision {
  const limit = state.phase.type === "waiting" && state.phase.wait.type === "limit" ? state.phase.wait : null;
  if (!limit || !holding) {
    // A failed review stays out of the reach of `retry` when its verdict is dismissed.
    const failure = state.phase.type === "stopped" && !isRevivable(state) ? undefined : state.failure;
    return cancel({ ...state, failure, cancelledWait: pendingWait(state) ?? state.cancelledWait }, "cancelled", nowMs);
  }
  if (limit.holdOnly) return unchanged(state);
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...limit, holdOnly: true } } },
    effects: [log({ event: "cancelled", reason: "cancelled", turnId: limit.turnId, holding })],
  };
}

/** Arms the cancelled wait again, with the deadline that it had. */
export function undoCancel(state: PolicyState): Decision {
  const wait = state.phase.type === "idle" ? state.cancelledWait : closedLimit(state);
  if (!wait || (state.phase.type === "waiting" && !closedLimit(state)?.holdOnly)) return unchanged(state);
  const armed = arm({ ...state, cancelledWait: undefined }, withContinuation(wait), "armed");
  return after(log({ event: "user-undo", turnId: wait.turnId }), armed);
}
