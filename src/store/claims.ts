// A claim is a file that only one process can create. It keeps a failed turn from being continued twice.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { createExclusively, listDir, makeDir, removeFile, statOf } from "./files.ts";

/** How many earlier claims are kept. Only the latest failed turn can be continued, so old ones are safe to delete. */
const KEPT_CLAIMS = 16;

/** A turn's id as a name that every file system takes. */
export const fileNameOf = (turnId: string): string => turnId.replace(/[^\w-]/g, "_").slice(0, 128);

const claimsDir = (taskDir: string): string => join(taskDir, "claims");
const claimPath = (taskDir: string, turnId: string): string => join(claimsDir(taskDir), `${fileNameOf(turnId)}.json`);

/** Claims the one continuation of a failed turn. Of all the processes that ever try, one gets true. */
export function claim(taskDir: string, turnId: string): boolean {
  const dir = claimsDir(taskDir);
  makeDir(dir);
  const older = listDir(dir)
    .map((name) => ({ name, atMs: statOf(join(dir, name))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.atMs - a.atMs);
  if (!createExclusively(claimPath(taskDir, turnId), '{"version":1}\n')) return false;
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile(join(dir, name));
  return true;
}

/** Gives a claim back. Call it only when it is certain that nothing was sent. */
export function releaseClaim(taskDir: string, turnId: string): void {
  removeFile(claimPath(taskDir, turnId));
}

export const isClaimed = (taskDir: string, turnId: string): boolean => existsSync(claimPath(taskDir, turnId));

const marksDir = (taskDir: string): string => join(taskDir, "chat");

/** Leaves a hook's mark for the task's watcher. Marks are stored like claims but apart from them, and allow no send. */
export const setMark = (taskDir: string, name: string): boolean => claim(marksDir(taskDir), name);

/** Whether `setMark` has left this mark. */
export const hasMark = (taskDir: string, name: string): boolean => isClaimed(marksDir(taskDir), name);
