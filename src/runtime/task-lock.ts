// Opens a `Task` under its lock: for a watcher's whole life, or for one change to a task that has no watcher.

import { existsSync } from "node:fs";
import { version } from "../../package.json";
import { isOverdue } from "../core/policy/deadline.ts";
import { pendingWait } from "../core/policy/state.ts";
import { SECOND_MS } from "../core/time.ts";
import { appendEvent } from "../store/event-log.ts";
import { acquireLock } from "../store/lock.ts";
import { lockPath, readOwner } from "../store/owner.ts";
import { taskDir } from "../store/paths.ts";
import { readPauses } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { readTaskRecord } from "../store/tasks.ts";
import { isAlive } from "../system/app.ts";
import { reportStorageTrouble } from "./error-reporter.ts";
import { LockLost, Task, type TaskOptions } from "./task.ts";

/** How long a new holder waits, so that the last one can finish a write that it began before it lost the lock. */
const HANDOVER_MS = 150;
const RELOCK_EVERY_MS = 5 * SECOND_MS;

/** What `withTaskLock` needs to open a task. */
export interface LockOptions<Memory> extends Omit<TaskOptions<Memory>, "lock"> {
  /** Names the code that runs. A live holder of the same build keeps the lock; from any other it is taken over. */
  build: string;
  /** Stops the retries of a lock that cannot be written. */
  signal?: AbortSignal;
}

/** A task that has been opened under its lock. */
export interface LockedTask<Memory> {
  task: Task<Memory>;
  /** The last holder was still running, if perhaps suspended, when the lock was taken. */
  handedOver: boolean;
}

type LockedWork<Memory> = (locked: LockedTask<Memory>) => Promise<string>;

/**
 * Takes the lock and runs `work` once. Returns null if the lock went missing with no rival, as when a sleep stops its
 * refresh.
 */
async function holdOnce<Memory>(
  options: LockOptions<Memory>,
  dir: string,
  work: LockedWork<Memory>,
): Promise<string | null> {
  const previous = readOwner(dir);
  const handedOver =
    previous !== null && previous.pid !== process.pid && existsSync(lockPath(dir)) && isAlive(previous.pid);
  const lock = await acquireLock(dir, options.build);
  if (!lock) return "busy";
  try {
    if (handedOver) await options.clock.sleep(HANDOVER_MS);
    const task = new Task({ ...options, lock });
    task.log({ event: "watcher-started", pid: process.pid, plugin: version, handedOver });
    const reason = await work({ task, handedOver });
    task.log({ event: "watcher-ended", reason, waitKept: pendingWait(task.state) !== null });
    return reason;
  } catch (error) {
    if (!(error instanceof LockLost)) throw error;
    if (!lock.takenOver()) return null;
    if (existsSync(dir)) appendEvent(dir, { event: "watcher-ended", pid: process.pid, reason: "replaced" });
    return "replaced";
  } finally {
    await lock.release();
  }
}

/**
 * Runs `work` on a task while holding its lock, and returns the reason that it gives for ending, or `busy` or `replaced`.
 * If the data folder takes no writes, the user is told, and a stored wait is tried again for as long as it could go out.
 */
export async function withTaskLock<Memory>(options: LockOptions<Memory>, work: LockedWork<Memory>): Promise<string> {
  const { host, id, cwd = "", clock, signal } = options;
  const dir = taskDir(host, id);
  for (;;) {
    try {
      const reason = await holdOnce(options, dir, work);
      if (reason) return reason;
    } catch (error) {
      const record = readTaskRecord(dir);
      const wait = record && pendingWait(record.policy);
      const isStorage = reportStorageTrouble(error, { id, cwd, queued: 0, ...record, host });
      if (!isStorage || !wait || isOverdue(wait, clock.now(), loadSettings().settings, readPauses())) throw error;
      await clock.sleep(RELOCK_EVERY_MS, signal);
      if (signal?.aborted) throw error;
    }
  }
}

/** Changes a stored task that has no watcher, and stores the result. False if a watcher has it after all. */
export async function changeUnwatched(
  { host, id, clock }: Pick<TaskOptions<unknown>, "host" | "id" | "clock">,
  change: (task: Task) => void,
): Promise<boolean> {
  const lock = await acquireLock(taskDir(host, id), `change:${process.pid}`, true);
  if (!lock) return false;
  try {
    const task = new Task({ host, id, clock, lock });
    change(task);
    task.save();
    return true;
  } catch (error) {
    if (error instanceof LockLost) return false;
    throw error;
  } finally {
    await lock.release();
  }
}
