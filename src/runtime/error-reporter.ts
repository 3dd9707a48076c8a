import { SECOND_MS } from "../core/time.ts";
import { LockLost, type WatchedTask } from "../hosts/codex/watcher/watched-task.ts";
import { errorText } from "../system/errors.ts";
import { reportStorageTrouble } from "./storage-trouble.ts";

const RETRY_AFTER_MS = 30 * SECOND_MS;

/** Keeps a watcher going through errors, and each error from filling the log. */
export class ErrorReporter {
  readonly #task: WatchedTask;
  readonly #last = new Map<string, { detail: string; atMs: number }>();

  constructor(task: WatchedTask) {
    this.#task = task;
  }

  /** Logs an error, unless it is the same as the last one in that `job`. */
  report(job: string, error: unknown): void {
    const detail = errorText(error);
    if (this.#last.get(job)?.detail !== detail) this.#task.log({ event: "error", job, detail });
    this.#last.set(job, { detail, atMs: Date.now() });
  }

  /** Runs `work`, and gives null if it fails. Only a lost lock gets through. */
  async survive<T>(work: () => Promise<T>, job = "step"): Promise<T | null> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof LockLost) throw error;
      this.report(job, error);
      reportStorageTrouble(error, { ...this.#task.record, host: this.#task.host });
      return null;
    }
  }

  /** Runs a chore that may start a helper. After a failure it rests for a while, unless this is the `last` chance. */
  async retrying(job: string, last: boolean, work: () => Promise<void>): Promise<void> {
    if (last || Date.now() - (this.#last.get(job)?.atMs ?? 0) >= RETRY_AFTER_MS) await this.survive(work, job);
  }
}
