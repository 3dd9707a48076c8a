// Finds the titles of Codex's tasks.

import { join } from "node:path";
import * as v from "valibot";
import { unlessMissing } from "../../store/files.ts";
import { transcriptPathOf } from "../../store/runs.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { findInLines, firstLines, linesFromEnd } from "../../system/lines.ts";
import { codexHome } from "./info.ts";
import { parseRecord } from "./transcript/records.ts";

/** How much of the end of Codex's index is read: about 7,000 names. */
const INDEX_BYTES = 1024 * 1024;
/** How much of a transcript is searched for the first prompt, which comes after Codex's instructions. */
const HEAD_BYTES = 256 * 1024;

const PromptSchema = v.object({
  payload: v.union([
    v.pipe(
      v.object({ message: v.string() }),
      v.transform(({ message }) => message),
    ),
    v.pipe(
      v.object({ item: v.object({ content: v.array(v.object({ text: v.optional(v.string(), "") })) }) }),
      v.transform(({ item }) => item.content.map(({ text }) => text).join(" ")),
    ),
  ]),
});

function firstPrompt(record: TaskRecord): string | undefined {
  const path = transcriptPathOf(record);
  const lines = path ? unlessMissing(() => firstLines(path, HEAD_BYTES), []) : [];
  const line = lines.find((each) => parseRecord(each)?.type === "user-message");
  // Keep only what follows the heading, because Desktop and the editors put attached files ahead of the user's text.
  return findInLines(line ? [line] : [], "", PromptSchema)
    ?.payload.split("## My request for Codex:")
    .at(-1);
}

/** Each task's name in Codex's index, where the last entry counts, or else its first prompt. */
export function readTitles(records: TaskRecord[]): Map<string, string> {
  const index = unlessMissing(() => [...linesFromEnd(join(codexHome(), "session_index.jsonl"), INDEX_BYTES)], []);
  const nameOf = (id: string): string | undefined =>
    findInLines(index, id, v.object({ id: v.literal(id), thread_name: v.string() }))?.thread_name;
  return new Map(records.map((record) => [record.id, nameOf(record.id) || firstPrompt(record) || ""]));
}
