import { join } from "node:path";
import { isAlive } from "../system/process.ts";
import { readJson, statOf } from "./files.ts";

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

export const lockPath = (dir: string): string => join(dir, "lock");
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
