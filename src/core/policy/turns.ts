// What each event in a turn does to a task: its start, its progress, an approval prompt, and each way in which it can
// end.

import { MINUTE_MS, SECOND_MS } from "../time.ts";
import { type Context, reopens, unpausedMs } from "./context.ts";
import type { Decision, PolicyEvent, TurnAuthor } from "./events.ts";
import { armLimit, LIMIT_GRACE_MS, release } from "./limit.ts";
import { announceEnd, owesEndNotice, withLooseEnd, workAtTurnStart } from "./loose-ends.ts";
import { arm, cancel, isLongWait, LONG_WAIT_MS, log, noEffects, notify, skip, stop, withEffects } from "./outcomes.ts";
import { answeredAt, armAfterRefusal, armRetry, isPersistent } from "./retry.ts";
import { activeLimitWait, INITIAL_STATE, isHoldOnly, type PolicyState, pendingWait, type Wait } from "./state.ts";

/** This much quiet after a turn means that no other follows by itself. A busy host can take over a second to start one. */
export const NEXT_TURN_MS = 5 * SECOND_MS;

/**
 * How long we wait after our hook has ended a turn, so that a goal or a queued message can start the next one by
 * itself.
 */
export const BLOCKED_DELAY_MS = 2 * SECOND_MS;

/** How many ids `failedTurnIds` keeps. */
const KEPT_TURN_IDS = 8;

/** What is forgotten when the user sends a prompt. */
const FRESH_START = {
  chain: INITIAL_STATE.chain,
  resumes: INITIAL_STATE.resumes,
  continuations: undefined,
  refusedContinuations: undefined,
  announceFinish: undefined,
  afterToolEnding: undefined,
  afterEmptyReply: undefined,
  failedTurnIds: undefined,
  reopenAsked: undefined,
  afterCutOff: undefined,
  interrupts: undefined,
} satisfies Partial<PolicyState>;

/** Decides on the start of our own continuation, which ends its wait. */
function resumed(before: PolicyState, wait: Wait, nowMs: number): Decision {
  const stoppedAtMs = Math.min(wait.stoppedAtMs, before.chain.startedAtMs ?? nowMs);
  const userRetry = wait.forced && !wait.blocked;
  const long = !wait.forced && (wait.type === "limit" || nowMs - stoppedAtMs >= LONG_WAIT_MS);
  const state = {
    ...before,
    phase: INITIAL_STATE.phase,
    turn: { by: "us" as const, ...(userRetry ? { forced: true } : { automatic: true }) },
    failure: undefined,
    continuations: (before.continuations ?? 0) + 1,
    announceFinish: before.announceFinish || long || undefined,
    afterEmptyReply: before.failure?.empty ?? before.afterEmptyReply,
  };
  const entry = { event: "resumed", kind: wait.type, turnId: wait.turnId, forced: userRetry || undefined };
  const decision = { state, effects: [log(entry)] };
  // Do not notify for a probe, a later step of a backoff or the user's retry. Each is only another try, which may well
  // fail again.
  const news = !wait.forced && (wait.type === "limit" ? !wait.probe : isLongWait(wait) && state.chain.attempts <= 1);
  return news ? withEffects(decision, notify({ type: "resumed" })) : decision;
}

/** What `work` is once a turn has started. The user's prompt begins new work, and any other turn goes on with it. */
function workAfter({ work, finishedAtMs }: PolicyState, by: TurnAuthor, nowMs: number): PolicyState["work"] {
  if (work && by !== "user") return { ...work, idleMs: work.idleMs + Math.max(0, nowMs - (finishedAtMs ?? nowMs)) };
  return by === "us" ? undefined : { sinceMs: nowMs, idleMs: 0 };
}

type TurnStarted = Extract<PolicyEvent, { type: "turn-started" }>;

/** Decides on a turn that has shown whose it is. */
export function turnStarted(before: PolicyState, { by, byRun }: TurnStarted, { nowMs }: Context): Decision {
  // Keep a cancelled continuation cancelled, unless the user types into it.
  if (before.turn?.cancelled && by !== "user") return noEffects(before);
  const fresh = by === "user" ? FRESH_START : by === "queue" && { chain: INITIAL_STATE.chain };
  const work = workAtTurnStart(before, by, nowMs);
  const state = {
    ...before,
    ...fresh,
    ...work,
    work: workAfter(before, by, nowMs),
    turn: { by },
    finishedAtMs: undefined,
    interrupting: undefined,
  };
  const { phase } = state;
  if (by === "us" && phase.type === "sending") return resumed(state, phase.wait, nowMs);
  const started = log({ event: by === "queue" ? "queued-turn" : byRun ? "user-run" : "user-turn" });
  if (by === "queue" && phase.type === "waiting" && phase.wait.type === "limit")
    return withEffects(noEffects(state), started);
  const decision = cancel(state, by === "user" && !byRun ? "user-message" : "newer-turn", nowMs);
  // Log the new turn if we had acted in the task and no wait ends here, so that the history shows who went on. `cancel`
  // logs the end of a wait itself.
  const followsUs = fresh && !pendingWait(before) && (before.failure || before.continuations);
  return followsUs ? withEffects(decision, started) : decision;
}

/** Decides on real work in the open turn. It shows that the provider answers, so backoff and probing start over. */
export function turnProgressed(before: PolicyState, { settings, nowMs }: Context): Decision {
  const { turn, chain, resumes } = before;
  // Clear `stall`, `forced` and `automatic`, but keep `awaitsApproval`. A reply can be recorded after the prompt for
  // its tool has opened, so only the host can say that the prompt has closed.
  const { stall: _, forced: __, automatic: ___, ...goingOn } = turn ?? { by: null };
  return noEffects({
    ...before,
    ...answeredAt(nowMs),
    turn: turn && goingOn,
    chain: isPersistent(settings) ? { ...chain, attempts: 0, startedAtMs: null } : chain,
    resumes: { ...resumes, probingSinceMs: undefined, earlyReset: undefined },
    announcedResetAtMs: undefined,
    afterEmptyReply: undefined,
    interrupts: undefined,
  });
}

type TurnSucceeded = Extract<PolicyEvent, { type: "turn-succeeded" }>;

/** Decides on a turn that ended well. */
export function turnSucceeded(before: PolicyState, event: TurnSucceeded, { nowMs, settings }: Context): Decision {
  const { atMs = nowMs, final, asks } = event;
  const state = {
    ...before,
    ...answeredAt(atMs),
    turn: null,
    chain: INITIAL_STATE.chain,
    announcedResetAtMs: undefined,
    afterEmptyReply: undefined,
    interrupts: undefined,
  };
  const { phase } = state;
  if (before.turn?.by !== "queue" || phase.type !== "waiting" || phase.wait.type !== "limit") {
    const resumes = { ...INITIAL_STATE.resumes, count: state.resumes.count };
    const finished = cancel({ ...state, resumes, finishedAtMs: atMs }, "newer-turn", nowMs);
    const ended = withLooseEnd(finished.state, asks, atMs, settings);
    return withEffects(final && owesEndNotice(ended) ? announceEnd(ended) : noEffects(ended), ...finished.effects);
  }
  // Release the wait, whatever its deadline: a queued message got through, so the limit is over.
  const dueAtMs = nowMs + NEXT_TURN_MS;
  const goingOn = { ...state, failure: undefined, finishedAtMs: phase.wait.holdOnly ? atMs : undefined };
  if (!phase.wait.released) return release(goingOn, phase.wait, dueAtMs, settings);
  return noEffects({ ...goingOn, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs } } });
}

/**
 * Decides on a queued message that got no answer. The wait is kept, and gives the next queued message time to start.
 * That turn, or our continuation, answers this message too.
 */
export function turnUnanswered(before: PolicyState, { nowMs }: Context): Decision {
  const state = { ...before, turn: null };
  const { phase } = state;
  if (phase.type !== "waiting" || activeLimitWait(state)) return noEffects(state);
  return noEffects({ ...state, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs: nowMs + NEXT_TURN_MS } } });
}

type TurnFailed = Extract<PolicyEvent, { type: "turn-failed" }>;

/** Arms the wait that a kind of failure calls for, or stops the task. */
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
    case "empty-reply": {
      const isRepeated = state.afterEmptyReply || (failure.afterTool && state.afterToolEnding);
      if (!isPersistent(settings) || isRepeated) return skip(state, "empty-reply", nowMs);
      const afterToolEnding = state.afterToolEnding || failure.afterTool;
      return armRetry(
        { ...state, afterToolEnding },
        turn,
        { type: "transient", cause: failure.type, waitHintMs: null },
        context,
      );
    }
    case "blocked": {
      const dueAtMs = nowMs + BLOCKED_DELAY_MS;
      return arm(state, { type: "retry", ...turn, dueAtMs, forced: true, blocked: true, transient: false }, "armed");
    }
    case "usage-limit":
      return armLimit(state, turn, failure, context);
    case "permanent":
      return armAfterRefusal(state, turn, context);
  }
}

/** Makes a turn the task's last failed one. */
export const withFailedTurn = (state: PolicyState, turnId: string): PolicyState => ({
  ...state,
  lastFailedTurnId: turnId,
  failedTurnIds: [...(state.failedTurnIds ?? []), turnId].slice(-KEPT_TURN_IDS),
  finishedAtMs: undefined,
});

/**
 * The counts after the open turn has failed. A continuation that did no work has continued nothing: the user's retry is
 * taken back, and an automatic one is counted as refused.
 */
function countsAfterFailure({ turn, continuations = 0, refusedContinuations = 0 }: PolicyState): Partial<PolicyState> {
  if (turn?.forced) return { continuations: Math.max(0, continuations - 1) };
  return turn?.automatic ? { refusedContinuations: refusedContinuations + 1 } : {};
}

/** Decides on a failed turn. Its wait takes the place of any earlier one, so a task never has two. */
export function turnFailed(before: PolicyState, event: TurnFailed, context: Context): Decision {
  const { turnId, atMs, failure } = event;
  if (turnId === before.lastFailedTurnId) return noEffects(before);
  const earlier = pendingWait(before);
  const replaced = cancel(withFailedTurn(before, turnId), "newer-turn", context.nowMs);
  const kind =
    failure.type === "usage-limit" ? { reset: failure.reset } : failure.type === "empty-reply" && { empty: true };
  const cause = "cause" in failure ? failure.cause : failure.type;
  const failed = { ...replaced.state, ...countsAfterFailure(before), failure: { atMs, cause, ...kind } };
  let decision = armFor(failed, event, earlier?.stoppedAtMs ?? atMs, context);
  // Keep `holdOnly` on the new wait, so that the user's cancel still applies when a held message meets the limit again.
  const limit = (event.holdOnly || isHoldOnly(earlier)) && activeLimitWait(decision.state);
  if (limit) decision = arm(decision.state, { ...limit, holdOnly: true }, "armed");
  const { phase } = decision.state;
  if (before.turn?.forced && phase.type === "waiting" && !phase.wait.blocked) {
    // Clear `announcedResetAtMs`, so that the user is notified of this wait although they know its reset. They were
    // last told that the task is being retried.
    const wait = { ...phase.wait, afterUserRetry: true };
    decision = { ...decision, state: { ...decision.state, phase: { ...phase, wait }, announcedResetAtMs: undefined } };
  }
  const seen = log({ event: "failed", turnId, kind: failure.type, cause, rule: failure.rule });
  return { state: { ...decision.state, turn: null }, effects: [...replaced.effects, seen, ...decision.effects] };
}

/**
 * Decides on a turn whose agent is gone: continues it once if the task can be reopened, and otherwise stops the task.
 * It does neither if the task has a wait already, or if the turn had not shown whose it is.
 */
export function turnCutOff(before: PolicyState, context: Context): Decision {
  const { nowMs, seenAtMs = nowMs } = context;
  const state = { ...before, turn: null };
  if (!before.turn?.by || pendingWait(before)) return noEffects(state);
  const failure = { atMs: nowMs, cause: "cut-off" };
  const turn = { turnId: `cut-off-${nowMs}`, failedAtMs: nowMs, stoppedAtMs: seenAtMs };
  const failed = { ...withFailedTurn(state, turn.turnId), failure };
  if (!reopens(failed, context) || failed.afterCutOff || unpausedMs(seenAtMs, nowMs, context.pauses) > LIMIT_GRACE_MS)
    return stop(failed, "cut-off", nowMs);
  const wait: Wait = { type: "retry", ...turn, dueAtMs: nowMs, forced: false, transient: true, anyMode: true };
  const seen = log({ event: "failed", turnId: turn.turnId, kind: "transient", cause: failure.cause });
  const armed = arm({ ...failed, afterCutOff: true }, wait, "armed");
  return { ...armed, effects: [seen, ...armed.effects] };
}

/** How long an approval prompt may stand before we take the user to be away. */
const AWAY_MS = MINUTE_MS;

/** Notifies the user of the open approval prompt or question. */
export const announceApproval = (state: PolicyState): Decision => ({
  state: { ...state, turn: state.turn && { ...state.turn, approvalNoticeAtMs: undefined } },
  effects: [notify({ type: "approval" })],
});

/**
 * Records that an approval prompt or a question has opened or closed. We never answer one. In a task that we continued,
 * the user is notified at once. Otherwise persistent mode notifies them after `AWAY_MS`.
 */
export function approvalChanged(state: PolicyState, pending: boolean, nowMs: number): Decision {
  const { turn } = state;
  if (!turn || pending === !!turn.awaitsApproval) return noEffects(state);
  const { awaitsApproval: _, approvalNoticeAtMs: __, ...answered } = turn;
  if (!pending) return noEffects({ ...state, turn: answered });
  const asking = { ...state, turn: { ...turn, awaitsApproval: true, approvalNoticeAtMs: nowMs + AWAY_MS } };
  return withEffects(state.continuations ? announceApproval(asking) : noEffects(asking), log({ event: "approval" }));
}
