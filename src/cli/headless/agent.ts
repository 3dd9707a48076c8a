import { wordsOf } from "../../core/headless.ts";
import { Attempt } from "./attempt.ts";
import type { RunRequest } from "./request.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The agent of a run: one process after another. Making one starts the first. */
export class Agent {
  readonly request: RunRequest;
  /** The latest process. */
  attempt: Attempt;
  readonly #stop = new AbortController();
  /** Aborts when a signal tells us to stop. */
  readonly stopped = this.#stop.signal;
  /** Called when a process ends or a signal comes. */
  onChange: () => void = () => {};

  constructor(request: RunRequest) {
    this.request = request;
    for (const signal of STOP_SIGNALS) {
      process.on(signal, () => {
        this.#stop.abort(signal);
        this.attempt.stop(signal);
        this.onChange();
      });
    }
    this.attempt = this.#start(request.plan.args);
  }

  /** The signal that has told us to stop, if one has. */
  get signal(): NodeJS.Signals | undefined {
    return this.stopped.reason;
  }

  /** Starts the process that continues the task. The last one's stdout is dropped. */
  resume(taskId: string, message: string): void {
    this.attempt = this.#start(wordsOf(this.request.plan.resume(taskId)), message);
  }

  #start(args: string[], input?: string): Attempt {
    const attempt = new Attempt([this.request.program, ...args], this.request.plan, input);
    void attempt.ended.then(() => this.onChange());
    return attempt;
  }
}
