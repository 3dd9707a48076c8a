import type { Clock } from "./clock.ts";

/** Lets the task loop sleep until its time is up or something has changed, whichever comes first. */
export class ChangeWaiter {
  readonly #clock: Clock;
  #changed = new AbortController();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Ends the current sleep, or the next one if there is none. */
  readonly wake = (): void => this.#changed.abort();

  /** True if it was woken, false if the time is up. */
  async sleep(durationMs: number): Promise<boolean> {
    const { signal } = this.#changed;
    await this.#clock.sleep(durationMs, signal);
    if (signal.aborted) this.#changed = new AbortController();
    return signal.aborted;
  }
}
