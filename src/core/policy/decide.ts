import { notSent, tick } from "./deadline.ts";
import type { Context, Decision, PolicyEvent } from "./events.ts";
import { applyQuota } from "./limit.ts";
import { cancel, stop, unchanged } from "./outcomes.ts";
import { type PolicyState, pendingWait } from "./state.ts";
import { approvalChanged, turnFailed, turnProgressed, turnStarted, turnSucceeded } from "./turns.ts";
import { cancelByUser, retryNow, undoCancel } from "./user-commands.ts";

/** The continuation policy of every host: what one event changes, and what is to be done about it. */
export function decide(state: PolicyState, event: PolicyEvent, context: Context): Decision {
  const { phase } = state;
  const { nowMs } = context;
  switch (event.type) {
    case "turn-opened":
      return unchanged({ ...state, turn: { by: null } });
    case "turn-started":
      return turnStarted(state, event.by, context);
    case "progress":
      return turnProgressed(state, context);
    case "approval":
      return approvalChanged(state, event.pending);
    case "turn-succeeded":
      return turnSucceeded(state, event.atMs ?? nowMs, context);
    case "turn-skipped":
      return unchanged({ ...state, turn: null });
    case "turn-interrupted":
      return cancel({ ...state, turn: null, announceFinish: undefined }, "interrupted", nowMs);
    case "turn-failed":
      return turnFailed(state, event, context);
    case "quota":
      return applyQuota(state, event.reading, event.reset, context);
    case "retry-now":
      return retryNow(state, event.staggered, context);
    case "cancel":
      return event.reason === "cancelled"
        ? cancelByUser(state, !!event.holding, nowMs)
        : cancel(state, event.reason, nowMs);
    case "undo-cancel":
      return undoCancel(state);
    case "give-up":
      if (event.always) return stop({ ...state, turn: null, finishedAtMs: undefined }, event.reason, nowMs);
      return pendingWait(state) ? stop(state, event.reason, nowMs) : unchanged(state);
    case "sent":
      if (phase.type !== "sending") return unchanged(state);
      return unchanged({
        ...state,
        phase: { type: "sending", wait: phase.wait, confirmByMs: nowMs + event.confirmWithinMs },
      });
    case "not-sent":
      return phase.type === "sending" ? notSent(state, phase.wait, event.cause, nowMs) : unchanged(state);
    case "tick":
      return tick(state, !!event.hostUnasked, context);
  }
}
