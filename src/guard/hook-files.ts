// Marker files that the guard's hook checks on tool calls: which held continuations the user cancelled, and who has
// been told that a usage window is nearly spent. This file imports little, to keep the hook fast.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf } from "../core/fields.ts";
import type { GuardSettings, NearWindow } from "../core/guard.ts";
import { DAY_MS, MINUTE_MS } from "../core/time.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { claim, fileNameOf } from "../store/claims.ts";
import {
  createExclusively,
  fileStamp,
  listDir,
  makeDir,
  readJson,
  removeFile,
  removeTree,
  statOf,
  writeJson,
} from "../store/files.ts";
import { settingsPath } from "../store/paths.ts";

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

// A small cache of the guard's settings, which its hook can read without loading the settings parser.

const copyPath = (guard: GuardedAgent): string => join(guard.dataDir(), "settings-cache.json");

/** Identifies the settings file as it is now. Take it before reading the file. */
export const settingsStamp = (): string => `${settingsPath()}:${fileStamp(settingsPath())}`;

/**
 * The guard's settings as they were last validated, or null if the file has changed since. Loading the parser and the
 * schemas on every tool call would use up the hook's whole time budget.
 */
export function quickSettings(guard: GuardedAgent): GuardSettings | null {
  const { version, stamp, threshold, weekly, buffer, wrapUp } = fieldsOf(readJson(copyPath(guard)));
  if (version !== 1 || stamp !== settingsStamp() || typeof threshold !== "number" || typeof buffer !== "number")
    return null;
  // Treat a copy without `wrapUp` as out of date: an earlier release wrote it.
  if (wrapUp === undefined) return null;
  return {
    "guard.thresholdPercent": threshold,
    "guard.weeklyThresholdPercent": typeof weekly === "number" ? weekly : null,
    "guard.bufferSeconds": buffer,
    "guard.wrapUpPercent": typeof wrapUp === "number" ? wrapUp : null,
  };
}

/** Keeps validated settings for `quickSettings`. */
export function cacheSettings(guard: GuardedAgent, stamp: string, settings: GuardSettings): void {
  writeJson(copyPath(guard), {
    version: 1,
    stamp,
    threshold: settings["guard.thresholdPercent"],
    weekly: settings["guard.weeklyThresholdPercent"],
    buffer: settings["guard.bufferSeconds"],
    wrapUp: settings["guard.wrapUpPercent"],
  });
}
