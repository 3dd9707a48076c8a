import { pendingWait } from "../../core/policy/state.ts";
import { unlessMissing } from "../../store/files.ts";
import type { Task } from "../../store/task.ts";
import { LineReader, liveSize } from "../../system/lines.ts";
import { type Memory, standingAfter } from "../memory.ts";
import { type Entry, parseEntry } from "../transcript/entries.ts";

function applyReply(task: Task, memory: Memory, { id, final }: Extract<Entry, { type: "reply" }>): void {
  // The model is answering, so there is a turn, even if we did not recognise its prompt.
  if (!task.state.turn && id !== memory.replyId) task.apply({ type: "turn-started", by: "host" });
  memory.replyId = id;
  if (!task.state.turn) return;
  task.record.queued = 0;
  task.apply({ type: final ? "turn-succeeded" : "progress" });
}

function applyEntry(task: Task, memory: Memory, entry: Entry, sinceMs: number): void {
  memory.standing = standingAfter(memory.standing, entry);
  switch (entry.type) {
    case "prompt":
      // A queued message that meets the same limit stays in the conversation, ahead of our continuation.
      if (entry.by === "queue") task.record.queued++;
      if (entry.by === "user") task.record.queued = 0;
      task.apply({ type: "turn-started", by: entry.by });
      break;
    case "reply":
      applyReply(task, memory, entry);
      break;
    case "interrupt":
      task.apply({ type: "turn-interrupted" });
      break;
    case "failure": {
      const { id: turnId, atMs, failure } = entry;
      memory.failedAtMs = atMs;
      task.apply({ type: "turn-failed", turnId, atMs, failure, stale: atMs < sinceMs });
      break;
    }
  }
  if (memory.standing === "barred" && pendingWait(task.state)) task.apply({ type: "cancel", reason: "cancelled" });
}

/** Tells the policy, in memory, what the transcript has gained. A failure from before `sinceMs` starts nothing. */
export function followTranscript(task: Task, memory: Memory, sinceMs: number): void {
  const size = unlessMissing(() => liveSize(memory.transcriptPath), 0);
  if (size === memory.readBytes) return;
  if (size < memory.readBytes) {
    task.apply({ type: "cancel", reason: "edited" });
    memory.readBytes = size;
    return;
  }
  for (const { text, end } of new LineReader(memory.transcriptPath, memory.readBytes).read()) {
    memory.readBytes = end;
    const entry = text === null ? null : parseEntry(text);
    // What came before the first failure that we were called for has no bearing on it.
    if (entry && (memory.failedAtMs > 0 || entry.atMs >= sinceMs)) applyEntry(task, memory, entry, sinceMs);
  }
}
