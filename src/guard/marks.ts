// Marker files that the guard's hook checks on tool calls: which held continuations the user cancelled, and who has
// been told that a usage window is nearly spent. This file imports little, to keep the hook fast.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { NearWindow } from "../core/guard.ts";
import { DAY_MS, MINUTE_MS } from "../core/time.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { claim, fileNameOf } from "../store/claims.ts";
import { createExclusively, listDir, makeDir, removeFile, removeTree, statOf, writeJson } from "../store/files.ts";

/** A cancelled turn's files are deleted after this long, when the turn is certainly over. */
const KEEP_CANCELLED_MS = 30 * DAY_MS;
/** How many tool calls are denied in a cancelled turn. A model that ignores this many denials would never stop. */
const MAX_DENIALS = 8;

const cancelledDir = (guard: GuardedAgent): string => join(guard.dataDir(), "cancelled");
const cancelMarkPath = (guard: GuardedAgent, turnId: string): string =>
  join(cancelledDir(guard), "claims", `${fileNameOf(turnId)}.json`);
const denialsDir = (guard: GuardedAgent): string => join(cancelledDir(guard), "denials");

/** Whether the user cancelled this continuation while the guard held it. */
export const isCancelled = (guard: GuardedAgent, turnId: string): boolean => existsSync(cancelMarkPath(guard, turnId));

/** Marks a turn as cancelled, and deletes what is left of turns that are long over. */
export function markCancelled(guard: GuardedAgent, turnId: string, nowMs: number): void {
  for (const dir of [join(cancelledDir(guard), "claims"), denialsDir(guard)]) {
    for (const path of listDir(dir).map((name) => join(dir, name)))
      if (nowMs - (statOf(path)?.mtimeMs ?? nowMs) > KEEP_CANCELLED_MS) removeTree(path);
  }
  writeJson(cancelMarkPath(guard, turnId), { version: 1 });
}

/** Removes a turn's cancel mark. Call it when the user types into the turn, which makes it theirs. */
export const unmarkCancelled = (guard: GuardedAgent, turnId: string): void => removeFile(cancelMarkPath(guard, turnId));

/** Counts one more denied tool call in a cancelled turn. Returns false once `MAX_DENIALS` is used up. */
export const countDenial = (guard: GuardedAgent, turnId: string): boolean =>
  Array.from({ length: MAX_DENIALS }).some((_, index) =>
    claim(join(denialsDir(guard), fileNameOf(turnId)), `${index}`),
  );

/** The `who` of a mark for the user rather than for a task. No task's id begins with a hyphen. */
export const USER = "-user";

const windowMarksDir = (guard: GuardedAgent): string => join(guard.dataDir(), "wrap-ups");
const minuteOf = (atMs: number): number => Math.round(atMs / MINUTE_MS);
const windowMarkPath = (guard: GuardedAgent, { window, resetsAtMs }: NearWindow, who: string, minutesOff = 0): string =>
  join(windowMarksDir(guard), `${minuteOf(resetsAtMs) + minutesOff}.${window}.${who}`);

/**
 * Whether a task, or the user, has been told about this window. It checks the neighbouring minutes too, because two
 * reports of one reset differ by a second or so.
 */
export const isWindowMarked = (guard: GuardedAgent, near: NearWindow, who: string): boolean =>
  [0, -1, 1].some((minutesOff) => existsSync(windowMarkPath(guard, near, who, minutesOff)));

/** Marks a task, or the user, as told. Of all the processes that try, one gets true. Past windows' marks are deleted. */
export function markWindow(guard: GuardedAgent, near: NearWindow, who: string, nowMs: number): boolean {
  if (isWindowMarked(guard, near, who)) return false;
  const dir = windowMarksDir(guard);
  makeDir(dir);
  for (const name of listDir(dir)) if (Number.parseInt(name, 10) < minuteOf(nowMs) - 1) removeFile(join(dir, name));
  return createExclusively(windowMarkPath(guard, near, who), "");
}
