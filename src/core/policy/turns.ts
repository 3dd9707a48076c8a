import { SECOND_MS } from "../time.ts";
import type { Context, Decision, PolicyEvent, TurnAuthor } from "./events.ts";
import { armLimit, release } from "./limit.ts";
import { also, cancel, isLong, log, skip, stop, unchanged } from "./outcomes.ts";
import { armRetry } from "./retry.ts";
import { INITIAL_STATE, type PolicyState, pendingWait } from "./state.ts";

/** This much quiet after a turn means that the queue is empty. A busy host can take over a second to start the next. */
const QUEUE_SETTLE_MS = 5 * SECOND_MS;

/** Decides on a turn that has shown whose it is. */
export function turnStarted(before: PolicyState, by: TurnAuthor): Decision {
  const state = { ...before, turn: { by }, resumes: by === "user" ? INITIAL_STATE.resumes : before.resumes };
  const { phase } = state;
  if (by === "us" && phase.type === "sending") {
    const { wait } = phase;
    const resumed = {
      state: { ...state, phase: INITIAL_STATE.phase },
      effects: [log({ event: "resumed", kind: wait.type, turnId: wait.turnId })],
    };
    // A step of a backoff is only another try.
    const news = wait.type === "limit" || (isLong(wait) && state.chain.attempts <= 1);
    return news ? also(resumed, { type: "notify", notice: { type: "resumed" } }) : resumed;
  }
  if (by === "queue" && phase.type === "waiting" && phase.wait.type === "limit") return unchanged(state);
  return cancel(state, by === "user" ? "user-message" : "newer-turn");
}

/** Decides on a turn that ended well. */
export function turnSucceeded(before: PolicyState, { nowMs }: Context): Decision {
  const state = { ...before, turn: null, chain: INITIAL_STATE.chain };
  const { phase } = state;
  if (before.turn?.by !== "queue" || phase.type !== "waiting" || phase.wait.type !== "limit") {
    return cancel({ ...state, resumes: { ...state.resumes, lastDeadlineMs: null, wentEarly: false } }, "newer-turn");
  }
  // A queued message got through, so the limit is over whatever the deadline said.
  const dueAtMs = nowMs + QUEUE_SETTLE_MS;
  if (!phase.wait.released) return release(state, phase.wait, dueAtMs);
  return unchanged({ ...state, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs } } });
}

type TurnFailed = Extract<PolicyEvent, { type: "turn-failed" }>;

function armFor(state: PolicyState, event: TurnFailed, stoppedAtMs: number, context: Context): Decision {
  const { failure } = event;
  const turn = { turnId: event.turnId, failedAtMs: event.atMs, stoppedAtMs };
  if (event.stale) return skip(state, "before-hook");
  switch (failure.type) {
    case "http-429":
    case "transient":
      return armRetry(state, turn, failure, context);
    case "usage-limit":
      return armLimit(state, turn, failure.reset, context);
    case "needs-person":
      return stop(state, failure.cause, context.nowMs);
    case "permanent":
      return skip(state, "permanent");
  }
}

/** Decides on a failed turn. Its wait takes the place of any earlier one, so a task never has two. */
export function turnFailed(before: PolicyState, event: TurnFailed, context: Context): Decision {
  const { turnId, failure } = event;
  if (turnId === before.lastFailedTurnId) return unchanged(before);
  const stoppedAtMs = pendingWait(before)?.stoppedAtMs ?? event.atMs;
  const replaced = cancel({ ...before, lastFailedTurnId: turnId }, "newer-turn");
  const { state, effects } = armFor(replaced.state, event, stoppedAtMs, context);
  const seen = log({
    event: "failed",
    turnId,
    kind: failure.type,
    cause: "cause" in failure ? failure.cause : undefined,
  });
  return { state: { ...state, turn: null }, effects: [...replaced.effects, seen, ...effects] };
}
