import { isRevivable, pendingWait, type Wait } from "../../core/policy/state.ts";
import { readTaskRecord } from "../../store/task-record.ts";

/** The wait that is stored in a task's folder, whoever holds it. */
export function storedWait(dir: string): Wait | null {
  const record = readTaskRecord(dir);
  return record && pendingWait(record.policy);
}

/** The failed turn that a task's stored wait is for, or that `retry` could still continue. */
export function storedFailedTurnId(dir: string): string | null {
  const policy = readTaskRecord(dir)?.policy;
  return policy && (pendingWait(policy) || isRevivable(policy)) ? policy.lastFailedTurnId : null;
}
