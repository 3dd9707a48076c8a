// omp's session for the task loop, and the stored state by which two omps that have one conversation open keep in step.

import * as v from "valibot";
import type { HostEvent, Send } from "../../core/policy/events.ts";
import { nextQuotaReadAtMs } from "../../core/policy/limit.ts";
import { STALLED } from "../../core/policy/stall.ts";
import { isRevivable, type PolicyState, pendingWait, type Wait } from "../../core/policy/state.ts";
import { NEXT_TURN_MS } from "../../core/policy/turns.ts";
import type { Reset } from "../../core/quota.ts";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import { durationText } from "../../messages/clock.ts";
import type { Clock } from "../../runtime/clock.ts";
import {
  type Chore,
  type CommitSend,
  isWorthWatching,
  noQuotaReading,
  type QuotaEvent,
  quotaChore,
  type Readiness,
  type ReadonlyTask,
  type SendResult,
  type Session,
  type SessionKind,
  type SessionStatus,
  type Stage,
  type Update,
  type Waits,
} from "../../runtime/session.ts";
import { commandEvent } from "../../store/commands.ts";
import { post } from "../../store/inbox.ts";
import { readTaskRecord } from "../../store/tasks.ts";
import { lastMessage, movedOn, type OmpContext, PROVIDER } from "./api.ts";
import type { Display } from "./display.ts";
import { type Limits, withLimits } from "./limits.ts";
import type { ModelWaits, ToolCalls, Turns } from "./turns.ts";
import { MAX_READ_MS, recheckReset, type Usage, type UsageReader } from "./usage.ts";

/** A cancel that also says that the failure is history, so that `retry` must not go back to it. */
const MovedOnSchema = v.object({ movedOn: v.literal(true), atMs: v.number() });

/** Whether an inbox message says that the conversation has gone on from the task's failure, in another omp. */
const hasMovedOn = (body: unknown, state: PolicyState): boolean =>
  v.is(MovedOnSchema, body) && commandEvent(body, state, body.atMs) !== null;

/** The wait that is stored in a task's folder, whoever holds it. */
export function storedWait(dir: string): Wait | null {
  const record = readTaskRecord(dir);
  return record && pendingWait(record.policy);
}

/** The failed turn that a task's stored wait is for, or that `retry` could still continue. */
export function storedFailedTurnId(dir: string): string | null {
  const policy = readTaskRecord(dir)?.policy;
  return policy && (pendingWait(policy) || isRevivable(policy)) ? policy.lastFailedTurnId : null;
}

/** Tells whichever omp holds a failed task, or takes it up next, that the session has gone on in another. */
export function postMovedOn(dir: string, atMs: number): void {
  const failedTurnId = storedFailedTurnId(dir);
  if (failedTurnId) post(dir, { type: "cancel", movedOn: true, failedTurnId, atMs });
}

/** The least time between reads while a wait is due and usage is not open. */
const REREAD_MS = 15 * SECOND_MS;

/** What watching a session needs from the extension. */
export interface SessionOptions {
  context: OmpContext;
  clock: Clock;
  turns: Turns;
  modelWaits: ModelWaits;
  toolCalls: ToolCalls;
  limits: Limits;
  readUsage(signal: AbortSignal): Promise<Usage>;
  send(text: string): void;
}

/** A conversation that is open in this omp. It outlasts each run of the task loop. */
export interface OpenConversation extends SessionOptions {
  /** What has happened that the policy has not heard of yet. */
  events: HostEvent[];
  display: Display;
  usage: UsageReader;
  closing: AbortSignal;
  /** Wakes the task loop. Null while none runs. */
  wake: (() => void) | null;
}

/** A usage read as the policy hears of it. */
export function quotaEvent({ atMs, quotaStatus, creditCount }: Usage, reset: Reset | null): QuotaEvent {
  const allowed = quotaStatus === "unknown" ? null : quotaStatus === "open";
  return { type: "quota", reading: { atMs, allowed, windows: [], resetCredits: creditCount }, reset };
}

/** The provider of the failed reply. An empty reply is not kept, so that may be unknown. */
const failedProvider = (context: OmpContext): string | undefined => lastMessage(context.sessionManager)?.provider;

/** Whether the wait is for the Codex accounts. Their usage says nothing about any other. */
export const isForAccounts = (context: OmpContext, wait: Wait | null): boolean =>
  wait?.type === "limit" && failedProvider(context) === PROVIDER;

/** omp for the task loop. omp keeps the conversation itself, so we store nothing beside the policy's state. */
export const ompSession = (session: OpenConversation): SessionKind<undefined> => ({
  memorySchema: v.undefined(),
  newMemory: () => undefined,
  adjustSettings: (settings) => withLimits(settings, session.limits),
  open(task, loop) {
    session.wake = loop.wake;
    return new OmpSession(task, session);
  },
});

class OmpSession implements Session<undefined> {
  readonly #task: ReadonlyTask;
  readonly #session: OpenConversation;
  /** A usage read that has finished, and that the policy has not heard of. */
  #unheard: Usage | null = null;
  /** When the last read began, if it found an account open. */
  #openAtMs: number | null = null;

  constructor(task: ReadonlyTask, session: OpenConversation) {
    this.#task = task;
    this.#session = session;
  }

  *read(messages: unknown[]): Generator<Update<undefined>> {
    const task = this.#task;
    const { events, context, closing } = this.#session;
    if (messages.some((body) => hasMovedOn(body, task.state)))
      yield { events: [{ type: "user-cancelled" }, { type: "moved-on", cause: "newer-turn" }] };
    if (events.length > 0) this.#unheard = this.#openAtMs = null;
    // Remove an event from the list only once the loop has taken it, so that a throw loses none.
    for (; events.length > 0; events.shift()) yield { events: events.slice(0, 1) };
    const { phase, lastFailedTurnId } = task.state;
    // Do not look at the conversation while closing, because omp has another one open by then.
    if (closing.aborted) yield { events: [{ type: "turn-skipped" }] };
    else if (lastFailedTurnId && (phase.type === "waiting" || isRevivable(task.state)))
      yield { events: movedOn(context.sessionManager, lastFailedTurnId, task.state.failure) };
  }

  status(): SessionStatus {
    if (this.#session.events.length > 0) return { endReason: null };
    if (this.#session.closing.aborted) return { endReason: "session-ended" };
    return { endReason: isWorthWatching(this.#task, true) ? null : "idle" };
  }

  chores(stage: Stage): Chore<undefined>[] {
    return stage === "before" ? [quotaChore((nowMs) => this.#readQuota(nowMs))] : [];
  }

  waitsOn(): Waits {
    const { modelWaits, toolCalls, context, closing } = this.#session;
    if (closing.aborted || !this.#task.state.turn) return {};
    const { stamp } = modelWaits;
    const interrupt = (): boolean => {
      context.abort();
      return true;
    };
    return { model: stamp === null ? null : { stamp, interrupt }, tool: toolCalls.awaited(context) };
  }

  #startRead(): void {
    const { usage, display, limits } = this.#session;
    usage.start((read) => {
      this.#unheard = read;
      display.read(read, limits.debug);
      this.#session.wake?.();
    });
  }

  #readQuota(nowMs: number): QuotaEvent | null {
    const { state } = this.#task;
    const wait = pendingWait(state);
    const usage = this.#unheard;
    this.#unheard = null;
    if (!wait) return null;
    if (!isForAccounts(this.#session.context, wait)) return noQuotaReading(this.#task, nowMs);
    if (!usage) {
      if (nowMs >= (nextQuotaReadAtMs(state) ?? Number.POSITIVE_INFINITY)) this.#startRead();
      return null;
    }
    this.#openAtMs = usage.quotaStatus === "open" ? usage.atMs : null;
    // Put the wait off if usage cannot be read at the deadline. Just after a laptop wakes there is no network, and a
    // continuation would be lost.
    const blind = usage.quotaStatus === "unknown" && nowMs >= wait.dueAtMs;
    return quotaEvent(usage, blind ? recheckReset(wait.dueAtMs, nowMs, this.#session.limits.recheckMs) : usage.reset);
  }

  /** Ready once omp is idle and, for the Codex accounts, a fresh read has found an account open. */
  prepare(wait: Wait, nowMs: number): Readiness {
    const { context, turns, usage } = this.#session;
    // Ignore pending follow-ups after our interrupt. omp keeps them until another turn has ended, so they would hold ours
    // back for good.
    const keepsFollowUps = this.#task.state.failure?.cause === STALLED && nowMs - wait.failedAtMs >= NEXT_TURN_MS;
    if (!context.isIdle() || (context.hasPendingMessages() && !keepsFollowUps)) return "busy";
    if (wait.forced) return "ready";
    if (turns.inputIsSettling(nowMs)) return "busy";
    if (!isForAccounts(context, wait)) return "ready";
    if (usage.busy || this.#unheard) return "busy";
    if (this.#openAtMs !== null && nowMs - this.#openAtMs < MAX_READ_MS) return "ready";
    if (nowMs - usage.endedAtMs >= REREAD_MS) this.#startRead();
    return "busy";
  }

  async *send({ wait, message }: Send, commit: CommitSend<undefined>): AsyncGenerator<Update<undefined>, SendResult> {
    const { context, display, turns, send, closing } = this.#session;
    const provider = failedProvider(context);
    // Send nothing if the user has picked another provider since, where our turn could cost money.
    if (!wait.forced && provider && context.model?.provider !== provider) {
      yield { events: [{ type: "moved-on", cause: "model-changed" }] };
      return "called-off";
    }
    if (!(await commit(MINUTE_MS)) || closing.aborted) return "called-off";
    if (!wait.forced && isForAccounts(context, wait)) display.ready();
    turns.sent();
    send(message);
    this.#task.log({ event: "sent", route: "extension", turnId: wait.turnId });
    return "sent";
  }

  /** Covers only `/clear`, which fires no event, and the countdown. omp's events wake the loop for all else. */
  changeStamp(): string {
    const { state, clock } = this.#task;
    const wait = pendingWait(state);
    const left = wait && durationText(wait.dueAtMs - clock.now(), "en");
    return `${lastMessage(this.#session.context.sessionManager)?.timestamp}:${left}`;
  }

  close(): void {
    this.#session.wake = null;
  }
}
