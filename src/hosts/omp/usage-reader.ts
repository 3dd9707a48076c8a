import type { LogEntry } from "../../core/policy/events.ts";
import { errorText } from "../../system/errors.ts";
import { type Usage, unknownUsage } from "./usage.ts";

/** Runs usage reads in the background, one at a time, so that a slow one never holds up a command. */
export class UsageReader {
  readonly #read: (signal: AbortSignal) => Promise<Usage>;
  readonly #log: (entry: LogEntry) => void;
  #running: AbortController | null = null;
  #result: Usage | null = null;

  constructor(read: (signal: AbortSignal) => Promise<Usage>, log: (entry: LogEntry) => void) {
    this.#read = read;
    this.#log = log;
  }

  /** Whether a read is under way, or its result is yet to be taken. */
  get busy(): boolean {
    return this.#running !== null;
  }

  /** Starts a read, unless one is under way. A read that fails gives unknown usage. */
  start(): void {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const atMs = Date.now();
    const finish = (usage: Usage, detail?: string): void => {
      if (signal.aborted) return;
      const { verdict, accounts, blocked, creditCount } = usage;
      this.#log({ event: "usage-read", verdict, accounts, blocked, credits: creditCount, detail });
      this.#result = usage;
    };
    this.#read(signal).then(finish, (error) => finish(unknownUsage(atMs), errorText(error)));
  }

  /** The result of the read that has finished, once. */
  take(): Usage | null {
    const result = this.#result;
    if (result) this.stop();
    return result;
  }

  /** Ends the read and drops its result. */
  stop(): void {
    this.#running?.abort();
    this.#running = null;
    this.#result = null;
  }
}
