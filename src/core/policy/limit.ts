// Waiting out a usage limit: arming the wait, moving it as quota readings come in, and ending it.
import type { UsageLimit } from "../failure.ts";
import { type QuotaReading, type Reset, windowName } from "../quota.ts";
import type { Settings } from "../settings/schema.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../time.ts";
import { type Context, unpausedMs } from "./context.ts";
import type { Decision } from "./events.ts";
import { arm, noEffects, notify, skip, stop, withEffects } from "./outcomes.ts";
import { type FailedTurn, isPersistent } from "./retry.ts";
import { activeLimitWait, type LimitWait, type PolicyState } from "./state.ts";

/** How late a resume may still go out. */
export const LIMIT_GRACE_MS = DAY_MS;
/** A new deadline must be this much later than the last resume's. Otherwise the reset time has proved wrong. */
const MIN_REARM_STEP_MS = 10 * MINUTE_MS;
/**
 * How long after a reset or a failure the quota is not trusted, since it can disagree with the model's endpoint for a
 * moment.
 */
const SETTLE_MS = MINUTE_MS;
const PROBE_INTERVAL_MS = 15 * MINUTE_MS;
const QUOTA_INTERVAL_MS = 15 * MINUTE_MS;
/** A reset has moved only if it is later by more than this, since two reports of one reset differ by a second or so. */
const MIN_RESET_MOVE_MS = 2 * SECOND_MS;

/** When a limit wait is due: the reset plus the margin, or sooner once a quota read has found usage open. */
export function limitDeadlineMs(
  { reset, openAtMs, failedAtMs }: Pick<LimitWait, "reset" | "openAtMs" | "failedAtMs">,
  settings: Settings,
): number {
  const marginMs = reset.source === "estimate" ? 0 : settings["limit.marginSeconds"] * SECOND_MS;
  const deadlineMs = Math.min(reset.atMs + marginMs, openAtMs ?? Number.POSITIVE_INFINITY);
  return Math.round(Math.max(deadlineMs, failedAtMs + SECOND_MS));
}

const isTooFar = (reset: Reset, failedAtMs: number, settings: Settings): boolean =>
  reset.atMs - failedAtMs > settings["limit.maxWaitHours"] * HOUR_MS;

/** A new wait for a reset. */
export function limitWait(turn: FailedTurn, reset: Reset, settings: Settings): LimitWait {
  const unread = { openAtMs: null, quotaReadAtMs: null, sawBlocked: false, resetCredits: 0 };
  const dueAtMs = limitDeadlineMs({ reset, openAtMs: null, ...turn }, settings);
  return { type: "limit", ...turn, dueAtMs, forced: false, reset, released: false, ...unread };
}

/**
 * Arms a probe: a try about every quarter of an hour at a limit with no usable reset time, for as long as its window
 * can last.
 */
function armProbe(state: PolicyState, turn: FailedTurn, failure: UsageLimit, context: Context): Decision {
  const { settings, nowMs, jitter } = context;
  const probingSinceMs = state.resumes.probingSinceMs ?? turn.failedAtMs;
  const maxWaitMs = settings["limit.maxWaitHours"] * HOUR_MS;
  const atMs = turn.failedAtMs + Math.round(PROBE_INTERVAL_MS * (1 - jitter / 4));
  const probedMs = unpausedMs(probingSinceMs, turn.failedAtMs, context.pauses);
  // Give up only after a probe has failed beyond the window's whole length, since the window may have only just begun.
  if (probedMs > (failure.windowMs ?? maxWaitMs) || probedMs + atMs - turn.failedAtMs > maxWaitMs) {
    return stop(state, "still-limited", nowMs);
  }
  const window = windowName(failure.windowMs ? failure.windowMs / MINUTE_MS : null);
  const wait = limitWait(turn, { atMs, window, source: "estimate" }, settings);
  const probe = failure.guessed ? "wrong-guess" : "persistent";
  return arm({ ...state, resumes: { ...state.resumes, probingSinceMs } }, { ...wait, probe }, "armed");
}

/**
 * Decides on a usage limit. It sends no notification: `applyQuota` does after the first quota read, which knows of
 * banked reset credits.
 */
export function armLimit(before: PolicyState, turn: FailedTurn, failure: UsageLimit, context: Context): Decision {
  const { settings, nowMs } = context;
  if (!settings["limit.resume"]) return skip(before, "resume-off", nowMs);
  // Restart the retry chain, so that waiting for a limit uses up none of persistent mode's hours.
  const state = isPersistent(settings)
    ? { ...before, chain: { ...before.chain, attempts: 0, startedAtMs: null } }
    : before;
  const { count, lastDeadlineMs, wentEarly, earlyReset } = state.resumes;
  const reset = failure.reset ?? earlyReset;
  if (reset && isTooFar(reset, turn.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);

  const wait = reset && limitWait(turn, reset, settings);
  // After an early resume was refused, accept any later deadline, so that the reset with its full margin is still
  // tried.
  const earliestMs = (lastDeadlineMs ?? Number.NEGATIVE_INFINITY) + (wentEarly ? 1 : MIN_REARM_STEP_MS);
  const usable = wait && wait.dueAtMs >= earliestMs ? wait : null;
  const mayProbe = isPersistent(settings) || failure.guessed;
  if (!wait && !mayProbe) return stop(state, "no-reset", nowMs);
  if (count >= settings["limit.maxResumes"]) return stop(state, "max-resumes", nowMs);
  if (usable) return arm(state, usable, "armed");
  return mayProbe ? armProbe(state, turn, failure, context) : stop(state, "limited-again", nowMs);
}

/** When usage counts as open, given a reading that allows it. Null when the reading proves nothing. */
function openAt(state: PolicyState, wait: LimitWait, reading: QuotaReading): number | null {
  if (wait.reset.source === "estimate") return wait.probe && !wait.sawBlocked ? null : reading.atMs;
  // Ignore the reading if it has already led to an early resume for this reset, which was refused.
  if (state.resumes.wentEarly && Math.abs(wait.reset.atMs - (state.resumes.earlyReset ?? wait.reset).atMs) < SETTLE_MS)
    return null;
  if (reading.atMs >= wait.reset.atMs) return Math.max(reading.atMs, wait.reset.atMs + SETTLE_MS);
  // Before the reset, trust an open quota only if we saw it blocked, or if the reset came from the account's own meter.
  // Behind a relay the quota can be another account's, and always open.
  const ownMeter = wait.reset.source === "meter" && reading.atMs >= wait.failedAtMs + SETTLE_MS;
  return (wait.sawBlocked || ownMeter) && !state.resumes.wentEarly ? reading.atMs : null;
}

/** Updates a wait with a reading: when usage opened, or the later reset that the reading names. */
function waitAfterReading(state: PolicyState, wait: LimitWait, reading: QuotaReading, reset: Reset | null): LimitWait {
  const read = { ...wait, resetCredits: reading.resetCredits };
  if (reading.allowed === true && !reset) return { ...read, openAtMs: wait.openAtMs ?? openAt(state, wait, reading) };
  const sawBlocked = wait.sawBlocked || reading.allowed === false;
  const moved = reset && (reset.atMs > wait.reset.atMs + MIN_RESET_MOVE_MS || wait.reset.source === "estimate");
  return moved ? { ...read, sawBlocked, reset, openAtMs: null, probe: undefined } : { ...read, sawBlocked };
}

/** Whether a wait is worth a notification: once for each reset, and once for a whole run of probes. */
function shouldAnnounce(state: PolicyState, before: LimitWait, wait: LimitWait): boolean {
  if (wait.holdOnly || Math.abs(wait.reset.atMs - (state.announcedResetAtMs ?? 0)) < SETTLE_MS) return false;
  if (before.quotaReadAtMs === null) return !wait.probe || state.announcedResetAtMs === undefined;
  return wait.dueAtMs > before.dueAtMs && wait.reset.source !== "estimate";
}

/** Applies a quota read to the limit wait: go sooner when usage is open, and follow a reset that has moved later. */
export function applyQuota(
  state: PolicyState,
  reading: QuotaReading | null,
  reset: Reset | null,
  { settings, nowMs }: Context,
): Decision {
  const before = activeLimitWait(state);
  if (!before || before.forced) return noEffects(state);
  const read = reading && reading.atMs >= before.failedAtMs ? waitAfterReading(state, before, reading, reset) : before;
  if (!read.requested && isTooFar(read.reset, read.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);
  const wait = { ...read, quotaReadAtMs: nowMs, dueAtMs: limitDeadlineMs(read, settings) };
  const decision =
    wait.dueAtMs === before.dueAtMs
      ? noEffects({ ...state, phase: { type: "waiting", wait } })
      : arm(state, wait, "moved");
  if (!shouldAnnounce(state, before, wait)) return decision;
  const told = { ...decision, state: { ...decision.state, announcedResetAtMs: wait.reset.atMs } };
  return withEffects(told, notify({ type: "armed", wait }));
}

/**
 * When the host should next report the quota: on arming, every quarter of an hour, a minute after the reset and at the
 * deadline. A host that cannot read it reports a null reading.
 */
export function nextQuotaReadAtMs(state: PolicyState): number | null {
  const wait = activeLimitWait(state);
  if (!wait || wait.forced) return null;
  const lastMs = wait.quotaReadAtMs;
  if (lastMs === null) return wait.failedAtMs;
  const moments = [lastMs + QUOTA_INTERVAL_MS, wait.reset.atMs + SETTLE_MS, wait.dueAtMs];
  return Math.min(...moments.filter((atMs) => atMs > lastMs));
}

/**
 * Marks a limit wait as `released`, so that messages can be sent. That counts as a resume, unless the user asked for it
 * or it is only a probe.
 */
export function release(state: PolicyState, wait: LimitWait, dueAtMs: number, settings: Settings): Decision {
  const wentEarly = dueAtMs < limitDeadlineMs({ ...wait, openAtMs: null }, settings);
  const resumes =
    wait.forced || wait.probe
      ? { ...state.resumes, lastDeadlineMs: wait.forced ? null : dueAtMs, earlyReset: undefined }
      : {
          count: state.resumes.count + 1,
          lastDeadlineMs: dueAtMs,
          wentEarly,
          ...(wentEarly && { earlyReset: wait.reset }),
        };
  return arm({ ...state, resumes }, { ...wait, dueAtMs, released: true }, "released");
}
