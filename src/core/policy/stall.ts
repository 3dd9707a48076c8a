// A turn that waits on a model which says nothing. It is reported after `stall.minutes`. In persistent mode it is
// interrupted later, and then continued as a failed turn is.
import type { Settings } from "../settings/schema.ts";
import { MINUTE_MS, SECOND_MS } from "../time.ts";
import type { Context } from "./context.ts";
import type { Decision, PolicyEvent } from "./events.ts";
import { arm, cancel, log, noEffects, notify, withEffects } from "./outcomes.ts";
import { retryRuledOut } from "./retry.ts";
import { isHoldOnly, type PolicyState, pendingWait, type Stall } from "./state.ts";
import { withFailedTurn } from "./turns.ts";

/** The cause of the failure that a turn has once we have interrupted it. */
export const STALLED = "stalled";

/** How often we interrupt a task by ourselves with no progress in between. */
const MAX_INTERRUPTS = 2;
/** Our interrupt has failed if the turn has not ended in this time. An interrupt after that is taken for the user's. */
const INTERRUPT_MS = 30 * SECOND_MS;

/** How long the model may be silent before a turn is stalled. */
export const stallMs = (settings: Settings): number =>
  settings["stall.minutes"] * MINUTE_MS || Number.POSITIVE_INFINITY;

/**
 * A silent turn is interrupted after this many times `stall.minutes`. `unseen` is for an agent that gives no sign while
 * a reply streams. By default that comes to two hours, enough for a reply of 128,000 tokens at 18 a second.
 */
export const INTERRUPT_AT = { seen: 2, unseen: 8 };

const withStall = (state: PolicyState, stall: Stall | undefined): PolicyState => ({
  ...state,
  turn: state.turn && { ...state.turn, stall },
});

/** Whether the open turn is stalled, and we have a way to end it and to go on. */
export function isInterruptible(state: PolicyState): boolean {
  const stall = state.turn?.stall;
  const wait = pendingWait(state);
  const cancelled = state.turn?.cancelled || isHoldOnly(wait);
  return !!stall?.hasRoute && !stall.interruptFailed && !cancelled && state.phase.type !== "sending";
}

/** When the stalled turn is to be interrupted. Null if that is left to the user. */
export function interruptAtMs(
  state: PolicyState,
  { settings, paused }: Pick<Context, "settings" | "paused">,
): number | null {
  const stall = state.turn?.stall;
  if (!stall || !isInterruptible(state)) return null;
  if (stall.retryAsked) return stall.sinceMs;
  const allowed = !paused && !retryRuledOut({ transient: true }, settings) && settings["stall.minutes"] > 0;
  const silentMs = INTERRUPT_AT[stall.mayBeStreaming ? "unseen" : "seen"] * stallMs(settings);
  return allowed && (state.interrupts ?? 0) < MAX_INTERRUPTS ? stall.sinceMs + silentMs : null;
}

/**
 * Gives up on interrupting this stall, and notifies the user again, since they were told that we would interrupt it.
 */
export function interruptFailed(before: PolicyState): Decision {
  const state = { ...before, interrupting: undefined };
  const stall = state.turn?.stall;
  if (!stall) return noEffects(state);
  return {
    state: withStall(state, { ...stall, interruptFailed: true }),
    effects: [log({ event: "interrupt-failed" }), notify({ type: "stalled" })],
  };
}

function interrupt(state: PolicyState, { sinceMs, retryAsked }: Stall, nowMs: number): Decision {
  const interrupts = retryAsked ? undefined : (state.interrupts ?? 0) + 1;
  return {
    state: { ...state, interrupts, interrupting: { atMs: nowMs, silentSinceMs: sinceMs, forced: !!retryAsked } },
    effects: [log({ event: "interrupting", attempt: interrupts })],
  };
}

/**
 * Reports a stall, ends it or interrupts the turn, by how long the model has been silent. While the turn makes progress
 * it returns the same state, so nothing is written.
 */
export function modelSilent(
  state: PolicyState,
  { silence }: Extract<PolicyEvent, { type: "silence" }>,
  context: Context,
): Decision {
  const { nowMs, settings } = context;
  const { turn, interrupting } = state;
  if (interrupting)
    return Math.abs(nowMs - interrupting.atMs) < INTERRUPT_MS ? noEffects(state) : interruptFailed(state);
  if (!turn) return noEffects(state);
  const known = turn.stall;
  if (!silence || turn.awaitsApproval || nowMs - silence.sinceMs < stallMs(settings))
    return known ? { state: withStall(state, undefined), effects: [log({ event: "stall-ended" })] } : noEffects(state);

  const stall = { ...known, ...silence };
  const stalled = withStall(state, stall);
  if (!known)
    return {
      state: stalled,
      effects: [log({ event: "stalled" }), notify({ type: "stalled" })],
    };
  const isDue = nowMs >= (interruptAtMs(stalled, context) ?? Number.POSITIVE_INFINITY);
  return isDue ? interrupt(stalled, stall, nowMs) : noEffects(stalled);
}

/** Arms the continuation of a turn that our own interrupt has ended. */
export function stalledTurnEnded(
  before: PolicyState,
  { atMs, silentSinceMs, forced }: NonNullable<PolicyState["interrupting"]>,
  turnId: string = `${STALLED}-${atMs}`,
  { nowMs, settings }: Context,
): Decision {
  const replaced = cancel(withFailedTurn(before, turnId), "newer-turn", nowMs);
  const state = { ...replaced.state, turn: null, failure: { atMs: nowMs, cause: STALLED } };
  const dueAtMs = nowMs + (forced ? 0 : settings["retry.delaySeconds"] * SECOND_MS);
  const times = { failedAtMs: nowMs, stoppedAtMs: silentSinceMs, dueAtMs };
  const armed = arm(state, { type: "retry", turnId, ...times, forced, transient: true }, "armed");
  const failed = log({ event: "failed", turnId, kind: "transient", cause: STALLED });
  return withEffects({ state: armed.state, effects: replaced.effects }, failed, ...armed.effects);
}

/**
 * Applies the user's `retry` to a stalled turn. The turn is interrupted at the next check, if the model is still silent
 * then.
 */
export function retryStalled(state: PolicyState, stall: Stall): Decision {
  if (!isInterruptible(state)) return noEffects(state);
  return { state: withStall(state, { ...stall, retryAsked: true }), effects: [log({ event: "user-retry" })] };
}

/** Applies the user's `cancel` to a planned interrupt. The turn goes on, and `retry` can still end it. A stall that cannot be interrupted is dismissed. */
export function cancelInterrupt(state: PolicyState, stall: Stall, context: Context): Decision {
  if (!state.interrupting && !isInterruptible(state) && !stall.dismissed)
    return { state: withStall(state, { ...stall, dismissed: true }), effects: [log({ event: "dismissed" })] };
  if (state.interrupting || interruptAtMs(state, context) === null) return noEffects(state);
  return {
    state: withStall({ ...state, interrupts: MAX_INTERRUPTS }, { ...stall, retryAsked: undefined }),
    effects: [log({ event: "stall-left" })],
  };
}
