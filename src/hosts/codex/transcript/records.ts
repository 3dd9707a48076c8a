// Parses the lines of a Codex transcript: the records that the watcher follows, and the prompts, replies and edits that
// the views show.

import * as v from "valibot";
import { chatCommandOf } from "../../../core/chat-command.ts";
import type { Failure } from "../../../core/failure.ts";
import { failureInReply, questionIn } from "../../../core/failures/endings.ts";
import { fieldsOf } from "../../../core/fields.ts";
import type { ToolKind } from "../../../core/policy/state.ts";
import { type ActivityReader, BlocksTextSchema, lineParser } from "../../../runtime/activity.ts";
import { unlessMissing } from "../../../store/files.ts";
import { transcriptPathOf } from "../../../store/runs.ts";
import { findLastLine } from "../../../system/lines.ts";
import { type Meter, toMeter } from "./peek.ts";

/** A failed turn's `error`. */
export interface TurnError {
  message: string;
  info: unknown;
}

/** What a tool call does. One that `polls` only waits for earlier work. `plan` has the statuses of the plan that it writes. */
interface ToolUse {
  tool?: ToolKind;
  polls?: boolean;
  plan?: string[];
}

/** The transcript records that matter to us. A `trigger` is "unknown" on versions that record none. */
export type TranscriptRecord = { atMs: number } & (
  | { type: "turn-start"; turnId: string; trigger: string | null }
  /** `inReply` is what is wrong with a final reply that only looks good. */
  | {
      type: "turn-end";
      turnId: string;
      error: TurnError | null;
      replied: boolean;
      endsInQuestion: boolean;
      inReply: Failure | null;
      durationMs: number;
    }
  /** The turn has started subagents, or given them work. */
  | { type: "subagents"; ids: string[] }
  | { type: "turn-abort" }
  /** `command` is one of our chat commands, which the hook lets into a running turn. */
  | { type: "user-message"; clientId: string | null; delegated: boolean; command: boolean }
  /** Codex has set the turn up. Automatic compaction at a turn's start comes before this. */
  | { type: "turn-context"; userApproves: boolean; model?: string }
  /** `blank` is reasoning, or a message with no text. A tool call that Codex runs has a `callId`. `asks` is a question to the user. */
  | ({
      type: "model-output";
      endsGoal: boolean;
      blank: boolean;
      callId?: string;
      asks?: boolean;
      phase?: string;
    } & ToolUse)
  /** `running` has the ids of the commands that the result reports as still running. */
  | { type: "tool-result"; callId: string; running?: string[] }
  | { type: "command-end"; id: string }
  /** A model request is over, and so are all the tool calls in its reply. `tokens` is the task's total so far. */
  | { type: "request-end"; meter: Meter | null; tokens: number }
  | { type: "compacted" }
  | { type: "review-end" }
  | { type: "goal-active" }
  | { type: "provider"; provider: string }
  | { type: "other" }
);

const text = v.nullish(v.string(), "");

const EnvelopeSchema = v.object({ timestamp: v.string(), type: v.string(), payload: v.unknown() });

const EventSchema = v.variant("type", [
  v.object({
    type: v.literal("task_started"),
    turn_id: v.string(),
    turn_attribution: v.nullish(v.object({ turn_trigger: v.nullish(v.string(), null) })),
  }),
  v.object({
    type: v.literal("task_complete"),
    turn_id: v.string(),
    last_agent_message: text,
    duration_ms: v.fallback(v.number(), 0),
    error: v.nullish(v.object({ message: text, codex_error_info: v.optional(v.unknown()) })),
  }),
  v.object({ type: v.literal("turn_aborted") }),
  v.object({ type: v.literal("token_count"), rate_limits: v.optional(v.unknown()), info: v.optional(v.unknown()) }),
  v.object({ type: v.literal("user_message"), client_id: v.nullish(v.string(), null), message: text }),
  v.object({
    type: v.literal("item_completed"),
    item: v.object({
      type: v.picklist([
        "UserMessage",
        "ContextCompaction",
        "ExitedReviewMode",
        "SubAgentActivity",
        "CollabAgentToolCall",
        "CommandExecution",
      ]),
      agent_thread_id: v.nullish(v.string()),
      process_id: text,
      receiver_thread_ids: v.nullish(v.array(v.string()), []),
      client_id: v.nullish(v.string(), null),
      content: v.optional(v.array(v.object({ text })), []),
    }),
  }),
  v.object({ type: v.literal("context_compacted") }),
  v.object({ type: v.literal("exited_review_mode") }),
  v.object({ type: v.literal("thread_goal_updated"), goal: v.object({ status: v.literal("active") }) }),
  v.object({
    type: v.literal("thread_settings_applied"),
    thread_settings: v.object({ model_provider_id: v.string() }),
  }),
]);

const ItemSchema = v.object({
  type: v.string(),
  role: text,
  name: text,
  call_id: text,
  phase: v.fallback(text, ""),
  input: v.fallback(text, ""),
  namespace: v.fallback(text, ""),
  arguments: v.fallback(text, ""),
  output: v.fallback(v.union([v.string(), v.array(v.object({ text }))]), ""),
  content: v.fallback(v.array(v.object({ text })), []),
});

const ModelSchema = v.object({ model: v.string() });
const AutoReviewSchema = v.object({ approvals_reviewer: v.pipe(v.string(), v.notValue("user")) });

function userMessage(message: string, clientId: string | null, atMs: number): TranscriptRecord {
  // Older Desktops store a message from the pipe as a user message in this wrapper.
  const delegated = message.startsWith("<codex_delegation>");
  return { atMs, type: "user-message", clientId, delegated, command: chatCommandOf(message) !== null };
}

function fromEvent(event: v.InferOutput<typeof EventSchema>, atMs: number): TranscriptRecord {
  switch (event.type) {
    case "task_started": {
      const trigger = event.turn_attribution ? event.turn_attribution.turn_trigger : "unknown";
      return { atMs, type: "turn-start", turnId: event.turn_id, trigger };
    }
    case "task_complete": {
      const error = event.error ? { message: event.error.message, info: event.error.codex_error_info } : null;
      const { turn_id: turnId, last_agent_message: reply, duration_ms: durationMs } = event;
      return {
        atMs,
        type: "turn-end",
        turnId,
        error,
        replied: reply !== "",
        endsInQuestion: questionIn(reply) !== null,
        inReply: failureInReply(reply),
        durationMs,
      };
    }
    case "turn_aborted":
      return { atMs, type: "turn-abort" };
    case "token_count": {
      const tokens = Number(fieldsOf(fieldsOf(event.info).total_token_usage).total_tokens) || 0;
      return { atMs, type: "request-end", meter: toMeter(event.rate_limits, atMs), tokens };
    }
    case "user_message":
      return userMessage(event.message, event.client_id, atMs);
    case "item_completed": {
      const { type, client_id: clientId, content, agent_thread_id: id, receiver_thread_ids: ids } = event.item;
      if (type === "CommandExecution") return { atMs, type: "command-end", id: event.item.process_id };
      if (type === "SubAgentActivity" || type === "CollabAgentToolCall")
        return { atMs, type: "subagents", ids: id ? [id] : ids };
      if (type !== "UserMessage") return { atMs, type: type === "ContextCompaction" ? "compacted" : "review-end" };
      return userMessage(content[0]?.text ?? "", clientId, atMs);
    }
    case "context_compacted":
      return { atMs, type: "compacted" };
    case "exited_review_mode":
      return { atMs, type: "review-end" };
    case "thread_goal_updated":
      return { atMs, type: "goal-active" };
    case "thread_settings_applied":
      return { atMs, type: "provider", provider: event.thread_settings.model_provider_id };
  }
}

type Item = v.InferOutput<typeof ItemSchema>;

const TOOL_NAMES: [ToolKind, RegExp][] = [
  ["subagent", /wait_agent$/m],
  ["command", /^(exec_command|write_stdin|shell|shell_command)$/m],
  ["mcp", /^mcp__/m],
];

/** Reads a tool call. In code mode the model calls its tools from a script, so their names are taken from that. */
function toolUseOf({ name, namespace, input, arguments: json }: Item): ToolUse {
  const inScript = name === "exec" ? [...input.matchAll(/\btools\.(\w+)\(/g)].map(([, tool]) => tool) : [];
  const names = [namespace, name, ...inScript].join("\n");
  const planInScript = inScript.includes("update_plan") ? input.split("update_plan(").at(-1) : undefined;
  const plan = name === "update_plan" ? json : planInScript;
  const statuses = plan?.matchAll(/\bstatus["']?\s*:\s*["'](pending|in_progress|completed)["']/g);
  return {
    tool: TOOL_NAMES.find(([, pattern]) => pattern.test(names))?.[0],
    polls: (/(^wait|^write_stdin|wait_agent)$/m.test(names) && !inScript.includes("exec_command")) || undefined,
    plan: statuses && [...statuses].map(([, status = ""]) => status),
  };
}

/** The commands that a tool's result reports as still running, in its heading or in a result that a script prints. */
function runningIn({ output }: Item): { running: string[] } | undefined {
  const running =
    typeof output === "string"
      ? (/^(?:Chunk ID.*\n)?Wall time.*\nProcess running with session ID (\d+)/.exec(output)?.slice(1) ?? [])
      : output.flatMap((part) =>
          [...part.text.matchAll(/"wall_time_seconds":[\d.e-]+,"session_id":(\d+)/g)].map(([, id = ""]) => id),
        );
  return running.length > 0 ? { running } : undefined;
}

function fromItem(item: Item, atMs: number): TranscriptRecord {
  // An output with no call id is a goal's objective or a message from the pipe, not work.
  const callId = item.call_id;
  if (item.type.endsWith("_output"))
    return callId ? { atMs, type: "tool-result", callId, ...runningIn(item) } : { atMs, type: "other" };
  const isCall = item.type.endsWith("_call");
  if (item.role !== "assistant" && item.type !== "reasoning" && !isCall) return { atMs, type: "other" };
  const says = item.role === "assistant" && item.content.some((part) => part.text.trim() !== "");
  // Search `input` too, because in code mode the model calls its tools from a script.
  const endsGoal = item.name === "update_goal" || item.input.includes("update_goal(");
  const call = isCall && callId && { callId, asks: item.name === "request_user_input", ...toolUseOf(item) };
  return { atMs, type: "model-output", endsGoal, blank: !isCall && !says, phase: item.phase, ...call };
}

/** Reads one line of a transcript. Null if it is not a record at all. */
export function parseRecord(line: string): TranscriptRecord | null {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return null;
  }
  if (!v.is(EnvelopeSchema, json)) return null;
  const atMs = Date.parse(json.timestamp);
  if (!(atMs > 0 && atMs < 1e14)) return null;
  if (json.type === "event_msg") {
    const event = v.safeParse(EventSchema, json.payload);
    if (event.success) return fromEvent(event.output, atMs);
  } else if (json.type === "response_item") {
    const item = v.safeParse(ItemSchema, json.payload);
    if (item.success) return fromItem(item.output, atMs);
  } else if (json.type === "turn_context") {
    const model = v.is(ModelSchema, json.payload) ? json.payload.model : undefined;
    return { atMs, type: "turn-context", userApproves: !v.is(AutoReviewSchema, json.payload), model };
  }
  return { atMs, type: "other" };
}

/** How far back `lastTurnRecord` looks. A turn's last record holds its final reply, and little comes after it. */
export const END_BYTES = 256 * 1024;

function turnRecordIn(line: string): TranscriptRecord | null {
  const record = /"(task_started|task_complete|turn_aborted)"/.test(line) ? parseRecord(line) : null;
  return record && ["turn-start", "turn-end", "turn-abort"].includes(record.type) ? record : null;
}

/** The last record that starts or ends a turn. With none near the transcript's end, a long turn is open. */
export const lastTurnRecord = (path: string): TranscriptRecord | undefined =>
  unlessMissing(() => findLastLine(path, turnRecordIn, END_BYTES), null) ?? undefined;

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
