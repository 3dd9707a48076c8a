// A turn that waits on a model which says nothing. It is reported after `stall.minutes`. In persistent mode it is
// interrupted later, and then continued as a failed turn is.
import type { Settings } from "../settings/schema.ts";
import { MINUTE_MS, SECOND_MS } from "../time.ts";
import type { Context } from "./context.ts";
import type { Decision, PolicyEvent } from "./events.ts";
import { also, arm, cancel, log, unchanged } from "./outcomes.ts";
import { retryRuledOut } from "./retry.ts";
import { type PolicyState, pendingWait, type Stall } from "./state.ts";
import { withFailedTurn } from "./turns.ts";

/** The cause of the failure that a turn has once we have interrupted it. */
export const STALLED = "stalled";

/** How often we interrupt a task by ourselves with no progress in between. */
const MAX_INTERRUPTS = 2;
/** An interrupt that has not ended its turn in this time has failed. A later one is the user's. */
const INTERRUPT_MS = 30 * SECOND_MS;

/** How long the model may be silent before a turn is stalled. */
export const stallMs = (settings: Settings): number =>
  settings["stall.minutes"] * MINUTE_MS || Number.POSITIVE_INFINITY;

/**
 * After how many times `stall.minutes` a silent turn is interrupted. Where a reply can stream unseen, the default comes
 * to two hours, in which a model writes a reply of 128,000 tokens even at 18 a second.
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
  const cancelled = state.turn?.cancelled || (wait?.type === "limit" && wait.holdOnly);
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

/** Gives up on interrupting this stall. The user was told that we would, so they hear of it again. */
export function interruptFailed(before: PolicyState): Decision {
  const state = { ...before, interrupting: undefined };
  const stall = state.turn?.stall;
  if (!stall) return unchanged(state);
  return {
    state: withStall(state, { ...stall, interruptFailed: true }),
    effects: [log({ event: "interrupt-failed" }), { type: "notify", notice: { type: "stalled" } }],
  };
}

function interrupt(state: PolicyState, { sinceMs, retryAsked }: Stall, nowMs: number): Decision {
  const interrupts = retryAsked ? undefined : (state.interrupts ?? 0) + 1;
  return {
    state: { ...state, interrupts, interrupting: { atMs: nowMs, silentSinceMs: sinceMs, forced: !!retryAsked } },
    effects: [log({ event: "interrupting", attempt: interrupts })],
  };
}

/** Decides on how long the model has been silent. It changes nothing while the turn gets on, so that costs no write. */
export function modelSilent(
  state: PolicyState,
  { silence }: Extract<PolicyEvent, { type: "silence" }>,
  context: Context,
): Decision {
  const { nowMs, settings } = context;
  const { turn, interrupting } = state;
  if (interrupting)
    return Math.abs(nowMs - interrupting.atMs) < INTERRUPT_MS ? unchanged(state) : interruptFailed(state);
  if (!turn) return unchanged(state);
  const known = turn.stall;
  if (!silence || turn.awaitsApproval || nowMs - silence.sinceMs < stallMs(settings))
    return known ? { state: withStall(state, undefined), effects: [log({ event: "stall-ended" })] } : unchanged(state);

  const stall = { ...known, ...silence };
  const stalled = withStall(state, stall);
  if (!known)
    return {
      state: stalled,
      effects: [log({ event: "stalled" }), { type: "notify", notice: { type: "stalled" } }],
    };
  const isDue = nowMs >= (interruptAtMs(stalled, context) ?? Number.POSITIVE_INFINITY);
  return isDue ? interrupt(stalled, stall, nowMs) : unchanged(stalled);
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
  return also({ state: armed.state, effects: replaced.effects }, failed, ...armed.effects);
}

/** The user's `retry` of a stalled turn. It is interrupted at the next look, if the model is still silent then. */
export function retryStalled(state: PolicyState, stall: Stall): Decision {
  if (!isInterruptible(state)) return unchanged(state);
  return { state: withStall(state, { ...stall, retryAsked: true }), effects: [log({ event: "user-retry" })] };
}

/** The user's `cancel` of the interrupt that is ahead. The turn goes on, and `retry` can still end it. */
export function leaveStalled(state: PolicyState, stall: Stall, context: Context): Decision {
  if (state.interrupting || interruptAtMs(state, context) === null) return unchanged(state);
  return {
    state: withStall({ ...state, interrupts: MAX_INTERRUPTS }, { ...stall, retryAsked: undefined }),
    effects: [log({ event: "stall-left" })],
  };
}
