// The one description of an agent. The registry lists one for each, and it is all that other code knows of them.

import type { Finding } from "../core/finding.ts";
import type { GuardReading } from "../core/guard.ts";
import type { Presence } from "../core/policy/reconcile.ts";
import type { Language } from "../messages/language.ts";
import type { HostInfo } from "../store/paths.ts";
import type { TaskRecord } from "../store/task-record.ts";
import type { GuardAbility } from "./abilities/guard.ts";
import type { HeadlessAbility } from "./abilities/headless.ts";
import type { ReopenAbility } from "./abilities/reopen.ts";
import type { TranscriptReader } from "./transcript.ts";

/** The part of a host that a notification about one of its tasks needs. */
export interface NamingHost extends HostInfo {
  /** Its tasks send no notifications from this process, which sends one for all of them. */
  silent?: boolean | undefined;
  /** The titles of these tasks, by id. They are users' text, for display only. */
  titles?(records: TaskRecord[]): Map<string, string>;
  /** The line that opens a closed task in a terminal. Undefined for a task that is opened in an app. */
  openCommand?(record: TaskRecord): string | undefined;
  reopen?: ReopenAbility | undefined;
}

/** For an agent whose watchers are processes of their own, which can be started from outside it. */
export interface WatcherAbility {
  /** Makes sure that a stored task has a watcher. */
  start(id: string): void;
  /** Has every task watched that is open in the agent now, and returns the ids of those that had no watcher. */
  adoptOpenTasks(): Promise<string[]>;
}

/** A stored task, as `doctor` names it. */
export interface DiagnosedTask {
  record: TaskRecord;
  shortId: string;
  watched: boolean;
}

/** An agent whose tasks we continue. What is optional is what not every agent can do. */
export interface Host extends NamingHost {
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
  watcher?: WatcherAbility | undefined;
  /** For an agent that has a quota meter: the readings in its tasks' own replies, which are not in the quota store. */
  quota?: { readingsIn(records: TaskRecord[]): GuardReading[] };
  guard?: GuardAbility;
  headless?: HeadlessAbility;
  transcript?: TranscriptReader;
}
