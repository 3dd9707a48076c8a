import type { HostEvent } from "../../../core/policy/events.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { MINUTE_MS } from "../../../core/time.ts";
import type { ReadonlyTask, Update } from "../../../runtime/session.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { runsOf } from "../../../store/runs.ts";
import { CLAUDE } from "../info.ts";
import type { ClaudeMemory } from "../memory.ts";
import type { Entry } from "../transcript/entries.ts";
import { entriesFrom, lastWorkOffset, sizeOf } from "../transcript/look-back.ts";
import { CLAUDE_READER } from "../transcript/reader.ts";

export type ClaudeTask = ReadonlyTask<ClaudeMemory>;
export type ClaudeUpdate = Update<ClaudeMemory>;

/** Claude Code's own wait ends 50 to 85 seconds after the reset. */
const BUILT_IN_MARGIN_MS = MINUTE_MS;

/** How many queued messages the model has not answered, after one more entry. */
function queuedAfter(before: number, entry: Entry, events: HostEvent[]): number {
  if (entry.type === "reply" && events.length > 0) return 0;
  if (entry.type !== "prompt") return before;
  // A queued message that meets the same limit stays in the conversation, ahead of our continuation.
  return entry.by === "user" ? 0 : before + (entry.by === "queue" ? 1 : 0);
}

/** Gives an entry to the reader, and adds what only the watcher keeps. */
function readEntry(task: ClaudeTask, entry: Entry, sinceMs: number): ClaudeUpdate {
  const { memory: before, state: policy } = task;
  const context = { path: before.transcriptPath, policy, sinceMs };
  const { state, events } = CLAUDE_READER.read({ ...before, turn: policy.turn }, entry, context);
  const { turn: _, ...memory } = state;
  if (entry.type === "built-in-armed" || entry.type === "built-in-chosen")
    return { events, memory: { ...memory, builtInResetAtMs: policy.failure?.reset?.atMs } };
  const [first, ...rest] = events;
  if (first?.type !== "turn-failed" || entry.type === "compact-failed")
    return { events, memory, record: { queued: queuedAfter(task.record.queued, entry, events) } };
  // `claude -p --resume` writes to the transcript of a session that is open here too. Its failure is its caller's.
  const isOthers = (before.headless && !first.stale) || liveOwner(taskDir(runsOf(CLAUDE), task.id));
  return {
    events: isOthers ? [{ type: "turn-skipped", movedOn: true }, ...rest] : events,
    memory: { ...memory, failedAtMs: entry.atMs },
  };
}

/** Claude Code says once that it waits, and keeps that wait when another turn meets the same limit. */
function builtInWait({ state, memory }: ClaudeTask): HostEvent[] {
  const resetAtMs = state.failure?.reset?.atMs;
  const waits = resetAtMs !== undefined && resetAtMs === memory.builtInResetAtMs && memory.standing === "shared";
  return waits ? [{ type: "agent-waits", untilMs: resetAtMs + BUILT_IN_MARGIN_MS }] : [];
}

/** Reports what the transcript has gained. A failure from before `sinceMs` starts nothing. */
export function* followTranscript(task: ClaudeTask, sinceMs: number): Generator<ClaudeUpdate> {
  const { transcriptPath: path, readBytes } = task.memory;
  const size = sizeOf(path);
  if (size === readBytes) return;
  if (size < readBytes) {
    yield { events: [{ type: "moved-on", cause: "edited" }], memory: { readBytes: size } };
    return;
  }
  for (const { entry, end } of entriesFrom(path, readBytes || lastWorkOffset(path, sinceMs))) {
    const update = entry ? readEntry(task, entry, sinceMs) : {};
    yield { ...update, memory: { ...update.memory, readBytes: end } };
    const failed = update.events?.some(({ type }) => type === "turn-failed");
    if (failed && pendingWait(task.state)) yield { memory: { armedForMs: task.memory.failedAtMs } };
    if (entry) yield { events: builtInWait(task) };
  }
}
