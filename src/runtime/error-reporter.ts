import { SECOND_MS } from "../core/time.ts";
import { errorText } from "../system/errors.ts";
import { reportStorageTrouble } from "./storage-trouble.ts";
import { LockLost, type Task } from "./task.ts";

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

  /** Runs `work`, and gives null if it fails. Only a lost lock gets through. */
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
