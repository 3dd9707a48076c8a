// Retrying after a 429, a transient failure or a sudden refusal: whether to, how soon, and when to give up.
import type { Failure } from "../failure.ts";
import type { Settings } from "../settings/schema.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../time.ts";
import { type Context, unpausedMs } from "./context.ts";
import type { Decision } from "./events.ts";
import { arm, isLongWait, notify, skip, stop, withEffects } from "./outcomes.ts";
import { INITIAL_STATE, type PolicyState, type Reason, type RetryWait, type Wait } from "./state.ts";

const FIRST_BACKOFF_MS = 30 * SECOND_MS;
const MAX_BACKOFF_MS = 15 * MINUTE_MS;
/** How long persistent mode goes on without progress. */
const MAX_PERSISTENCE_MS = 6 * HOUR_MS;
/**
 * The most retries in one chain. Progress resets the backoff, so without this a task that works a little and fails
 * would go on for ever.
 */
const MAX_CHAIN_TOTAL = 200;

/** The part of a wait that comes from the failed turn. */
export type FailedTurn = Pick<Wait, "turnId" | "failedAtMs" | "stoppedAtMs">;

/** Whether the user has chosen persistent mode. */
export const isPersistent = (settings: Settings): boolean => settings["retry.mode"] === "persistent";

/** Why the settings rule out a retry, if they do. */
export function retryRuledOut(
  { transient, anyMode }: Pick<RetryWait, "transient" | "anyMode">,
  settings: Settings,
): Reason | null {
  if (settings["retry.maxAttempts"] === 0) return "retry-off";
  return transient && !anyMode && !isPersistent(settings) ? "not-429" : null;
}

/** How late a retry may still go out. Past this, say after a night's sleep, it would come as a surprise. */
export const retryGraceMs = (settings: Settings): number =>
  isPersistent(settings) ? MAX_PERSISTENCE_MS : 15 * MINUTE_MS;

/** The chain of retries that a failure belongs to. It is a new one after `retry.chainResetMinutes` with no retry. */
function currentChain({ chain, turn }: PolicyState, failedAtMs: number, settings: Settings): PolicyState["chain"] {
  const quietMs = failedAtMs - (chain.lastSentAtMs ?? Number.NEGATIVE_INFINITY);
  // Keep the chain when our own continuation fails in persistent mode, however late, or a slow failure would renew the
  // six hours.
  const stillFailing = isPersistent(settings) && turn?.by === "us";
  const over = quietMs >= settings["retry.chainResetMinutes"] * MINUTE_MS && !stillFailing;
  const current = over ? INITIAL_STATE.chain : chain;
  return { ...current, startedAtMs: current.startedAtMs ?? failedAtMs };
}

/** Decides on a 429 or another transient failure. */
export function armRetry(
  before: PolicyState,
  turn: FailedTurn,
  failure: Extract<Failure, { type: "http-429" | "transient" }>,
  { settings, nowMs, jitter, pauses }: Context,
): Decision {
  const transient = failure.type === "transient";
  const kind = transient && failure.anyMode ? { transient, anyMode: true } : { transient };
  const ruledOut = retryRuledOut(kind, settings);
  if (ruledOut) return skip(before, ruledOut, nowMs);

  const chain = currentChain(before, turn.failedAtMs, settings);
  const state = { ...before, chain };
  const backoffs = chain.attempts - settings["retry.maxAttempts"];
  if (chain.total >= MAX_CHAIN_TOTAL || (backoffs >= 0 && !isPersistent(settings))) {
    return stop(state, "max-attempts", nowMs);
  }

  const backoffMs = backoffs < 0 ? 0 : Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** backoffs) * (1 - jitter / 4);
  const hintMs = transient ? (failure.waitHintMs ?? 0) : 0;
  const dueAtMs = turn.failedAtMs + Math.round(Math.max(settings["retry.delaySeconds"] * SECOND_MS, backoffMs, hintMs));
  const failingMs = unpausedMs(chain.startedAtMs ?? turn.failedAtMs, turn.failedAtMs, pauses);
  if (failingMs + dueAtMs - turn.failedAtMs > MAX_PERSISTENCE_MS && (isPersistent(settings) || hintMs > 0)) {
    return stop(state, "max-backoff", nowMs);
  }

  const wait: RetryWait = { type: "retry", ...turn, dueAtMs, forced: false, ...kind };
  const armed = arm(state, wait, "armed");
  // Notify of a backoff only once, at its third step, and not at each of its two dozen steps.
  const announced = isLongWait(wait) && (backoffs < 0 || backoffs === 2);
  return announced ? withEffects(armed, notify({ type: "armed", wait })) : armed;
}

/**
 * A refusal is retried only if the model answered this recently. An older answer says nothing about the provider now.
 */
const JUST_ANSWERED_MS = 15 * MINUTE_MS;
/** The delay before each retry of a refusal. */
const REFUSAL_DELAYS_MS = [15, 45, 120].map((seconds) => seconds * SECOND_MS);

/** The fields of the state which record that the model answered at `atMs`. */
export const answeredAt = (atMs: number): Pick<PolicyState, "answered"> => ({ answered: { atMs, refusals: 0 } });

/**
 * Decides on a refusal that no rule explains, such as a 404. That is usually final. But if the model has just answered,
 * a relay has more likely lost a channel for a moment, so persistent mode gives it a few tries.
 */
export function armAfterRefusal(before: PolicyState, turn: FailedTurn, { settings, nowMs }: Context): Decision {
  const { answered } = before;
  if (!answered || (answered.refusals === 0 && turn.failedAtMs - answered.atMs > JUST_ANSWERED_MS))
    return skip(before, "permanent", nowMs);
  const pauseMs = REFUSAL_DELAYS_MS[answered.refusals];
  if (pauseMs === undefined) return stop(before, "permanent", nowMs);
  const ruledOut = retryRuledOut({ transient: true }, settings);
  if (ruledOut) return skip(before, ruledOut === "not-429" ? "sudden-refusal" : ruledOut, nowMs);
  const state = { ...before, answered: { ...answered, refusals: answered.refusals + 1 } };
  const dueAtMs = turn.failedAtMs + Math.max(pauseMs, settings["retry.delaySeconds"] * SECOND_MS);
  return arm(state, { type: "retry", ...turn, dueAtMs, forced: false, transient: true }, "armed");
}
