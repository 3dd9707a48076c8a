import { isOverdue } from "../../core/policy/deadline.ts";
import type { PolicyEvent, TurnAuthor } from "../../core/policy/events.ts";
import { limitDeadlineMs, nextQuotaReadAtMs } from "../../core/policy/limit.ts";
import { pendingWait, type Reason, type Wait } from "../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import type { Reset } from "../../core/windows.ts";
import type { Task } from "../../runtime/task.ts";
import { commandEvent } from "../../store/commands.ts";
import { appendEvent } from "../../store/event-log.ts";
import { readInbox } from "../../store/inbox.ts";
import { isPaused } from "../../store/pause.ts";
import { type OmpContext, PROVIDER } from "./api.ts";
import { Display } from "./display.ts";
import { OMP } from "./info.ts";
import { Lease } from "./lease.ts";
import { type Limits, withLimits } from "./limits.ts";
import { MAX_READ_MS } from "./read-usage.ts";
import { movedOn, taskIdOf } from "./session.ts";
import type { CodexFailure, Turns } from "./turns.ts";
import { recheckReset, type Usage } from "./usage.ts";
import { UsageReader } from "./usage-reader.ts";

/** The least time between reads while a wait is due and usage is not open. */
const REREAD_MS = 15 * SECOND_MS;

/** What a watcher needs from outside. */
export interface WatcherOptions {
  context: OmpContext;
  turns: Turns;
  limits: Limits;
  readUsage(signal: AbortSignal): Promise<Usage>;
  send(text: string): void;
}

function quotaEvent({ atMs, verdict, creditCount }: Usage, reset: Reset | null): PolicyEvent {
  const allowed = verdict === "unknown" ? null : verdict === "open";
  return { type: "quota", reading: { atMs, allowed, windows: [], resetCredits: creditCount }, reset };
}

/** Joins one omp session to the policy: its turns and usage reads go in, and a continuation comes out. */
export class Watcher {
  readonly id: string;
  readonly #options: WatcherOptions;
  readonly #lease: Lease;
  readonly #reader: UsageReader;
  readonly #display: Display;
  /** The failure that the running usage read will explain. */
  #failure: CodexFailure | null = null;
  /** When the last read began, if it found an account open. */
  #openAtMs: number | null = null;
  #closed = false;

  constructor(options: WatcherOptions) {
    const { context, limits } = options;
    this.id = taskIdOf(context.sessionManager);
    this.#options = options;
    this.#lease = new Lease({
      host: OMP,
      id: this.id,
      cwd: context.sessionManager.getCwd(),
      adjustSettings: (settings) => withLimits(settings, limits),
    });
    this.#reader = new UsageReader(options.readUsage, (entry) => appendEvent(this.#lease.dir, entry));
    this.#display = new Display(context);
  }

  /** Whether `step` has anything to do. */
  get active(): boolean {
    return !this.#closed && (this.#failure !== null || this.#lease.wanted);
  }

  /** Whether this process holds the session's wait. */
  get holdsWait(): boolean {
    return this.#lease.task !== null;
  }

  turnStarted(by: TurnAuthor): void {
    this.#forget();
    if (by !== "us") this.#display.clear();
    this.#lease.report({ type: "turn-started", by });
  }

  turnEnded(end: PolicyEvent | CodexFailure): void {
    this.#forget();
    if (end.type !== "codex-failure") {
      this.#lease.report(end);
      return;
    }
    this.#failure = end;
    this.#reader.start();
  }

  /** Does all that is due. Calls must not overlap. */
  async step(): Promise<void> {
    if (this.#closed) return;
    this.#explainFailure();
    await this.#lease.acquire();
    if (this.#closed) return;
    if (!this.holdsWait) this.#display.elsewhere(this.#lease.wanted);
    this.#lease.use((task) => {
      this.#advance(task);
      this.#display.show(task.state);
    });
    if (this.#lease.wanted) return;
    if (!this.#failure) this.#forget();
    await this.#lease.release();
  }

  /** Stops at once. `leave` must follow. */
  close(): void {
    this.#closed = true;
    this.#forget();
  }

  /** Frees the task. With a reason its wait is cancelled; without one the wait stays for the next omp. */
  async leave(reason: Reason | null): Promise<void> {
    try {
      if (reason) this.#lease.report({ type: "cancel", reason });
      this.#lease.use(() => {});
      this.#display.clear();
    } finally {
      await this.#lease.release();
    }
  }

  #forget(): void {
    this.#failure = null;
    this.#openAtMs = null;
    this.#reader.stop();
  }

  #takeUsage(): Usage | null {
    const usage = this.#reader.take();
    if (!usage) return null;
    this.#openAtMs = usage.verdict === "open" ? usage.atMs : null;
    this.#display.read(usage, this.#options.limits.debug);
    return usage;
  }

  /** Only usage that is exhausted on every account makes a failed turn a usage limit. */
  #explainFailure(): void {
    const failure = this.#failure;
    const usage = failure && this.#takeUsage();
    if (!failure || !usage) return;
    this.#failure = null;
    const { turnId, atMs } = failure;
    if (usage.reset) {
      this.#lease.report({ type: "turn-failed", turnId, atMs, failure: { type: "usage-limit", reset: usage.reset } });
      this.#lease.report(quotaEvent(usage, usage.reset));
      return;
    }
    const reason = usage.verdict === "open" ? "headroom" : "usage-unknown";
    appendEvent(this.#lease.dir, { event: "left-alone", turnId, detail: reason });
    this.#lease.report({ type: "turn-skipped" });
    if (usage.verdict === "unknown" && failure.httpStatus === 429) this.#display.unconfirmed();
  }

  #advance(task: Task): void {
    if (!pendingWait(task.state)) return;
    for (const message of readInbox(task.dir)) {
      const event = commandEvent(message.body, task.state, Date.now());
      if (event) task.dispatch(event);
      message.remove();
    }
    const { phase } = task.state;
    const reason = phase.type === "waiting" && movedOn(this.#options.context.sessionManager, phase.wait.turnId);
    if (reason) task.dispatch({ type: "cancel", reason });
    this.#reportUsage(task);
    if (this.#mayTick(task)) this.#tick(task);
  }

  #reportUsage(task: Task): void {
    const wait = pendingWait(task.state);
    if (!wait) return;
    const usage = this.#takeUsage();
    const nowMs = Date.now();
    if (usage) {
      // Just after a laptop wakes there is no network. A continuation would be lost, so the wait goes on instead.
      const blind = usage.verdict === "unknown" && nowMs >= wait.dueAtMs;
      const reset = blind ? recheckReset(wait.dueAtMs, nowMs, this.#options.limits.recheckMs) : usage.reset;
      task.dispatch(quotaEvent(usage, reset));
    }
    if (nowMs >= (nextQuotaReadAtMs(task.state) ?? Number.POSITIVE_INFINITY)) this.#reader.start();
  }

  /** The tick that sends is held back until omp is idle and a fresh read has found an account open. */
  #mayTick(task: Task): boolean {
    const { phase } = task.state;
    if (phase.type !== "waiting" || phase.wait.type !== "limit") return true;
    const { wait } = phase;
    const { context, turns } = this.#options;
    const nowMs = Date.now();
    const dueAtMs = wait.forced ? wait.dueAtMs : limitDeadlineMs(wait, task.settings);
    // The tick reads the clock again, and must not find itself past the deadline unchecked.
    if (nowMs + SECOND_MS < dueAtMs || isOverdue({ ...wait, dueAtMs }, nowMs, task.settings)) return true;
    if (!context.isIdle() || context.hasPendingMessages()) return false;
    if (wait.forced) return true;
    if (nowMs < dueAtMs || isPaused() || turns.inputIsSettling(nowMs) || this.#reader.busy) return false;
    if (this.#openAtMs !== null && nowMs - this.#openAtMs < MAX_READ_MS) return true;
    if (nowMs - (wait.quotaReadAtMs ?? 0) >= REREAD_MS) this.#reader.start();
    return false;
  }

  #tick(task: Task): void {
    const order = task.tick();
    if (order) this.#send(task, order.wait, order.message);
  }

  #send(task: Task, wait: Wait, message: string): void {
    // The user has picked another provider since, where our turn could cost money.
    if (!wait.forced && this.#options.context.model?.provider !== PROVIDER) {
      task.dispatch({ type: "cancel", reason: "model-changed" });
      this.#display.otherProvider();
      return;
    }
    this.#options.turns.sent();
    this.#options.send(message);
    task.dispatch({ type: "sent", confirmWithinMs: MINUTE_MS });
    if (!wait.forced) this.#display.ready();
  }
}
