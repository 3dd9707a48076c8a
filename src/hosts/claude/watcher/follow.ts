import type { Failure } from "../../../core/failure.ts";
import { isRevivable, pendingWait } from "../../../core/policy/state.ts";
import type { Task } from "../../../runtime/task.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { runsOf } from "../../../store/runs.ts";
import { CLAUDE } from "../info.ts";
import { type ClaudeTaskState, standingAfter } from "../task-state.ts";
import type { Entry } from "../transcript/entries.ts";
import { entriesFrom, lastWorkOffset, sizeOf } from "../transcript/look-back.ts";

type ClaudeTask = Task<ClaudeTaskState>;
type EntryOf<Type> = Extract<Entry, { type: Type }>;

function applyPrompt(task: ClaudeTask, { by, headless }: EntryOf<"prompt">): void {
  // A queued message that meets the same limit stays in the conversation, ahead of our continuation.
  if (by === "queue") task.record.queued++;
  if (by === "user") task.record.queued = 0;
  task.hostState.headless = headless;
  task.hostState.emptyReply = undefined;
  task.apply({ type: "turn-started", by });
}

function applyReply(task: ClaudeTask, { id, final, atMs }: EntryOf<"reply">): void {
  const { hostState } = task;
  // The model is answering, so there is a turn, even if we did not recognise its prompt.
  if (!task.state.turn && id !== hostState.replyId) task.apply({ type: "turn-started", by: "host" });
  hostState.replyId = id;
  hostState.emptyReply = undefined;
  if (!task.state.turn) return;
  task.record.queued = 0;
  task.apply(final ? { type: "turn-succeeded", atMs } : { type: "progress" });
}

function applyFailure(task: ClaudeTask, turnId: string, atMs: number, failure: Failure, sinceMs: number): void {
  const { hostState } = task;
  const stale = atMs < sinceMs;
  hostState.failedAtMs = atMs;
  hostState.emptyReply = undefined;
  // `claude -p --resume` writes to the transcript of a session that is open here too. Its failure is its caller's.
  if ((hostState.headless && !stale) || liveOwner(taskDir(runsOf(CLAUDE), task.id))) {
    task.apply({ type: "turn-skipped" });
    task.apply({ type: "cancel", reason: "newer-turn" });
    return;
  }
  task.apply({ type: "turn-failed", turnId, atMs, failure, stale });
  if (pendingWait(task.state)) hostState.armedForMs = atMs;
}

function applyEntry(task: ClaudeTask, entry: Entry, sinceMs: number): void {
  const { hostState, state } = task;
  const { atMs } = entry;
  hostState.standing = standingAfter(hostState.standing, entry);
  switch (entry.type) {
    case "prompt":
      applyPrompt(task, entry);
      break;
    case "reply":
      applyReply(task, entry);
      break;
    case "interrupt":
      task.apply({ type: "turn-interrupted" });
      break;
    case "failure":
      applyFailure(task, entry.id, atMs, entry.failure, sinceMs);
      break;
    case "empty-reply":
      hostState.emptyReply = true;
      break;
    case "turn-end":
      if (!state.turn?.by) break;
      if (hostState.emptyReply) applyFailure(task, entry.id, atMs, { type: "empty-reply" }, sinceMs);
      else task.apply({ type: "turn-succeeded", atMs });
      break;
    case "compact-failed":
      // Unfinished work matters more than the compaction, so its wait or verdict stands.
      if (pendingWait(state) || isRevivable(state)) break;
      task.apply({ type: "turn-failed", turnId: entry.id, atMs, failure: { type: "needs-person", cause: entry.type } });
      break;
    case "compacted":
      if (state.failure?.cause === "compact-failed") task.apply({ type: "cancel", reason: "newer-turn" });
      break;
  }
  if (hostState.standing === "barred" && pendingWait(task.state)) task.apply({ type: "cancel", reason: "cancelled" });
}

/** Tells the policy, in memory, what the transcript has gained. A failure from before `sinceMs` starts nothing. */
export function followTranscript(task: ClaudeTask, sinceMs: number): void {
  const { hostState } = task;
  const { transcriptPath: path, readBytes } = hostState;
  const size = sizeOf(path);
  if (size === readBytes) return;
  if (size < readBytes) {
    task.apply({ type: "cancel", reason: "edited" });
    hostState.readBytes = size;
    return;
  }
  for (const { entry, end } of entriesFrom(path, readBytes || lastWorkOffset(path, sinceMs))) {
    hostState.readBytes = end;
    if (entry) applyEntry(task, entry, sinceMs);
  }
}
