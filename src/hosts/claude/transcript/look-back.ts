// Reads back from a transcript's end to find how the last work ended, without reading what can be hundreds of megabytes.
// That includes its subagents' transcripts, because a parent can reply as if all were well after one has died.

import { join } from "node:path";
import * as v from "valibot";
import type { Failure, FalseEnding } from "../../../core/failure.ts";
import { failureAmongSubagents, falseEnding, type SubagentRun } from "../../../core/failures/endings.ts";
import { type ActivityReader, BlocksTextSchema, lineParser } from "../../../runtime/activity.ts";
import { listDir, statOf, unlessMissing } from "../../../store/files.ts";
import { transcriptPathOf } from "../../../store/runs.ts";
import { findLastLine, firstLines, LineReader, liveSize, offsetBefore } from "../../../system/lines.ts";
import { subagentsDir } from "../info.ts";
import { type Entry, parseEntry, parseSubagentEntry } from "./entries.ts";

/** How much of a subagent's transcript is read: enough for an error record or a final reply, and the records around it. */
const END_BYTES = 64 * 1024;
/** How many subagents are looked at. A long conversation has hundreds, and only the latest can belong to the last prompt. */
const MOST_SUBAGENTS = 32;

const TimeSchema = v.pipe(v.string(), v.parseJson(), v.object({ timestamp: v.string() }));

function latestSubagents(transcript: string): { path: string; writtenAtMs: number }[] {
  const dir = subagentsDir(transcript);
  return listDir(dir)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ path: join(dir, name), writtenAtMs: statOf(join(dir, name))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.writtenAtMs - a.writtenAtMs)
    .slice(0, MOST_SUBAGENTS);
}

/** The earliest last sign of life among the subagents that wait on their models, and have been at work since `sinceMs`. */
export function earliestSubagentSignAtMs(transcript: string, sinceMs = 0): number | undefined {
  const signs = latestSubagents(transcript).flatMap(({ path, writtenAtMs }) => {
    if (writtenAtMs < sinceMs) return [];
    const last = findLastLine(
      path,
      (line) => [parseSubagentEntry(line)].find((entry) => entry?.type !== "request-retry") ?? null,
      END_BYTES,
    );
    // A subagent that has had no reply yet has no entry, because its prompt names no origin.
    if (!last) return writtenAtMs;
    return ["tool-results", "thinking", "prompt", "compacted"].includes(last.type) ? last.atMs : [];
  });
  return signs.length > 0 ? Math.min(...signs) : undefined;
}

/** A subagent's run. Null while it is at work. */
function runIn(path: string): SubagentRun | null {
  const last = findLastLine(path, parseSubagentEntry, END_BYTES);
  if (!last || !(last.type === "failure" || (last.type === "reply" && (last.final || last.mayBeFinal)))) return null;
  const first = v.safeParse(TimeSchema, firstLines(path, END_BYTES)[0]);
  const startedAtMs = first.success ? Date.parse(first.output.timestamp) : last.atMs;
  return { startedAtMs, endedAtMs: last.atMs, failure: last.type === "failure" ? last.failure : null };
}

/** When a piece of work was asked for, and when the model got its last input before its final reply. */
export interface Work {
  promptedAtMs: number;
  lastRequestAtMs: number;
}

/**
 * The failure of work that ended with a subagent's part undone. There is none yet while the parent has not heard how each
 * of them ended, since that news starts another turn. `workOf` is costly, and is asked only when a subagent has died.
 */
export function failureOfSubagents(transcript: string, workOf: () => Work): Failure | null {
  const latest = latestSubagents(transcript).map(({ path, writtenAtMs }) => ({ run: runIn(path), writtenAtMs }));
  if (!failureAmongSubagents(latest.flatMap(({ run }) => run ?? []))) return null;
  const { promptedAtMs, lastRequestAtMs } = workOf();
  const runs = latest
    .filter(({ run, writtenAtMs }) => (run?.endedAtMs ?? writtenAtMs) >= promptedAtMs)
    .map(({ run }) => run);
  const ended = runs.flatMap((run) => (run && run.endedAtMs <= lastRequestAtMs ? run : []));
  return ended.length === runs.length ? failureAmongSubagents(ended) : null;
}

const beginsWork = (entry: Entry | null): entry is Extract<Entry, { type: "prompt" }> =>
  entry?.type === "prompt" && (entry.by !== "host" || !!entry.headless);

/** The work that a reply at `replyAtMs` ends. A prompt that Claude Code sends itself begins no new work. */
function workEndedAt(path: string, replyAtMs: number): Work {
  const promptTimeOf = (line: string): number | undefined => [parseEntry(line)].find(beginsWork)?.atMs;
  const work = { promptedAtMs: 0, lastRequestAtMs: 0 };
  for (const { text } of new LineReader(path, offsetBefore(path, replyAtMs, promptTimeOf)).read()) {
    const entry = parseEntry(text ?? "");
    if (entry && entry.atMs > replyAtMs) break;
    if (entry?.type === "prompt" || entry?.type === "tool-results") work.lastRequestAtMs = entry.atMs;
    if (beginsWork(entry)) work.promptedAtMs = entry.atMs;
  }
  return work;
}

/** The failure of a turn that ends at `atMs`, if it leaves a subagent's work undone. */
export const subagentFailureAt = (path: string, atMs: number): Failure | null =>
  failureOfSubagents(path, () => workEndedAt(path, atMs));

/** The failure of a turn that ends at `atMs` with no reply marked final. `cause` is what is wrong with its last reply's text. */
export const failureAtEnd = (path: string, atMs: number, cause: FalseEnding | undefined): Failure | null =>
  cause ? falseEnding(cause) : subagentFailureAt(path, atMs);

/** Reads one line of the transcript at `path`. A final reply that leaves a subagent's work undone is a failure. */
export function entryOf(path: string, line: string): Entry | null {
  const entry = parseEntry(line);
  if (entry?.type !== "reply" || !entry.final) return entry;
  const { id, atMs } = entry;
  const failure = subagentFailureAt(path, atMs);
  return failure ? { type: "failure", id, atMs, failure } : entry;
}

/** The entries from an offset on, each with its line's start and end. Nothing, if there is no transcript yet. */
export function* entriesFrom(
  path: string,
  offset: number,
): Generator<{ entry: Entry | null; start: number; end: number }> {
  if (sizeOf(path) === 0) return;
  for (const { text, start, end } of new LineReader(path, offset).read()) {
    yield { entry: text === null ? null : entryOf(path, text), start, end };
  }
}

/** A transcript's size. Claude Code creates the file only with the first prompt. */
export const sizeOf = (path: string): number => unlessMissing(() => liveSize(path), 0);

const workTimeOf = (entry: Entry | null): number | undefined =>
  entry?.type === "prompt" || entry?.type === "reply" ? entry.atMs : undefined;

/** The offset of the last prompt or reply before a time. What the task was doing then can be told from there on. */
export function lastWorkOffset(path: string, beforeMs: number): number {
  if (sizeOf(path) === 0) return 0;
  let offset = offsetBefore(path, beforeMs, (line) => workTimeOf(parseEntry(line)));
  for (const { entry, start } of entriesFrom(path, offset)) {
    if (entry && entry.atMs >= beforeMs) break;
    if (workTimeOf(entry) !== undefined) offset = start;
  }
  return offset;
}

/** What has come of the last prompt or reply: how its turn ended, and any compaction since. */
export function lastEntries(path: string): Entry[] {
  return [...entriesFrom(path, lastWorkOffset(path, Number.POSITIVE_INFINITY))].flatMap(({ entry }) => entry ?? []);
}

/** Whether the conversation's last turn failed, or was left with an empty or a false reply. */
export const endsInFailure = (path: string): boolean =>
  lastEntries(path).some((entry) =>
    entry.type === "reply" ? entry.falseEnding : entry.type === "failure" || entry.type === "empty-reply",
  );

// Finds the prompts, replies and edits in a Claude Code transcript.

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
