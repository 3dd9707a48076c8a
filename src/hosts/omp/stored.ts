import * as v from "valibot";
import { isRevivable, pendingWait, type Wait } from "../../core/policy/state.ts";
import { post } from "../../store/inbox.ts";
import { readTaskRecord } from "../../store/task-record.ts";

/** A cancel that also says that the failure is history, so that `retry` must not go back to it. */
export const MovedOnSchema = v.object({ type: v.literal("cancel"), movedOn: v.literal(true), atMs: v.number() });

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

/** Tells whichever omp holds a failed task, or takes it up next, that the session has gone on in another. */
export function postMovedOn(dir: string, atMs: number): void {
  if (storedFailedTurnId(dir)) post(dir, { type: "cancel", movedOn: true, atMs });
}
