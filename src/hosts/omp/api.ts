// The few members of omp's extension API that we use, and what they show of the open conversation. omp's own types come in
// a package of over a gigabyte, so they are declared here, and the tests on real omp keep them true.

import * as v from "valibot";
import type { HostEvent } from "../../core/policy/events.ts";
import type { PolicyState } from "../../core/policy/state.ts";

/** The provider whose accounts we wait for. */
export const PROVIDER = "openai-codex";

/** The part of omp's session manager that tells which session is open and how it ends. */
export interface SessionManager {
  getSessionId(): string;
  getCwd(): string;
  getLeafEntry(): unknown;
  getEntry(id: string): unknown;
}

/** What omp hands to each handler. One that is kept from an earlier event stays current. */
export interface OmpContext {
  mode: string;
  model: { provider: string } | undefined;
  sessionManager: SessionManager;
  ui: {
    notify(text: string, level: "info" | "warning"): void;
    setStatus(key: string, text: string | undefined): void;
  };
  isIdle(): boolean;
  /** Ends the open turn, as Esc does. */
  abort(): void;
  hasPendingMessages(): boolean;
  getAsyncJobSnapshot?(): { running: { type: string }[] } | null;
  /** Unlike a raw timer, omp's own cannot end omp by throwing, and is cleared at shutdown. */
  setTimeout(callback: () => void, delayMs: number): unknown;
}

/** The events that we listen to. */
export type OmpEvent =
  | "session_start"
  | "session_switch"
  | "session_branch"
  | "session_shutdown"
  | "input"
  | "agent_start"
  | "agent_end"
  | "turn_start"
  | "message_update"
  | "message_end"
  | "tool_approval_requested"
  | "tool_approval_resolved"
  | "tool_execution_start"
  | "tool_execution_end"
  | "auto_retry_start"
  | "auto_retry_end";

/** What omp hands to an extension's factory. */
export interface OmpApi {
  on(event: OmpEvent, handler: (payload: unknown, context: OmpContext) => Promise<unknown>): void;
  registerCommand(
    name: string,
    command: { description: string; handler(args: string, context: OmpContext): Promise<unknown> },
  ): void;
  sendUserMessage(text: string): void;
}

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
