// Turns what a transcript has gained into updates for the task loop, and describes the task for the module.

import { join } from "node:path";
import type { HostEvent } from "../../../core/policy/events.ts";
import { agentDueAtMs, isHeldByPause, pendingWait } from "../../../core/policy/state.ts";
import { MINUTE_MS } from "../../../core/time.ts";
import { isHeld } from "../../../guard/held-tasks.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { describeReason } from "../../../messages/reasons.ts";
import { describeWait } from "../../../messages/waits.ts";
import { describeStopInChat } from "../../../runtime/announce.ts";
import type { ModelWait, ReadonlyTask, Update } from "../../../runtime/session.ts";
import { fileStamp } from "../../../store/files.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { isPaused } from "../../../store/pause.ts";
import { runsOf } from "../../../store/runs.ts";
import { currentLanguage, describeSettingsPause } from "../../../store/settings.ts";
import { CLAUDE, GUARDED_CLAUDE } from "../info.ts";
import type { ClaudeMemory } from "../memory.ts";
import { STREAMED_FILE, type View } from "../module/jobs.ts";
import type { Entry } from "../transcript/entries.ts";
import { entriesFrom, lastWorkOffset, sizeOf } from "../transcript/look-back.ts";
import { CLAUDE_READER, modelWaitStamp } from "../transcript/reader.ts";

export type ClaudeTask = ReadonlyTask<ClaudeMemory>;
export type ClaudeUpdate = Update<ClaudeMemory>;

/** How long after the reset Claude Code's own wait is taken to end. It really ends 50 to 85 seconds after. */
const BUILT_IN_MARGIN_MS = MINUTE_MS;

/** How many queued messages the model has not answered, after one more entry. */
function queuedAfter(before: number, entry: Entry, events: HostEvent[]): number {
  if (entry.type === "reply" && events.length > 0) return 0;
  if (entry.type !== "prompt") return before;
  // Keep counting a queued message that meets the same limit. It stays in the conversation, ahead of our continuation.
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
  // Leave a failure of `claude -p --resume` to its caller. It writes to the transcript of a session that is open here too.
  const isOthers = (before.headless && !first.stale) || liveOwner(taskDir(runsOf(CLAUDE), task.id));
  return {
    events: isOthers ? [{ type: "turn-skipped", movedOn: true }, ...rest] : events,
    memory: { ...memory, failedAtMs: entry.atMs },
  };
}

/**
 * Reports that Claude Code waits for this reset itself. It says so only once, and keeps that wait when another turn meets
 * the same limit.
 */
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

/**
 * Describes the open turn's wait on its model, if any. The transcript has a reply only once it is whole, so the stamp
 * includes the file that the module touches.
 */
export function modelWaitOf(task: ClaudeTask, interrupt: ModelWait["interrupt"]): ModelWait | null {
  const stamp = task.state.turn?.by ? modelWaitStamp(task.memory.model, task.clock.now()) : null;
  if (stamp === null || isHeld(GUARDED_CLAUDE, task.id, task.clock.now())) return null;
  return { stamp: `${stamp}:${fileStamp(join(task.dir, STREAMED_FILE))}`, interrupt };
}

function statusLine({ state, record, host, clock }: ClaudeTask, cannotStore: boolean): string | null {
  const wait = pendingWait(state);
  if (!wait) return null;
  const language = currentLanguage();
  const words = CLAUDE_WORDS[language];
  if (cannotStore) return `⚠ ${describeReason("storage", language)}`;
  if (isHeldByPause(wait, isPaused()) && agentDueAtMs(wait, clock.now()) === null)
    return describeSettingsPause(language) ?? words.paused;
  return `${describeWait({ hostName: host.name, wait, queued: record.queued }, clock.now(), language).short} · ${words.howTo}`;
}

/** A task as the module is to show it. */
export function viewOf(task: ClaudeTask, cannotStore: boolean): View {
  const { phase } = task.state;
  const { failedAtMs, armedForMs } = task.memory;
  const stop =
    phase.type === "stopped" ? { atMs: phase.atMs, text: describeStopInChat(task, phase.reason) } : undefined;
  return { type: "view", status: statusLine(task, cannotStore), failedAtMs, armed: armedForMs === failedAtMs, stop };
}
