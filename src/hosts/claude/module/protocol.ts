import * as v from "valibot";

/** A line from one of our Node processes to the module. */
export const MessageSchema = v.variant("type", [
  /** Where tasks are stored, and the module's words in the user's language. It stays inert until it has them. */
  v.object({ type: v.literal("hello"), tasksDir: v.string(), commandDescription: v.string(), menuHint: v.string() }),
  /** `status` is null when nothing waits. `failedAtMs` is the last failure that has been decided on. */
  v.object({ type: v.literal("view"), status: v.nullable(v.string()), failedAtMs: v.number() }),
  v.object({ type: v.literal("note"), text: v.string() }),
  v.object({ type: v.literal("send"), text: v.string() }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
