import * as v from "valibot";
import type { PolicyEvent } from "../core/policy/events.ts";
import { type PolicyState, pendingWait } from "../core/policy/state.ts";
import { MINUTE_MS } from "../core/time.ts";

const CommandSchema = v.object({
  type: v.picklist(["retry", "cancel", "undo-cancel"]),
  atMs: v.number(),
  staggered: v.optional(v.boolean()),
});

/**
 * The policy event for a user's command in the inbox. Null for any other message, for a command older than the failure
 * that it would act on, and for a request to go on that nobody picked up at the time.
 */
export function commandEvent(body: unknown, state: PolicyState, nowMs: number): PolicyEvent | null {
  const failedAtMs = pendingWait(state)?.stoppedAtMs ?? state.failure?.atMs ?? 0;
  if (!v.is(CommandSchema, body) || body.atMs < failedAtMs) return null;
  if (body.type === "cancel") return { type: "cancel", reason: "cancelled" };
  if (nowMs - body.atMs >= MINUTE_MS) return null;
  return body.type === "retry" ? { type: "retry-now", staggered: body.staggered } : { type: body.type };
}
