import { rmSync } from "node:fs";
import { join } from "node:path";
import { detachNode } from "../system/detach.ts";
import { errorText } from "../system/errors.ts";
import { isAlive } from "../system/process.ts";
import { appendEvent } from "./event-log.ts";
import { fileStamp, readJson, writeJson } from "./files.ts";
import { LOCK_STALE_MS, liveOwner } from "./owner.ts";

const startingPath = (dir: string): string => join(dir, "starting.json");

/** Tells one installed copy of a script from another. */
export const buildOf = (script: string): string => `${script}:${fileStamp(script)}`;

function isStarting(dir: string, ourBuild: string): boolean {
  const { pid, atMs, build }: Record<string, unknown> = Object(readJson(startingPath(dir)));
  const recent = Math.abs(Date.now() - Number(atMs)) < LOCK_STALE_MS;
  return recent && build === ourBuild && typeof pid === "number" && isAlive(pid);
}

/**
 * Starts a detached script to take a folder's lock, unless this copy of it has the lock or is on its way. The lock is
 * what keeps it to one; this only saves starting a process that would leave at once.
 */
export function ensureOwner(dir: string, script: string, args: string[]): void {
  const build = buildOf(script);
  if (liveOwner(dir)?.build === build || isStarting(dir, build)) return;
  const pid = detachNode(script, args, (error) =>
    appendEvent(dir, { event: "start-failed", detail: errorText(error) }),
  );
  writeJson(startingPath(dir), { version: 1, pid, build, atMs: Date.now() });
}

/** Called by the started script once it has let go of the lock, so that the next call starts another. */
export const clearStarting = (dir: string): void => rmSync(startingPath(dir), { force: true });
