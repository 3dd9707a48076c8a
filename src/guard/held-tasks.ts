// What the guard is holding. Each waiting hook keeps a file of its own, which `status` and `cancel` read.
import { rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { MINUTE_MS } from "../core/time.ts";
import { claim } from "../store/claims.ts";
import { listDir, writeJson } from "../store/files.ts";
import { readStored } from "../store/read-stored.ts";
import { isAlive } from "../system/process.ts";
import { cancelledTurnsDir, guardDir } from "./paths.ts";

/** A hook renews its file well within this time. That tells it from a later process with the same id. */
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
  ours: v.boolean(),
});

type Hold = v.InferOutput<typeof HoldSchema>;

/** A task whose prompt or tool call waits in the guard. `ours` says that the turn is a continuation that we sent. */
export type HeldTask = Pick<Hold, "taskId" | "cwd" | "sinceMs" | "untilMs" | "ours">;

const holdsDir = (): string => join(guardDir(), "holds");
const ownPath = (): string => join(holdsDir(), `${process.pid}.json`);

const storedHolds = (): { path: string; hold: Hold | null }[] =>
  listDir(holdsDir())
    .filter((name) => name.endsWith(".json"))
    .map((name) => join(holdsDir(), name))
    .map((path) => ({ path, hold: readStored(path, HoldSchema) }));

const isLive = (hold: Hold | null): hold is Hold =>
  hold !== null && Date.now() - hold.renewedAtMs < HOLD_STALE_MS && isAlive(hold.pid);

const liveHolds = (): Hold[] =>
  storedHolds()
    .map(({ hold }) => hold)
    .filter(isLive)
    .sort((a, b) => a.sinceMs - b.sinceMs);

/** Records, or renews, what this process holds. */
export const recordHold = (hold: HeldTask & { turnId: string }): void =>
  writeJson(ownPath(), { version: 1, pid: process.pid, renewedAtMs: Date.now(), ...hold });

/** Removes this process's record, and those of hooks that were killed, as Esc does. */
export function forgetHold(): void {
  for (const { path, hold } of storedHolds()) if (path === ownPath() || !isLive(hold)) rmSync(path, { force: true });
}

/** The tasks that a hook is holding now, longest held first. Parallel tool calls of one task count once. */
export function heldTasks(): HeldTask[] {
  const tasks = new Map<string, HeldTask>();
  for (const { taskId, cwd, sinceMs, untilMs, ours } of liveHolds()) {
    const first = tasks.get(taskId);
    tasks.set(taskId, first ? { ...first, ours: first.ours || ours } : { taskId, cwd, sinceMs, untilMs, ours });
  }
  return [...tasks.values()];
}

/** Has the guard drop the continuation that it holds for a task. False if it holds none: the user's own turn stays. */
export function cancelHeldContinuation(taskId: string): boolean {
  const hold = liveHolds().find((each) => each.taskId === taskId && each.ours);
  if (hold) claim(cancelledTurnsDir(), hold.turnId);
  return hold !== undefined;
}
