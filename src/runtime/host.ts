// The one description of an agent. The registry lists one for each, and it is all that other code knows of them.

import type { Finding } from "../core/finding.ts";
import type { GuardReading } from "../core/guard.ts";
import type { JobTerms } from "../core/headless.ts";
import type { Context, Reopening } from "../core/policy/context.ts";
import type { HostEvent } from "../core/policy/events.ts";
import type { Presence } from "../core/policy/reconcile.ts";
import type { PolicyState } from "../core/policy/state.ts";
import type { Language } from "../messages/language.ts";
import { liveOwner } from "../store/owner.ts";
import { type HostInfo, taskDir } from "../store/paths.ts";
import { runsOf } from "../store/runs.ts";
import type { TaskRecord } from "../store/tasks.ts";
import type { ActivityReader } from "./activity.ts";
import type { AwaitedTool, QuotaEvent, ReadonlyTask } from "./session.ts";

/** A stored task, as `doctor` names it. */
export interface DiagnosedTask {
  record: TaskRecord;
  shortId: string;
  watched: boolean;
}

/** An agent whose tasks we continue. An optional member is something that not every agent can do. */
export interface Host extends HostInfo {
  /** Suppresses the notifications about its tasks, for a process that sends one summary for all of them instead. */
  silent?: boolean | undefined;
  /** The titles of these tasks, by id. They are users' text, for display only. */
  titles?(records: TaskRecord[]): Map<string, string>;
  /** Finds what its agent has said and edited in a task. */
  activity?: ActivityReader;
  /** The line that opens a closed task in a terminal. Undefined for a task that is opened in an app. */
  openCommand?(record: TaskRecord): string | undefined;
  /**
   * Whether and how a closed task can be reopened, judged by its record alone. Undefined for a task that belongs to an
   * app.
   */
  reopening?(record: TaskRecord): Reopening | undefined;
  /**
   * The variables of a task's shell that it would not have again if this process reopened it. With `atLogin`, those that
   * it would lack after a reboot, under a `recover` that has none.
   */
  differingVariables?(record: TaskRecord, atLogin?: boolean): string[];
  /** Where a task is now. It changes nothing, and answers "unknown" rather than reject. */
  presence(record: TaskRecord): Promise<Presence>;
  /** Its part of `auto-continue doctor`. `tasks` are its own, the latest first. */
  diagnose?(tasks: DiagnosedTask[], language: Language): Promise<Finding[]>;
  /** Its own folder and the variable that moves it. `doctor` prints the one in place of the other. */
  home?: { variable: string; path(): string };
  /** What to tell the user if some of its tasks run with another home, where our settings and pause do not apply. */
  outOfReach?(language: Language): string | undefined;
  /** Whether it is pointed at a relay, or at any other server than its maker's. */
  usesRelay?(): boolean;
  /** Whether the user reads the answer to a chat command in a notification, because the task's app does not show it. */
  answersByNotification?(record: TaskRecord | undefined): boolean;
  /** For an agent whose watchers are processes of their own, which can be started from outside it. */
  watcher?: {
    /** Makes sure that a stored task has a watcher. */
    start(id: string): void;
    /** Starts a watcher for every task that is open in the agent now, and returns the ids of those that had none. */
    adoptOpenTasks(): Promise<string[]>;
  };
  /** For an agent whose watchers run inside it: makes sure that a closed task has one outside it, to reopen it. */
  startStandby?(record: TaskRecord): void;
  /** For an agent that has a quota meter: the readings in its tasks' own replies, which are not in the quota store. */
  quota?: {
    readingsIn(records: TaskRecord[]): GuardReading[];
    /** Whether a task spends the account that the quota describes. The default is that it does. */
    covers?(record: TaskRecord): boolean;
  };
  guard?: Guard;
  run?: RunSupport;
  transcript?: TranscriptReader;
}

/** What the guard needs to know of an agent whose turns it holds. */
export interface GuardedAgent {
  agent: HostInfo;
  /** The guard's own data for this agent: its state, bypass, holds and log. */
  dataDir(): string;
  /** Whether an observer renews the reading during a hold. If none does, the reading that began a hold stands to its end. */
  polled: boolean;
}

/** An agent's quota guard, as the commands and the views see it. */
export interface Guard extends GuardedAgent {
  /** Whether the guard is at work, so that it would hold a turn when the reading calls for that. */
  isActive(): boolean;
  /** For an agent whose quota is polled by an observer process. */
  observer?: { poll(): Promise<{ error: string | null }>; start(): void; stop(): void };
  /** For a guard that can be installed without a plugin. Each returns the file that it has changed. */
  globalHooks?: { install(): string; uninstall(): string };
}

/**
 * Takes a transcript's lines in order, and returns the job's `Terms` so far. `resumed` is false in its first process.
 */
export type TermsReader = (line: string, resumed: boolean) => JobTerms;

/** Returns the quota event for the policy, if there is one now. */
export type QuotaReader = (nowMs: number) => Promise<QuotaEvent | null>;

/** What a headless run needs once its agent has started. The command line is read before that, by a `RunPlanner`. */
export interface RunSupport {
  /** A task's current transcript, if it has one. */
  transcriptOf(taskId: string): string | undefined;
  /** The folder that a transcript says its task works in. */
  folderIn(transcriptPath: string): string | undefined;
  /** The task of a process that neither was given an id nor prints one. `pid` is null once it has exited. */
  taskOf?(pid: number | null, startedAtMs: number): string | undefined;
  /** Whether the quota guard holds a task's request, so that the model's silence is no stall. */
  isHeld?(taskId: string, nowMs: number): boolean;
  /** For an agent whose processes forget a job's terms: follows those of a job that began at `sinceMs` with `initial`. */
  newTermsReader?(initial: JobTerms, sinceMs: number): TermsReader;
  /** For an agent whose quota can be read: follows it for a run of `program` that waits for a usage limit. */
  newQuotaReader?(task: ReadonlyTask, program: string, transcriptPath: string): QuotaReader;
}

/** An agent that `auto-continue run` can follow. */
export type RunHost = Host & Required<Pick<Host, "transcript" | "run">>;

/** The variables that a task would lack if it were reopened: by its watcher, or else by one that this process starts. */
export function lackingVariables(host: HostInfo & Partial<Host>, record: TaskRecord): string[] {
  const [ours, stored] = [host.differingVariables?.(record) ?? [], record.lackingVariables ?? []];
  if (ours.length + stored.length === 0) return [];
  return (liveOwner(taskDir(host, record.id))?.pid ?? process.pid) === process.pid ? ours : stored;
}

/** The part of the policy's context that decides on reopening a stored task. */
export function reopeningOf(host: Host, record: TaskRecord): Pick<Context, "reopening" | "seenAtMs"> {
  const reopening = host.reopening?.(record);
  const lacks = reopening === "possible" && lackingVariables(host, record).length > 0;
  return { reopening: lacks ? "reopen-variable" : reopening, seenAtMs: record.updatedAtMs || undefined };
}

/** What a reader needs to know that the transcript does not say. */
export interface ReadContext {
  /** The transcript's file. Its subagents' files are found from it. */
  path: string;
  policy: PolicyState;
  /** We have just sent a continuation whose turn will carry no message of ours. */
  expectingOurs?: boolean;
  /** A failure from before this time is `stale`, and starts nothing. */
  sinceMs?: number;
  /** The transcript is written by a process that `auto-continue run` started. */
  inRun?: boolean;
}

/**
 * Turns one agent's transcript into events. The watcher, `run` and `explain` use the same reader, so they agree on each
 * turn. `State` is what it remembers from one record to the next.
 */
export interface TranscriptReader<State = unknown, Entry extends { atMs: number } = { atMs: number }> {
  initial: State;
  /** Parses a line of the transcript at `path`. Null if it is broken, another agent's, or does not concern us. */
  parse(line: string, path: string): Entry | null;
  /** Returns the state after one more record, and what the policy is to hear. It does not change `state`. */
  read(state: State, entry: Entry, context: ReadContext): { state: State; events: HostEvent[] };
  /** The stamp of the model's last sign of life, or null unless the open turn waits on the model. */
  modelWaitStamp(state: State, nowMs: number): string | null;
  /** The tool that the open turn waits on, if any. `path` is the transcript's file, and `sinceMs` the work's start. */
  awaitedTool?(state: State, path: string, sinceMs: number): AwaitedTool | null;
  /** The failure of a headless turn that got no last record, now that its process has exited with `code`. */
  failureAtExit?(state: State, code: number | null, context: ReadContext): HostEvent | null;
  /** Whether such a turn ends in a question. */
  asksAtExit?(state: State): boolean;
  /** Whether the transcript is of a task that gets no watcher. */
  isUnwatched?(path: string): boolean;
}

/**
 * The host for an agent's headless runs. A run is its own watcher, so a task with no watcher has the presence
 * "run-ended".
 */
export const runsHostOf = (agent: Host): Host => ({
  ...runsOf(agent),
  titles: agent.titles,
  activity: agent.activity,
  presence: async () => "run-ended",
});
