// Reads the conversation that omp has open: its id, its last message, and whether it has moved on from a failure.

import { createHash } from "node:crypto";
import { resolve } from "node:path";
import * as v from "valibot";
import type { HostEvent } from "../../core/policy/events.ts";
import type { PolicyState } from "../../core/policy/state.ts";
import type { SessionManager } from "./api.ts";

/** A message of the conversation, less its content. */
export const OmpMessageSchema = v.object({
  role: v.string(),
  timestamp: v.optional(v.number()),
  provider: v.optional(v.string()),
  stopReason: v.optional(v.string()),
  errorStatus: v.nullish(v.number()),
  errorMessage: v.optional(v.string()),
});
export type OmpMessage = v.InferOutput<typeof OmpMessageSchema>;

const EntrySchema = v.object({
  type: v.string(),
  parentId: v.nullish(v.string()),
  message: v.optional(OmpMessageSchema),
});

/** A task's id: omp's session id, which users can give by its prefix, and a hash of the folder. */
export function taskIdOf(session: SessionManager, platform: string = process.platform): string {
  const folder = resolve(session.getCwd());
  // Ignore the folder's case on Windows, which spells it however the user typed it.
  const hash = createHash("sha256").update(platform === "win32" ? folder.toLowerCase() : folder);
  return `${session.getSessionId()}-${hash.digest("hex").slice(0, 8)}`;
}

/** omp's own id for a task's session. */
export const sessionIdOf = (taskId: string): string => taskId.slice(0, taskId.lastIndexOf("-"));

/**
 * The id of a failed turn: the time of its last message, which is stored with the session. omp's turns have no id of their
 * own.
 */
export const turnIdOf = ({ timestamp }: OmpMessage): string => `reply-${timestamp}`;

/** The conversation's last prompt or reply, or why there is none. */
function findLast(session: SessionManager): OmpMessage | "session-ended" | "edited" {
  for (let entry = session.getLeafEntry(); v.is(EntrySchema, entry); entry = session.getEntry(entry.parentId ?? "")) {
    // Take a reset boundary for `/clear`, which fires no event and leaves nothing else.
    if (entry.type === "reset_boundary") return "session-ended";
    if (entry.message?.role === "assistant" || entry.message?.role === "user") return entry.message;
  }
  return "edited";
}

/** The conversation's last prompt or reply. */
export function lastMessage(session: SessionManager): OmpMessage | null {
  const last = findLast(session);
  return typeof last === "string" ? null : last;
}

/** The fact that the conversation no longer ends in the failed turn. Empty if it still does. */
export function movedOn(session: SessionManager, turnId: string, failure: PolicyState["failure"]): HostEvent[] {
  const last = findLast(session);
  if (last === "session-ended") return [{ type: "closed", cause: last }];
  if (last !== "edited" && turnIdOf(last) === turnId) return [];
  // For a turn that was cut off, compare times instead, since it has no last message to go by.
  if (last !== "edited" && failure?.cause === "cut-off" && (last.timestamp ?? 0) <= failure.atMs) return [];
  // Compare the ids only to choose the words. Either way the wait ends.
  return [{ type: "moved-on", cause: last !== "edited" && turnIdOf(last) > turnId ? "newer-turn" : "edited" }];
}
