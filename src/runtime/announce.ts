// Puts the policy's notices about a task into words, for a notification or for the task's own conversation.

import { basename } from "node:path";
import { waitToTakeUp } from "../core/policy/decide.ts";
import type { LogEntry, Notice } from "../core/policy/events.ts";
import { isPersistent } from "../core/policy/retry.ts";
import { interruptAtMs, isInterruptible } from "../core/policy/stall.ts";
import type { Reason } from "../core/policy/state.ts";
import { situationOf } from "../core/push.ts";
import type { Settings } from "../core/settings/schema.ts";
import { MINUTE_MS } from "../core/time.ts";
import { sentences } from "../messages/language.ts";
import { describeGroup, describeNotice } from "../messages/notices.ts";
import { describeStop, type StallFacts, type StopFacts } from "../messages/stops.ts";
import { BURST_MS } from "../store/notifications.ts";
import { liveOwner } from "../store/owner.ts";
import { type HostInfo, taskDir } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { exitCodeOf, resumeCommandOf } from "../store/runs.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import type { TaskRecord } from "../store/tasks.ts";
import { guardAheadOf } from "./guard-block.ts";
import { type Host, lackingVariables } from "./host.ts";
import type { ReadonlyTask } from "./session.ts";
import { tell } from "./tell.ts";

const TITLE_LENGTH = 60;

/** The task that a notification is about. */
export type Subject = Pick<TaskRecord, "id" | "cwd" | "queued"> &
  Partial<TaskRecord> & { host: HostInfo & Partial<Host> };

/** Whether the subject has a full record. A task whose state could not be stored has none to ask its host about. */
const hasRecord = (task: Subject): task is Subject & TaskRecord => task.policy !== undefined;

/** The settings that a task runs under. A headless run is always in persistent mode. */
export const settingsOf = (task: Subject): Settings =>
  resumeCommandOf(task) ? { ...loadSettings().settings, "retry.mode": "persistent" } : loadSettings().settings;

/** Whether opening a closed task takes its wait up. Claude Code tells us of an opening, and in Codex a watcher must see it. */
function isWaitKept({ host, id, policy }: Subject): boolean {
  if (!policy || !host.reopening || !waitToTakeUp(policy, { nowMs: Date.now(), settings: loadSettings().settings }))
    return false;
  return !!host.startStandby || liveOwner(taskDir(host, id)) !== null;
}

/** What the words about a stopped task depend on, besides its reason. */
export const stopFacts = (task: Subject): Omit<StopFacts, "reason"> => ({
  id: task.id,
  hostName: task.host.name,
  retries: task.policy?.chain.total ?? 0,
  failure: task.policy?.failure?.cause,
  openCommand: hasRecord(task) ? task.host.openCommand?.(task) : undefined,
  persistent: isPersistent(loadSettings().settings),
  resumeCommand: resumeCommandOf(task),
  exitCode: exitCodeOf(task),
  waitKept: isWaitKept(task),
  variables: hasRecord(task) ? lackingVariables(task.host, task) : [],
});

/** What the words about a task's stalled turn depend on. Undefined if it has none. */
export function stallFacts(task: Subject): StallFacts | undefined {
  const { policy, host } = task;
  if (!policy?.turn?.stall) return undefined;
  return {
    hostName: host.name,
    sinceMs: policy.turn.stall.sinceMs,
    interruptible: isInterruptible(policy),
    interruptAtMs:
      policy.interrupting?.atMs ?? interruptAtMs(policy, { settings: settingsOf(task), paused: isPaused() }),
  };
}

/** Tells the user, in the way that the settings ask for. A notifier's failure goes to `log`. */
export function announce(notice: Notice, task: Subject, log: (entry: LogEntry) => void): void {
  const { host, id, cwd, queued } = task;
  const [language, nowMs] = [currentLanguage(), Date.now()];
  if (host.silent) return;
  const reason = notice.type === "stopped" ? notice.reason : null;
  const folder = basename(cwd);
  // Name an unloaded task by its title, so that the user knows which of a folder's tasks to open.
  const title =
    reason === "unloaded" && hasRecord(task) ? host.titles?.([task]).get(id)?.slice(0, TITLE_LENGTH) : undefined;
  const { looseEnd, toolWait } = task.policy ?? {};
  const wait = notice.type === "armed" ? notice.wait : undefined;
  const guardUntilMs = wait && hasRecord(task) ? guardAheadOf({ host, record: task }, wait, nowMs)?.untilMs : undefined;
  const facts = {
    ...stopFacts(task),
    folder,
    queued,
    title,
    stall: stallFacts(task),
    looseEnd,
    toolWait,
    guardUntilMs,
  };
  const notification = {
    event: notice.type,
    ...describeNotice(notice, facts, nowMs, language),
    agent: host.id,
    taskId: id,
    folder,
    reason,
    resumesAt: wait ? new Date(guardUntilMs ?? wait.dueAtMs).toISOString() : null,
  };
  // News of a lost message stays true whatever the task does next, so its push gets no `situation` and is not dropped
  // as outdated.
  const lasts = notice.type === "stopped" && notice.waitStands && reason !== "host-gone" && reason !== "dialog";
  tell(notification, log, {
    burst: {
      // Count each stop reason as a burst of its own, so that an outage does not hide an empty account.
      kind: reason ?? notice.type,
      taskId: id,
      asLast: (message) => describeGroup(notice.type, message, BURST_MS / MINUTE_MS, language),
    },
    remoteMessage: describeNotice(notice, { ...facts, title: undefined }, nowMs, language).message,
    task: { dir: taskDir(host, id), situation: hasRecord(task) && !lasts ? situationOf(task) : undefined },
  });
}

/** The text that a stopped task shows in its own conversation: the cause, and the one command that continues it. */
export function describeStopInChat({ record, host }: ReadonlyTask, reason: Reason): string {
  const language = currentLanguage();
  const { cause, wayOn } = describeStop({ ...stopFacts({ ...record, host }), reason, here: true }, language);
  return sentences(language, cause, wayOn);
}
