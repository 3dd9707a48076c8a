// The input of the plugin's jobs, from a hook or from the module.

import * as v from "valibot";
import { EndReasonSchema } from "../memory.ts";
import { CONTINUATIONS } from "../names.ts";
import type { Conversation } from "../session/session.ts";
import { CommonInputSchema } from "./job-kit.ts";

/** What a hook gets on stdin. The module sends the same fields, and adds those in camel case. */
export const InputSchema = v.object({
  ...CommonInputSchema.entries,
  transcript_path: v.optional(v.string()),
  cwd: v.optional(v.string()),
  agent_id: v.optional(v.string()),
  hook_event_name: v.optional(v.string()),
  last_assistant_message: v.optional(v.string()),
  reason: v.optional(v.string()),
  permission_mode: v.optional(v.string()),
  failedAtMs: v.optional(v.number()),
  turnAtMs: v.optional(v.number()),
  askedAtMs: v.optional(v.number()),
  hostPid: v.optional(v.number()),
  restarted: v.optional(v.boolean()),
  endReason: v.optional(EndReasonSchema, "session-ended"),
  continuation: v.optional(v.picklist(CONTINUATIONS)),
});

export type Input = v.InferOutput<typeof InputSchema>;

/** The Claude Code process that started this one. A hook is told, and the module's jobs are its children. */
export const hostPid = ({ hook_event_name }: Input): number =>
  (hook_event_name && Number(process.env.CLAUDE_PID)) || process.ppid;

/** The conversation that an input is about. */
export const conversationOf = (input: Input): Conversation => ({
  id: input.session_id,
  cwd: input.cwd,
  transcriptPath: input.transcript_path,
  askedAtMs: input.askedAtMs ?? performance.timeOrigin,
});
