import * as v from "valibot";
import { readStored, removeFile, writeJson } from "../../store/files.ts";
import { findDatabase, queuedIds } from "./database.ts";
import { outboxPath } from "./task-files.ts";

const OutboxSchema = v.object({
  version: v.literal(1),
  failedTurnId: v.string(),
  text: v.string(),
  /** A turn that starts later than this must not run the message. */
  expiresAtMs: v.number(),
  /** The id that Codex gave the message, and the ids of earlier messages that cannot be mistaken for it. */
  knownIds: v.optional(v.array(v.string())),
  /** When we took the unwanted message out of the queue, or found it gone. */
  leftQueueAtMs: v.optional(v.number()),
});

/** Our message in Codex's queue. It is written before the message is queued, so that a crash cannot orphan it. */
export type Outbox = v.InferOutput<typeof OutboxSchema>;

export const readOutbox = (taskId: string): Outbox | null => readStored(outboxPath(taskId), OutboxSchema);

export const writeOutbox = (taskId: string, outbox: Outbox): void => writeJson(outboxPath(taskId), outbox);

/**
 * Whether a prompt that has come off Codex's queue is our message. A hook is told only the text, and users send the same
 * words. So the queue's files must also show no other message that it could be. In doubt it is the user's.
 */
export function isOurMessage(taskId: string, prompt: string): boolean {
  const outbox = readOutbox(taskId);
  const knownIds = outbox?.text === prompt && outbox.knownIds;
  const database = knownIds && findDatabase("queue");
  return !!database && queuedIds(database, taskId).every((id) => knownIds.includes(id));
}

export const clearOutbox = (taskId: string): void => removeFile(outboxPath(taskId));
