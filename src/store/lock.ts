// Locks between processes: a mutex for short work, and the long-lived lock that makes a process a folder's owner.

import fs from "node:fs";
import { dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import { SECOND_MS } from "../core/time.ts";
import { makeDir, removeTree, writeJson } from "./files.ts";
import { clearStarting, LOCK_STALE_MS, liveOwner, lockPath, type Owner, ownerPath, readOwner } from "./owner.ts";

const MUTEX_STALE_MS = 5 * SECOND_MS;
const MUTEX_POLL_MS = 50;

/** A long-lived lock on a folder. */
export interface Lock {
  /** False once a rival has taken over, as after a sleep or an upgrade. Check it before each write or send. */
  held(): boolean;
  /**
   * Whether `owner.json` no longer names this holder. If it still does, a lock that is not held has only gone missing.
   */
  takenOver(): boolean;
  release(): Promise<void>;
}

/** Takes the mutex of a path, and resolves to the function that releases it. Rejects with `ELOCKED` after `waitMs`. */
export async function takeMutex(path: string, waitMs: number): Promise<() => Promise<void>> {
  makeDir(dirname(path));
  const release = await lock(path, {
    realpath: false,
    stale: MUTEX_STALE_MS,
    retries: { retries: Math.ceil(waitMs / MUTEX_POLL_MS), factor: 1, minTimeout: MUTEX_POLL_MS },
    // Go on if the mutex is lost, as after a sleep. The work is short and already under way, and the default is to
    // crash.
    onCompromised: () => {},
  });
  return () => release().catch(() => {});
}

/** Runs `work` while no other process does so under the same path. Rejects with `ELOCKED` after `waitMs`. */
export async function withMutex<T>(path: string, waitMs: number, work: () => T | Promise<T>): Promise<T> {
  const release = await takeMutex(path, waitMs);
  try {
    return await work();
  } finally {
    await release();
  }
}

/**
 * Takes a folder's lock, or returns null when a live process of the same build has it. The lock of a dead or suspended
 * process is taken over at once. So is that of another build on this system, unless `onlyIfFree` is set.
 */
export function acquireLock(dir: string, build: string, onlyIfFree = false): Promise<Lock | null> {
  return withMutex(join(dir, "takeover"), 2 * MUTEX_STALE_MS, async () => {
    const live = liveOwner(dir);
    const { pid, platform } = process;
    if (live && (onlyIfFree || live.build === build || live.platform !== platform)) return null;
    const owner: Owner = { version: 1, pid, token: `${pid}-${Math.random()}`, build, platform };
    const isOwner = (): boolean => readOwner(dir)?.token === owner.token;
    writeJson(ownerPath(dir), owner);

    let compromised = false;
    const release = await lock(dir, {
      realpath: false,
      lockfilePath: lockPath(dir),
      stale: LOCK_STALE_MS,
      onCompromised: () => {
        compromised = true;
      },
      fs: {
        ...fs,
        // Take over the last holder's lock where it stands. Between removing it and making a new one, `liveOwner` would
        // find nobody, and a command would call a watched task closed.
        mkdir: (path: string, done: fs.NoParamCallback) => fs.mkdir(path, { recursive: true }, done),
        // Remove the lock only while it is ours. proper-lockfile removes it at exit, even if by then it is a rival's.
        rmdirSync: (path: string) => isOwner() && fs.rmdirSync(path),
      },
    });
    return {
      held: () => !compromised && isOwner(),
      takenOver: () => !isOwner(),
      release: async () => {
        if (!isOwner()) return;
        // Remove a compromised lock directly. The last holder's refresh can compromise our lock and leave it fresh, and
        // we would take it for a rival's when we lock again.
        try {
          if (compromised) removeTree(lockPath(dir));
          else await release();
        } catch {
          // Ignore the failure: a lock that stays behind goes stale.
        }
      },
    };
  });
}

/**
 * Runs the `work` of a process that `ensureOwner` has started, under the folder's lock. Afterwards, even if `work` throws,
 * the next `ensureOwner` can start another. Returns false without running it if `acquireLock` refuses.
 */
export async function runSingleton(
  { dir, build, onlyIfFree }: { dir: string; build: string; onlyIfFree?: boolean },
  work: (lock: Lock) => Promise<void>,
): Promise<boolean> {
  const lock = await acquireLock(dir, build, onlyIfFree);
  if (!lock) return false;
  try {
    await work(lock);
    return true;
  } finally {
    clearStarting(dir);
    await lock.release();
  }
}
