// Whether an open turn waits on its model, as far as the transcript shows.
import type { TranscriptRecord } from "./records.ts";
import type { Turn } from "./turns.ts";

/** The records that show the turn getting on. A request that only fails and is tried again leaves none of them. */
const SIGNS_OF_LIFE: TranscriptRecord["type"][] = ["user-message", "model-output", "tool-result", "compacted"];

/** Notes what a record of the open turn says about the model and its tool calls. */
export function trackModel(turn: Turn, record: TranscriptRecord): void {
  if (SIGNS_OF_LIFE.includes(record.type)) Object.assign(turn, { signAtMs: record.atMs, answered: undefined });
  if (record.type === "request-end" && turn.reply === "given") turn.answered = true;
  if (record.type === "model-output" && record.callId) turn.openCalls &&= [...turn.openCalls, record.callId];
  if (record.type === "tool-result") turn.openCalls &&= turn.openCalls.filter((id) => id !== record.callId);
}

/** Whether the model has given its final reply. */
export const hasAnswered = (turn: Turn | null): boolean => !!turn?.answered && !!turn.final;

/**
 * The stamp of the model's last sign of life, or null if the turn waits on anything else. Until its prompt is recorded, a
 * hook may hold it. A review is a subagent's work, and never sets up a turn of the task's own.
 */
export function modelWaitStamp(turn: Turn | null): string | null {
  const waits = turn?.identified && !turn.preparing && !turn.answered && turn.openCalls?.length === 0;
  return waits ? `${turn.id}:${turn.signAtMs ?? turn.openedAtMs}` : null;
}
