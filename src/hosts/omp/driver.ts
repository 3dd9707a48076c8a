import type { Reason } from "../../core/policy/state.ts";
import { taskIdOf } from "./session.ts";
import { Watcher, type WatcherOptions } from "./watcher.ts";

/** Short enough to act on a command within a second. It runs only while something is pending. */
const POLL_MS = 250;

/** Keeps one watcher on the session that omp has open, and steps it while it has something to do. */
export class Driver {
  readonly #options: WatcherOptions;
  readonly #onError: (error: unknown) => void;
  #watcher: Watcher | null = null;
  #timer: unknown = null;
  #work: Promise<void> = Promise.resolve();
  #queued = 0;
  #closed = false;

  constructor(options: WatcherOptions, onError: (error: unknown) => void) {
    this.#options = options;
    this.#onError = onError;
  }

  /** The open session's watcher. A session that the user has left, or moved to another folder, loses its wait. */
  get watcher(): Watcher {
    const id = taskIdOf(this.#options.context.sessionManager);
    if (this.#watcher && this.#watcher.id !== id) this.#leave("session-ended");
    this.#watcher ??= new Watcher(this.#options);
    return this.#watcher;
  }

  /** Steps the watcher soon, and goes on stepping it for as long as it is active. */
  wake(): void {
    this.#timer ??= this.#options.context.setInterval(() => this.#queued === 0 && this.wake(), POLL_MS);
    this.#enqueue(async () => {
      if (!this.#closed) await this.watcher.step();
      if (!this.#watcher?.active) this.#stopTimer();
    });
  }

  /** Stops for good. A wait stays on disk, for the next omp that opens the session. */
  close(): Promise<void> {
    this.#closed = true;
    this.#stopTimer();
    this.#leave(null);
    return this.#work;
  }

  #leave(reason: Reason | null): void {
    const watcher = this.#watcher;
    this.#watcher = null;
    watcher?.close();
    this.#enqueue(async () => watcher?.leave(reason));
  }

  #stopTimer(): void {
    if (this.#timer !== null) this.#options.context.clearTimer(this.#timer);
    this.#timer = null;
  }

  /** An unhandled rejection would end omp, so all work goes through this one chain. */
  #enqueue(work: () => Promise<void>): void {
    this.#queued++;
    this.#work = this.#work
      .then(work)
      .catch(this.#onError)
      .finally(() => this.#queued--);
  }
}
