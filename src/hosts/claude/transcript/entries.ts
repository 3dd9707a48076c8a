import * as v from "valibot";
import type { Failure } from "../../../core/failure.ts";
import type { TurnAuthor } from "../../../core/policy/events.ts";
import { PLUGIN } from "../names.ts";
import { recognise } from "../prompts.ts";
import { ApiErrorSchema, classifyFailure, lenient } from "./failure.ts";

/** What one record of a transcript means to us. */
export type Entry = { atMs: number } & (
  | { type: "prompt"; by: TurnAuthor }
  | { type: "reply"; id: string; final: boolean }
  | { type: "interrupt" }
  | { type: "failure"; id: string; failure: Failure }
  | { type: "built-in-chosen" }
  | { type: "built-in-cancelled" }
);

const TextSchema = v.union([
  v.string(),
  v.pipe(
    v.array(v.object({ text: lenient(v.string()) })),
    v.transform((blocks) => blocks.map((block) => block.text ?? "").join("")),
  ),
]);

const common = {
  timestamp: v.pipe(v.string(), v.transform(Date.parse), v.number()),
  // A subagent's records are its parent's business.
  isSidechain: v.optional(v.literal(false)),
};

const UserSchema = v.object({
  ...common,
  type: v.literal("user"),
  message: v.object({ content: TextSchema }),
  origin: lenient(v.object({ kind: v.string(), name: lenient(v.string()) })),
  turnOrigin: lenient(v.string()),
  promptSource: lenient(v.string()),
});

const AssistantSchema = v.object({
  ...common,
  ...ApiErrorSchema.entries,
  type: v.literal("assistant"),
  uuid: v.string(),
  isApiErrorMessage: lenient(v.boolean()),
  message: v.object({
    id: lenient(v.string()),
    model: lenient(v.string()),
    stop_reason: lenient(v.string()),
    content: TextSchema,
  }),
});

const SystemSchema = v.object({ ...common, type: v.literal("system"), content: v.string() });
const LineSchema = v.pipe(v.string(), v.parseJson(), v.variant("type", [UserSchema, AssistantSchema, SystemSchema]));

/** "Automatic continue cancelled · /rate-limit-options to wait again", "Automatic continue was turned off · …" */
const BUILT_IN_CANCELLED = /^(<local-command-stdout>)?Automatic continue (cancelled|was turned off)/;
/** "Claude Code will continue automatically at 5:01pm.", once the user has chosen that in the limit menu. */
const BUILT_IN_CHOSEN = /^(<local-command-stdout>)?Claude Code will continue automatically/;

function noticeEntry(text: string, atMs: number): Entry | null {
  if (BUILT_IN_CANCELLED.test(text)) return { type: "built-in-cancelled", atMs };
  return BUILT_IN_CHOSEN.test(text) ? { type: "built-in-chosen", atMs } : null;
}

function userEntry(record: v.InferOutput<typeof UserSchema>): Entry | null {
  const { origin, timestamp: atMs } = record;
  const text = record.message.content;
  const kind = origin?.kind ?? record.turnOrigin;
  if (text.startsWith("[Request interrupted by user")) return { type: "interrupt", atMs };
  // Tool results and local commands are user records too, but they start no turn and name no origin.
  if (!kind) return text.startsWith("<local-command-stdout>") ? noticeEntry(text, atMs) : null;
  if (kind === "human") return { type: "prompt", by: record.promptSource === "queued" ? "queue" : "user", atMs };
  const ours = kind === "plugin" ? origin?.name === PLUGIN : recognise(text) === "ours";
  return { type: "prompt", by: ours ? "us" : "host", atMs };
}

function assistantEntry(record: v.InferOutput<typeof AssistantSchema>): Entry | null {
  const { uuid, message, timestamp: atMs } = record;
  if (record.isApiErrorMessage) {
    return { type: "failure", id: uuid, failure: classifyFailure(record, message.content), atMs };
  }
  // Claude Code pads a resumed conversation with replies of its own making.
  if (message.model === "<synthetic>") return null;
  return { type: "reply", id: message.id ?? uuid, final: message.stop_reason === "end_turn", atMs };
}

/** Reads one line of a transcript. Null for a broken line, and for the many records that do not concern us. */
export function parseEntry(line: string): Entry | null {
  const result = v.safeParse(LineSchema, line);
  if (!result.success) return null;
  const record = result.output;
  if (record.type === "system") return noticeEntry(record.content, record.timestamp);
  return record.type === "user" ? userEntry(record) : assistantEntry(record);
}
