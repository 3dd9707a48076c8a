import { type PolicyState, pendingWait } from "../../core/policy/state.ts";
import { appendEvent } from "../../store/event-log.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord } from "../../store/task-record.ts";
import { tidyTasks } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { CLAUDE } from "./info.ts";

/** A task's state on disk, if it has one. */
export const storedState = (id: string): PolicyState | undefined => readTaskRecord(taskDir(CLAUDE, id))?.policy;

/** Whether a task has a wait on disk. */
export function hasStoredWait(id: string): boolean {
  const state = storedState(id);
  return state !== undefined && pendingWait(state) !== null;
}

/** Deletes the tasks that have been over for a week. It never throws: a folder in use must not cost a wait. */
export function pruneOldTasks(): void {
  try {
    tidyTasks(CLAUDE);
  } catch (error) {
    appendEvent(CLAUDE.dataDir(), { event: "prune-failed", detail: errorText(error) });
  }
}
