import * as v from "valibot";
import { nextTickAtMs } from "../../core/policy/deadline.ts";
import type { PolicyEvent, Send } from "../../core/policy/events.ts";
import { nextQuotaReadAtMs } from "../../core/policy/limit.ts";
import { isRevivable, pendingWait, type Wait } from "../../core/policy/state.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import type { Reset } from "../../core/windows.ts";
import type { Clock } from "../../runtime/clock.ts";
import type { AttachedTask, CommitSend, Host, QuotaEvent, SendResult } from "../../runtime/host.ts";
import type { Task } from "../../runtime/task.ts";
import { type OmpContext, PROVIDER } from "./api.ts";
import type { Display } from "./display.ts";
import { OMP } from "./info.ts";
import { type Limits, withLimits } from "./limits.ts";
import { MAX_READ_MS } from "./read-usage.ts";
import { movedOn } from "./session.ts";
import type { Turns } from "./turns.ts";
import { recheckReset, type Usage } from "./usage.ts";
import type { UsageReader } from "./usage-reader.ts";

/** The least time between reads while a wait is due and usage is not open. */
const REREAD_MS = 15 * SECOND_MS;

/** What watching a session needs from the extension. */
export interface SessionOptions {
  context: OmpContext;
  clock: Clock;
  turns: Turns;
  limits: Limits;
  readUsage(signal: AbortSignal): Promise<Usage>;
  send(text: string): void;
}

/** An open session. It outlasts each run of the task loop. */
export interface OmpSession extends SessionOptions {
  /** What has happened that the policy has not heard of yet. */
  events: PolicyEvent[];
  display: Display;
  usage: UsageReader;
  closing: AbortSignal;
  /** Wakes the task loop. Null while none runs. */
  wake: (() => void) | null;
}

/** A usage read as the policy hears of it. */
export function quotaEvent({ atMs, verdict, creditCount }: Usage, reset: Reset | null): QuotaEvent {
  const allowed = verdict === "unknown" ? null : verdict === "open";
  return { type: "quota", reading: { atMs, allowed, windows: [], resetCredits: creditCount }, reset };
}

/** omp for the task loop. omp keeps the conversation itself, so we store nothing beside the policy's state. */
export const ompHost = (session: OmpSession): Host<undefined> => ({
  ...OMP,
  stateSchema: v.undefined(),
  newState: () => undefined,
  adjustSettings: (settings) => withLimits(settings, session.limits),
  attach(task, loop) {
    session.wake = loop.wake;
    return new AttachedOmpTask(task, session);
  },
});

class AttachedOmpTask implements AttachedTask {
  readonly #task: Task;
  readonly #session: OmpSession;
  /** A usage read that has finished, and that the policy has not heard of. */
  #unheard: Usage | null = null;
  /** When the last read began, if it found an account open. */
  #openAtMs: number | null = null;

  constructor(task: Task, session: OmpSession) {
    this.#task = task;
    this.#session = session;
  }

  read(): void {
    const task = this.#task;
    const { events, context, closing } = this.#session;
    if (events.length > 0) this.#unheard = this.#openAtMs = null;
    for (const event of events.splice(0)) task.apply(event);
    const { phase, lastFailedTurnId } = task.state;
    // Once we are closing, omp has another session open.
    if (closing.aborted || !lastFailedTurnId || (phase.type !== "waiting" && !isRevivable(task.state))) return;
    const reason = movedOn(context.sessionManager, lastFailedTurnId);
    if (reason) task.apply({ type: "cancel", reason });
  }

  endReason(): string | null {
    const { state, clock, record, settings } = this.#task;
    if (this.#session.events.length > 0) return null;
    if (this.#session.closing.aborted) return "session-ended";
    // A turn of ours is followed to its end, and a dead task stays within reach of `retry`.
    if (nextTickAtMs(state) !== null) return null;
    const busy = (state.turn && state.continuations) || isRevivable(state);
    return busy && clock.now() - record.updatedAtMs < settings["watcher.idleExitHours"] * HOUR_MS ? null : "idle";
  }

  #startRead(): void {
    const { usage, display, limits } = this.#session;
    usage.start((read) => {
      this.#unheard = read;
      display.read(read, limits.debug);
      this.#session.wake?.();
    });
  }

  readQuota(nowMs: number): QuotaEvent | null {
    const { state } = this.#task;
    const wait = pendingWait(state);
    const usage = this.#unheard;
    this.#unheard = null;
    if (!wait) return null;
    if (!usage) {
      if (nowMs >= (nextQuotaReadAtMs(state) ?? Number.POSITIVE_INFINITY)) this.#startRead();
      return null;
    }
    this.#openAtMs = usage.verdict === "open" ? usage.atMs : null;
    // Just after a laptop wakes there is no network. A continuation would be lost, so the wait goes on instead.
    const blind = usage.verdict === "unknown" && nowMs >= wait.dueAtMs;
    return quotaEvent(usage, blind ? recheckReset(wait.dueAtMs, nowMs, this.#session.limits.recheckMs) : usage.reset);
  }

  /** Ready once omp is idle and a fresh read has found an account open. */
  isReady(wait: Wait, nowMs: number): boolean {
    const { context, turns, usage } = this.#session;
    if (!context.isIdle() || context.hasPendingMessages()) return false;
    if (wait.forced || wait.type !== "limit") return true;
    if (turns.inputIsSettling(nowMs) || usage.busy || this.#unheard) return false;
    if (this.#openAtMs !== null && nowMs - this.#openAtMs < MAX_READ_MS) return true;
    if (nowMs - usage.endedAtMs >= REREAD_MS) this.#startRead();
    return false;
  }

  async send({ wait, message }: Send, commit: CommitSend): Promise<SendResult> {
    const { context, display, turns, send, closing } = this.#session;
    // The user has picked another provider since, where our turn could cost money.
    if (!wait.forced && context.model?.provider !== PROVIDER)
      this.#task.apply({ type: "cancel", reason: "model-changed" });
    if (!(await commit(MINUTE_MS)) || closing.aborted) return "called-off";
    turns.sent();
    send(message);
    this.#task.log({ event: "sent", route: "extension", turnId: wait.turnId });
    if (!wait.forced) display.ready();
    return "sent";
  }

  settle(): void {
    if (!this.#session.closing.aborted) this.#session.display.show(this.#task.state);
  }

  close(): void {
    this.#session.wake = null;
  }
}
