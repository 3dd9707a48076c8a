// The messages that the plugin's Node jobs print for its module.

import * as v from "valibot";

/** Where our files are, and the module's words in the user's language. The module does nothing until it has these. */
const HelloSchema = v.object({
  type: v.literal("hello"),
  tasksDir: v.string(),
  commandDescription: v.string(),
  menuHint: v.string(),
  answered: v.string(),
  unwatched: v.string(),
  staleContinuation: v.string(),
  unfinishedWork: v.string(),
});

const ViewSchema = v.object({
  type: v.literal("view"),
  /** The line under the prompt. Null when nothing waits. */
  status: v.nullable(v.string()),
  /** The last failure that has been decided on, and whether it armed a wait. */
  failedAtMs: v.number(),
  armed: v.optional(v.boolean()),
  /** Why the task is dead, if it is. */
  stop: v.optional(v.object({ atMs: v.number(), text: v.string() })),
});

/** A line from one of our Node processes to the module. */
export const ModuleMessageSchema = v.variant("type", [
  HelloSchema,
  ViewSchema,
  v.object({ type: v.literal("send"), text: v.string() }),
  v.object({ type: v.literal("interrupt") }),
]);

export type Hello = v.InferOutput<typeof HelloSchema>;
export type View = v.InferOutput<typeof ViewSchema>;
export type ModuleMessage = v.InferOutput<typeof ModuleMessageSchema>;

/** The file in a task's folder that the module touches while a reply streams. */
export const STREAMED_FILE = "streamed";
