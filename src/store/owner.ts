// Tells which process owns a folder's lock, and starts one if there is none. Hooks use this, so it is apart from
// lock.ts, which loads the locking library.

import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SECOND_MS } from "../core/time.ts";
import { detachNode, isAlive } from "../system/app.ts";
import { errorText } from "../system/errors.ts";
import { appendEvent } from "./event-log.ts";
import { FILE_MODE, fileStamp, makeDir, readJson, removeFile, statOf, unlessMissing, writeJson } from "./files.ts";

/** A lock that has not been refreshed for this long belongs to a process that is dead or suspended. */
export const LOCK_STALE_MS = 20_000;

/** The process that holds a folder's lock. `build` tells one installed copy of the code from another. */
export interface Owner {
  version: 1;
  pid: number;
  token: string;
  build: string;
  /** Node's name for the system that `pid` belongs to. Windows and WSL can share Codex's home, but not their pids. */
  platform: string;
}

/** The lock itself: a folder whose modification time its holder keeps fresh. */
export const lockPath = (dir: string): string => join(dir, "lock");
/** The file that holds the `Owner`. */
export const ownerPath = (dir: string): string => join(dir, "owner.json");

/** The last process to take a folder's lock. Hooks call this on every prompt, so it loads no schema library. */
export function readOwner(dir: string): Owner | null {
  const { pid, token, build, platform }: Partial<Record<keyof Owner, unknown>> = Object(readJson(ownerPath(dir)));
  const valid = typeof pid === "number" && pid > 0 && typeof token === "string" && typeof build === "string";
  return valid ? { version: 1, pid, token, build, platform: String(platform ?? process.platform) } : null;
}

/** The holder of a folder's lock, if it keeps the lock fresh and, as far as this system can tell, is running. */
export function liveOwner(dir: string): Owner | null {
  const lock = statOf(lockPath(dir));
  if (!lock || Date.now() - lock.mtimeMs > LOCK_STALE_MS) return null;
  const owner = readOwner(dir);
  return owner && (owner.platform !== process.platform || isAlive(owner.pid)) ? owner : null;
}

const startingPath = (dir: string): string => join(dir, "starting.json");
/** The file with the last started process's standard error. It explains a script that failed before it could log. */
const stderrPath = (dir: string): string => join(dir, "stderr.txt");

/** Returns a script's path and file stamp, which tell one installed copy of it from another. */
export const buildOf = (script: string): string => `${script}:${fileStamp(script)}`;

/** Whether a process has just been started to take a folder's lock: one of `ourBuild`, if that is given. */
export function isStarting(dir: string, ourBuild?: string): boolean {
  const { pid, atMs, build }: Record<string, unknown> = Object(readJson(startingPath(dir)));
  const recent = Math.abs(Date.now() - Number(atMs)) < LOCK_STALE_MS;
  return recent && build === (ourBuild ?? build) && typeof pid === "number" && isAlive(pid);
}

/** The time and cause of the last start in a folder, if its process ended without ever taking the lock. */
export function failedStart(dir: string): { atMs: number; cause: string } | null {
  const { pid, atMs }: Record<string, unknown> = Object(readJson(startingPath(dir)));
  if (typeof atMs !== "number" || (typeof pid === "number" && isAlive(pid)) || liveOwner(dir)) return null;
  // Report no failure if any process took the lock around then: two hooks can start one each, and either may win.
  if ((statOf(ownerPath(dir))?.mtimeMs ?? 0) > atMs - SECOND_MS) return null;
  const printed = unlessMissing(() => readFileSync(stderrPath(dir), "utf8"), "").trim();
  return { atMs, cause: errorText(/^\w*Error\b.*/m.exec(printed)?.[0] ?? (printed || "it ended without a word")) };
}

/**
 * Starts a detached script to take a folder's lock, unless this build of it has the lock or is starting. That check
 * only saves starting a process that would exit at once: it is the lock that rules out two owners.
 */
export function ensureOwner(dir: string, script: string, args: string[]): void {
  const build = buildOf(script);
  if (liveOwner(dir)?.build === build || isStarting(dir, build)) return;
  const logFailure = (cause: unknown): void => appendEvent(dir, { event: "start-failed", detail: errorText(cause) });
  const previous = failedStart(dir);
  if (previous) logFailure(previous.cause);

  makeDir(dir);
  const atMs = Date.now();
  const stderr = openSync(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    closeSync(stderr);
  }
}

/**
 * Forgets the last start. The started script calls this as it releases the lock, so that `ensureOwner` starts another.
 */
export const clearStarting = (dir: string): void => removeFile(startingPath(dir));
