// What the passing of time does to a task: sending a continuation that is due, taking back one that was not sent, and
// giving up on one that is too late.

import type { Settings } from "../settings/schema.ts";
import { MINUTE_MS, SECOND_MS } from "../time.ts";
import { type Context, type Pause, reopenObstacle, reopens, unpausedMs } from "./context.ts";
import type { Decision, HostEvent } from "./events.ts";
import { LIMIT_GRACE_MS, limitDeadlineMs, release } from "./limit.ts";
import { announceEnd, owesEndNotice, quietSinceMs } from "./loose-ends.ts";
import { arm, cancel, log, noEffects, notify, stop } from "./outcomes.ts";
import { isPersistent, retryGraceMs, retryRuledOut } from "./retry.ts";
import { isHeldByPause, isHoldOnly, type PolicyState, type Reason, type Wait } from "./state.ts";
import { announceApproval, NEXT_TURN_MS } from "./turns.ts";

/** How long a claimed continuation may go unconfirmed if the host never reports back, as after a crash. */
const CLAIM_MS = MINUTE_MS;
/** How long a background command delays the notice of a task's end. It may be a server, which never ends. */
const BACKGROUND_COMMAND_MS = 15 * MINUTE_MS;
/** How long a delivery that certainly failed is tried again. */
const REDELIVER_FOR_MS = 10 * MINUTE_MS;

/** Whether a wait is so far past its deadline that it will be dropped. The time that `pauses` held it does not count. */
export function isOverdue(wait: Wait, nowMs: number, settings: Settings, pauses: Pause[] | undefined): boolean {
  const lateMs = unpausedMs(wait.dueAtMs, nowMs, wait.forced ? [] : pauses);
  return lateMs > (wait.type === "limit" ? LIMIT_GRACE_MS : retryGraceMs(settings));
}

/** A wait's deadline under the current settings, so that a change of `limit.marginSeconds` moves it. */
export function deadlineMs(wait: Wait, settings: Settings): number {
  return wait.type === "limit" && !wait.released && !wait.forced ? limitDeadlineMs(wait, settings) : wait.dueAtMs;
}

/** Why the current settings forbid a wait, if they do. They may have changed since it was armed. */
export function waitRuledOut(wait: Wait, settings: Settings): Reason | null {
  if (wait.forced) return null;
  if (wait.type === "retry") return retryRuledOut(wait, settings);
  if (wait.requested) return null;
  if (wait.probe === "persistent" && !isPersistent(settings)) return "no-reset";
  return settings["limit.resume"] && settings["limit.maxResumes"] > 0 ? null : "resume-off";
}

/** Whether a wait's continuation counts toward the chain's limits. */
const isAttempt = (wait: Wait): boolean => wait.type === "retry" && !wait.blocked;

/** Moves the task to `sending`, counts the attempt, and orders the continuation. */
function send(state: PolicyState, wait: Wait, { nowMs, settings }: Context): Decision {
  const { attempts, total, startedAtMs } = state.chain;
  const chain = isAttempt(wait)
    ? { attempts: attempts + 1, total: total + 1, startedAtMs, lastSentAtMs: nowMs }
    : state.chain;
  return {
    state: { ...state, chain, phase: { type: "sending", wait, confirmByMs: nowMs + CLAIM_MS, unsent: true } },
    effects: [
      log({ event: "claimed", kind: wait.type, turnId: wait.turnId }),
      { type: "send", wait, message: settings[`${wait.type}.message`] },
    ],
  };
}

/**
 * Goes back to waiting after nothing was sent, and takes back the attempt. A failed delivery is tried again for
 * `REDELIVER_FOR_MS`.
 */
export function notSent(
  state: PolicyState,
  claimed: Wait,
  cause: "called-off" | "failed",
  { nowMs, pauses }: Context,
): Decision {
  const undeliveredSinceMs = claimed.undeliveredSinceMs ?? nowMs;
  const failingForMs = unpausedMs(undeliveredSinceMs, nowMs, claimed.forced ? [] : pauses);
  if (cause === "failed" && failingForMs >= REDELIVER_FOR_MS) return stop(state, "undelivered", nowMs);
  const pauseMs = Math.min(Math.max(failingForMs, 5 * SECOND_MS), MINUTE_MS);
  const wait = cause === "failed" ? { ...claimed, undeliveredSinceMs, dueAtMs: nowMs + pauseMs } : claimed;
  const { attempts, total } = state.chain;
  const chain = isAttempt(wait)
    ? { ...state.chain, attempts: Math.max(0, attempts - 1), total: total - 1 }
    : state.chain;
  return {
    state: { ...state, chain, phase: { type: "waiting", wait } },
    effects: [log({ event: "postponed", turnId: wait.turnId })],
  };
}

/**
 * When to notify the user that a task's work has ended. It is after `NEXT_TURN_MS` of quiet, in case a goal, a queued
 * message or a tool's result starts a turn. Work in the background puts that off, unless the turn has asked a question.
 */
function finishNoticeAtMs(state: PolicyState): number | null {
  const { finishedAtMs, turn, looseEnd, toolWait } = state;
  if (!owesEndNotice(state) || finishedAtMs === undefined || turn?.by) return null;
  if (looseEnd?.asks && toolWait) return finishedAtMs + NEXT_TURN_MS;
  if (turn || toolWait?.on === "subagent") return null;
  return Math.max(
    quietSinceMs(state, finishedAtMs) + NEXT_TURN_MS,
    toolWait ? finishedAtMs + BACKGROUND_COMMAND_MS : 0,
  );
}

/**
 * Notifies the user, once for each wait, that they must open the task, unless we will reopen it ourselves. We never
 * launch a closed app.
 */
export function notifyTaskNotOpen(state: PolicyState, wait: Wait, context: Context): Decision {
  if (wait.toldOfAbsence || context.paused || reopens(state, context)) return noEffects(state);
  const reason = reopenObstacle(state, context) ?? "host-gone";
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...wait, toldOfAbsence: true } } },
    effects: [notify({ type: "stopped", reason, waitStands: true })],
  };
}

type DialogEvent = Extract<HostEvent, { type: "dialog" }>;

/** Records which dialog, if any, holds a due wait back. The user is notified once, when it has done so for a minute. */
export function dialogChanged(state: PolicyState, { open, kind }: DialogEvent, nowMs: number): Decision {
  if (state.phase.type !== "waiting") return noEffects(state);
  const { wait } = state.phase;
  const dialog = open ? (nowMs - wait.dueAtMs >= MINUTE_MS ? "told" : "open") : undefined;
  const dialogKind = open ? kind : undefined;
  if (dialog === wait.dialog && dialogKind === wait.dialogKind) return noEffects(state);
  const isNews = dialog === "told" && wait.dialog !== "told";
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...wait, dialog, dialogKind } } },
    effects: isNews ? [notify({ type: "stopped", reason: "dialog", waitStands: true, dialogKind })] : [],
  };
}

/**
 * Makes the next change that is due by the clock. One change can make another due, so the task loop ticks until nothing
 * changes.
 */
export function tick(state: PolicyState, readinessUnchecked: boolean, context: Context): Decision {
  const { phase } = state;
  const { nowMs, settings, paused } = context;
  if (isPersistent(settings) && nowMs >= (state.turn?.approvalNoticeAtMs ?? Number.POSITIVE_INFINITY)) {
    return announceApproval(state);
  }
  if (phase.type === "sending" && !state.turn) {
    const reason = waitRuledOut(phase.wait, settings);
    if (reason) return stop(state, reason, nowMs, "cancelled");
    if (nowMs >= phase.confirmByMs) return stop(state, "unconfirmed", nowMs);
  }
  if (phase.type === "idle" && nowMs >= (finishNoticeAtMs(state) ?? Number.POSITIVE_INFINITY)) {
    return announceEnd(state);
  }
  if (phase.type !== "waiting") return noEffects(state);

  const { wait } = phase;
  const reason = waitRuledOut(wait, settings);
  if (reason) return stop(state, reason, nowMs, "cancelled");
  const dueAtMs = deadlineMs(wait, settings);
  if (dueAtMs !== wait.dueAtMs) return arm(state, { ...wait, dueAtMs }, "moved");
  if (!wait.forced && dueAtMs > (context.latestDeadlineMs ?? dueAtMs)) return stop(state, "max-wait", nowMs);
  if (nowMs < dueAtMs) return noEffects(state);
  if (isOverdue(wait, nowMs, settings, context.pauses)) return stop(state, "overdue", nowMs);
  if (context.hostAbsent) return notifyTaskNotOpen(state, wait, context);
  if (wait.type === "limit" && !wait.released) return release(state, wait, dueAtMs, settings);
  if (state.turn) return noEffects(state);
  if (isHoldOnly(wait)) return cancel(state, "cancelled", nowMs);
  return readinessUnchecked || isHeldByPause(wait, paused) ? noEffects(state) : send(state, wait, context);
}

/** When the next tick can change something, or null if only an event can. */
export function nextTickAtMs(state: PolicyState): number | null {
  const { phase } = state;
  if (phase.type === "waiting") return phase.wait.dueAtMs;
  if (phase.type === "sending") return phase.confirmByMs;
  return phase.type === "idle" ? (state.turn?.approvalNoticeAtMs ?? finishNoticeAtMs(state)) : null;
}
