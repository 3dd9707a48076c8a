// The user's commands for one task, as they travel through its inbox.
import * as v from "valibot";
import type { CommandEvent } from "../core/policy/events.ts";
import { type PolicyState, pendingWait } from "../core/policy/state.ts";
import { MINUTE_MS } from "../core/time.ts";
import type { InboxMessage } from "./inbox.ts";
import type { TaskRecord } from "./tasks.ts";

const CommandSchema = v.object({
  type: v.picklist(["retry", "cancel", "undo-cancel"]),
  atMs: v.number(),
  /** The last failed turn that the user could see when they gave the command. Some stored cancels have none. */
  failedTurnId: v.optional(v.nullable(v.string())),
  staggered: v.optional(v.boolean()),
  guarded: v.optional(v.boolean()),
});

/** What the user can ask of a task, whatever the agent. */
export type Command = Omit<v.InferOutput<typeof CommandSchema>, "atMs">;

/** Whether a command is about the failure that the task has now. A cancel also covers the failures that followed it. */
function isCurrent({ type, failedTurnId, atMs }: v.InferOutput<typeof CommandSchema>, state: PolicyState): boolean {
  // With no `failedTurnId`, accept a cancel that is newer than the failure. An earlier release's cancel can lie in the
  // inbox of a closed task for days, and ignoring it would continue a task that the user stopped.
  if (failedTurnId === undefined)
    return type === "cancel" && atMs >= (pendingWait(state)?.stoppedAtMs ?? state.failure?.atMs ?? 0);
  if (failedTurnId === state.lastFailedTurnId) return true;
  return type === "cancel" && failedTurnId !== null && !!state.failedTurnIds?.includes(failedTurnId);
}

/**
 * Turns an inbox message into the policy event for the user's command. Returns null for any other message, for a
 * command about an earlier failure, and for a `retry` or `undo-cancel` that has waited for a minute or more.
 */
export function commandEvent(body: unknown, state: PolicyState, nowMs: number): CommandEvent | null {
  if (!v.is(CommandSchema, body) || !isCurrent(body, state)) return null;
  if (body.type === "cancel") return { type: "cancel", guarded: body.guarded };
  if (nowMs - body.atMs >= MINUTE_MS) return null;
  return body.type === "retry" ? { type: "retry-now", staggered: body.staggered } : { type: body.type };
}

/** The `commandEvent` of an inbox message, unless the task has carried that message out already. */
export const pendingCommand = ({ name, body }: InboxMessage, record: TaskRecord, nowMs: number): CommandEvent | null =>
  record.takenCommands?.includes(name) ? null : commandEvent(body, record.policy, nowMs);
