// A headless run as the task loop sees it.
import * as v from "valibot";
import { isOverdue } from "../../core/policy/deadline.ts";
import type { PolicyEvent, Send } from "../../core/policy/events.ts";
import { pendingWait } from "../../core/policy/state.ts";
import { NEXT_TURN_MS } from "../../core/policy/turns.ts";
import { HOUR_MS } from "../../core/time.ts";
import type { HeadlessHost } from "../../runtime/headless-host.ts";
import type { AttachedTask, CommitSend, Host, SendResult } from "../../runtime/host.ts";
import type { Task } from "../../runtime/task.ts";
import { unlessMissing } from "../../store/files.ts";
import { isPaused } from "../../store/pause.ts";
import { runsOf } from "../../store/runs.ts";
import { errorText } from "../../system/errors.ts";
import { LineReader, liveSize } from "../../system/lines.ts";
import { offsetBefore } from "../../system/offset-before.ts";
import type { Agent } from "./agent.ts";
import type { Exit } from "./attempt.ts";
import type { Progress } from "./progress.ts";
import { resumeCommand } from "./resume-command.ts";

/** A process that fails to resume exits, which tells us sooner. This only bounds one that hangs. */
const CONFIRM_MS = HOUR_MS;
const TURN_ENDS: PolicyEvent["type"][] = ["turn-failed", "turn-succeeded", "turn-interrupted", "turn-skipped"];

/** Whoever presses Ctrl-C is there to see it. Any other signal leaves a verdict. */
const signalEvent = (signal: NodeJS.Signals): PolicyEvent =>
  signal === "SIGINT" ? { type: "turn-interrupted" } : { type: "give-up", reason: "terminated", always: true };

const RunStateSchema = v.object({ resumeCommand: v.string() });
type RunState = v.InferOutput<typeof RunStateSchema>;

/** What is known of the latest process's turn. */
interface Turn {
  started: boolean;
  /** How it ended, by the transcript. The policy hears of that only once the process has exited. */
  end?: PolicyEvent | undefined;
  /** When the policy heard. */
  closedAtMs?: number;
}

/** One run. It outlasts the task's lock, which is taken anew after the machine has slept. */
export class AttachedRun implements AttachedTask {
  /** Set by `attach`. */
  task!: Task<RunState>;
  readonly #agent: Agent;
  readonly #host: HeadlessHost;
  readonly #progress: Progress;
  #transcript: { lines: LineReader; eventsOf(line: string): PolicyEvent[] } | undefined;
  #turn: Turn = { started: true };
  /** The user's prompt is in the transcript. */
  #prompted = false;
  /** The time between the processes so far. */
  #waitedMs = 0;

  constructor(agent: Agent, host: HeadlessHost, progress: Progress) {
    this.#agent = agent;
    this.#host = host;
    this.#progress = progress;
  }

  /** The host to give the task loop. */
  asHost(): Host<RunState> {
    return {
      ...runsOf(this.#host.info),
      stateSchema: RunStateSchema,
      newState: () => ({ resumeCommand: "" }),
      adjustSettings: (settings) => ({ ...settings, "retry.mode": "persistent" }),
      attach: (task, loop) => {
        // Whatever an earlier run left of this task, the user has now sent it a prompt.
        if (!this.task) task.apply({ type: "turn-started", by: "user" });
        this.task = task;
        this.#agent.onChange = loop.wake;
        task.record.cwd = process.cwd();
        task.hostState.resumeCommand = resumeCommand(this.#agent.request, task.id, process.cwd());
        return this;
      },
    };
  }

  read(): void {
    const { task } = this;
    const { attempt, signal } = this.#agent;
    this.#followTranscript();
    if (!attempt.exit) return;
    if (this.#turn.closedAtMs === undefined) this.#closeTurn(attempt.exit);
    if (signal && pendingWait(task.state)) task.apply(signalEvent(signal));
    if (this.#waitsTooLong()) task.apply({ type: "give-up", reason: "max-wait" });
  }

  onCommand({ type }: PolicyEvent): void {
    if (type === "cancel" && !this.#turn.started) this.#agent.attempt.stop("SIGTERM");
  }

  endReason(): string | null {
    const { state, clock, settings } = this.task;
    if (!this.#agent.attempt.exit) return null;
    // With a data folder that takes no writes, the policy cannot end a wait that is past hope.
    const wait = pendingWait(state);
    if (wait && isOverdue(wait, clock.now(), settings)) this.task.apply({ type: "give-up", reason: "overdue" });
    const over = this.#turn.closedAtMs !== undefined && !pendingWait(this.task.state);
    return over || this.#agent.signal ? "run-ended" : null;
  }

  async send({ wait, message }: Send, commit: CommitSend): Promise<SendResult> {
    const { task } = this;
    if (!(await commit(CONFIRM_MS))) return "called-off";
    this.#progress.resuming(task.id);
    try {
      this.#agent.resume(task.id, message, this.#prompted);
    } catch (error) {
      // An upgrade removes the program for a moment.
      task.log({ event: "error", job: "send", detail: errorText(error) });
      return "failed";
    }
    this.#waitedMs += task.clock.now() - (this.#turn.closedAtMs ?? 0);
    this.#turn = { started: false };
    task.log({ event: "sent", route: "run", turnId: wait.turnId });
    return "sent";
  }

  settle(last: boolean): void {
    const { task } = this;
    // Nothing follows a run's last turn, so the news that it has finished need not wait.
    if (last && task.state.phase.type === "idle") task.apply({ type: "tick" }, task.clock.now() + NEXT_TURN_MS);
    this.#progress.show(task);
  }

  changeStamp(): string {
    const path = this.#transcript?.lines.path;
    return `${path && unlessMissing(() => liveSize(path), 0)}:${this.#waitsTooLong()}`;
  }

  #followTranscript(): void {
    const host = this.#host;
    const path = host.transcriptOf(this.task.id);
    const moved = path !== this.#transcript?.lines.path;
    if (moved && this.#turn.closedAtMs !== undefined) {
      this.task.apply({ type: "cancel", reason: path ? "edited" : "archived" });
      return;
    }
    // Claude Code moves a transcript when its session enters a worktree.
    if (moved && path) {
      const sinceMs = this.#agent.attempt.startedAtMs;
      const lines = new LineReader(path, offsetBefore(path, sinceMs, host.timeOf));
      this.#transcript = { lines, eventsOf: host.newReader(sinceMs) };
    }
    if (!path || !this.#transcript) return;
    const { lines, eventsOf } = this.#transcript;
    for (const { text } of lines.read()) for (const event of text === null ? [] : eventsOf(text)) this.#take(event);
  }

  #take(event: PolicyEvent): void {
    const { task } = this;
    const turn = this.#turn;
    if (turn.closedAtMs !== undefined) {
      // Our process has exited, so someone else has gone on with the task.
      task.apply({ type: "cancel", reason: "newer-turn" });
      return;
    }
    if (!turn.started) task.apply({ type: "turn-started", by: "us" });
    turn.started = true;
    this.#prompted ||= event.type === "turn-started" && event.by !== "host";
    turn.end = TURN_ENDS.includes(event.type) ? event : undefined;
    if (event.type === "progress") task.apply(event);
  }

  #closeTurn({ code }: Exit): void {
    const { task } = this;
    const { signal } = this.#agent;
    const { started, end } = this.#turn;
    this.#turn.closedAtMs = task.clock.now();
    // The user cancelled it before its turn began.
    if (!started && !pendingWait(task.state)) return;
    if (signal) task.apply(signalEvent(signal));
    else if (code === null) task.apply({ type: "give-up", reason: "terminated", always: true });
    else if (end?.type === "turn-failed") task.apply(end);
    else if (code === 0 && started) task.apply({ type: "turn-succeeded" });
    else task.apply({ type: "give-up", reason: "exited", always: true });
  }

  /** Whether the wait would take the run past `--max-wait`. */
  #waitsTooLong(): boolean {
    const { state, clock } = this.task;
    if (state.phase.type !== "waiting" || state.phase.wait.forced) return false;
    const untilMs = Math.max(state.phase.wait.dueAtMs, isPaused() ? clock.now() : 0);
    return this.#waitedMs + untilMs - (this.#turn.closedAtMs ?? untilMs) > this.#agent.request.maxWaitMs;
  }
}
