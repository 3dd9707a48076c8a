import type { Settings } from "../settings/schema.ts";
import { MINUTE_MS } from "../time.ts";
import type { Context, Decision } from "./events.ts";
import { LIMIT_GRACE_MS, limitDeadlineMs, release } from "./limit.ts";
import { arm, cancel, log, stop, unchanged } from "./outcomes.ts";
import { retryGraceMs, retryRuledOut } from "./retry.ts";
import type { PolicyState, Reason, Wait } from "./state.ts";

/** How long a claim stands when the host never reports back, as after a crash. */
const CLAIM_MS = MINUTE_MS;

/** Whether a wait is so far past its deadline that it will be dropped. */
export function isOverdue(wait: Wait, nowMs: number, settings: Settings): boolean {
  return nowMs - wait.dueAtMs > (wait.type === "limit" ? LIMIT_GRACE_MS : retryGraceMs(settings));
}

/** A wait's deadline under the current settings: a changed margin moves it. */
export function deadlineMs(wait: Wait, settings: Settings): number {
  return wait.type === "limit" && !wait.released && !wait.forced ? limitDeadlineMs(wait, settings) : wait.dueAtMs;
}

function ruledOut(wait: Wait, settings: Settings): Reason | null {
  if (wait.type === "retry") return retryRuledOut(wait.transient, settings);
  return settings["limit.resume"] && settings["limit.maxResumes"] > 0 ? null : "resume-off";
}

function send(state: PolicyState, wait: Wait, { nowMs, settings }: Context): Decision {
  const { attempts, total, startedAtMs } = state.chain;
  const chain =
    wait.type === "retry"
      ? { attempts: attempts + 1, total: total + 1, startedAtMs, lastSentAtMs: nowMs }
      : state.chain;
  return {
    state: { ...state, chain, phase: { type: "sending", wait, confirmByMs: nowMs + CLAIM_MS } },
    effects: [
      log({ event: "claimed", kind: wait.type, turnId: wait.turnId }),
      { type: "send", wait, message: settings[`${wait.type}.message`] },
    ],
  };
}

/** Takes back a claim under which nothing was sent, and arms its wait again. */
export function unclaim(state: PolicyState, wait: Wait): Decision {
  const { attempts, total } = state.chain;
  const chain =
    wait.type === "retry" ? { ...state.chain, attempts: Math.max(0, attempts - 1), total: total - 1 } : state.chain;
  return {
    state: { ...state, chain, phase: { type: "waiting", wait } },
    effects: [log({ event: "postponed", turnId: wait.turnId })],
  };
}

/** Takes one step with the clock. A step can make another due, so a host ticks until nothing changes. */
export function tick(state: PolicyState, context: Context): Decision {
  const { phase } = state;
  const { nowMs, settings, paused } = context;
  if (phase.type === "sending" && !state.turn) {
    if (paused && !phase.wait.forced) return cancel(state, "paused");
    if (nowMs >= phase.confirmByMs) return stop(state, "unconfirmed", nowMs);
  }
  if (phase.type !== "waiting") return unchanged(state);

  const { wait } = phase;
  const reason = ruledOut(wait, settings);
  if (reason) return cancel(state, reason);
  const closed = wait.type === "limit" && !wait.released;
  const dueAtMs = deadlineMs(wait, settings);
  if (dueAtMs !== wait.dueAtMs) return arm(state, { ...wait, dueAtMs }, "moved");
  if (nowMs < dueAtMs) return unchanged(state);
  if (isOverdue(wait, nowMs, settings)) return stop(state, "overdue", nowMs);
  if (closed) return release(state, wait, dueAtMs);
  return state.turn || (paused && !wait.forced) ? unchanged(state) : send(state, wait, context);
}

/** When the next tick can change something, or null if only an event can. */
export function nextTickAtMs({ phase }: PolicyState): number | null {
  if (phase.type === "waiting") return phase.wait.dueAtMs;
  return phase.type === "sending" ? phase.confirmByMs : null;
}
