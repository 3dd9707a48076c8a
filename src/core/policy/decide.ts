import { tick, unclaim } from "./deadline.ts";
import type { Context, Decision, PolicyEvent } from "./events.ts";
import { applyQuota } from "./limit.ts";
import { arm, cancel, stop, unchanged } from "./outcomes.ts";
import type { PolicyState } from "./state.ts";
import { turnFailed, turnStarted, turnSucceeded } from "./turns.ts";

/** The continuation policy of every host: what one event changes, and what is to be done about it. */
export function decide(state: PolicyState, event: PolicyEvent, context: Context): Decision {
  const { phase } = state;
  switch (event.type) {
    case "turn-opened":
      return unchanged({ ...state, turn: { by: null } });
    case "turn-started":
      return turnStarted(state, event.by);
    case "progress":
      if (context.settings["retry.mode"] !== "persistent" || state.chain.attempts === 0) return unchanged(state);
      return unchanged({ ...state, chain: { ...state.chain, attempts: 0, startedAtMs: null } });
    case "turn-succeeded":
      return turnSucceeded(state, context);
    case "turn-skipped":
      return unchanged({ ...state, turn: null });
    case "turn-interrupted":
      return cancel({ ...state, turn: null }, "interrupted");
    case "turn-failed":
      return turnFailed(state, event, context);
    case "quota":
      return applyQuota(state, event.reading, event.reset, context);
    case "retry-now":
      if (phase.type !== "waiting") return unchanged(state);
      return arm(state, { ...phase.wait, dueAtMs: context.nowMs, forced: true }, "moved");
    case "cancel":
      return cancel(state, event.reason);
    case "sent":
      if (phase.type !== "sending") return unchanged(state);
      return unchanged({ ...state, phase: { ...phase, confirmByMs: context.nowMs + event.confirmWithinMs } });
    case "not-sent":
      if (phase.type !== "sending") return unchanged(state);
      return event.again ? unclaim(state, phase.wait) : stop(state, "undelivered", context.nowMs);
    case "tick":
      return tick(state, context);
  }
}
