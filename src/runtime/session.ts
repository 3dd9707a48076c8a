// What a host gives the task loop (run-task.ts) for one task. A session looks at its agent and reports facts. It has only a
// read-only view of the task: the policy draws the conclusions, and the loop stores them.

import type * as v from "valibot";
import { nextTickAtMs } from "../core/policy/deadline.ts";
import type { CommandEvent, HostEvent, LogEntry, Send } from "../core/policy/events.ts";
import { nextQuotaReadAtMs } from "../core/policy/limit.ts";
import { isRevivable, type PolicyState, type ToolKind, type Wait } from "../core/policy/state.ts";
import type { Settings } from "../core/settings/schema.ts";
import { HOUR_MS } from "../core/time.ts";
import type { TaskRecord } from "../store/tasks.ts";
import type { Clock } from "./clock.ts";
import type { ErrorReporter } from "./error-reporter.ts";
import type { Host } from "./host.ts";

type Awaitable<T> = T | Promise<T>;
type Frozen<T> = T extends unknown[] ? T : T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** A task as its session sees it. It is always current: it shows each update as soon as the session has yielded it. */
export interface ReadonlyTask<Memory = unknown> {
  readonly host: Host;
  readonly id: string;
  readonly dir: string;
  readonly clock: Clock;
  readonly settings: Settings;
  readonly state: Frozen<PolicyState>;
  readonly record: Frozen<TaskRecord>;
  /** What the session has asked to have remembered, such as its place in the transcript. */
  readonly memory: Frozen<Memory>;
  /** Whether the policy has the task go on without its terminal. */
  readonly reopens: boolean;
  /** Whether the continuation of this failed turn is being delivered. */
  isSending(failedTurnId: string): boolean;
  log(entry: LogEntry): void;
}

/** What a session has found out. The loop takes all of an update or none of it. */
export interface Update<Memory = unknown> {
  events?: HostEvent[];
  /** The fields of the memory that change. */
  memory?: Partial<Memory>;
  /** The task's folder, how many of the user's messages wait with it, and whether it is closed but may be reopened. */
  record?: Partial<Pick<TaskRecord, "cwd" | "queued" | "hostAbsent">>;
  /**
   * Has the loop store and announce all that has been decided so far. Without it, `read` is stored once, at its end.
   */
  checkpoint?: boolean;
}

/** Usually a generator. The loop takes each update before it asks for the next, so a throw loses none of them. */
export type Updates<Memory = unknown> = Iterable<Update<Memory>> | AsyncIterable<Update<Memory>>;

/** Work that ends in a `Result`. As a generator it reports updates on the way, and each is stored before it goes on. */
export type Work<Memory, Result> = Awaitable<Result> | AsyncGenerator<Update<Memory>, Result>;

/** Where a step stands: `before` or `after` the loop advances the wait. The final step has `last` in place of `after`. */
export type Stage = "before" | "after" | "last";

/**
 * One of a session's own jobs, such as reading the quota or making the agent agree with the policy's state. One that
 * fails does not keep the others from running.
 */
export interface Chore<Memory> {
  name: string;
  /** Set it for a chore that starts a process. After a failure, such a chore is skipped for a while. */
  costly?: boolean;
  /** Each update is stored before the next is asked for. `nowMs` is when the step began. */
  run(nowMs: number): Updates<Memory> | Awaitable<undefined>;
}

/**
 * A session calls this just before it sends, and sends nothing if it returns false. It checks once more that the
 * continuation is still wanted, and stores that it is going out and must start a turn within `confirmWithinMs`.
 * `prepare` runs just before that write, and the memory that it returns is stored too.
 */
export type CommitSend<Memory = unknown> = (
  confirmWithinMs: number,
  prepare?: () => Partial<Memory>,
) => Promise<boolean>;

/** `sent` includes "may have been sent". After the other two, it is certain that nothing was. */
export type SendResult = "sent" | "called-off" | "failed";

/** Whether the agent can take a continuation now. */
export type Readiness = "ready" | "busy";

/** The event that brings the policy a quota reading. */
export type QuotaEvent = Extract<HostEvent, { type: "quota" }>;

/** An open turn that waits on its model, and not on a tool, a subagent, a hold or the user. */
export interface ModelWait {
  /** It changes with each turn and each sign of life from the model. A keep-alive or a new try is no such sign. */
  stamp: string;
  /** The agent gives no sign of some replies while they stream, so a `stamp` that stays the same does not prove silence. */
  mayBeStreaming?: boolean;
  /** Ends the turn, where there is a way. False if it is certain that it did not. The end is reported as an interrupt. */
  interrupt?: (() => Awaitable<boolean>) | undefined;
}

/** A command, a subagent or another tool that a task waits on. */
export interface AwaitedTool {
  on: ToolKind;
  /** It stays the same for as long as the wait is the same one. */
  stamp: string;
  /** The model has given its last reply, and the tool runs on. */
  background?: boolean;
  /** The earliest last sign of life among the subagents that wait on their own models. */
  subagentSignAtMs?: number | undefined;
}

/** What a task's work waits on. */
export interface Waits {
  /** Set while the open turn waits on its model. */
  model?: ModelWait | null | undefined;
  /** Set while the open turn waits on a tool, or the last turn has left one running. */
  tool?: AwaitedTool | null | undefined;
}

/** What a session knows without asking its agent. */
export interface SessionStatus {
  /** Why there is nothing left to watch, or null to go on. */
  endReason: string | null;
  /** Whether the user's queued messages are being held back from a usage limit. */
  holdsMessages?: boolean;
  /** The latest deadline that this session can wait for. */
  latestDeadlineMs?: number;
  /** The session wakes the loop for each inbox message, so the loop polls less often during a long wait. */
  watchesInbox?: boolean;
}

/** One task in its agent. In each step, the loop calls these in the order in which they are listed. */
export interface Session<Memory = unknown> {
  /**
   * What has happened since the last call. `messages` are the bodies of the task's inbox messages. It is called again for
   * each command of the user's that the policy has `accepted`. A command for a task with no watcher reaches no session.
   */
  read(messages: unknown[], accepted?: CommandEvent): Updates<Memory>;
  /** Whether the agent still has the task. It is called even when `read` has failed. With `fresh`, no recent answer will do. */
  checkPresence?(fresh: boolean): Updates<Memory>;
  /** The session's current status. It must change nothing, because it is called several times in a step. */
  status(): SessionStatus;
  /** The chores of a stage. Those of `before` must include a `quotaChore`, or no usage limit is announced. */
  chores?(stage: Stage): Chore<Memory>[];
  /** What the work waits on. With `lookCloser`, the model's silence is long enough to justify costlier checks. */
  waitsOn?(lookCloser: boolean): Awaitable<Waits>;
  /**
   * Gets the agent ready for a due wait's continuation, and starts no turn. It is called until it says "ready". For a
   * closed task (`record.hostAbsent`) that means opening it as it was before, or throwing `NotReopened`.
   */
  prepare?(wait: Wait, nowMs: number): Work<Memory, Readiness>;
  /** Delivers a claimed continuation, at most once. */
  send(order: Send, commit: CommitSend<Memory>): Work<Memory, SendResult>;
  /** A cheap summary of all that the session looks at. While it stays the same, the loop steps only every ten seconds. */
  changeStamp(): string;
  close?(): Awaitable<void>;
}

/** What the loop does for a session. */
export interface TaskLoop {
  /** Makes the loop take a step at once. */
  wake(): void;
  /**
   * Tells the loop that the agent is running. Once `adopted` resolves, which means that the agent's other open tasks
   * have watchers, the loop reconciles the host's remaining tasks in the background.
   */
  agentRuns(adopted: Promise<void>): void;
  errors: ErrorReporter;
}

/** How a host's sessions are made, and what they store. */
export interface SessionKind<Memory> {
  memorySchema: v.GenericSchema<unknown, Memory>;
  newMemory(): Memory;
  /** Puts the host's own limits over the user's settings. */
  adjustSettings?(settings: Settings): Settings;
  /** Called each time that the loop gets a task's lock. */
  open(task: ReadonlyTask<Memory>, loop: TaskLoop): Session<Memory>;
}

/** The event that says that the quota cannot be read, if the policy is waiting for a reading. */
export function noQuotaReading({ state }: ReadonlyTask, nowMs: number): QuotaEvent | null {
  const isDue = nowMs >= (nextQuotaReadAtMs(state) ?? Number.POSITIVE_INFINITY);
  return isDue ? { type: "quota", reading: null, reset: null } : null;
}

/** The chore that brings the policy what `readQuota` has found out, if anything. */
export const quotaChore = <Memory>(readQuota: (nowMs: number) => Awaitable<QuotaEvent | null>): Chore<Memory> => ({
  name: "quota",
  async *run(nowMs) {
    const event = await readQuota(nowMs);
    if (event) yield { events: [event] };
  },
});

/**
 * Whether the loop should keep running, for a host that runs it only on demand. It follows a turn to its end. A loop
 * that `canSend` also stays with a stopped task for as long as its host runs, because nothing else could answer a
 * `retry` from a terminal.
 */
export function isWorthWatching({ state, clock, record, settings }: ReadonlyTask, canSend: boolean): boolean {
  if (state.phase.type === "waiting") return canSend;
  if (nextTickAtMs(state) !== null || (canSend && isRevivable(state))) return true;
  const atWork = state.turn !== null || state.toolWait !== undefined;
  return atWork && clock.now() - record.updatedAtMs < settings["watcher.idleExitHours"] * HOUR_MS;
}
