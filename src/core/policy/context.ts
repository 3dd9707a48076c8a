// The circumstances of a decision, and two questions about them: how much time has passed outside pauses, and whether a
// closed task is reopened.

import type { Settings } from "../settings/schema.ts";
import { isHoldOnly, type PolicyState, pendingWait, type ReopenObstacle } from "./state.ts";

/** All that a decision depends on besides the state and the event. */
export interface Context {
  nowMs: number;
  settings: Settings;
  paused: boolean;
  /** The latest pauses, whose time counts toward no limit. */
  pauses?: Pause[];
  /** The task is not open in any running agent, but may be opened again. */
  hostAbsent?: boolean;
  /** Whether the host can reopen the task. Undefined if it never reopens such a task. */
  reopening?: Reopening | undefined;
  /** When the task was last stored, which after a crash is its last sign of life. */
  seenAtMs?: number | undefined;
  /** The latest deadline that the host can wait for, as under a headless run's `--max-wait`. */
  latestDeadlineMs?: number;
  /** A random number from 0 to 1. */
  jitter: number;
}

/** A stretch of time in which everything was paused. One that has not ended has `toMs` infinite. */
export interface Pause {
  fromMs: number;
  toMs: number;
}

/**
 * How much of the time from `fromMs` to `toMs` lies outside `pauses`, which may overlap. Every limit that gives up on a
 * task measures its time with this, so that a pause uses none of it.
 */
export function unpausedMs(fromMs: number, toMs: number, pauses: Pause[] = []): number {
  let [totalMs, countedToMs] = [toMs - fromMs, fromMs];
  for (const pause of [...pauses].sort((a, b) => a.fromMs - b.fromMs)) {
    const [startMs, endMs] = [Math.max(pause.fromMs, countedToMs), Math.min(pause.toMs, toMs)];
    if (endMs <= startMs) continue;
    totalMs -= endMs - startMs;
    countedToMs = endMs;
  }
  return totalMs;
}

/** What a host knows in advance about reopening a task. */
export type Reopening = "possible" | ReopenObstacle;

type Circumstances = Pick<Context, "settings" | "reopening">;

/** Thrown by a session that will not reopen its task. The message names what is in the way, and holds no secret. */
export class NotReopened extends Error {
  readonly reason: ReopenObstacle;

  constructor(reason: ReopenObstacle, detail: string) {
    super(detail);
    this.reason = reason;
  }
}

/**
 * Whether the task can be reopened, or what prevents it. Undefined unless the user wants it reopened, by `resumeClosed`
 * or by a `retry` of this task alone.
 */
function reopenStatus(state: PolicyState, { settings, reopening }: Circumstances): Reopening | undefined {
  const wait = pendingWait(state);
  const cancelled = isHoldOnly(wait);
  if (!reopening || cancelled) return undefined;
  return wait?.notReopened ?? (settings.resumeClosed || state.reopenAsked ? reopening : undefined);
}

/** Whether the task is kept open, or opened again, when its terminal has gone. */
export const reopens = (state: PolicyState, context: Circumstances): boolean =>
  reopenStatus(state, context) === "possible";

/** Why the task will not be reopened, although the user wants that. */
export function reopenObstacle(state: PolicyState, context: Circumstances): ReopenObstacle | undefined {
  const reopening = reopenStatus(state, context);
  return reopening === "possible" ? undefined : reopening;
}
