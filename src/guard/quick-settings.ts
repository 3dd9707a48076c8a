// A small cache of the guard's settings, which its hook can read without loading the settings parser.

import { join } from "node:path";
import { fieldsOf } from "../core/fields.ts";
import type { GuardSettings } from "../core/guard.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { fileStamp, readJson, writeJson } from "../store/files.ts";
import { settingsPath } from "../store/paths.ts";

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
