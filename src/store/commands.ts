import * as v from "valibot";
import type { PolicyEvent } from "../core/policy/events.ts";
import { type PolicyState, pendingWait } from "../core/policy/state.ts";
import { MINUTE_MS } from "../core/time.ts";

const CommandSchema = v.object({ type: v.picklist(["retry", "cancel"]), atMs: v.number() });

/**
 * The policy event for a user's command in the inbox. Null for any other message, for a command older than the failure
 * that is now waited on, and for a "retry now" that nobody picked up at the time.
 */
export function commandEvent(body: unknown, state: PolicyState, nowMs: number): PolicyEvent | null {
  if (!v.is(CommandSchema, body) || body.atMs < (pendingWait(state)?.stoppedAtMs ?? 0)) return null;
  if (body.type === "cancel") return { type: "cancel", reason: "cancelled" };
  return nowMs - body.atMs < MINUTE_MS ? { type: "retry-now" } : null;
}
