// Finds a task's transcript among Codex's session files.

import { join } from "node:path";
import { type Fields, fieldsOf } from "../../../core/fields.ts";
import type { UsageWindow } from "../../../core/quota.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { listDir, unlessMissing } from "../../../store/files.ts";
import { readWindow } from "../../../system/lines.ts";
import { codexHome } from "../info.ts";

// rollout-<time>-<task id>.jsonl, or after an edit rollout-<time>-<task id>_<other id>.jsonl
const ROLLOUT = /^rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-([^_]+)(?:_.+)?\.jsonl$/;

const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";

function* newestFirst(dir: string, depth: number): Generator<[dir: string, name: string]> {
  for (const name of listDir(dir).sort().reverse()) {
    if (depth === 0) yield [dir, name];
    else yield* newestFirst(join(dir, name), depth - 1);
  }
}

/** The current transcript of each of these tasks that has one. */
export function findTranscripts(ids: string[]): Map<string, string> {
  const found = new Map<string, string>();
  if (ids.length === 0) return found;
  for (const [dir, name] of newestFirst(join(codexHome(), "sessions"), 3)) {
    const id = ROLLOUT.exec(name)?.[1];
    if (id && ids.includes(id) && !found.has(id)) found.set(id, join(dir, name));
    if (found.size === ids.length) break;
  }
  return found;
}

/** Whether a task has no transcript left, not even in Codex's archive, from which the user could bring it back. */
export const isDeleted = (id: string): boolean =>
  !listDir(join(codexHome(), "archived_sessions")).some((name) => name.includes(id)) && !findTranscripts([id]).has(id);

/** Whether a file's name shows it to be the transcript of another task than `id`. */
export const isOthersTranscript = (path: string, id: string): boolean =>
  (ROLLOUT.exec(fileName(path))?.[1] ?? id) !== id;

/** Whether two paths are one transcript. Windows spells a path in more ways than one, but the file's name is unique. */
export function isSameTranscript(a: string, b: string): boolean {
  return fileName(a) === fileName(b);
}

// Reads single facts from a transcript's start or end, without a schema library, which the hooks cannot afford to load.

const WINDOW_BYTES = 256 * 1024;
const NEWLINE = 0x0a;

function parseFields(bytes: Buffer): Fields {
  try {
    return fieldsOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return {};
  }
}

/** The end of a transcript, and the transcript's size. */
export const readTail = (path: string): { bytes: Buffer; size: number } =>
  readWindow(path, Number.POSITIVE_INFINITY, WINDOW_BYTES);

/** The `event_msg` records of one type in a tail, newest first. `start` is where the line begins in the tail. */
export function* eventsFromEnd(
  tail: Buffer,
  type: string,
): Generator<{ start: number; timestamp: unknown; payload: Fields }> {
  for (let at = tail.lastIndexOf(`"${type}"`); at !== -1; ) {
    const start = tail.lastIndexOf(NEWLINE, at) + 1;
    const end = tail.indexOf(NEWLINE, at);
    const record = end === -1 ? {} : parseFields(tail.subarray(start, end));
    const payload = fieldsOf(record.payload);
    if (record.type === "event_msg" && payload.type === type) yield { start, timestamp: record.timestamp, payload };
    at = start === 0 ? -1 : tail.lastIndexOf(`"${type}"`, start - 1);
  }
}

/** What a transcript's first line says about its task. */
interface SessionMeta {
  /** False for subagents and `codex exec` runs. */
  interactive: boolean;
  originator: string;
  provider: string;
  cwd: string;
  version: string;
}

/** Reads a transcript's first line. If that is damaged, the task counts as an interactive one of unknown origin. */
export function readSessionMeta(path: string): SessionMeta {
  const { bytes } = readWindow(path, WINDOW_BYTES, WINDOW_BYTES);
  const payload = fieldsOf(parseFields(bytes.subarray(0, bytes.indexOf(NEWLINE))).payload);
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return {
    interactive: payload.source !== "exec" && !("subagent" in fieldsOf(payload.source)),
    originator: text(payload.originator),
    provider: text(payload.model_provider),
    cwd: text(payload.cwd),
    version: text(payload.cli_version),
  };
}

/** The triggers of the turns that start with no prompt of the user's. */
const PROMPTLESS = /^(goal|auto_continue|app_tool_send_message|capacity_retry_\w+|resume_interrupted_task)$/;

/**
 * Whether a hook's prompt was typed into a running turn, rather than opening it. The hook's input does not say. A turn's
 * own prompt meets the hook straight after the turn's `turn_context` and any compaction, so a record since those
 * shows a turn at work.
 */
export function isSteered(tail: Buffer, turnId: string): boolean {
  const [started] = eventsFromEnd(tail, "task_started");
  if (started && started.payload.turn_id !== turnId) return false;
  if (PROMPTLESS.test(String(fieldsOf(started?.payload.turn_attribution).turn_trigger))) return true;
  const setUpAt = tail.lastIndexOf('"type":"turn_context"');
  // The turn has not been set up if the compaction before its prompt has failed.
  if (started && setUpAt < started.start) return false;
  const compactedAt = Math.max(tail.lastIndexOf('"ContextCompaction"'), tail.lastIndexOf('"context_compacted"'));
  const since = tail.subarray(Math.max(setUpAt, compactedAt) + 1);
  const has = (type: string): boolean => !eventsFromEnd(since, type).next().done;
  // A full tail with neither record is that of a long turn.
  return setUpAt === -1 ? tail.length === WINDOW_BYTES : ["item_completed", "user_message", "token_count"].some(has);
}

/** The trigger of every prompt from Codex's terminal. */
export const TERMINAL_TRIGGER = "user";

/**
 * Whether a turn runs a message that was queued with Tab. The terminal keeps that queue itself, and its turns are
 * recorded like typed ones. Only the timing differs: they start the moment that the turn before has ended.
 */
export const isTabQueued = (trigger: unknown, startedAtMs: number, lastEndAtMs: number): boolean =>
  trigger === TERMINAL_TRIGGER && Math.abs(startedAtMs - lastEndAtMs) < SECOND_MS;

/** One `token_count` record's view of one limit. */
export interface Meter {
  limitId: string;
  atMs: number;
  windows: UsageWindow[];
}

/** The year 5138. A later time is in the wrong unit. */
const MAX_EPOCH_SECONDS = 1e11;

/** Builds a window from fields of unknown type, with the reset in epoch seconds. */
export function toWindow(usedPercent: unknown, minutes: unknown, resetsAtSeconds: unknown): UsageWindow[] {
  if (typeof usedPercent !== "number") return [];
  const dated = typeof resetsAtSeconds === "number" && resetsAtSeconds > 0 && resetsAtSeconds < MAX_EPOCH_SECONDS;
  return [
    {
      usedPercent,
      minutes: typeof minutes === "number" ? minutes : null,
      resetsAtMs: dated ? resetsAtSeconds * SECOND_MS : null,
    },
  ];
}

/** Reads a record's `rate_limits`. Null when it has no window, as behind a relay: an empty meter erases nothing. */
export function toMeter(rateLimits: unknown, atMs: number): Meter | null {
  const { limit_id: limitId, primary, secondary } = fieldsOf(rateLimits);
  const windows = [primary, secondary]
    .map(fieldsOf)
    .flatMap((window) => toWindow(window.used_percent, window.window_minutes, window.resets_at));
  return windows.length > 0 ? { limitId: typeof limitId === "string" ? limitId : "codex", atMs, windows } : null;
}

/** Whether we run under Codex Desktop, or the task with this transcript was started there. */
export function isDesktop(transcriptPath: string | null): boolean {
  if (process.env.CODEX_APP_TOOLS_PIPE_PATH || process.env.CODEX_MCP_NODE_PATH) return true;
  return !!transcriptPath && /desktop/i.test(unlessMissing(() => readSessionMeta(transcriptPath).originator, ""));
}
