import { type PolicyState, pendingWait } from "../core/policy/state.ts";
import { DAY_MS } from "../core/time.ts";
import { appendEvent } from "../store/event-log.ts";
import { dataDir, taskDir } from "../store/paths.ts";
import { readTaskRecord } from "../store/task-record.ts";
import { pruneTasks } from "../store/tasks.ts";
import { errorText } from "../system/errors.ts";

const KEEP_TASKS_MS = 7 * DAY_MS;

/** A task's state on disk, if it has one. */
export const storedState = (id: string): PolicyState | undefined => readTaskRecord(taskDir("claude", id))?.policy;

/** Whether a task has a wait on disk. */
export function hasStoredWait(id: string): boolean {
  const state = storedState(id);
  return state !== undefined && pendingWait(state) !== null;
}

/** Deletes the tasks that have been over for a week. It never throws: a folder in use must not cost a wait. */
export function pruneOldTasks(): void {
  try {
    pruneTasks("claude", KEEP_TASKS_MS);
  } catch (error) {
    appendEvent(dataDir("claude"), { event: "prune-failed", detail: errorText(error) });
  }
}
