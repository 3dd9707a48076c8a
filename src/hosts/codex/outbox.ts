import * as v from "valibot";
import { removeFile, writeJson } from "../../store/files.ts";
import { readStored } from "../../store/read-stored.ts";
import { outboxPath } from "./task-files.ts";

const OutboxSchema = v.object({
  version: v.literal(1),
  failedTurnId: v.string(),
  text: v.string(),
  /** A turn that starts later than this must not run the message. */
  expiresAtMs: v.number(),
  /** When we took the unwanted message out of the queue, or found it gone. */
  leftQueueAtMs: v.optional(v.number()),
});

/** Our message in Codex's queue. It is written before the message is queued, so that a crash cannot orphan it. */
export type Outbox = v.InferOutput<typeof OutboxSchema>;

export const readOutbox = (taskId: string): Outbox | null => readStored(outboxPath(taskId), OutboxSchema);

export const writeOutbox = (taskId: string, outbox: Outbox): void => writeJson(outboxPath(taskId), outbox);

export const clearOutbox = (taskId: string): void => removeFile(outboxPath(taskId));
