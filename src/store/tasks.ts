// A host's stored tasks: the record of each, and how they are found and pruned. Thousands of finished tasks can pile
// up, so each unfinished one (with a wait, an open turn, or a reason for stopping) has an empty marker file, and the
// rest are read only by the daily `tidyTasks`.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { isOverdue } from "../core/policy/deadline.ts";
import type { Restarts } from "../core/policy/reconcile.ts";
import { type PolicyState, PolicyStateSchema, pendingWait } from "../core/policy/state.ts";
import { DAY_MS } from "../core/time.ts";
import { errorText } from "../system/errors.ts";
import { appendEvent } from "./event-log.ts";
import { listDir, readStored, removeFile, removeTree, statOf, writeAtomically, writeJson } from "./files.ts";
import { liveOwner } from "./owner.ts";
import { type HostInfo, isSafeId, recordPath, taskDir, tasksDir } from "./paths.ts";
import { readPauses } from "./pause.ts";
import { loadSettings } from "./settings.ts";

const TaskRecordSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  agent: v.string(),
  cwd: v.string(),
  updatedAtMs: v.number(),
  policy: PolicyStateSchema,
  /** How many of the user's messages wait with the task. */
  queued: v.number(),
  /** The host has closed, and the wait goes on only if it is opened again. */
  hostAbsent: v.optional(v.boolean()),
  /** The variables of the task's shell that its watcher does not have, and so cannot reopen it with. */
  lackingVariables: v.optional(v.array(v.string())),
  /** The inbox files of the last commands that were carried out. One that is still in the inbox is skipped. */
  takenCommands: v.optional(v.array(v.string())),
  /** The session's memory: what the host remembers of the task, in its own schema. */
  adapter: v.optional(v.unknown()),
});

/** A task's `state.json`. */
export type TaskRecord = v.InferOutput<typeof TaskRecordSchema>;

/** A task's stored state, or null if it has none that can be read. */
export const readTaskRecord = (taskDir: string): TaskRecord | null => readStored(recordPath(taskDir), TaskRecordSchema);

const RestartsSchema = v.object({ version: v.literal(1), count: v.number(), atMs: v.number() });

const restartsPath = (taskDir: string): string => join(taskDir, "restarts.json");

/** How often a task's watcher has been restarted in a row. Every process that restarts one shares the count. */
export const readRestarts = (taskDir: string): Restarts | null => readStored(restartsPath(taskDir), RestartsSchema);

export const writeRestarts = (taskDir: string, restarts: Restarts): void =>
  writeJson(restartsPath(taskDir), { version: 1, ...restarts });

const KEEP_UNFINISHED_MS = 14 * DAY_MS;

const markersDir = (host: HostInfo): string => join(host.dataDir(), "unfinished");
/**
 * The file that each `tidyTasks` writes. Until it exists the markers are not trusted, because earlier releases made
 * none.
 */
const tidiedPath = (host: HostInfo): string => join(host.dataDir(), "tidied");

/** The ids of a host's stored tasks. */
export const storedTaskIds = (host: HostInfo): string[] => listDir(tasksDir(host)).filter(isSafeId);

/** A host's stored tasks with the time since each last changed, the latest first. */
export function tasksByAge(host: HostInfo): { id: string; ageMs: number }[] {
  const root = tasksDir(host);
  return storedTaskIds(host)
    .map((id) => ({ id, ageMs: Date.now() - (statOf(recordPath(`${root}/${id}`))?.mtimeMs ?? 0) }))
    .sort((a, b) => a.ageMs - b.ageMs);
}

/** Ids that include every task that waits or is stopped. The caller reads each one's state to be sure. */
export const unfinishedTaskIds = (host: HostInfo): string[] =>
  existsSync(tidiedPath(host)) ? listDir(markersDir(host)).filter(isSafeId) : storedTaskIds(host);

/** Whether a task waits, needs the user, or has a turn under way, which may stall, ask or be cut off. */
export const isUnfinished = ({ phase, turn, looseEnd, toolWait }: PolicyState): boolean =>
  phase.type !== "idle" || !!turn?.awaitsApproval || !!turn?.by || !!looseEnd?.needsUser || !!toolWait?.needsUser;

/** Sets or removes a task's marker. */
export function markUnfinished(host: HostInfo, id: string, unfinished: boolean): void {
  const path = join(markersDir(host), id);
  if (!unfinished) removeFile(path);
  else if (!existsSync(path)) writeAtomically(path, "");
}

function lastWriteMs(dir: string): number {
  const paths = [dir, ...listDir(dir).map((name) => join(dir, name))];
  return Math.max(...paths.map((path) => statOf(path)?.mtimeMs ?? 0));
}

function tidyTask(host: HostInfo, id: string): void {
  const dir = taskDir(host, id);
  const policy = readTaskRecord(dir)?.policy;
  const wait = policy && pendingWait(policy);
  const keepMs = policy && isUnfinished(policy) ? KEEP_UNFINISHED_MS : host.keepTasksMs;
  const isOld = (atMs = 0): boolean => Date.now() - atMs >= keepMs;
  // Keep a wait until it is overdue and `keepMs` past its deadline, which can be weeks after the last write.
  const keepsWait =
    wait && !(isOld(wait.dueAtMs) && isOverdue(wait, Date.now(), loadSettings().settings, readPauses()));
  if (!keepsWait && isOld(statOf(dir)?.mtimeMs) && isOld(lastWriteMs(dir)) && !liveOwner(dir)) {
    markUnfinished(host, id, false);
    removeTree(dir);
  } else if (policy && isUnfinished(policy)) {
    markUnfinished(host, id, true);
  }
}

/** Once a day, deletes the tasks that have been over for long, and marks the unfinished. It never throws. */
export function tidyTasks(host: HostInfo): void {
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      // Log the error and go on, so that one bad folder neither stops the pruning nor ends the watcher that does it.
      appendEvent(host.dataDir(), { event: "prune-failed", detail: errorText(error) });
    }
  };
  attempt(() => {
    if (Math.abs(Date.now() - (statOf(tidiedPath(host))?.mtimeMs ?? 0)) < DAY_MS) return;
    for (const id of storedTaskIds(host)) attempt(() => tidyTask(host, id));
    writeAtomically(tidiedPath(host), "");
  });
}
