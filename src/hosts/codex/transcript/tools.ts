// What a Codex task's tool calls show: its plan, the call that it waits on, and what runs on after its turn.
import * as v from "valibot";
import { TOOL_KINDS, type ToolKind } from "../../../core/policy/state.ts";
import type { AwaitedTool } from "../../../runtime/session.ts";
import { unlessMissing } from "../../../store/files.ts";
import { findLastLine } from "../../../system/lines.ts";
import { findTranscripts } from "./peek.ts";
import { END_BYTES, lastTurnRecord, parseRecord, type TranscriptRecord } from "./records.ts";
import type { TrackedTurn } from "./turns.ts";

const KEPT_COMMANDS = 32;

/** A tool call. One that `polls` only waits for earlier work, and keeps the `stamp` of the call before it. */
export const CallSchema = v.object({
  id: v.string(),
  on: v.picklist(TOOL_KINDS),
  stamp: v.string(),
  polls: v.optional(v.boolean()),
});

/** What may run on after a turn. A script can report a command as running after its end, so `ended` is kept too. */
export const LeftRunningSchema = v.object({
  commands: v.optional(v.array(v.string())),
  ended: v.optional(v.array(v.string())),
  subagents: v.optional(v.array(v.string())),
});
type LeftRunning = v.InferOutput<typeof LeftRunningSchema>;

/** The turn's open calls, followed by a new one. */
export function withCall(
  { calls = [], openCalls }: TrackedTurn,
  id: string,
  on?: ToolKind,
  polls?: boolean,
): TrackedTurn["calls"] {
  const last = calls.at(-1);
  const polled = polls && last && (on ?? last.on) === last.on ? last : undefined;
  const open = calls.filter((call) => openCalls?.includes(call.id));
  return [...open, { id, on: on ?? polled?.on ?? "tool", stamp: polled?.stamp ?? id, polls }];
}

/** What may be running after a record that starts or ends a command. */
export function commandsAfter(before: LeftRunning | undefined, record: TranscriptRecord): LeftRunning | undefined {
  const { commands = [], ended = [] } = before ?? {};
  if (record.type === "command-end") {
    const others = commands.filter((id) => id !== record.id);
    return { ...before, commands: others, ended: [...ended, record.id].slice(-KEPT_COMMANDS) };
  }
  if (record.type !== "tool-result" || !record.running) return before;
  const started = record.running.filter((id) => !ended.includes(id));
  return { ...before, commands: [...new Set([...commands, ...started])].slice(-KEPT_COMMANDS) };
}

/** The transcripts of those of these subagents that have a turn open. */
export const subagentsAtWork = (ids: string[] = []): string[] =>
  [...findTranscripts(ids).values()].filter((path) => (lastTurnRecord(path)?.type ?? "turn-start") === "turn-start");

function signIn(line: string): TranscriptRecord | null {
  const record = parseRecord(line);
  return record && ["turn-start", "model-output", "tool-result", "compacted"].includes(record.type) ? record : null;
}

/** The earliest last sign of life among the subagents with these transcripts, leaving out those that run a tool. */
function earliestSignAtMs(paths: string[]): number | undefined {
  const signs = paths.flatMap((path) => {
    const last = unlessMissing(() => findLastLine(path, signIn, END_BYTES), null);
    return last && !(last.type === "model-output" && last.callId) ? last.atMs : [];
  });
  return signs.length > 0 ? Math.min(...signs) : undefined;
}

/** The call that an open turn waits on. A wait goes on between two polls. */
export function awaitedCall(turn: TrackedTurn | null): AwaitedTool | null {
  const last = turn?.answered ? undefined : turn?.calls?.at(-1);
  const call = turn?.calls?.find(({ id }) => turn.openCalls?.includes(id)) ?? (last?.polls && last);
  if (!call) return null;
  const subagentSignAtMs = call.on === "subagent" ? earliestSignAtMs(subagentsAtWork(turn?.subagents)) : undefined;
  return { on: call.on, stamp: call.stamp, subagentSignAtMs };
}

/** The subagent or the command that still runs after the last turn. */
export function backgroundTool({ commands = [], subagents }: LeftRunning = {}): AwaitedTool | null {
  const paths = subagentsAtWork(subagents);
  if (paths.length === 0 && commands.length === 0) return null;
  const on = paths.length > 0 ? "subagent" : "command";
  return { on, stamp: on, background: true, subagentSignAtMs: earliestSignAtMs(paths) };
}
