import type { PolicyEvent, TurnAuthor } from "../../core/policy/events.ts";
import type { Reason } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { runTask } from "../../runtime/run-task.ts";
import { appendEvent } from "../../store/event-log.ts";
import { liveOwner } from "../../store/owner.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord } from "../../store/task-record.ts";
import { type OmpSession, ompHost, quotaEvent, type SessionOptions } from "./attached-task.ts";
import { Display } from "./display.ts";
import { OMP } from "./info.ts";
import { taskIdOf } from "./session.ts";
import { storedFailedTurnId, storedWait } from "./stored.ts";
import type { CodexFailure } from "./turns.ts";
import type { Usage } from "./usage.ts";
import { UsageReader } from "./usage-reader.ts";

/** One name for every version: an older omp runs on with its old code, and the two would take the lock in turns. */
const BUILD = "omp";

/**
 * Turns one omp session's events into the policy's, and runs the task loop while there is something to do. A second omp
 * may have the session open too, so events queue here until the lock is ours.
 */
export class SessionWatcher {
  readonly id: string;
  readonly #dir: string;
  readonly #session: OmpSession;
  readonly #onError: (error: unknown) => void;
  readonly #closing = new AbortController();
  #running: Promise<void> | null = null;
  /** The failed turn whose stored wait or verdict we take up when nobody else has it. */
  #followed: string | null;

  constructor(options: SessionOptions, onError: (error: unknown) => void) {
    this.id = taskIdOf(options.context.sessionManager);
    this.#dir = taskDir(OMP, this.id);
    this.#onError = onError;
    this.#session = {
      ...options,
      events: [],
      display: new Display(options.context, options.clock),
      usage: new UsageReader(options.readUsage, (entry) => appendEvent(this.#dir, entry), options.clock),
      closing: this.#closing.signal,
      wake: null,
    };
    this.#followed = storedFailedTurnId(this.#dir);
    this.#run();
  }

  /** Whether this process holds the session's task. */
  get holdsTask(): boolean {
    return this.#session.wake !== null;
  }

  turnStarted(by: TurnAuthor): void {
    this.#session.usage.stop();
    if (by !== "us") this.#session.display.clear();
    this.#report({ type: "turn-started", by });
  }

  turnEnded(end: PolicyEvent | CodexFailure): void {
    const { usage } = this.#session;
    usage.stop();
    if (end.type === "codex-failure") usage.start((read) => this.#explain(end, read));
    else this.#report(end);
  }

  /** Stops for good. With a reason the wait is cancelled; without one it stays for the next omp. */
  async close(reason: Reason | null): Promise<void> {
    if (reason && this.holdsTask) this.#session.events.push({ type: "cancel", reason });
    this.#session.usage.stop();
    this.#closing.abort();
    this.#session.wake?.();
    await this.#running;
    this.#session.display.clear();
  }

  /** Only usage that is exhausted on every account makes a failed turn a usage limit. */
  #explain({ turnId, atMs, httpStatus }: CodexFailure, usage: Usage): void {
    const { display, limits } = this.#session;
    display.read(usage, limits.debug);
    if (usage.reset) {
      const failure = { type: "usage-limit", reset: usage.reset } as const;
      this.#report({ type: "turn-failed", turnId, atMs, failure }, quotaEvent(usage, usage.reset));
      return;
    }
    appendEvent(this.#dir, {
      event: "left-alone",
      turnId,
      detail: usage.verdict === "open" ? "headroom" : "usage-unknown",
    });
    this.#report({ type: "turn-skipped" });
    if (usage.verdict === "unknown" && httpStatus === 429) display.unconfirmed();
  }

  /** Queues events for the policy. A session that never met a limit has no state, and gets none from its turns. */
  #report(...events: PolicyEvent[]): void {
    if (events[0]?.type !== "turn-failed" && !this.#running && !readTaskRecord(this.#dir)) return;
    this.#session.events.push(...events);
    this.#session.wake?.();
    this.#run();
  }

  #isWanted(): boolean {
    // A failure other than the one that we know belongs to a conversation that has gone on in the other omp.
    if (this.#followed !== null && storedFailedTurnId(this.#dir) !== this.#followed) this.#followed = null;
    return !this.#closing.signal.aborted && (this.#session.events.length > 0 || this.#followed !== null);
  }

  #run(): void {
    if (this.#running || !this.#isWanted()) return;
    // An unhandled rejection would end omp.
    this.#running = this.#runWhileWanted()
      .catch((error: unknown) => {
        this.#session.events.length = 0;
        this.#followed = null;
        this.#onError(error);
      })
      .finally(() => {
        this.#running = null;
        this.#run();
      });
  }

  async #runWhileWanted(): Promise<void> {
    const { context, clock, display, closing: signal } = this.#session;
    const options = { host: ompHost(this.#session), id: this.id, cwd: context.sessionManager.getCwd(), clock, signal };
    while (this.#isWanted()) {
      const reason = liveOwner(this.#dir) ? "busy" : await runTask({ ...options, build: BUILD });
      if (reason !== "busy") this.#followed = reason === "replaced" ? storedFailedTurnId(this.#dir) : null;
      else {
        display.elsewhere(storedWait(this.#dir) !== null);
        await clock.sleep(SECOND_MS / 2, signal);
      }
    }
    display.elsewhere(false);
  }
}
