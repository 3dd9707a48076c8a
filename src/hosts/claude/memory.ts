// What is stored for a Claude Code task: the messages in its inbox, and the session's memory.

import * as v from "valibot";
import { FALSE_ENDINGS } from "../../core/failure.ts";
import { isRevivable, type PolicyState, pendingWait, TOOL_KINDS } from "../../core/policy/state.ts";
import { post } from "../../store/inbox.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord, type TaskRecord } from "../../store/tasks.ts";
import { CLAUDE } from "./info.ts";
import { BackgroundSchema, LaunchSchema } from "./reopen/launch.ts";
import type { Entry } from "./transcript/entries.ts";
import { endsInFailure } from "./transcript/look-back.ts";

/** The ways in which the user can end a conversation during a wait. */
export const EndReasonSchema = v.picklist(["session-ended", "plugin-off", "edited"]);
export type EndReason = v.InferOutput<typeof EndReasonSchema>;

/** The prompt hook's message that the user has gone on. The hook runs before the prompt is in the transcript. */
export const PromptedSchema = v.object({ type: v.literal("prompted") });

/** The message, from the SessionEnd hook or the module, that the conversation has ended. */
export const EndedSchema = v.object({
  type: v.literal("ended"),
  reason: EndReasonSchema,
  atMs: v.number(),
  /** A signal ended Claude Code, and not `/exit` or `/clear`. */
  terminalLost: v.optional(v.boolean()),
});

/** Tells a task's watcher, present or still starting, that every failure so far is to be left alone. */
export const postEnded = (dir: string, reason: EndReason, terminalLost?: boolean): void =>
  void post(dir, { type: "ended", reason, terminalLost });

/** The message from `refusePrompt` that our continuation of this failed turn was dropped. */
export const DroppedSchema = v.object({
  type: v.literal("dropped"),
  turnId: v.string(),
  /** The cause was not a pause, but that the reopened conversation has another permission mode. */
  modeChanged: v.optional(v.boolean()),
});

/** The module's message that it has ended the stalled turn, as the watcher asked. */
export const InterruptedSchema = v.object({ type: v.literal("interrupted") });

const ModelActivitySchema = v.object({
  /** The time of the last record that shows the turn getting on. */
  signAtMs: v.number(),
  /** The tool calls that have no result yet. A subagent is one of them. */
  openCalls: v.array(v.string()),
  /** What each of those calls is. */
  tools: v.optional(v.record(v.string(), v.picklist(TOOL_KINDS))),
  /** Claude Code sends no request before this. */
  pausedUntilMs: v.optional(v.number()),
});
export type ModelActivity = v.InferOutput<typeof ModelActivitySchema>;

export const ClaudeMemorySchema = v.object({
  version: v.literal(1),
  transcriptPath: v.string(),
  /** How much of the transcript the policy has been told of. */
  readBytes: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** The id of the last reply. One reply is written as several records, which share it. */
  replyId: v.nullable(v.string()),
  failedAtMs: v.number(),
  /** The time of the last failure that armed a wait. A queued message can end the wait before the module hears of it. */
  armedForMs: v.optional(v.number()),
  /** The reset that Claude Code has said that it waits for itself. */
  builtInResetAtMs: v.optional(v.number()),
  /** The open turn's last reply was empty. */
  emptyReply: v.optional(v.boolean()),
  /** No reply has followed the open turn's last tool result. */
  endsOnTool: v.optional(v.boolean()),
  /** What is wrong with the open turn's last reply, if the turn ends with it. */
  falseEnding: v.optional(v.picklist(FALSE_ENDINGS)),
  /** The open turn's last reply ends in a question. */
  asks: v.optional(v.boolean()),
  /** The last turn ended while a subagent ran in the background. */
  leftSubagent: v.optional(v.boolean()),
  /** What the open turn's records show of its model and its tool calls. */
  model: v.optional(ModelActivitySchema),
  /** The last prompt came from `claude -p` or the Agent SDK. */
  headless: v.optional(v.boolean()),
  /**
   * Who may continue the task. From a usage limit to the user's next message the claim is `shared`: Claude Code's own
   * continuation needs it as ours does. Once the user has cancelled either wait, both are `barred`.
   */
  standing: v.picklist(["free", "shared", "barred"]),
  /**
   * When and how the conversation was closed, cleared or rewound. It is kept, because that message can come ahead of a
   * failure's record.
   */
  ended: v.optional(v.object({ reason: EndReasonSchema, atMs: v.number(), terminalLost: v.optional(v.boolean()) })),
  /** What the conversation's Claude Code was started with. */
  launch: v.optional(LaunchSchema),
  background: v.optional(BackgroundSchema),
});

/** What we store with a Claude Code task, beside the policy's state. */
export type ClaudeMemory = v.InferOutput<typeof ClaudeMemorySchema>;

/** A task's stored memory, or null if it has none that can be read. */
export const claudeMemoryOf = ({ adapter }: TaskRecord): ClaudeMemory | null =>
  v.is(ClaudeMemorySchema, adapter) ? adapter : null;

/** The memory of a task that has not been watched before. */
export const newClaudeMemory = (transcriptPath: string): ClaudeMemory => ({
  version: 1,
  transcriptPath,
  readBytes: 0,
  replyId: null,
  failedAtMs: 0,
  standing: "free",
});

/** Whether the user has cancelled the wait for the task's last failure. */
export const isCancelled = ({ phase, failure }: PolicyState): boolean =>
  phase.type === "idle" && failure?.endedBy === "cancelled";

/** Who may continue the task after one more entry of the transcript. */
export function standingAfter(before: ClaudeMemory["standing"], entry: Entry): ClaudeMemory["standing"] {
  if (entry.type === "built-in-cancelled") return "barred";
  if (entry.type === "prompt" && entry.by === "user") return "free";
  if (before !== "barred") return entry.type === "failure" && entry.failure.type === "usage-limit" ? "shared" : before;
  if (entry.type === "built-in-chosen") return "shared";
  // Stay barred until the model replies or a queued message starts. A background job's notice can meet the same limit, and
  // that does not undo the user's cancel.
  return entry.type === "reply" || (entry.type === "prompt" && entry.by === "queue") ? "free" : "barred";
}

/** A task's state on disk, if it has one. */
export const storedState = (id: string): PolicyState | undefined => readTaskRecord(taskDir(CLAUDE, id))?.policy;

/** Whether a task has a wait on disk, or a failure that `retry` could continue, even one that we never saw happen. */
export function needsWatcher(id: string, transcriptPath?: string): boolean {
  const state = storedState(id);
  if (state && (pendingWait(state) || isRevivable(state))) return true;
  return !!transcriptPath && endsInFailure(transcriptPath);
}
