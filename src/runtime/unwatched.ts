// Acts on a task that has no watcher, by what `reconcile` says of it. This is the only place that restarts a watcher.

import type { Context } from "../core/policy/context.ts";
import { decide } from "../core/policy/decide.ts";
import { type Presence, type Remedy, reconcile } from "../core/policy/reconcile.ts";
import { type PolicyState, pendingWait } from "../core/policy/state.ts";
import { pendingCommand } from "../store/commands.ts";
import { appendEvent } from "../store/event-log.ts";
import { readInbox } from "../store/inbox.ts";
import { isStarting, liveOwner } from "../store/owner.ts";
import { taskDir } from "../store/paths.ts";
import { isPaused, readPauses } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { readRestarts, readTaskRecord, type TaskRecord, unfinishedTaskIds, writeRestarts } from "../store/tasks.ts";
import { errorText } from "../system/errors.ts";
import type { Clock } from "./clock.ts";
import { reportStorageTrouble } from "./error-reporter.ts";
import { type Host, reopeningOf } from "./host.ts";
import type { Task } from "./task.ts";
import { changeUnwatched } from "./task-lock.ts";

/** The policy's context for a question about a stored task. The answer is not stored, so it needs no jitter. */
export const contextAt = (nowMs: number): Context => ({
  nowMs,
  settings: loadSettings().settings,
  paused: isPaused(),
  pauses: readPauses(),
  jitter: 0,
});

/** What is to be done for a task with no watcher, and the state that it has once that is done. It changes nothing. */
export function previewReconcile(
  host: Host,
  record: TaskRecord,
  presence: Presence,
  nowMs: number,
): { remedy: Remedy; state: PolicyState } {
  const [dir, context] = [taskDir(host, record.id), { ...contextAt(nowMs), ...reopeningOf(host, record) }];
  // Apply any cancel that is still in the inbox, where an earlier release left it for a task with no watcher.
  const cancelled = readInbox(dir).some((message) => pendingCommand(message, record, nowMs)?.type === "cancel");
  const cancel = { type: "cancel", holding: record.queued > 0 } as const;
  const state = cancelled ? decide(record.policy, cancel, context).state : record.policy;
  const remedy = reconcile(state, { presence, canStart: !!host.watcher, restarts: readRestarts(dir) }, context);
  return { remedy, state: remedy.type === "stop" ? decide(state, remedy.event, context).state : state };
}

/** Obeys the commands in the inbox of a task that has no session. Other messages stay there for the next session. */
function obeyInbox(task: Task): void {
  for (const message of readInbox(task.dir)) {
    const command = task.takeCommand(message);
    if (!command) continue;
    task.obey(command.type === "cancel" ? { ...command, holding: task.record.queued > 0 } : command);
    task.save();
    message.remove();
  }
}

/** Stores the effect of the commands that wait for a task with no watcher. False if it has a watcher after all. */
export const obeyUnwatched = (host: Host, id: string, clock: Clock): Promise<boolean> =>
  changeUnwatched({ host, id, clock }, obeyInbox);

/** Has a stored task watched: by a watcher of its host's if that has any, or else by one that can reopen it. */
export function startWatcher(host: Host, record: TaskRecord): void {
  if (host.watcher) host.watcher.start(record.id);
  else host.startStandby?.(record);
}

/** Does for one stored task what `reconcile` says, unless it has a watcher or is about to. */
export async function reconcileTask(host: Host, id: string, clock: Clock): Promise<void> {
  const dir = taskDir(host, id);
  const record = liveOwner(dir) || isStarting(dir) ? null : readTaskRecord(dir);
  if (!record || !(pendingWait(record.policy) || record.policy.turn)) return;
  const presence = await host.presence(record);
  const { remedy } = previewReconcile(host, record, presence, clock.now());
  if (remedy.type === "start" && clock.now() >= remedy.atMs) {
    writeRestarts(dir, { count: remedy.count, atMs: clock.now() });
    startWatcher(host, record);
  } else if (remedy.type === "stop") {
    await changeUnwatched({ host, id, clock }, (task) => {
      obeyInbox(task);
      // Decide again under the lock, because a watcher may have come and gone while the host was asked.
      const { remedy: current } = previewReconcile(host, task.record, presence, clock.now());
      if (current.type === "stop") task.apply(current.event);
    });
    // Reconcile again if ending a cut-off turn has armed a wait, because that wait needs a watcher.
    if (!pendingWait(record.policy) && pendingWait(readTaskRecord(dir)?.policy ?? record.policy))
      await reconcileTask(host, id, clock);
  }
}

/** Reconciles each of a host's unfinished tasks, or those of `ids`. One task's broken folder does not cost the others. */
export async function reconcileTasks(host: Host, clock: Clock, ids = unfinishedTaskIds(host)): Promise<void> {
  for (const id of ids) {
    await reconcileTask(host, id, clock).catch((error: unknown) => {
      if (reportStorageTrouble(error, { id, cwd: "", queued: 0, ...readTaskRecord(taskDir(host, id)), host })) return;
      appendEvent(host.dataDir(), { event: "error", job: "reconcile", taskId: id, detail: errorText(error) });
    });
  }
}
