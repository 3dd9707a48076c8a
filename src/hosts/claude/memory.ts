import * as v from "valibot";
import { FALSE_ENDINGS } from "../../core/failure.ts";
import type { PolicyState } from "../../core/policy/state.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { EndReasonSchema } from "./inbox-messages.ts";
import { BackgroundSchema, LaunchSchema } from "./reopen/launch.ts";
import type { Entry } from "./transcript/entries.ts";
import { ModelActivitySchema } from "./transcript/model-wait.ts";

export const ClaudeMemorySchema = v.object({
  version: v.literal(1),
  transcriptPath: v.string(),
  /** How much of the transcript the policy has been told of. */
  readBytes: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** One reply is written as several records. */
  replyId: v.nullable(v.string()),
  failedAtMs: v.number(),
  /** The time of the last failure that armed a wait. A queued message can end the wait before the module hears of it. */
  armedForMs: v.optional(v.number()),
  /** The reset that Claude Code has said that it waits for itself. */
  builtInResetAtMs: v.optional(v.number()),
  /** The open turn's last reply was empty. */
  emptyReply: v.optional(v.boolean()),
  /** What is wrong with the open turn's last reply, if the turn ends with it. */
  falseEnding: v.optional(v.picklist(FALSE_ENDINGS)),
  /** What the open turn's records show of its model and its tool calls. */
  model: v.optional(ModelActivitySchema),
  /** The last prompt came from `claude -p` or the Agent SDK. */
  headless: v.optional(v.boolean()),
  /**
   * Who may continue the task. From a usage limit to the user's next message the claim is `shared`: Claude Code's own
   * continuation needs it as ours does. Once the user has cancelled either wait, both are `barred`.
   */
  standing: v.picklist(["free", "shared", "barred"]),
  /** The conversation was closed, cleared or rewound then. The message about that can come ahead of a failure's record. */
  ended: v.optional(v.object({ reason: EndReasonSchema, atMs: v.number(), terminalLost: v.optional(v.boolean()) })),
  /** What the conversation's Claude Code was started with. */
  launch: v.optional(LaunchSchema),
  background: v.optional(BackgroundSchema),
});

/** What we store with a Claude Code task, beside the policy's state. */
export type ClaudeMemory = v.InferOutput<typeof ClaudeMemorySchema>;

/** A task's stored state, or null if it has none that can be read. */
export const claudeMemoryOf = ({ adapter }: TaskRecord): ClaudeMemory | null =>
  v.is(ClaudeMemorySchema, adapter) ? adapter : null;

/** The state of a task that has not been watched before. */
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
  // A background job's notice can run into the same limit, and that does not undo the user's cancel.
  return entry.type === "reply" || (entry.type === "prompt" && entry.by === "queue") ? "free" : "barred";
}
