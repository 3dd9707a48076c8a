import { type FSWatcher, watch } from "chokidar";

/** Wakes the watcher when a file changes or its time is up, whichever comes first. */
export class ChangeWaiter {
  readonly #onError: (error: unknown) => void;
  #watcher: FSWatcher | undefined;
  #watched = "";
  #rung = false;
  #wake: (() => void) | undefined;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Watches these paths from now on. Windows raises no event for a file held open, so sleeps must stay short. */
  watch(paths: string[]): void {
    if (paths.join() === this.#watched) return;
    this.#watched = paths.join();
    void this.#watcher?.close();
    // chokidar drops a change that closely follows another. Its raw events have them all.
    this.#watcher = watch(paths, { ignoreInitial: true, depth: 0 })
      .on("raw", () => this.ring())
      .on("ready", () => this.ring())
      .on("error", this.#onError);
  }

  /** Ends the current sleep, or the next one if there is none. */
  ring(): void {
    this.#rung = true;
    this.#wake?.();
  }

  /** True if it was rung, false if the time is up. */
  async sleep(durationMs: number): Promise<boolean> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.#rung ? 0 : durationMs);
      this.#wake = () => resolve(clearTimeout(timer));
    });
    const rung = this.#rung;
    this.#wake = undefined;
    this.#rung = false;
    return rung;
  }

  async close(): Promise<void> {
    await this.#watcher?.close();
  }
}
