import { isRevivable, type PolicyState, pendingWait } from "../../core/policy/state.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord } from "../../store/task-record.ts";
import { CLAUDE } from "./info.ts";

/** A task's state on disk, if it has one. */
export const storedState = (id: string): PolicyState | undefined => readTaskRecord(taskDir(CLAUDE, id))?.policy;

/** Whether a task has a wait on disk, or a failure that `retry` could still continue. */
export function needsWatcher(id: string): boolean {
  const state = storedState(id);
  return state !== undefined && (pendingWait(state) !== null || isRevivable(state));
}
