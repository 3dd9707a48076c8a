import type { Settings } from "../settings/schema.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../time.ts";
import type { QuotaReading, Reset } from "../windows.ts";
import type { Context, Decision } from "./events.ts";
import { also, arm, skip, stop, unchanged } from "./outcomes.ts";
import type { FailedTurn } from "./retry.ts";
import { closedLimit, type LimitWait, type PolicyState } from "./state.ts";

/** How late a resume may still go out. */
export const LIMIT_GRACE_MS = DAY_MS;
const MIN_REARM_STEP_MS = 10 * MINUTE_MS;
/** Around a reset the quota and the model's endpoint can disagree for a moment. */
const SETTLE_MS = MINUTE_MS;
const QUOTA_INTERVAL_MS = 15 * MINUTE_MS;
/** Two reports of one reset differ by a second or so. */
const SAME_RESET_MS = 2 * SECOND_MS;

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

/** Decides on a usage limit. */
export function armLimit(state: PolicyState, turn: FailedTurn, reset: Reset | null, context: Context): Decision {
  const { settings, nowMs } = context;
  if (!settings["limit.resume"]) return skip(state, "resume-off");
  if (!reset) return stop(state, "no-reset", nowMs);
  if (isTooFar(reset, turn.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);
  const { count, lastDeadlineMs } = state.resumes;
  if (count >= settings["limit.maxResumes"]) return stop(state, "max-resumes", nowMs);
  const dueAtMs = limitDeadlineMs({ reset, openAtMs: null, ...turn }, settings);
  if (lastDeadlineMs !== null && dueAtMs < lastDeadlineMs + MIN_REARM_STEP_MS) {
    return stop(state, "limited-again", nowMs);
  }
  const unread = { openAtMs: null, quotaReadAtMs: null, sawBlocked: false, resetCredits: 0 };
  const wait: LimitWait = { type: "limit", ...turn, dueAtMs, forced: false, reset, released: false, ...unread };
  // The notification follows the first quota read, which knows of banked reset credits.
  return arm(state, wait, "armed");
}

/** When usage counts as open, given a reading that allows it. Null when the reading proves nothing. */
function openAt(state: PolicyState, wait: LimitWait, reading: QuotaReading): number | null {
  if (wait.reset.source === "estimate") return reading.atMs;
  if (reading.atMs >= wait.reset.atMs) return Math.max(reading.atMs, wait.reset.atMs + SETTLE_MS);
  // Behind a relay the quota can be another account's, and always open. An early reset is a change that we saw.
  const ownMeter = wait.reset.source === "meter" && reading.atMs >= wait.failedAtMs + SETTLE_MS;
  return (wait.sawBlocked || ownMeter) && !state.resumes.wentEarly ? reading.atMs : null;
}

function withReading(state: PolicyState, wait: LimitWait, reading: QuotaReading, reset: Reset | null): LimitWait {
  const read = { ...wait, resetCredits: reading.resetCredits };
  if (reading.allowed === true && !reset) return { ...read, openAtMs: wait.openAtMs ?? openAt(state, wait, reading) };
  const sawBlocked = wait.sawBlocked || reading.allowed === false;
  const moved = reset && (reset.atMs > wait.reset.atMs + SAME_RESET_MS || wait.reset.source === "estimate");
  return moved ? { ...read, sawBlocked, reset, openAtMs: null } : { ...read, sawBlocked };
}

/** Applies a quota read to the limit wait: go sooner when usage is open, and follow a reset that has moved later. */
export function applyQuota(
  state: PolicyState,
  reading: QuotaReading | null,
  reset: Reset | null,
  { settings, nowMs }: Context,
): Decision {
  const before = closedLimit(state);
  if (!before || before.forced) return unchanged(state);
  const read = reading && reading.atMs >= before.failedAtMs ? withReading(state, before, reading, reset) : before;
  if (isTooFar(read.reset, read.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);
  const wait = { ...read, quotaReadAtMs: nowMs, dueAtMs: limitDeadlineMs(read, settings) };
  const decision =
    wait.dueAtMs === before.dueAtMs
      ? unchanged({ ...state, phase: { type: "waiting", wait } })
      : arm(state, wait, "moved");
  const news = before.quotaReadAtMs === null || (wait.dueAtMs > before.dueAtMs && wait.reset.source !== "estimate");
  return news ? also(decision, { type: "notify", notice: { type: "armed", wait } }) : decision;
}

/**
 * When the host should next report the quota: on arming, every quarter of an hour, a minute after the reset and at the
 * deadline. A host that cannot read it reports a null reading.
 */
export function nextQuotaReadAtMs(state: PolicyState): number | null {
  const wait = closedLimit(state);
  if (!wait || wait.forced) return null;
  const lastMs = wait.quotaReadAtMs;
  if (lastMs === null) return wait.failedAtMs;
  const moments = [lastMs + QUOTA_INTERVAL_MS, wait.reset.atMs + SETTLE_MS, wait.dueAtMs];
  return Math.min(...moments.filter((atMs) => atMs > lastMs));
}

/** Ends the closed part of a limit wait, and counts it as a resume unless the user asked for it. */
export function release(state: PolicyState, wait: LimitWait, dueAtMs: number): Decision {
  const resumes = wait.forced
    ? { ...state.resumes, lastDeadlineMs: null }
    : { count: state.resumes.count + 1, lastDeadlineMs: dueAtMs, wentEarly: dueAtMs < wait.reset.atMs };
  return arm({ ...state, resumes }, { ...wait, dueAtMs, released: true }, "released");
}
