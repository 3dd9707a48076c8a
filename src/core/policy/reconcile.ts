// What is to become of a task that has no watcher. The supervisor, a prompt in another task and the commands act on this
// one answer, and the views show it.

import { MINUTE_MS, SECOND_MS } from "../time.ts";
import { type Context, reopens } from "./context.ts";
import { isOverdue } from "./deadline.ts";
import { decide } from "./decide.ts";
import type { PolicyEvent } from "./events.ts";
import { type PolicyState, pendingWait } from "./state.ts";

/** Where a task is, as far as its host can tell from outside. */
export type Presence =
  /** A running agent has it open. */
  | "loaded"
  /** Its app runs, and can be asked to load it. */
  | "unloaded"
  /** The agent that had it is gone, and the user did not close the task. It may be opened again. */
  | "app-closed"
  /** It has no wait, and its stored turn never ended. The agent that ran it is gone, whether or not another has it now. */
  | "cut-off"
  /** Its terminal has gone, and nothing says whether the user meant to leave. */
  | "terminal-lost"
  | "user-closed"
  /** It is a headless run whose process is gone. */
  | "run-ended"
  | "archived"
  | "plugin-off"
  | "unknown";

/** How often a task's watcher has been restarted in a row, and when last. */
export interface Restarts {
  count: number;
  atMs: number;
}

/** What is known of a task with no watcher, besides its state. */
interface Unwatched {
  presence: Presence;
  /** Its host's watchers can be started from outside the agent. */
  canStart: boolean;
  restarts: Restarts | null;
}

/** Leave the task as it is, start a watcher for it once `atMs` has come, or end its wait with `event`. */
export type Remedy =
  { type: "none" } | { type: "start"; atMs: number; count: number } | { type: "stop"; event: PolicyEvent };

/** The pause before each restart in a row. When they are used up, the task is stopped. */
const RESTART_PAUSES_MS = [0, 5, 20, 60, 180].map((seconds) => seconds * SECOND_MS);
/**
 * The count of restarts begins again once a watcher has lasted this long, since it was then killed and did not fail.
 */
const HEALTHY_MS = 10 * MINUTE_MS;

/** The event that each of these presences stands for. It may end the task's wait. */
const ENDINGS: Partial<Record<Presence, PolicyEvent>> = {
  archived: { type: "moved-on", cause: "archived" },
  "plugin-off": { type: "closed", cause: "plugin-off" },
  "terminal-lost": { type: "closed", cause: "session-ended", terminalLost: true },
  "user-closed": { type: "closed", cause: "session-ended" },
  "app-closed": { type: "closed", cause: "host-gone", mayReopen: true },
};

/** Whether a task that has lost its agent was in the middle of a turn, with no wait that would take it up again. */
export const wasMidTurn = (state: PolicyState): boolean => !!state.turn?.by && !pendingWait(state);

/** Whether a continuation can reach a task that is in this place. */
export const isReachable = (presence: Presence): boolean => ["loaded", "unloaded", "unknown"].includes(presence);

/** Decides on a task that has no watcher. */
export function reconcile(state: PolicyState, { presence, canStart, restarts }: Unwatched, context: Context): Remedy {
  const { nowMs, settings } = context;
  const stop = (event: PolicyEvent): Remedy => ({ type: "stop", event });
  const wait = pendingWait(state);
  if (presence === "run-ended" && (wait || state.turn)) return stop({ type: "process-ended", cause: "terminated" });
  if (!wait) return presence === "cut-off" && state.turn ? stop({ type: "turn-cut-off" }) : { type: "none" };

  const ending = ENDINGS[presence];
  if (ending && !pendingWait(decide(state, ending, context).state)) return stop(ending);
  if (isOverdue(wait, nowMs, settings, context.pauses)) return stop({ type: "give-up", reason: "overdue" });
  if (!canStart && (isReachable(presence) || !reopens(state, context))) {
    const unconfirmed = state.phase.type === "sending" && nowMs > state.phase.confirmByMs;
    return unconfirmed ? stop({ type: "give-up", reason: "unconfirmed" }) : { type: "none" };
  }

  const recent = restarts && Math.abs(nowMs - restarts.atMs) < HEALTHY_MS ? restarts : { count: 0, atMs: nowMs };
  const pauseMs = RESTART_PAUSES_MS[recent.count];
  if (pauseMs === undefined) return stop({ type: "give-up", reason: "unwatchable" });
  // Count from now if the last start seems to lie ahead, which happens when the clock is set back.
  return { type: "start", atMs: Math.min(recent.atMs, nowMs) + pauseMs, count: recent.count + 1 };
}
