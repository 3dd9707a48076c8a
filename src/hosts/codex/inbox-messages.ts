import * as v from "valibot";
import { CodexProcessSchema } from "./process/identify.ts";

/** A failure that ends within the first `size` bytes and is older than `sinceMs` is from before the hook. */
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
