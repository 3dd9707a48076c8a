// What the guard is holding. Each waiting process keeps a file of its own, which `status` and `cancel` read.

import { join } from "node:path";
import * as v from "valibot";
import { MINUTE_MS } from "../core/time.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { listDir, readStored, removeFile, writeJson } from "../store/files.ts";
import { isAlive } from "../system/app.ts";
import { markCancelled } from "./hook-files.ts";

/** A hold's file is ignored if it has not been renewed for this long, since its pid may now be another process's. */
export const HOLD_STALE_MS = MINUTE_MS;

const HoldSchema = v.object({
  version: v.literal(1),
  pid: v.pipe(v.number(), v.minValue(1)),
  renewedAtMs: v.number(),
  taskId: v.string(),
  turnId: v.string(),
  cwd: v.string(),
  sinceMs: v.number(),
  untilMs: v.number(),
  /** The turn is a continuation that we sent. */
  ours: v.boolean(),
  /** The window that is nearly spent, and how much of it is. */
  window: v.optional(v.picklist(["5-hour", "weekly"])),
  usedPercent: v.optional(v.number()),
});

type Hold = v.InferOutput<typeof HoldSchema>;

/** A task whose prompt or tool call waits in the guard. */
export type HeldTask = Omit<Hold, "version" | "pid" | "renewedAtMs" | "turnId">;

const holdsDir = (guard: GuardedAgent): string => join(guard.dataDir(), "holds");
const ownPath = (guard: GuardedAgent): string => join(holdsDir(guard), `${process.pid}.json`);

const storedHolds = (guard: GuardedAgent): { path: string; hold: Hold | null }[] =>
  listDir(holdsDir(guard))
    .filter((name) => name.endsWith(".json"))
    .map((name) => join(holdsDir(guard), name))
    .map((path) => ({ path, hold: readStored(path, HoldSchema) }));

const isLive = (hold: Hold | null, nowMs: number): hold is Hold =>
  hold !== null && nowMs - hold.renewedAtMs < HOLD_STALE_MS && isAlive(hold.pid);

const liveHolds = (guard: GuardedAgent, nowMs: number): Hold[] =>
  storedHolds(guard)
    .map(({ hold }) => hold)
    .filter((hold) => isLive(hold, nowMs))
    .sort((a, b) => a.sinceMs - b.sinceMs);

/** Records, or renews, what this process holds. */
export const recordHold = (guard: GuardedAgent, hold: HeldTask & { turnId: string }, nowMs: number): void =>
  writeJson(ownPath(guard), { version: 1, pid: process.pid, renewedAtMs: nowMs, ...hold });

/**
 * Removes this process's record, and those left by killed processes. Pressing Esc in the agent kills a waiting hook.
 */
export function forgetHold(guard: GuardedAgent, nowMs: number): void {
  for (const { path, hold } of storedHolds(guard))
    if (path === ownPath(guard) || !isLive(hold, nowMs)) removeFile(path);
}

/** The tasks that the guard is holding now, longest held first. Parallel tool calls of one task count once. */
export function heldTasks(guard: GuardedAgent, nowMs: number): HeldTask[] {
  const tasks = new Map<string, HeldTask>();
  for (const { version, pid, renewedAtMs, turnId, ...held } of liveHolds(guard, nowMs)) {
    const first = tasks.get(held.taskId);
    tasks.set(held.taskId, first ? { ...first, ours: first.ours || held.ours } : held);
  }
  return [...tasks.values()];
}

/** Whether the guard is holding a task now. Such a turn is silent, but does not wait on its model. */
export const isHeld = (guard: GuardedAgent, taskId: string, nowMs: number): boolean =>
  liveHolds(guard, nowMs).some((hold) => hold.taskId === taskId);

/**
 * Cancels the continuation that the guard holds for a task. Returns false if it holds none: a turn of the user's own is
 * never cancelled.
 */
export function cancelHeldContinuation(guard: GuardedAgent, taskId: string, nowMs: number): boolean {
  const hold = liveHolds(guard, nowMs).find((each) => each.taskId === taskId && each.ours);
  if (hold) markCancelled(guard, hold.turnId, nowMs);
  return hold !== undefined;
}
