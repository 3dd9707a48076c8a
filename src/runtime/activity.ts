// Reads what an agent has said and edited since the user's last prompt, from the end of the task's transcript. This is
// users' text: it is read when it is to be shown, and nothing of ours stores or logs it.

import * as v from "valibot";
import { plainLines } from "../core/terminal-text.ts";
import { SECOND_MS } from "../core/time.ts";
import type { HostInfo } from "../store/paths.ts";
import type { TaskRecord } from "../store/tasks.ts";
import { errorCode } from "../system/errors.ts";
import { linesFromEnd, liveSize } from "../system/lines.ts";

/** How far back the last reply and the edits are looked for. A transcript can have hundreds of megabytes. */
const REPLY_BYTES = 4 * 1024 * 1024;
const EDITS_BYTES = 16 * 1024 * 1024;
const MAX_REPLY_LENGTH = 4000;
/** An agent can tell us of a prompt this long before it records it. */
const RECORDING_MS = 2 * SECOND_MS;

/** How one agent's transcript records its work. All but the first return undefined for a line of any other kind. */
export interface ActivityReader {
  transcriptOf(record: TaskRecord): string | undefined;
  /** The time of a prompt. */
  promptAtMs(line: string): number | undefined;
  /** The text of a message from the model. */
  reply(line: string): string | undefined;
  /** The files that an edit tool has changed. */
  editedFiles(line: string): string[] | undefined;
  /** The tool calls that the model makes, or that get their results. */
  calls(line: string): ToolCall[] | undefined;
}

/** A tool call. With no `name` it is the result of one. */
interface ToolCall {
  id: string;
  name?: string | undefined;
  input?: unknown;
}

/** Makes a member of an `ActivityReader`. Only a line that matches `marker` is parsed, since parsing is the slow part. */
export function lineParser<Line, Result>(
  marker: RegExp,
  schema: v.GenericSchema<unknown, Line>,
  pick: (line: Line) => Result,
): (line: string) => Result | undefined {
  const json = v.pipe(v.string(), v.parseJson(), schema);
  return (line) => {
    const parsed = marker.test(line) ? v.safeParse(json, line) : undefined;
    return parsed?.success ? pick(parsed.output) : undefined;
  };
}

/** A message's blocks, as the text that they hold. */
export const BlocksTextSchema = v.pipe(
  v.array(v.object({ text: v.nullish(v.string(), "") })),
  v.transform((blocks) => blocks.map(({ text }) => text).join("")),
);

/** The part of a host that these readers need. */
type ActivityHost = HostInfo & { activity?: ActivityReader | undefined };

/**
 * Calls `visit` on the lines since the user's last prompt, newest first, until it returns true. Returns false if some of
 * those lines are further back than `maxBytes`, or cannot be read.
 */
function visitWork(
  { activity }: ActivityHost,
  record: TaskRecord,
  maxBytes: number,
  visit: (line: string, reader: ActivityReader) => boolean,
): boolean {
  const { work, continuations = 0 } = record.policy;
  let prompts = 0;
  // Our continuations are prompts too. An earlier release stored no `work`, so for its tasks they are counted off.
  const beginsWork = (atMs: number): boolean =>
    work ? atMs <= work.sinceMs + RECORDING_MS : prompts++ >= continuations;
  try {
    const path = activity?.transcriptOf(record);
    if (!activity || !path) return false;
    for (const line of linesFromEnd(path, maxBytes)) {
      const promptAtMs = activity.promptAtMs(line);
      if (promptAtMs === undefined ? visit(line, activity) : beginsWork(promptAtMs)) return true;
    }
    return liveSize(path) <= maxBytes;
  } catch (error) {
    if (errorCode(error)) return false;
    throw error;
  }
}

/** The last `length` characters of a text, with an ellipsis in place of the rest. */
function endOf(text: string, length: number): string {
  const characters = [...text.slice(-2 * length - 2)];
  if (characters.length <= length) return text;
  // Drop the word that the cut falls in, in a language that has spaces.
  const end = characters.slice(2 - length).join("");
  return `… ${end.replace(/^[\x21-\x7e]{0,20}\s+/, "")}`;
}

/** The agent's last words since the user's last prompt, safe to show. Null if it has said nothing. */
export function lastReplyOf(host: ActivityHost, record: TaskRecord): string | null {
  let reply = "";
  visitWork(host, record, REPLY_BYTES, (line, reader) => {
    reply = reader.reply(line)?.trim() ?? "";
    return reply !== "";
  });
  return plainLines(endOf(reply, MAX_REPLY_LENGTH).replaceAll("\r\n", "\n").replaceAll("\t", "  ")) || null;
}

/** The end of a reply on one line. The end is where an agent says what is left, or asks. */
export const replyLine = (reply: string, length: number): string => endOf(reply.replace(/\s+/g, " "), length);

/** The files that the agent's edit tools have changed since the user's last prompt. Unless `complete`, there may be more. */
export function editedFilesOf(host: ActivityHost, record: TaskRecord): { paths: string[]; complete: boolean } {
  const paths = new Set<string>();
  const complete = visitWork(host, record, EDITS_BYTES, (line, reader) => {
    for (const path of reader.editedFiles(line) ?? []) paths.add(path);
    return false;
  });
  return { paths: [...paths], complete };
}

/** What a call's input says that it does: its questions, its command, its script or its file. */
const CallInputSchema = v.union([
  v.pipe(
    v.object({ questions: v.array(v.object({ question: v.string() })) }),
    v.transform(({ questions }) => questions.map(({ question }) => question).join(" ")),
  ),
  ...["cmd", "command", "file_path", "path", "url"].map((field) =>
    v.pipe(
      v.object({ [field]: v.union([v.string(), v.array(v.string())]) }),
      v.transform((input) => [input[field]].flat().join(" ")),
    ),
  ),
  v.string(),
]);

/** The tool calls since the user's last prompt that have no result, oldest first, each as its name and what it does. */
export function waitingCallsOf(host: ActivityHost, record: TaskRecord): string[] {
  const answered = new Set<string>();
  const waiting: string[] = [];
  visitWork(host, record, REPLY_BYTES, (line, reader) => {
    for (const { id, name, input } of reader.calls(line)?.reverse() ?? []) {
      if (!name) answered.add(id);
      if (answered.has(id)) continue;
      const what = v.safeParse(CallInputSchema, input);
      waiting.unshift(what.success ? `${name}: ${what.output}` : `${name}`);
    }
    return false;
  });
  return waiting;
}
