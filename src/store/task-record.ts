import * as v from "valibot";
import { PolicyStateSchema } from "../core/policy/state.ts";
import { recordPath } from "./paths.ts";
import { readStored } from "./read-stored.ts";

const TaskRecordSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  agent: v.string(),
  cwd: v.string(),
  updatedAtMs: v.number(),
  policy: PolicyStateSchema,
  /** How many of the user's messages wait with the task. */
  queued: v.number(),
  /** The host has closed, and the wait goes on only if it is opened again. */
  hostAbsent: v.optional(v.boolean()),
  /** The inbox files of the last commands that were carried out. One that is still in the inbox is skipped. */
  takenCommands: v.optional(v.array(v.string())),
  /** The session's memory: what the host remembers of the task, in its own schema. */
  adapter: v.optional(v.unknown()),
});

/** A task's `state.json`. */
export type TaskRecord = v.InferOutput<typeof TaskRecordSchema>;

/** A task's stored state, or null if it has none that can be read. */
export const readTaskRecord = (taskDir: string): TaskRecord | null => readStored(recordPath(taskDir), TaskRecordSchema);
