// Parses the lines of a Claude Code transcript into the entries that concern us.

import * as v from "valibot";
import type { Failure, FalseEnding } from "../../../core/failure.ts";
import { failureInReply, questionIn } from "../../../core/failures/endings.ts";
import type { TurnAuthor } from "../../../core/policy/events.ts";
import type { ToolKind } from "../../../core/policy/state.ts";
import { findInLines, LineReader, offsetBefore } from "../../../system/lines.ts";
import { PLUGIN, recognise } from "../names.ts";
import { ApiErrorSchema, classifyFailure, lenient } from "./failure.ts";

const CommandSchema = v.object({
  isSidechain: v.optional(v.literal(false)),
  attachment: v.object({
    type: v.literal("command_permissions"),
    model: lenient(v.string()),
    allowedTools: v.optional(v.array(v.string()), []),
    disallowedTools: v.optional(v.array(v.string()), []),
  }),
});

/**
 * The model and tools that a slash command or a skill sets, if this line records that. They hold for one turn, so a
 * continuation loses them.
 */
export const commandSettingsIn = (line: string): v.InferOutput<typeof CommandSchema>["attachment"] | undefined =>
  findInLines([line], '"command_permissions"', CommandSchema)?.attachment;

/**
 * The time of a line that is a prompt. A turn can be hundreds of megabytes long, so only a line that names an origin, as
 * each prompt does, is parsed.
 */
function promptTimeOf(line: string): number | undefined {
  const entry = /"(origin|turnOrigin)":/.test(line) ? parseEntry(line) : null;
  return entry?.type === "prompt" ? entry.atMs : undefined;
}

/** Whether a command has set a model or tools for the turn that failed at this time. */
export function hasCommandSettings(path: string, failedAtMs: number): boolean {
  let found = false;
  for (const { text } of new LineReader(path, offsetBefore(path, failedAtMs, promptTimeOf)).read()) {
    const promptAtMs = promptTimeOf(text ?? "");
    if (promptAtMs !== undefined && promptAtMs >= failedAtMs) break;
    if (promptAtMs !== undefined) found = false;
    const set = commandSettingsIn(text ?? "");
    if (set?.model || set?.allowedTools.length || set?.disallowedTools.length) found = true;
  }
  return found;
}

/** What one record of a transcript means to us. */
export type Entry = { atMs: number } & (
  | { type: "prompt"; by: TurnAuthor; headless?: true }
  /**
   * `calls` are the ids of tool calls: those that a reply makes, and those that have ended. Claude Code can record a text
   * before its stop reason has arrived, and never adds that. Such a reply `mayBeFinal`, which only the turn's end shows, and
   * `falseEnding` is what is then wrong with it.
   */
  | {
      type: "reply";
      id: string;
      final: boolean;
      calls?: string[];
      tools?: Record<string, ToolKind>;
      mayBeFinal?: true;
      falseEnding?: FalseEnding;
      asks?: true;
    }
  /** `plan` is set if the tool wrote the to-do list: the statuses of its steps, or "stored" if those are in files. */
  | { type: "tool-results"; calls: string[]; plan?: string[] | "stored" }
  /** A request has failed, and Claude Code tries it again by itself. */
  | { type: "request-retry"; inMs: number }
  /** A block with no text and no tool call. It shows that the model is alive, and nothing more. */
  | { type: "thinking" }
  | { type: "interrupt" }
  | { type: "failure"; id: string; failure: Failure }
  /** Claude Code has had an empty reply, and asks once more. A second one leaves no record but the turn's end. */
  | { type: "empty-reply" }
  /** Follows every turn that ran to its end without an error. */
  | { type: "turn-end"; id: string; leavesSubagent?: true }
  | { type: "compact-failed"; id: string }
  | { type: "compacted" }
  | { type: "model-switched" }
  /** Claude Code has begun a wait of its own: by itself, or because the user chose that in the limit menu. */
  | { type: "built-in-armed" }
  | { type: "built-in-chosen" }
  | { type: "built-in-cancelled" }
);

const optionalText = lenient(v.string());
const BlockSchema = v.object({
  type: optionalText,
  text: optionalText,
  id: optionalText,
  name: optionalText,
  tool_use_id: optionalText,
});

function toolKindOf(name: string): ToolKind {
  if (name.startsWith("mcp__")) return "mcp";
  if (["Agent", "Task", "Workflow"].includes(name)) return "subagent";
  return ["Bash", "PowerShell"].includes(name) ? "command" : "tool";
}

/** The results of `TodoWrite`, and of `TaskCreate` and `TaskUpdate`. */
const PlanResultSchema = v.union([
  v.pipe(
    v.object({ newTodos: v.array(v.object({ status: v.string() })) }),
    v.transform(({ newTodos }) => newTodos.map(({ status }) => status)),
  ),
  v.pipe(
    v.union([v.object({ task: v.object({ subject: v.string() }) }), v.object({ updatedFields: v.array(v.string()) })]),
    v.transform(() => "stored" as const),
  ),
]);

/** A message's text, and the ids of the tool calls that it makes and answers. */
const ContentSchema = v.pipe(
  v.union([v.string(), v.array(BlockSchema)]),
  v.transform((content) => {
    const blocks: v.InferOutput<typeof BlockSchema>[] = typeof content === "string" ? [{ text: content }] : content;
    return {
      text: blocks.map((block) => block.text ?? "").join(""),
      calls: blocks.flatMap(({ type, id }) => (type === "tool_use" && id) || []),
      tools: Object.fromEntries(blocks.flatMap(({ id, name }) => (id && name ? [[id, toolKindOf(name)]] : []))),
      results: blocks.flatMap((block) => block.tool_use_id ?? []),
    };
  }),
);

const common = {
  timestamp: v.pipe(v.string(), v.transform(Date.parse), v.number()),
  isSidechain: v.optional(v.boolean(), false),
};

const UserSchema = v.object({
  ...common,
  type: v.literal("user"),
  message: v.object({ content: ContentSchema }),
  origin: lenient(v.object({ kind: v.string(), name: lenient(v.string()) })),
  turnOrigin: lenient(v.string()),
  promptSource: lenient(v.string()),
  isMeta: lenient(v.boolean()),
  toolUseResult: lenient(PlanResultSchema),
});

const AssistantSchema = v.object({
  ...common,
  ...ApiErrorSchema.entries,
  type: v.literal("assistant"),
  uuid: v.string(),
  isApiErrorMessage: lenient(v.boolean()),
  isAbortedMidStream: lenient(v.boolean()),
  message: v.object({
    id: lenient(v.string()),
    model: lenient(v.string()),
    stop_reason: lenient(v.string()),
    content: ContentSchema,
  }),
});

const SystemSchema = v.object({
  ...common,
  type: v.literal("system"),
  uuid: v.string(),
  subtype: lenient(v.string()),
  content: v.optional(v.string(), ""),
  retryInMs: lenient(v.number()),
  pendingBackgroundAgentCount: lenient(v.number()),
});
const LineSchema = v.pipe(v.string(), v.parseJson(), v.variant("type", [UserSchema, AssistantSchema, SystemSchema]));

/** "Automatic continue cancelled · /rate-limit-options to wait again", "Automatic continue was turned off · …" */
const BUILT_IN_CANCELLED = /^(<local-command-stdout>)?Automatic continue (cancelled|was turned off)/;
/** "Claude Code will continue automatically at 5:01pm.", once the user has chosen that in the limit menu. */
const BUILT_IN_CHOSEN = /^(<local-command-stdout>)?Claude Code will continue automatically/;
/** "Usage limit reached · set to continue automatically at 5:01pm" */
const BUILT_IN_ARMED = /^Usage limit reached · .*continu\w+ automatically at/;

const MODEL_SWITCHED = "<local-command-stdout>Set model to";
const EMPTY_REPLY = "[Your previous response had no visible output";
/** The start of a failed `/compact`'s output. One that is cancelled, or has nothing to do, is worded otherwise. */
const COMPACT_FAILED = "<local-command-stderr>Error during compaction";

function noticeEntry(text: string, atMs: number): Entry | null {
  if (text.startsWith(MODEL_SWITCHED)) return { type: "model-switched", atMs };
  if (BUILT_IN_CANCELLED.test(text)) return { type: "built-in-cancelled", atMs };
  if (BUILT_IN_ARMED.test(text)) return { type: "built-in-armed", atMs };
  return BUILT_IN_CHOSEN.test(text) ? { type: "built-in-chosen", atMs } : null;
}

function userEntry(record: v.InferOutput<typeof UserSchema>): Entry | null {
  const { origin, toolUseResult: plan, timestamp: atMs } = record;
  const { text, results } = record.message.content;
  const kind = origin?.kind ?? record.turnOrigin;
  if (text.startsWith("[Request interrupted by user")) return { type: "interrupt", atMs };
  if (record.isMeta && text.startsWith(EMPTY_REPLY)) return { type: "empty-reply", atMs };
  if (!kind && results.length > 0) return { type: "tool-results", calls: results, atMs, ...(plan && { plan }) };
  // Read a local command's output as a notice. It is a user record too, but starts no turn and names no origin.
  if (!kind) return text.startsWith("<local-command-stdout>") ? noticeEntry(text, atMs) : null;
  if (kind === "human") return { type: "prompt", by: record.promptSource === "queued" ? "queue" : "user", atMs };
  if (kind === "sdk") return { type: "prompt", by: "host", headless: true, atMs };
  const ours = kind === "plugin" ? origin?.name === PLUGIN : recognise(text) === "ours";
  return { type: "prompt", by: ours ? "us" : "host", atMs };
}

function assistantEntry(record: v.InferOutput<typeof AssistantSchema>): Entry | null {
  const { uuid, message, timestamp: atMs } = record;
  if (record.isApiErrorMessage) {
    return { type: "failure", id: uuid, failure: classifyFailure(record, message.content.text), atMs };
  }
  // Skip the replies that Claude Code makes up to pad a resumed conversation.
  if (message.model === "<synthetic>") return null;
  // Skip the part of a reply that had streamed before an interrupt. It is written after the turn's end, and starts no new
  // turn.
  if (record.isAbortedMidStream) return null;
  const final = message.stop_reason === "end_turn";
  const failure = final && failureInReply(message.content.text);
  if (failure) return { type: "failure", id: uuid, failure, atMs };
  // Do not count a block with no text or tool call as a reply. Each block is a record of its own, and thinking alone
  // answers nothing.
  const { text, calls, tools } = message.content;
  if (!text.trim() && calls.length === 0 && message.stop_reason !== "tool_use")
    return final ? null : { type: "thinking", atMs };
  const asks = questionIn(text) !== null && ({ asks: true } as const);
  const reply = { type: "reply", id: message.id ?? uuid, final, atMs, ...asks } as const;
  if (calls.length > 0) return { ...reply, calls, tools };
  return message.stop_reason ? reply : { ...reply, mayBeFinal: true, falseEnding: failureInReply(text)?.cause };
}

function systemEntry({
  subtype,
  uuid: id,
  content,
  retryInMs,
  pendingBackgroundAgentCount: subagents,
  timestamp: atMs,
}: v.InferOutput<typeof SystemSchema>): Entry | null {
  if (subtype === "turn_duration")
    return { type: "turn-end", id, atMs, ...(subagents ? { leavesSubagent: true } : {}) };
  if (subtype === "api_error" && retryInMs) return { type: "request-retry", inMs: retryInMs, atMs };
  if (subtype === "compact_boundary") return { type: "compacted", atMs };
  return content.startsWith(COMPACT_FAILED) ? { type: "compact-failed", id, atMs } : noticeEntry(content, atMs);
}

function parseLine(line: string, isSidechain: boolean): Entry | null {
  const result = v.safeParse(LineSchema, line);
  if (!result.success || result.output.isSidechain !== isSidechain) return null;
  const record = result.output;
  if (record.type === "system") return systemEntry(record);
  return record.type === "user" ? userEntry(record) : assistantEntry(record);
}

/** Reads one line of a transcript. Null for a broken line, a subagent's, and the many that do not concern us. */
export const parseEntry = (line: string): Entry | null => parseLine(line, false);

/** Reads one line of a subagent's own transcript. */
export const parseSubagentEntry = (line: string): Entry | null => parseLine(line, true);
