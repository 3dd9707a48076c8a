// Finds the prompts, replies and edits in a Codex transcript.
import * as v from "valibot";
import { type ActivityReader, BlocksTextSchema, lineParser } from "../../../runtime/activity.ts";
import { transcriptPathOf } from "../../../store/runs.ts";
import { parseRecord } from "./records.ts";

const ReplySchema = v.object({
  payload: v.union([
    v.object({ role: v.literal("assistant"), content: BlocksTextSchema }),
    v.object({ type: v.literal("task_complete"), last_agent_message: v.string() }),
  ]),
});

const changes = v.record(v.string(), v.object({ move_path: v.nullish(v.string()) }));

/** Codex records a patch so whether the model applied it by a tool, from a script or in a shell. Older versions write the second form. */
const PatchSchema = v.object({
  payload: v.union([
    v.object({ item: v.object({ type: v.literal("FileChange"), status: v.literal("completed"), changes }) }),
    v.object({ type: v.literal("patch_apply_end"), success: v.literal(true), changes }),
  ]),
});

/** A function's `arguments` are JSON in a string, and a script or a patch is in `input`. A result has no `name`. */
const CallSchema = v.object({
  type: v.literal("response_item"),
  payload: v.object({
    call_id: v.string(),
    name: v.optional(v.string()),
    arguments: v.fallback(v.pipe(v.string(), v.parseJson()), undefined),
    input: v.optional(v.string()),
  }),
});

export const CODEX_ACTIVITY: ActivityReader = {
  transcriptOf: transcriptPathOf,
  promptAtMs(line) {
    const record = /UserMessage"|user_message"/.test(line) ? parseRecord(line) : null;
    return record?.type === "user-message" && !record.command ? record.atMs : undefined;
  },
  reply: lineParser(/"assistant"|"task_complete"/, ReplySchema, ({ payload }) =>
    "content" in payload ? payload.content : payload.last_agent_message,
  ),
  calls: lineParser(/"call_id"/, CallSchema, ({ payload }) => [
    { id: payload.call_id, name: payload.name, input: payload.arguments ?? payload.input },
  ]),
  editedFiles: lineParser(/FileChange"|patch_apply_end"/, PatchSchema, ({ payload }) =>
    Object.entries(("item" in payload ? payload.item : payload).changes).flatMap(([path, { move_path: movedTo }]) =>
      movedTo ? [path, movedTo] : [path],
    ),
  ),
};
