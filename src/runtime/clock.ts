// The clock that all waiting goes through, and two ways to wait on it.

/** The time, and the passing of it. Tests pass in a fake one, on which five hours take milliseconds. */
export interface Clock {
  /** Wall-clock time in epoch milliseconds. */
  now(): number;
  /** Resolves after the duration, or as soon as `signal` aborts. */
  sleep(durationMs: number, signal?: AbortSignal): Promise<void>;
}

/** The real clock. */
export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) =>
    new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", end);
        resolve();
      };
      const timer = setTimeout(end, signal?.aborted ? 0 : durationMs);
      signal?.addEventListener("abort", end);
    }),
};

/** Lets the task loop sleep until its time is up or something has changed, whichever comes first. */
export class ChangeWaiter {
  readonly #clock: Clock;
  #changed = new AbortController();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Ends the current sleep, or the next one if there is none. */
  readonly wake = (): void => this.#changed.abort();

  /** Sleeps for the duration. Returns true if `wake` ended the sleep, and false if the time ran out. */
  async sleep(durationMs: number): Promise<boolean> {
    const { signal } = this.#changed;
    await this.#clock.sleep(durationMs, signal);
    if (signal.aborted) this.#changed = new AbortController();
    return signal.aborted;
  }
}

const POLL_MS = 25;

/** Waits for another process to make `check` true. False if it has not within `timeoutMs`. */
export async function eventually(
  check: () => boolean,
  timeoutMs: number,
  clock: Clock = systemClock,
): Promise<boolean> {
  for (const startMs = clock.now(); !check(); await clock.sleep(POLL_MS))
    if (Math.abs(clock.now() - startMs) > timeoutMs) return false;
  return true;
}
