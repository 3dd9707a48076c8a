// Watches one omp session from inside omp's own process.

import type { HostEvent, TurnAuthor } from "../../core/policy/events.ts";
import { wasMidTurn } from "../../core/policy/reconcile.ts";
import { pendingWait } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { runTask } from "../../runtime/run-task.ts";
import type { ReadonlyTask } from "../../runtime/session.ts";
import { appendEvent } from "../../store/event-log.ts";
import { liveOwner } from "../../store/owner.ts";
import { taskDir } from "../../store/paths.ts";
import { loadSettings } from "../../store/settings.ts";
import { readTaskRecord } from "../../store/tasks.ts";
import { lastMessage, type OmpMessage, PROVIDER, turnIdOf } from "./api.ts";
import { Display } from "./display.ts";
import { OMP, OMP_HOST, taskIdOf } from "./host.ts";
import {
  isForAccounts,
  type OpenConversation,
  ompSession,
  quotaEvent,
  type SessionOptions,
  storedFailedTurnId,
  storedWait,
} from "./session.ts";
import { classifyReply, failureOfSubagents, forgetSubagents, type TurnEnd } from "./turns.ts";
import { UsageReader } from "./usage.ts";

/**
 * The build name in the lock, which is the same for every version. An older omp runs on with its old code, and two names
 * would take the lock in turns.
 */
const BUILD = "omp";

/**
 * Turns one omp session's events into the policy's, and runs the task loop while there is something to do. A second omp
 * may have the session open too, so events queue here until the lock is ours.
 */
export class SessionWatcher {
  readonly id: string;
  readonly #dir: string;
  readonly #session: OpenConversation;
  readonly #onError: (error: unknown) => void;
  readonly #closing = new AbortController();
  #running: Promise<void> | null = null;
  /** The failed turn whose stored wait or stop we take up when nobody else has it. */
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
    // Report a failure from before we opened as stale. It starts nothing, but `retry` can reach it.
    const last = lastMessage(options.context.sessionManager);
    const stored = readTaskRecord(this.#dir)?.policy;
    const known = stored?.lastFailedTurnId;
    if (stored && wasMidTurn(stored) && !liveOwner(this.#dir)) this.#report({ type: "turn-cut-off" });
    if (last?.stopReason === "error" && turnIdOf(last) !== known) this.#explain(last, last.timestamp ?? 0, true);
  }

  /** Whether this process holds the session's task. */
  get holdsTask(): boolean {
    return this.#session.wake !== null;
  }

  turnStarted(by: TurnAuthor): void {
    this.#session.usage.stop();
    if (by !== "host") forgetSubagents();
    if (by !== "us") this.#session.display.clear();
    this.#report({ type: "turn-started", by });
  }

  /** Hears of work, a plan or an approval prompt in the open turn. */
  turnWentOn(event: HostEvent): void {
    this.#report(event);
  }

  turnEnded(end: TurnEnd): void {
    const { usage, context, clock } = this.#session;
    const atMs = clock.now();
    usage.stop();
    const failure = end.type === "false-ending" ? end.failure : end.type === "turn-succeeded" && failureOfSubagents();
    const last = failure && lastMessage(context.sessionManager);
    if (end.type === "failed-reply") {
      this.#explain(end.reply, atMs, false);
    } else if (end.type === "turn-interrupted") {
      const interrupted = lastMessage(context.sessionManager);
      this.#report({ ...end, turnId: interrupted ? turnIdOf(interrupted) : undefined });
    } else if (failure && last) {
      this.#report({ type: "turn-failed", turnId: turnIdOf(last), atMs, failure });
    } else {
      this.#report(end.type === "false-ending" ? { type: "turn-skipped" } : end);
    }
  }

  /** Stops for good. If the user has `left` the conversation its wait ends. Otherwise that stays for the next omp. */
  async close(left: boolean): Promise<void> {
    if (left && this.holdsTask) this.#session.events.push({ type: "closed", cause: "session-ended" });
    this.#session.usage.stop();
    this.#closing.abort();
    this.#session.wake?.();
    await this.#running;
    this.#session.display.clear();
  }

  /** Reports a failed turn. Only usage that is exhausted on every account makes one of Codex a usage limit. */
  #explain(reply: OmpMessage, atMs: number, stale: boolean): void {
    const { display, limits, usage } = this.#session;
    const turn = { type: "turn-failed", turnId: turnIdOf(reply), atMs, stale } as const;
    const failure = classifyReply(reply, atMs, loadSettings().settings["retry.rules"]);
    if (reply.provider !== PROVIDER) {
      this.#report({ ...turn, failure });
      return;
    }
    usage.start((read) => {
      const { reset, quotaStatus } = read;
      display.read(read, limits.debug);
      if (reset) return this.#report({ ...turn, failure: { type: "usage-limit", reset } }, quotaEvent(read, reset));
      const detail = quotaStatus === "open" ? "headroom" : "usage-unknown";
      appendEvent(this.#dir, { event: "left-alone", turnId: turn.turnId, detail });
      if (quotaStatus === "unknown" && reply.errorStatus === 429) display.unconfirmed();
      this.#report({ ...turn, failure });
    });
  }

  /** Queues events for the policy. */
  #report(...events: HostEvent[]): void {
    this.#session.events.push(...events);
    this.#session.wake?.();
    this.#run();
  }

  #isWanted(): boolean {
    // Stop following when the stored failure changes. The conversation has then gone on in the other omp.
    if (this.#followed !== null && storedFailedTurnId(this.#dir) !== this.#followed) this.#followed = null;
    return !this.#closing.signal.aborted && (this.#session.events.length > 0 || this.#followed !== null);
  }

  #run(): void {
    if (this.#running || !this.#isWanted()) return;
    // Catch every error, because an unhandled rejection would end omp.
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
    const session = ompSession(this.#session);
    const show = (task: ReadonlyTask, cannotStore: boolean): void => {
      if (!signal.aborted) display.show(task, isForAccounts(context, pendingWait(task.state)), cannotStore);
    };
    const options = { host: OMP_HOST, session, id: this.id, cwd: context.sessionManager.getCwd(), clock, signal };
    while (this.#isWanted()) {
      const reason = liveOwner(this.#dir) ? "busy" : await runTask({ ...options, show, build: BUILD });
      if (reason !== "busy") this.#followed = reason === "replaced" ? storedFailedTurnId(this.#dir) : null;
      else {
        display.elsewhere(storedWait(this.#dir) !== null);
        await clock.sleep(SECOND_MS / 2, signal);
      }
    }
    display.elsewhere(false);
  }
}
