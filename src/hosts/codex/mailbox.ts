// What a task's hooks and its watcher pass to each other on disk: inbox messages, the outbox that records our queued
// message, and copies of the user's held prompts.

import { existsSync } from "node:fs";
import * as v from "valibot";
import { readStored, removeFile, removeTree, writeJson } from "../../store/files.ts";
import { findDatabase, queuedIds } from "./database.ts";
import { CodexProcessSchema } from "./process.ts";
import { heldDir, heldPath, outboxPath } from "./task-files.ts";

/**
 * Where the transcript stood at the hook. A failure within the first `size` bytes and older than `sinceMs` is history.
 */
const transcriptEntries = { transcriptPath: v.string(), size: v.number(), sinceMs: v.number(), cwd: v.string() };

/** What hooks and other watchers post to a Codex task's inbox. */
export const CodexMessageSchema = v.variant("type", [
  /** One of the task's own hooks ran. */
  v.object({
    type: v.literal("hook"),
    ...transcriptEntries,
    prompt: v.boolean(),
    parentPid: v.number(),
    pipePath: v.nullable(v.string()),
  }),
  /** A prompt in another task, or a command, adopts this one. */
  v.object({ type: v.literal("cover"), ...transcriptEntries, host: CodexProcessSchema }),
  v.object({ type: v.literal("session-end"), sinceMs: v.number() }),
  /** A hook waits to hear whether its prompt may run. `likeOurs`: it is the message that we queued. */
  v.object({ type: v.literal("gate"), turnId: v.string(), hookPid: v.number(), likeOurs: v.boolean() }),
  /** Codex is about to ask for an approval. */
  v.object({ type: v.literal("approval"), turnId: v.string(), sinceMs: v.number() }),
]);

export type CodexMessage = v.InferOutput<typeof CodexMessageSchema>;
export type WatchMessage = Extract<CodexMessage, { type: "hook" | "cover" }>;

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
type Outbox = v.InferOutput<typeof OutboxSchema>;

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

const HeldSchema = v.object({
  version: v.literal(1),
  /** The message's text, which is all that a hook is told. */
  prompt: v.string(),
  /** The whole message as an app server takes it, where that is known. */
  input: v.optional(v.array(v.unknown())),
});

/** Keeps a copy of a queued prompt. Codex has none while the hook runs, so Esc or a crash would lose it. */
export const keepPrompt = (taskId: string, turnId: string, prompt: string, input?: unknown[]): void =>
  writeJson(heldPath(taskId, turnId), { version: 1, prompt, input });

/** Whether there is a copy of a turn's prompt, even a damaged one. */
export const hasKeptPrompt = (taskId: string, turnId: string): boolean => existsSync(heldPath(taskId, turnId));

export const keptPrompt = (taskId: string, turnId: string): string | null =>
  readStored(heldPath(taskId, turnId), HeldSchema)?.prompt ?? null;

export const keptInput = (taskId: string, turnId: string): unknown[] | null =>
  readStored(heldPath(taskId, turnId), HeldSchema)?.input ?? null;

export const forgetAllPrompts = (taskId: string): void => removeTree(heldDir(taskId));

export const forgetPrompt = (taskId: string, turnId: string): void => removeFile(heldPath(taskId, turnId));
