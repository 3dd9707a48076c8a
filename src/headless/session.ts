// The `Session` of a headless run. It turns the agent's transcript and exits into the policy's events, and continues
// the task by starting a new process.
import * as v from "valibot";
import { isBudgetSpent, type JobTerms } from "../core/headless.ts";
import { unpausedMs } from "../core/policy/context.ts";
import { endsTurn } from "../core/policy/decide.ts";
import type { CommandEvent, HostEvent, Send } from "../core/policy/events.ts";
import { nextQuotaReadAtMs } from "../core/policy/limit.ts";
import { pendingWait } from "../core/policy/state.ts";
import { HOUR_MS } from "../core/time.ts";
import type { QuotaReader, ReadContext, RunHost, TermsReader } from "../runtime/host.ts";
import {
  type Chore,
  type CommitSend,
  noQuotaReading,
  type QuotaEvent,
  quotaChore,
  type ReadonlyTask,
  type SendResult,
  type Session,
  type SessionKind,
  type SessionStatus,
  type Stage,
  type Update,
  type Waits,
} from "../runtime/session.ts";
import { unlessMissing } from "../store/files.ts";
import { isPaused, readPauses } from "../store/pause.ts";
import { errorText } from "../system/errors.ts";
import { LineReader, liveSize, offsetBefore } from "../system/lines.ts";
import type { Agent } from "./agent.ts";
import { type Exit, exitCodeFor } from "./agent.ts";
import { type Check, folderOfTask, type Verdict } from "./check.ts";
import type { Progress } from "./report.ts";
import { restartCommand, resumeCommand } from "./request.ts";

/**
 * How long a new process has to begin its turn. It matters only if that hangs, since one that fails to resume exits.
 */
const CONFIRM_MS = HOUR_MS;

/**
 * The event for a signal. Ctrl-C only interrupts the turn, as the user is there. Any other stops the task with a
 * reason.
 */
const signalEvent = (signal: NodeJS.Signals): HostEvent =>
  signal === "SIGINT" ? { type: "turn-interrupted" } : { type: "process-ended", cause: "terminated" };

const RunMemorySchema = v.object({
  resumeCommand: v.string(),
  transcriptPath: v.optional(v.string()),
  /** Set once a process has failed. */
  exitCode: v.optional(v.number()),
  backlog: v.optional(v.object({ position: v.number(), total: v.number() })),
});
type RunMemory = v.InferOutput<typeof RunMemorySchema>;
type RunUpdate = Update<RunMemory>;

/** What shows a run to its user. */
export type RunDisplay = Pick<Progress, "show" | "resuming" | "clear">;

/** What is known of the latest process's turn. */
interface ProcessTurn {
  started: boolean;
  /** How the turn ended according to the transcript. It is reported to the policy only once the process has exited. */
  end?: HostEvent | undefined;
  /** When the turn's end was reported to the policy. */
  closedAtMs?: number;
  /** Set once the check of `--until` has begun. It is `overtaken` if someone else has gone on with the task since. */
  check?: { verdict?: Verdict; overtaken?: boolean; paused?: boolean };
}

/**
 * The session of one run. The same object is opened again when the task's lock is retaken after the machine has slept.
 */
export class RunSession implements Session<RunMemory> {
  /** Set when the loop opens the session. */
  task!: ReadonlyTask<RunMemory>;
  readonly #agent: Agent;
  readonly #host: RunHost;
  readonly #progress: RunDisplay;
  readonly #check: Check | undefined;
  readonly #readTerms: TermsReader | undefined;
  #terms: JobTerms;
  #readQuota: QuotaReader | undefined;
  /** The transcript being followed, and its reader's `state`. Records from before `sinceMs` are an earlier run's. */
  #transcript: { lines: LineReader; state: unknown; sinceMs: number } | undefined;
  #turn: ProcessTurn = { started: true };
  #introduced = false;
  /** The user's prompt is in the transcript. */
  #prompted = false;
  #resumed = false;
  #waitedMs = 0;

  constructor(agent: Agent, host: RunHost, progress: RunDisplay, check?: Check) {
    this.#check = check;
    this.#agent = agent;
    this.#host = host;
    this.#progress = progress;
    this.#terms = agent.request.plan.terms;
    this.#readTerms = host.run.newTermsReader?.(this.#terms, agent.attempt.startedAtMs);
  }

  /** The time between the processes so far, without the pauses. */
  get waitedMs(): number {
    return this.#waitedMs;
  }

  /** What to give the task loop. */
  kind(): SessionKind<RunMemory> {
    return {
      memorySchema: RunMemorySchema,
      newMemory: () => ({ resumeCommand: "" }),
      adjustSettings: (settings) => ({ ...settings, "retry.mode": "persistent" }),
      open: (task, loop) => {
        this.task = task;
        this.#agent.onChange = loop.wake;
        return this;
      },
    };
  }

  *read(_: unknown[], accepted?: CommandEvent): Generator<RunUpdate> {
    const { task } = this;
    const { attempt, signal, request } = this.#agent;
    // End a process whose continuation is cancelled before its turn has begun.
    if (accepted?.type === "cancel" && !this.#turn.started) attempt.stop("SIGTERM");
    if (!this.#introduced) {
      const memory = { ...this.#memory(), exitCode: undefined, backlog: request.backlog?.place };
      // Report a turn by the user first, which replaces any state that an earlier run left for this task.
      yield { events: [{ type: "turn-started", by: "user", byRun: true }], memory, record: { cwd: process.cwd() } };
      this.#introduced = true;
    }
    // Take `exit` before the transcript is read, so that all which that process wrote is read before its end is judged.
    const { exit } = attempt;
    yield* this.#followTranscript();
    yield { memory: this.#memory() };
    if (!exit) return;
    if (this.#turn.closedAtMs === undefined) {
      const events = this.#afterCheck(this.#endOfTurn(exit));
      if (!events) return;
      yield { events, memory: { exitCode: exitCodeFor(exit) || undefined } };
      this.#turn.closedAtMs = task.clock.now();
    }
    if (signal && pendingWait(task.state)) yield { events: [signalEvent(signal)] };
  }

  status(): SessionStatus {
    const isOver = this.#turn.closedAtMs !== undefined && (!pendingWait(this.task.state) || this.#agent.signal);
    return { endReason: isOver ? "run-ended" : null, latestDeadlineMs: this.#latestDeadlineMs() };
  }

  chores(stage: Stage): Chore<RunMemory>[] {
    return stage === "before" ? [quotaChore((nowMs) => this.#quotaNews(nowMs))] : [];
  }

  waitsOn(): Waits {
    const { attempt, signal } = this.#agent;
    // Report no wait until the new process's turn has `started`, since the previous turn may have no end in the
    // transcript.
    if (!this.#transcript || attempt.exit || !this.#turn.started) return {};
    const { state, lines, sinceMs } = this.#transcript;
    const { transcript: reader, run } = this.#host;
    const nowMs = this.task.clock.now();
    const stamp = reader.modelWaitStamp(state, nowMs);
    const interrupt = (): boolean => {
      attempt.stop("SIGINT");
      return true;
    };
    return {
      model: stamp && !signal && !run.isHeld?.(this.task.id, nowMs) ? { stamp, mayBeStreaming: true, interrupt } : null,
      tool: reader.awaitedTool?.(state, lines.path, sinceMs),
    };
  }

  #quotaNews(nowMs: number): Promise<QuotaEvent | null> | QuotaEvent | null {
    const dueAtMs = nextQuotaReadAtMs(this.task.state);
    const path = this.#transcript?.lines.path;
    // Read no quota for a wait that goes past `--max-wait`. It is about to be given up, and a reading would announce
    // it.
    const tooLong = (pendingWait(this.task.state)?.dueAtMs ?? 0) > this.#latestDeadlineMs();
    if (dueAtMs === null || !path || tooLong) return null;
    this.#readQuota ??= this.#host.run.newQuotaReader?.(this.task, this.#agent.request.program, path);
    return this.#readQuota?.(nowMs) ?? noQuotaReading(this.task, nowMs);
  }

  /** When `--max-wait` is used up. */
  #latestDeadlineMs(): number {
    const nowMs = this.task.clock.now();
    return nowMs + this.#agent.request.maxWaitMs - this.#waitedMs - this.#currentWaitMs(nowMs);
  }

  /** The time since the last process ended, without the pauses. */
  #currentWaitMs(nowMs: number): number {
    return unpausedMs(this.#turn.closedAtMs ?? nowMs, nowMs, readPauses());
  }

  async send({ wait, message }: Send, commit: CommitSend<RunMemory>): Promise<SendResult> {
    const { task } = this;
    if (!(await commit(CONFIRM_MS))) return "called-off";
    this.#progress.resuming(task, wait);
    try {
      this.#agent.resume(task.id, message, this.#prompted, this.#terms);
    } catch (error) {
      // Report a failed send instead of throwing, since an upgrade of the agent removes its program for a moment.
      task.log({ event: "error", job: "send", detail: errorText(error) });
      return "failed";
    }
    this.#waitedMs += this.#currentWaitMs(task.clock.now());
    this.#turn = { started: false };
    this.#resumed = true;
    task.log({ event: "sent", route: "run", turnId: wait.turnId });
    return "sent";
  }

  changeStamp(): string {
    const path = this.#transcript?.lines.path;
    return String(path && unlessMissing(() => liveSize(path), 0));
  }

  /** The transcript's path and the command line that goes on. With no transcript, that line starts the run over. */
  #memory(): RunMemory {
    const { request } = this.#agent;
    const [cwd, transcriptPath] = [process.cwd(), this.#transcript?.lines.path];
    const own = transcriptPath
      ? resumeCommand(request, this.task.id, this.#terms, cwd)
      : restartCommand(request, [], cwd);
    return { resumeCommand: request.backlog?.command ?? own, transcriptPath };
  }

  *#followTranscript(): Generator<RunUpdate> {
    const host = this.#host;
    const reader = host.transcript;
    const path = host.run.transcriptOf(this.task.id);
    const moved = path !== this.#transcript?.lines.path;
    if (moved && this.#turn.closedAtMs !== undefined) {
      yield { events: [{ type: "moved-on", cause: path ? "edited" : "archived" }] };
      return;
    }
    // Open the transcript again whenever its path changes. An agent can move it when its session enters a worktree.
    if (moved && path) {
      const sinceMs = this.#agent.attempt.startedAtMs;
      const offset = offsetBefore(path, sinceMs, (line) => reader.parse(line, path)?.atMs);
      this.#transcript = { lines: new LineReader(path, offset), state: reader.initial, sinceMs };
    }
    const transcript = this.#transcript;
    if (!path || !transcript) return;
    for (const { text } of transcript.lines.read()) {
      if (text === null) continue;
      this.#terms = this.#readTerms?.(text, this.#resumed) ?? this.#terms;
      const entry = reader.parse(text, path);
      if (!entry || entry.atMs < transcript.sinceMs) continue;
      const { state, events } = reader.read(transcript.state, entry, this.#readContext());
      transcript.state = state;
      for (const event of events) yield { events: this.#filterEvent(event) };
    }
  }

  #readContext(): ReadContext {
    return { path: this.#transcript?.lines.path ?? "", policy: this.task.state, inRun: true };
  }

  /**
   * Records a transcript event in `#turn`, and returns the events to give the policy now. A turn's end waits for the
   * exit.
   */
  #filterEvent(event: HostEvent): HostEvent[] {
    const turn = this.#turn;
    // Ignore these events. They come from another session that has the same transcript open, and belong to no turn.
    if (event.type === "model-switched" || event.type === "user-cancelled") return [];
    // Our process has exited, so someone else has gone on with the task.
    if (turn.closedAtMs !== undefined) return [{ type: "moved-on", cause: "newer-turn" }];
    if (turn.check) {
      turn.check.overtaken = true;
      return [];
    }
    const started: HostEvent[] = turn.started ? [] : [{ type: "turn-started", by: "us" }];
    turn.started = true;
    this.#prompted ||= event.type === "turn-started" && event.by !== "host";
    turn.end = endsTurn(event) ? event : undefined;
    return event.type === "progress" || event.type === "plan" ? [...started, event] : started;
  }

  #budgetSpent(): HostEvent {
    const atMs = this.task.clock.now();
    return {
      type: "turn-failed",
      turnId: `budget-${atMs}`,
      atMs,
      failure: { type: "needs-person", cause: "max-budget" },
    };
  }

  /**
   * With `--until`, holds a turn's success back until the check has passed, and starts another round if it fails. Returns
   * null meanwhile, so that to the policy and the views the task is still running.
   */
  #afterCheck(events: HostEvent[]): HostEvent[] | null {
    const [agent, check, turn] = [this.#agent, this.#check, this.#turn];
    if (!check || events[0]?.type !== "turn-succeeded") return events;
    if (!turn.check) {
      turn.check = {};
      const folder = folderOfTask(agent.request.plan, this.#host, this.#transcript?.lines.path);
      void check.run(folder, agent.stopped).then((verdict) => {
        turn.check = { ...turn.check, verdict };
        agent.onChange();
      });
    }
    const { verdict, overtaken, paused } = turn.check;
    if (!verdict) return null;
    if (verdict.type === "passed") return events;
    if (verdict.type !== "failed") return [{ type: "process-ended", cause: verdict.type }];
    if (overtaken) return [{ type: "turn-interrupted" }];
    if (isBudgetSpent(this.#terms)) return [this.#budgetSpent()];
    if (isPaused()) {
      if (!paused) check.sayPaused();
      turn.check.paused = true;
      return null;
    }
    try {
      agent.resume(this.task.id, verdict.feedback, true, this.#terms);
    } catch (error) {
      this.task.log({ event: "error", job: "send", detail: errorText(error) });
      return [{ type: "process-ended", cause: "exited" }];
    }
    this.#turn = { started: true };
    this.#resumed = true;
    return null;
  }

  /** Decides how the turn ended, from the process's exit, our own signals and the transcript. */
  #endOfTurn({ code, error }: Exit): HostEvent[] {
    const { signal } = this.#agent;
    const { started } = this.#turn;
    const state = started ? this.#transcript?.state : undefined;
    const end =
      this.#turn.end ?? (state ? this.#host.transcript.failureAtExit?.(state, code, this.#readContext()) : null);
    // Report nothing if the user cancelled the continuation before its turn began.
    if (!started && !pendingWait(this.task.state)) return [];
    if (signal) return [signalEvent(signal)];
    const endedItself = end?.type === "turn-succeeded" || end?.type === "turn-failed";
    if (this.task.state.interrupting && !endedItself) return [{ type: "turn-interrupted" }];
    if (code === null) return [{ type: "process-ended", cause: error ? "exited" : "terminated" }];
    if (isBudgetSpent(this.#terms) && (code !== 0 || end?.type === "turn-failed")) {
      return [this.#budgetSpent()];
    }
    if (end?.type === "turn-failed") return [end];
    const asks = end?.type === "turn-succeeded" ? end.asks : !!state && this.#host.transcript.asksAtExit?.(state);
    return [
      code === 0 && started
        ? { type: "turn-succeeded", final: true, ...(asks && { asks }) }
        : { type: "process-ended", cause: "exited" },
    ];
  }
}
