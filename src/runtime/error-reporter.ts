// Logs the task loop's errors, and tells the user when the data folder cannot be written.

import { dirname, join } from "node:path";
import type { LogEntry } from "../core/policy/events.ts";
import { SECOND_MS } from "../core/time.ts";
import { appendEvent } from "../store/event-log.ts";
import { removeFile, writeAtomically } from "../store/files.ts";
import { sharedDir } from "../store/paths.ts";
import { errorCode, errorText } from "../system/errors.ts";
import { announce, type Subject } from "./announce.ts";
import { LockLost, type Task } from "./task.ts";

const FULL_OR_READ_ONLY = ["ENOSPC", "EDQUOT", "EROFS"];
const DENIED = ["EACCES", "EPERM", "ENOTDIR"];

const reported = new Set<string>();

/** Whether an error means that a host's data folder takes no writes. */
export function isStorageError(error: unknown, host: Subject["host"]): boolean {
  const code = errorCode(error) ?? "";
  const { path, syscall }: Record<string, unknown> = Object(error);
  // Count any failed `mkdir`, because a recursive one reports ENOENT on a read-only disk. Do not count a denied
  // `rename`, which only means that a reader has the file open.
  const denied = syscall === "mkdir" || (syscall !== "rename" && DENIED.includes(code));
  return FULL_OR_READ_ONLY.includes(code) || (denied && String(path).includes(dirname(host.dataDir())));
}

/** Tries a write in one of a host's folders. Returns the error's code if the folder takes none. */
export function storageFaultIn(dir: string, host: Subject["host"]): string | undefined {
  const path = join(dir, `probe-${process.pid}`);
  try {
    writeAtomically(path, "probe");
    removeFile(path);
    return undefined;
  } catch (error) {
    return isStorageError(error, host) ? errorCode(error) : undefined;
  }
}

/**
 * If `error` means that the data folder takes no writes, says so, once for a task, and returns true. The task's own log is in
 * that folder, so the reason goes to a log beside the settings, and to a notification.
 */
export function reportStorageTrouble(error: unknown, task: Subject): boolean {
  if (!isStorageError(error, task.host)) return false;
  const key = join(task.host.dataDir(), task.id);
  if (reported.has(key)) return true;
  reported.add(key);
  const log = (entry: LogEntry): void => appendEvent(sharedDir(), { ...entry, taskId: task.id });
  log({ event: "stopped", reason: "storage", detail: errorText(error) });
  announce({ type: "stopped", reason: "storage" }, task, log);
  return true;
}

const RETRY_AFTER_MS = 30 * SECOND_MS;

/** Keeps the task loop going through errors, and each error from filling the log. */
export class ErrorReporter {
  /** Set when a job fails because the data folder takes no writes. */
  cannotStore = false;
  readonly #task: Task;
  readonly #last = new Map<string, { detail: string; atMs: number }>();

  constructor(task: Task) {
    this.#task = task;
  }

  /** Logs an error, unless it is the same as the last one in that `job`. */
  report(job: string, error: unknown): void {
    const detail = errorText(error);
    if (this.#last.get(job)?.detail !== detail) this.#task.log({ event: "error", job, detail });
    this.#last.set(job, { detail, atMs: this.#task.clock.now() });
  }

  /** Runs `work`. If it fails, reports the error and returns null. Only `LockLost` is thrown on. */
  async survive<T>(job: string, work: () => T | Promise<T>): Promise<T | null> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof LockLost) throw error;
      this.report(job, error);
      if (reportStorageTrouble(error, this.#task.subject)) this.cannotStore = true;
      return null;
    }
  }

  /** Like `survive`, for costly work. After a failure the job is skipped for a while, unless this is its `last` chance. */
  async retrying(job: string, last: boolean, work: () => Promise<void>): Promise<void> {
    const restedMs = this.#task.clock.now() - (this.#last.get(job)?.atMs ?? 0);
    if (last || Math.abs(restedMs) >= RETRY_AFTER_MS) await this.survive(job, work);
  }
}
