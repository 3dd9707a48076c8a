import { MINUTE_MS } from "../time.ts";
import type { Decision, Effect, LogEntry } from "./events.ts";
import { type PolicyState, pendingWait, type Reason, type Wait } from "./state.ts";

/** A shorter wait is over before anyone could act on a notification. */
const LONG_WAIT_MS = MINUTE_MS;

export const log = (entry: LogEntry): Effect => ({ type: "log", entry });

export const unchanged = (state: PolicyState): Decision => ({ state, effects: [] });

/** Whether a wait is worth a notification. */
export const isLong = (wait: Wait): boolean => wait.type === "limit" || wait.dueAtMs - wait.failedAtMs >= LONG_WAIT_MS;

/** Arms a wait, or changes the armed one. `event` says which in the log. */
export function arm(state: PolicyState, wait: Wait, event: "armed" | "moved" | "released"): Decision {
  const details =
    wait.type === "limit"
      ? { resetsAt: new Date(wait.reset.atMs).toISOString(), window: wait.reset.window, source: wait.reset.source }
      : { attempt: state.chain.attempts + 1 };
  const dueAt = new Date(wait.dueAtMs).toISOString();
  return {
    state: { ...state, phase: { type: "waiting", wait } },
    effects: [log({ event, kind: wait.type, turnId: wait.turnId, dueAt, ...details })],
  };
}

/** Ends the pending wait, if there is one, because the user or the host went on. */
export function cancel(state: PolicyState, reason: Reason): Decision {
  const wait = pendingWait(state);
  return {
    state: { ...state, phase: { type: "idle" } },
    effects: wait ? [log({ event: "cancelled", reason, turnId: wait.turnId })] : [],
  };
}

/** Leaves a failure alone, with a line in the log only. */
export function skip(state: PolicyState, reason: Reason): Decision {
  return {
    state: { ...state, phase: { type: "idle" } },
    effects: [log({ event: "skipped", reason, turnId: state.lastFailedTurnId })],
  };
}

/** Gives up, and tells the user. */
export function stop(state: PolicyState, reason: Reason, nowMs: number): Decision {
  return {
    state: { ...state, phase: { type: "stopped", reason, atMs: nowMs } },
    effects: [
      log({ event: "stopped", reason, turnId: state.lastFailedTurnId }),
      { type: "notify", notice: { type: "stopped", reason } },
    ],
  };
}

/** Puts more effects after a decision's own. */
export const also = ({ state, effects }: Decision, ...more: Effect[]): Decision => ({
  state,
  effects: [...effects, ...more],
});
