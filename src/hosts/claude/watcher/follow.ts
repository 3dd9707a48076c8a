import { pendingWait } from "../../../core/policy/state.ts";
import type { Task } from "../../../runtime/task.ts";
import { unlessMissing } from "../../../store/files.ts";
import { LineReader, liveSize } from "../../../system/lines.ts";
import { type ClaudeTaskState, standingAfter } from "../task-state.ts";
import { type Entry, parseEntry } from "../transcript/entries.ts";

const FIRST_LOOK_BACK_BYTES = 64 * 1024;

/** An offset from which a transcript holds every entry since `sinceMs`. It can fall within a line. */
function offsetBefore(path: string, size: number, sinceMs: number): number {
  for (let back = FIRST_LOOK_BACK_BYTES; back < size; back *= 4) {
    for (const { text } of new LineReader(path, size - back).read()) {
      const entry = text === null ? null : parseEntry(text);
      if (entry && entry.atMs < sinceMs) return size - back;
      if (entry) break;
    }
  }
  return 0;
}

function applyReply(task: Task<ClaudeTaskState>, { id, final, atMs }: Extract<Entry, { type: "reply" }>): void {
  const { hostState } = task;
  // The model is answering, so there is a turn, even if we did not recognise its prompt.
  if (!task.state.turn && id !== hostState.replyId) task.apply({ type: "turn-started", by: "host" });
  hostState.replyId = id;
  if (!task.state.turn) return;
  task.record.queued = 0;
  task.apply(final ? { type: "turn-succeeded", atMs } : { type: "progress" });
}

function applyEntry(task: Task<ClaudeTaskState>, entry: Entry, sinceMs: number): void {
  const { hostState } = task;
  hostState.standing = standingAfter(hostState.standing, entry);
  switch (entry.type) {
    case "prompt":
      // A queued message that meets the same limit stays in the conversation, ahead of our continuation.
      if (entry.by === "queue") task.record.queued++;
      if (entry.by === "user") task.record.queued = 0;
      task.apply({ type: "turn-started", by: entry.by });
      break;
    case "reply":
      applyReply(task, entry);
      break;
    case "interrupt":
      task.apply({ type: "turn-interrupted" });
      break;
    case "failure": {
      const { id: turnId, atMs, failure } = entry;
      hostState.failedAtMs = atMs;
      task.apply({ type: "turn-failed", turnId, atMs, failure, stale: atMs < sinceMs });
      break;
    }
  }
  if (hostState.standing === "barred" && pendingWait(task.state)) task.apply({ type: "cancel", reason: "cancelled" });
}

/** Tells the policy, in memory, what the transcript has gained. A failure from before `sinceMs` starts nothing. */
export function followTranscript(task: Task<ClaudeTaskState>, sinceMs: number): void {
  const { hostState } = task;
  const size = unlessMissing(() => liveSize(hostState.transcriptPath), 0);
  if (size === hostState.readBytes) return;
  if (size < hostState.readBytes) {
    task.apply({ type: "cancel", reason: "edited" });
    hostState.readBytes = size;
    return;
  }
  const fromBytes = hostState.readBytes || offsetBefore(hostState.transcriptPath, size, sinceMs);
  for (const { text, end } of new LineReader(hostState.transcriptPath, fromBytes).read()) {
    hostState.readBytes = end;
    const entry = text === null ? null : parseEntry(text);
    // What came before the first failure that we were called for has no bearing on it.
    if (entry && (hostState.failedAtMs > 0 || entry.atMs >= sinceMs)) applyEntry(task, entry, sinceMs);
  }
}
