import { createHash } from "node:crypto";
import { resolve } from "node:path";
import * as v from "valibot";
import type { Reason } from "../../core/policy/state.ts";
import type { SessionManager } from "./api.ts";

const EntrySchema = v.object({
  type: v.string(),
  parentId: v.nullish(v.string()),
  message: v.optional(v.object({ role: v.string(), timestamp: v.optional(v.number()) })),
});

/** A task's id: omp's session id, which users can give by its prefix, and a hash of the folder. */
export function taskIdOf(session: SessionManager, platform: string = process.platform): string {
  const folder = resolve(session.getCwd());
  // Windows spells one folder in whatever case the user typed.
  const hash = createHash("sha256").update(platform === "win32" ? folder.toLowerCase() : folder);
  return `${session.getSessionId()}-${hash.digest("hex").slice(0, 8)}`;
}

/** omp's turns have no id, so a failed one goes by the time of its reply, which is stored with the session. */
export const turnIdOf = (reply: { timestamp?: number | undefined }): string => `reply-${reply.timestamp}`;

/** Why the conversation no longer ends in the failed turn, or null if it still does. */
export function movedOn(session: SessionManager, turnId: string): Reason | null {
  for (let entry = session.getLeafEntry(); v.is(EntrySchema, entry); entry = session.getEntry(entry.parentId ?? "")) {
    // This is all that `/clear` leaves: it fires no event.
    if (entry.type === "reset_boundary") return "session-ended";
    const { message } = entry;
    if (message?.role !== "assistant" && message?.role !== "user") continue;
    if (turnIdOf(message) === turnId) return null;
    return turnIdOf(message) > turnId ? "newer-turn" : "edited";
  }
  return "edited";
}
