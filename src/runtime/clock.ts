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
