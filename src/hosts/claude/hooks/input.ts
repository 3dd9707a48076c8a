import * as v from "valibot";
import { isSafeId } from "../../../store/paths.ts";
import { EndReasonSchema } from "../inbox-messages.ts";
import { CONTINUATIONS } from "../prompts.ts";

/** What a hook gets on stdin. The module sends the same fields, and adds those in camel case. */
export const InputSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    session_id: v.pipe(v.string(), v.check(isSafeId)),
    transcript_path: v.optional(v.string()),
    cwd: v.optional(v.string()),
    agent_id: v.optional(v.string()),
    hook_event_name: v.optional(v.string()),
    prompt: v.optional(v.string(), ""),
    reason: v.optional(v.string()),
    failedAtMs: v.optional(v.number()),
    endReason: v.optional(EndReasonSchema, "session-ended"),
    continuation: v.optional(v.picklist(CONTINUATIONS)),
    commandArgs: v.optional(v.string(), ""),
  }),
);

export type Input = v.InferOutput<typeof InputSchema>;

/** The session that an input is about. */
export const sessionOf = (input: Input) => ({
  id: input.session_id,
  cwd: input.cwd,
  transcriptPath: input.transcript_path,
});
