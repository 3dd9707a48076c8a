import { SECOND_MS } from "../time.ts";
import type { Context, Decision, PolicyEvent, TurnAuthor } from "./events.ts";
import { armLimit, release } from "./limit.ts";
import { also, arm, cancel, isLong, LONG_WAIT_MS, log, skip, stop, unchanged } from "./outcomes.ts";
import { armRetry, isPersistent } from "./retry.ts";
import { closedLimit, INITIAL_STATE, type PolicyState, pendingWait, type Wait } from "./state.ts";

/** This much quiet after a turn means that no other follows by itself. A busy host can take over a second to start one. */
export const NEXT_TURN_MS = 5 * SECOND_MS;

/** What is forgotten when the user sends a prompt. */
const FRESH_START = {
  chain: INITIAL_STATE.chain,
  resumes: INITIAL_STATE.resumes,
  continuations: undefined,
  announceFinish: undefined,
  afterEmptyReply: undefined,
} satisfies Partial<PolicyState>;

function resumed(before: PolicyState, wait: Wait, nowMs: number): Decision {
  const stoppedAtMs = Math.min(wait.stoppedAtMs, before.chain.startedAtMs ?? nowMs);
  const long = !wait.forced && (wait.type === "limit" || nowMs - stoppedAtMs >= LONG_WAIT_MS);
  const state = {
    ...before,
    phase: INITIAL_STATE.phase,
    failure: undefined,
    continuations: (before.continuations ?? 0) + 1,
    announceFinish: before.announceFinish || long || undefined,
    afterEmptyReply: before.failure?.empty ?? before.afterEmptyReply,
  };
  const decision = { state, effects: [log({ event: "resumed", kind: wait.type, turnId: wait.turnId })] };
  // A probe or a step of a backoff is only another try.
  const news = wait.type === "limit" ? !wait.probe : isLong(wait) && state.chain.attempts <= 1;
  return news ? also(decision, { type: "notify", notice: { type: "resumed" } }) : decision;
}

/** Decides on a turn that has shown whose it is. */
export function turnStarted(before: PolicyState, by: TurnAuthor, { nowMs }: Context): Decision {
  const fresh = by === "user" ? FRESH_START : by === "queue" && { chain: INITIAL_STATE.chain };
  const state = { ...before, ...fresh, turn: { by }, finishedAtMs: undefined };
  const { phase } = state;
  if (by === "us" && phase.type === "sending") return resumed(state, phase.wait, nowMs);
  if (by === "queue" && phase.type === "waiting" && phase.wait.type === "limit") return unchanged(state);
  return cancel(state, by === "user" ? "user-message" : "newer-turn", nowMs);
}

/** Decides on real work in the open turn. It shows that the provider answers, so backoff and probing start over. */
export function turnProgressed(before: PolicyState, { settings }: Context): Decision {
  const { turn, chain, resumes } = before;
  return unchanged({
    ...before,
    turn: turn && { by: turn.by },
    chain: isPersistent(settings) ? { ...chain, attempts: 0, startedAtMs: null } : chain,
    resumes: { ...resumes, probingSinceMs: undefined, earlyReset: undefined },
    announcedResetAtMs: undefined,
    afterEmptyReply: undefined,
  });
}

/** Notes an approval prompt. The user is told of one in a task that we continued, since they may well be away. */
export function approvalChanged(state: PolicyState, pending: boolean): Decision {
  const { turn } = state;
  if (!turn || pending === !!turn.awaitsApproval) return unchanged(state);
  if (!pending) return unchanged({ ...state, turn: { by: turn.by } });
  const asking = {
    state: { ...state, turn: { ...turn, awaitsApproval: true } },
    effects: [log({ event: "approval" })],
  };
  return state.continuations ? also(asking, { type: "notify", notice: { type: "approval" } }) : asking;
}

/** Decides on a turn that ended well. */
export function turnSucceeded(before: PolicyState, atMs: number, { nowMs, settings }: Context): Decision {
  const state = {
    ...before,
    turn: null,
    chain: INITIAL_STATE.chain,
    announcedResetAtMs: undefined,
    afterEmptyReply: undefined,
  };
  const { phase } = state;
  if (before.turn?.by !== "queue" || phase.type !== "waiting" || phase.wait.type !== "limit") {
    const resumes = { ...INITIAL_STATE.resumes, count: state.resumes.count };
    return cancel({ ...state, resumes, finishedAtMs: atMs }, "newer-turn", nowMs);
  }
  // A queued message got through, so the limit is over whatever the deadline said.
  const dueAtMs = nowMs + NEXT_TURN_MS;
  const goingOn = { ...state, failure: undefined, finishedAtMs: phase.wait.holdOnly ? atMs : undefined };
  if (!phase.wait.released) return release(goingOn, phase.wait, dueAtMs, settings);
  return unchanged({ ...goingOn, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs } } });
}

type TurnFailed = Extract<PolicyEvent, { type: "turn-failed" }>;

function armFor(state: PolicyState, event: TurnFailed, stoppedAtMs: number, context: Context): Decision {
  const { failure } = event;
  const { nowMs, settings } = context;
  const turn = { turnId: event.turnId, failedAtMs: event.atMs, stoppedAtMs };
  if (failure.type === "needs-person") return stop(state, failure.cause, nowMs);
  if (event.stale) return skip(state, "before-hook", nowMs);
  switch (failure.type) {
    case "http-429":
    case "transient":
      return armRetry(state, turn, failure, context);
    case "empty-reply":
      if (!isPersistent(settings) || state.afterEmptyReply) return skip(state, "empty-reply", nowMs);
      return armRetry(state, turn, { type: "transient", cause: failure.type, waitHintMs: null }, context);
    case "usage-limit":
      return armLimit(state, turn, failure, context);
    case "permanent":
      return skip(state, "permanent", nowMs);
  }
}

/** Decides on a failed turn. Its wait takes the place of any earlier one, so a task never has two. */
export function turnFailed(before: PolicyState, event: TurnFailed, context: Context): Decision {
  const { turnId, atMs, failure } = event;
  if (turnId === before.lastFailedTurnId) return unchanged(before);
  const earlier = pendingWait(before);
  const replaced = cancel(
    { ...before, lastFailedTurnId: turnId, finishedAtMs: undefined },
    "newer-turn",
    context.nowMs,
  );
  const kind =
    failure.type === "usage-limit" ? { reset: failure.reset } : failure.type === "empty-reply" && { empty: true };
  const cause = "cause" in failure ? failure.cause : failure.type;
  const failed = { ...replaced.state, failure: { atMs, cause, ...kind } };
  let decision = armFor(failed, event, earlier?.stoppedAtMs ?? atMs, context);
  // A cancel still holds when one of the held messages meets the limit again.
  const limit = (event.holdOnly || (earlier?.type === "limit" && earlier.holdOnly)) && closedLimit(decision.state);
  if (limit) decision = arm(decision.state, { ...limit, holdOnly: true }, "armed");
  const seen = log({ event: "failed", turnId, kind: failure.type, cause, rule: failure.rule });
  return { state: { ...decision.state, turn: null }, effects: [...replaced.effects, seen, ...decision.effects] };
}
