import { pendingWait } from "../../../core/policy/state.ts";
import type { Task } from "../../../runtime/task.ts";
import { unlessMissing } from "../../../store/files.ts";
import { LineReader, liveSize } from "../../../system/lines.ts";
import { type ClaudeTaskState, standingAfter } from "../task-state.ts";
import { type Entry, parseEntry } from "../transcript/entries.ts";

function applyReply(task: Task, hostState: ClaudeTaskState, { id, final }: Extract<Entry, { type: "reply" }>): void {
  // The model is answering, so there is a turn, even if we did not recognise its prompt.
  if (!task.state.turn && id !== hostState.replyId) task.apply({ type: "turn-started", by: "host" });
  hostState.replyId = id;
  if (!task.state.turn) return;
  task.record.queued = 0;
  task.apply({ type: final ? "turn-succeeded" : "progress" });
}

function applyEntry(task: Task, hostState: ClaudeTaskState, entry: Entry, sinceMs: number): void {
  hostState.standing = standingAfter(hostState.standing, entry);
  switch (entry.type) {
    case "prompt":
      // A queued message that meets the same limit stays in the conversation, ahead of our continuation.
      if (entry.by === "queue") task.record.queued++;
      if (entry.by === "user") task.record.queued = 0;
      task.apply({ type: "turn-started", by: entry.by });
      break;
    case "reply":
      applyReply(task, hostState, entry);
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

/** Tells the policy, in hostState, what the transcript has gained. A failure from before `sinceMs` starts nothing. */
export function followTranscript(task: Task, hostState: ClaudeTaskState, sinceMs: number): void {
  const size = unlessMissing(() => liveSize(hostState.transcriptPath), 0);
  if (size === hostState.readBytes) return;
  if (size < hostState.readBytes) {
    task.apply({ type: "cancel", reason: "edited" });
    hostState.readBytes = size;
    return;
  }
  for (const { text, end } of new LineReader(hostState.transcriptPath, hostState.readBytes).read()) {
    hostState.readBytes = end;
    const entry = text === null ? null : parseEntry(text);
    // What came before the first failure that we were called for has no bearing on it.
    if (entry && (hostState.failedAtMs > 0 || entry.atMs >= sinceMs)) applyEntry(task, hostState, entry, sinceMs);
  }
}
