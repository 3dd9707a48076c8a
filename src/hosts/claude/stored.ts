import { isRevivable, type PolicyState, pendingWait } from "../../core/policy/state.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord } from "../../store/tasks.ts";
import { CLAUDE } from "./info.ts";
import { endsInFailure } from "./transcript/look-back.ts";

/** A task's state on disk, if it has one. */
export const storedState = (id: string): PolicyState | undefined => readTaskRecord(taskDir(CLAUDE, id))?.policy;

/** Whether a task has a wait on disk, or a failure that `retry` could continue, even one that we never saw happen. */
export function needsWatcher(id: string, transcriptPath?: string): boolean {
  const state = storedState(id);
  if (state && (pendingWait(state) || isRevivable(state))) return true;
  return !!transcriptPath && endsInFailure(transcriptPath);
}
