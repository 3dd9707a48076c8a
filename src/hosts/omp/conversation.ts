// Reads the conversation that omp has open: its id, its last message, and whether it has moved on from a failure.

import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import * as v from "valibot";
import type { HostEvent } from "../../core/policy/events.ts";
import type { PolicyState } from "../../core/policy/state.ts";
import { type ActivityReader, BlocksTextSchema, lineParser } from "../../runtime/activity.ts";
import { listDir } from "../../store/files.ts";
import { homeDir } from "../../store/paths.ts";
import type { SessionManager } from "./api.ts";

/** A message of the conversation, less its content. */
export const OmpMessageSchema = v.object({
  role: v.string(),
  timestamp: v.optional(v.number()),
  provider: v.optional(v.string()),
  stopReason: v.optional(v.string()),
  errorStatus: v.nullish(v.number()),
  errorMessage: v.optional(v.string()),
});
export type OmpMessage = v.InferOutput<typeof OmpMessageSchema>;

const EntrySchema = v.object({
  type: v.string(),
  parentId: v.nullish(v.string()),
  message: v.optional(OmpMessageSchema),
});

/** A task's id: omp's session id, which users can give by its prefix, and a hash of the folder. */
export function taskIdOf(session: SessionManager, platform: string = process.platform): string {
  const folder = resolve(session.getCwd());
  // Ignore the folder's case on Windows, which spells it however the user typed it.
  const hash = createHash("sha256").update(platform === "win32" ? folder.toLowerCase() : folder);
  return `${session.getSessionId()}-${hash.digest("hex").slice(0, 8)}`;
}

/** omp's own id for a task's session. */
export const sessionIdOf = (taskId: string): string => taskId.slice(0, taskId.lastIndexOf("-"));

/**
 * The id of a failed turn: the time of its last message, which is stored with the session. omp's turns have no id of their
 * own.
 */
export const turnIdOf = ({ timestamp }: OmpMessage): string => `reply-${timestamp}`;

/** The conversation's last prompt or reply, or why there is none. */
function findLast(session: SessionManager): OmpMessage | "session-ended" | "edited" {
  for (let entry = session.getLeafEntry(); v.is(EntrySchema, entry); entry = session.getEntry(entry.parentId ?? "")) {
    // Take a reset boundary for `/clear`, which fires no event and leaves nothing else.
    if (entry.type === "reset_boundary") return "session-ended";
    if (entry.message?.role === "assistant" || entry.message?.role === "user") return entry.message;
  }
  return "edited";
}

/** The conversation's last prompt or reply. */
export function lastMessage(session: SessionManager): OmpMessage | null {
  const last = findLast(session);
  return typeof last === "string" ? null : last;
}

/** The fact that the conversation no longer ends in the failed turn. Empty if it still does. */
export function movedOn(session: SessionManager, turnId: string, failure: PolicyState["failure"]): HostEvent[] {
  const last = findLast(session);
  if (last === "session-ended") return [{ type: "closed", cause: last }];
  if (last !== "edited" && turnIdOf(last) === turnId) return [];
  // For a turn that was cut off, compare times instead, since it has no last message to go by.
  if (last !== "edited" && failure?.cause === "cut-off" && (last.timestamp ?? 0) <= failure.atMs) return [];
  // Compare the ids only to choose the words. Either way the wait ends.
  return [{ type: "moved-on", cause: last !== "edited" && turnIdOf(last) > turnId ? "newer-turn" : "edited" }];
}

// Finds the prompts, replies and edits in an omp session file.

/** The path of each of omp's session files, `sessions/<folder>/<time>_<id>.jsonl`, by its id. */
export function sessionFiles(): Map<string | undefined, string> {
  const root = join(process.env.PI_CODING_AGENT_DIR || join(homeDir(), ".omp", "agent"), "sessions");
  return new Map(
    listDir(root).flatMap((folder) =>
      listDir(join(root, folder)).map((name) => [/_(.+)\.jsonl$/.exec(name)?.[1], join(root, folder, name)] as const),
    ),
  );
}

const PromptSchema = v.object({ message: v.object({ role: v.literal("user"), timestamp: v.number() }) });
const ReplySchema = v.object({ message: v.object({ role: v.literal("assistant"), content: BlocksTextSchema }) });

const path = v.optional(v.string());
const isError = v.optional(v.boolean());

/** `write` names its file in `resolvedPath`, and `edit` in `path` or, if it changed several, in `perFileResults`. */
const EditSchema = v.object({
  message: v.object({
    role: v.literal("toolResult"),
    isError,
    details: v.object({
      resolvedPath: path,
      path,
      perFileResults: v.optional(v.array(v.object({ path, isError }))),
    }),
  }),
});

const text = v.optional(v.string());
const CallsSchema = v.object({
  message: v.object({
    toolCallId: text,
    content: v.array(v.object({ id: v.optional(v.string(), ""), name: text, arguments: v.optional(v.unknown()) })),
  }),
});

export const OMP_ACTIVITY: ActivityReader = {
  transcriptOf: ({ id }) => sessionFiles().get(sessionIdOf(id)),
  promptAtMs: lineParser(/"role":"user"/, PromptSchema, ({ message }) => message.timestamp),
  reply: lineParser(/"role":"assistant"/, ReplySchema, ({ message }) => message.content),
  calls: lineParser(/"toolCall(Id)?"/, CallsSchema, ({ message: { toolCallId, content } }) =>
    toolCallId ? [{ id: toolCallId }] : content.map((block) => ({ ...block, input: block.arguments })),
  ),
  editedFiles: lineParser(/"toolName":"(write|edit|apply_patch)"/, EditSchema, ({ message: { details, isError } }) =>
    (details.perFileResults ?? [{ path: details.resolvedPath ?? details.path, isError }]).flatMap(
      (file) => (!file.isError && file.path) || [],
    ),
  ),
};
