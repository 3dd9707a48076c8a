// Finds the prompts, replies and edits in a Claude Code transcript.
import * as v from "valibot";
import { type ActivityReader, BlocksTextSchema, lineParser } from "../../../runtime/activity.ts";
import { transcriptPathOf } from "../../../store/runs.ts";
import { parseEntry } from "./entries.ts";

/** Claude Code writes errors and padding as replies of a model named `<synthetic>`. */
const ReplySchema = v.object({
  type: v.literal("assistant"),
  isSidechain: v.optional(v.literal(false)),
  message: v.object({ model: v.optional(v.pipe(v.string(), v.notValue("<synthetic>"))), content: BlocksTextSchema }),
});

/** The result of `Edit` or `Write`, or of `NotebookEdit`. One that failed has a string there. */
const EditSchema = v.object({
  toolUseResult: v.union([
    v.object({ filePath: v.string(), structuredPatch: v.array(v.unknown()) }),
    v.object({ notebook_path: v.string(), error: v.optional(v.literal("")) }),
  ]),
});

const text = v.optional(v.string());
const CallsSchema = v.object({
  message: v.object({
    content: v.array(v.object({ id: text, tool_use_id: text, name: text, input: v.optional(v.unknown()) })),
  }),
});

export const CLAUDE_ACTIVITY: ActivityReader = {
  transcriptOf: transcriptPathOf,
  promptAtMs(line) {
    const entry = /"(origin|turnOrigin)"/.test(line) ? parseEntry(line) : null;
    return entry?.type === "prompt" ? entry.atMs : undefined;
  },
  reply: lineParser(/"assistant"/, ReplySchema, ({ message }) => message.content),
  calls: lineParser(/"tool_use(_id)?"/, CallsSchema, ({ message }) =>
    message.content.map((block) => ({ ...block, id: block.tool_use_id ?? block.id ?? "" })),
  ),
  editedFiles: lineParser(/structuredPatch"|notebook_path"/, EditSchema, ({ toolUseResult: result }) => [
    "filePath" in result ? result.filePath : result.notebook_path,
  ]),
};
