// What a host gives the task loop (run-task.ts), and what it gets from it.

import type * as v from "valibot";
import type { Finding } from "../core/finding.ts";
import type { PolicyEvent, Send } from "../core/policy/events.ts";
import type { Wait } from "../core/policy/state.ts";
import type { Settings } from "../core/settings/schema.ts";
import type { Language } from "../messages/language.ts";
import type { HostInfo } from "../store/paths.ts";
import type { TaskRecord } from "../store/task-record.ts";
import type { ErrorReporter } from "./error-reporter.ts";
import type { Task } from "./task.ts";

type Awaitable<T> = T | Promise<T>;

/** A host's line in the registry: what the commands need of it. It leaves `attach` out, which they never run. */
export interface RegisteredHost extends HostInfo {
  /** Its part of `auto-continue doctor`. */
  diagnose?(language: Language): Promise<Finding[]>;
  /** Starts a watcher for a stored task that has none. False if none can be started from here. */
  startWatcher?(id: string): boolean;
  /** Starts a watcher for each open task that has none, and returns their ids. */
  watchOpenTasks?(): string[];
}

/** A host as the task loop sees it. `State` is what it stores with each task, such as its place in the transcript. */
export interface Host<State> extends HostInfo {
  stateSchema: v.GenericSchema<unknown, State>;
  newState(): State;
  /** Puts the host's own limits over the user's settings. */
  adjustSettings?(settings: Settings): Settings;
  /** The names that users know these tasks by, for display only. */
  readTitles?(records: TaskRecord[]): Map<string, string>;
  /** Called each time that the loop gets a task's lock. */
  attach(task: Task<State>, loop: TaskLoop): AttachedTask;
}

/** What the loop does for an attached task. */
export interface TaskLoop {
  /** Has the loop take a step at once. */
  wake(): void;
  /** Brings the policy up to date with the host and the inbox, and stores the result. */
  catchUp(): Promise<void>;
  errors: ErrorReporter;
}

/**
 * Call this just before the point of no return. It looks for a takeover once more, and stores that the continuation is
 * going out and must start a turn within `confirmWithinMs`. `record` runs just before that. On false, send nothing.
 */
export type CommitSend = (confirmWithinMs: number, record?: () => void) => Promise<boolean>;

/** `sent` includes "may have been sent". After the other two, it is certain that nothing was. */
export type SendResult = "sent" | "called-off" | "failed";

export type QuotaEvent = Extract<PolicyEvent, { type: "quota" }>;

/** One task in its host. In each step the loop calls `read`, `endReason`, `readQuota`, `isReady`, `send` and `settle`. */
export interface AttachedTask {
  /** Applies to the task what has happened since the last call. `messages` are the bodies of its inbox messages. */
  read(messages: unknown[]): Awaitable<void>;
  /** Why there is nothing left to watch, or null to go on. A wait that cannot outlast the reason is cancelled here. */
  endReason(): Awaitable<string | null>;
  /** News of the quota, if there is any. Leave it out if the host has no way to read it. */
  readQuota?(nowMs: number): Awaitable<QuotaEvent | null>;
  /** Whether the host can take a due wait's continuation now. It is asked again until it says yes. */
  isReady?(wait: Wait, nowMs: number): Awaitable<boolean>;
  /** Delivers a claimed continuation, at most once. */
  send(order: Send, commit: CommitSend): Promise<SendResult>;
  /** Makes the host agree with the policy's state: its screen, its queue. `last` is true in the final step. */
  settle?(last: boolean): Awaitable<void>;
  /** Shows the task in its host after each step, also one that failed. With `cannotStore`, nothing can be sent. */
  show?(cannotStore: boolean): void;
  /** Whether the user's queued messages are being held back from a usage limit. */
  holdsMessages?(): boolean;
  /** Hears of a command of the user's, once the policy has. */
  onCommand?(event: PolicyEvent): void;
  /**
   * A cheap summary of all that `read` and `endReason` look at. While it stays the same, the loop steps only every ten
   * seconds.
   */
  changeStamp(): string;
  /** It wakes the loop for each inbox message, so the loop may poll less often while a deadline is far off. */
  readonly watchesInbox?: boolean;
  close?(): Awaitable<void>;
}
