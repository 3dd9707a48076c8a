// Describes Claude Code to the registry, and reads the titles of its tasks.

import * as v from "valibot";
import { inFolder } from "../../core/terminal-text.ts";
import type { Host } from "../../runtime/host.ts";
import { unlessMissing } from "../../store/files.ts";
import { transcriptPathOf } from "../../store/runs.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { findInLines, firstLines, linesFromEnd } from "../../system/lines.ts";
import { CLAUDE_RUNS } from "./headless/runs.ts";
import { CLAUDE, claudeHome, GUARDED_CLAUDE } from "./info.ts";
import { claudeHasCustomBaseUrl, diagnoseClaude, isGuardActive } from "./installation.ts";
import { presenceOf } from "./presence.ts";
import { differingVariables, reopening, startStandby } from "./reopen/reopener.ts";
import { CLAUDE_ACTIVITY } from "./transcript/look-back.ts";
import { CLAUDE_READER } from "./transcript/reader.ts";

const WINDOW_BYTES = 256 * 1024;

const CustomTitleSchema = v.object({ type: v.literal("custom-title"), customTitle: v.string() });
const AiTitleSchema = v.object({ type: v.literal("ai-title"), aiTitle: v.string() });
const PromptSchema = v.object({
  origin: v.object({ kind: v.literal("human") }),
  message: v.object({ content: v.string() }),
});
/**
 * The record of a queued prompt. `claude -p` queues its prompt, and this has it as it was typed, even for a slash command.
 */
const QueuedSchema = v.object({ operation: v.literal("enqueue"), content: v.string() });

function titleIn(path: string): string | undefined {
  const head = firstLines(path, WINDOW_BYTES);
  const newestFirst = [...linesFromEnd(path, WINDOW_BYTES), ...head.toReversed()];
  return (
    findInLines(newestFirst, '"custom-title"', CustomTitleSchema)?.customTitle ||
    findInLines(newestFirst, '"ai-title"', AiTitleSchema)?.aiTitle ||
    findInLines(head, '"human"', PromptSchema)?.message.content ||
    findInLines(head, '"enqueue"', QueuedSchema)?.content
  );
}

/** Each session's name from `/rename`, or the title that Claude Code gave it, or else its first prompt. */
export function readTitles(records: TaskRecord[]): Map<string, string> {
  return new Map(
    records.map((record) => {
      const path = transcriptPathOf(record);
      return [record.id, (path && unlessMissing(() => titleIn(path), "")) || ""];
    }),
  );
}

/** Claude Code. */
export const CLAUDE_HOST: Host = {
  ...CLAUDE,
  titles: readTitles,
  activity: CLAUDE_ACTIVITY,
  reopening,
  differingVariables,
  startStandby,
  openCommand: ({ id, cwd }) => inFolder(cwd, `claude --resume ${id}`, process.platform === "win32"),
  presence: (record) => presenceOf(record).catch(() => "unknown"),
  diagnose: (_, language) => diagnoseClaude(language),
  home: { variable: "CLAUDE_CONFIG_DIR", path: claudeHome },
  usesRelay: claudeHasCustomBaseUrl,
  // No reading is kept with a task, because the modules put every reply's meter in the quota store.
  quota: { readingsIn: () => [] },
  guard: { ...GUARDED_CLAUDE, isActive: isGuardActive },
  run: CLAUDE_RUNS,
  transcript: CLAUDE_READER,
};
