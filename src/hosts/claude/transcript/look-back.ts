// Reads a transcript from its end, since a long task's runs to hundreds of megabytes.

import { unlessMissing } from "../../../store/files.ts";
import { LineReader, liveSize } from "../../../system/lines.ts";
import { offsetBefore } from "../../../system/offset-before.ts";
import { type Entry, parseEntry } from "./entries.ts";

/** The entries from an offset on, each with its line's start and end. Nothing, if there is no transcript yet. */
export function* entriesFrom(
  path: string,
  offset: number,
): Generator<{ entry: Entry | null; start: number; end: number }> {
  if (sizeOf(path) === 0) return;
  for (const { text, start, end } of new LineReader(path, offset).read()) {
    yield { entry: text === null ? null : parseEntry(text), start, end };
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

/** Whether the conversation's last turn failed, or was left with an empty reply. */
export const endsInFailure = (path: string): boolean =>
  lastEntries(path).some(({ type }) => type === "failure" || type === "empty-reply");
