// Finds the prompts, replies and edits in an omp session file.
import { join } from "node:path";
import * as v from "valibot";
import { type ActivityReader, BlocksTextSchema, lineParser } from "../../runtime/activity.ts";
import { listDir } from "../../store/files.ts";
import { homeDir } from "../../store/paths.ts";
import { sessionIdOf } from "./conversation.ts";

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
