import * as v from "valibot";
import { isRevivable, type PolicyState, pendingWait, type Wait } from "../../core/policy/state.ts";
import { commandEvent } from "../../store/commands.ts";
import { post } from "../../store/inbox.ts";
import { readTaskRecord } from "../../store/tasks.ts";

/** A cancel that also says that the failure is history, so that `retry` must not go back to it. */
const MovedOnSchema = v.object({ movedOn: v.literal(true), atMs: v.number() });

/** Whether an inbox message says that the conversation has gone on from the task's failure, in another omp. */
export const hasMovedOn = (body: unknown, state: PolicyState): boolean =>
  v.is(MovedOnSchema, body) && commandEvent(body, state, body.atMs) !== null;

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
  const failedTurnId = storedFailedTurnId(dir);
  if (failedTurnId) post(dir, { type: "cancel", movedOn: true, failedTurnId, atMs });
}
