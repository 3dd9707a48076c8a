// A slash command or a skill can set a model and tools. They hold for its own turn only, so a continuation loses them.
import * as v from "valibot";
import { findInLines, LineReader, offsetBefore } from "../../../system/lines.ts";
import { parseEntry } from "./entries.ts";
import { lenient } from "./failure.ts";

const CommandSchema = v.object({
  isSidechain: v.optional(v.literal(false)),
  attachment: v.object({
    type: v.literal("command_permissions"),
    model: lenient(v.string()),
    allowedTools: v.optional(v.array(v.string()), []),
    disallowedTools: v.optional(v.array(v.string()), []),
  }),
});

/** What a command sets for its turn, if this line is the record of that. */
export const commandSettingsIn = (line: string): v.InferOutput<typeof CommandSchema>["attachment"] | undefined =>
  findInLines([line], '"command_permissions"', CommandSchema)?.attachment;

/** A turn can be hundreds of megabytes long, so only a line that names an origin, as each prompt does, is parsed. */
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
