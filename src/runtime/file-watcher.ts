import { type FSWatcher, watch } from "chokidar";
import type { TaskLoop } from "./session.ts";

/** Wakes the task loop when a file changes. Windows raises no event for a file held open, so the loop polls as well. */
export class FileWatcher {
  readonly #loop: TaskLoop;
  #watcher: FSWatcher | undefined;
  #watched = "";

  constructor(loop: TaskLoop) {
    this.#loop = loop;
  }

  /** Watches these paths from now on. */
  watch(paths: string[]): void {
    if (paths.join() === this.#watched) return;
    this.#watched = paths.join();
    void this.#watcher?.close();
    // Listen to `raw` events, because chokidar drops a `change` that closely follows another.
    this.#watcher = watch(paths, { ignoreInitial: true, depth: 0 })
      .on("raw", this.#loop.wake)
      .on("ready", this.#loop.wake)
      .on("error", (error) => this.#loop.errors.report("watch", error));
  }

  async close(): Promise<void> {
    await this.#watcher?.close();
  }
}
