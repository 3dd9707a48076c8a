import { wasMidTurn } from "../../core/policy/reconcile.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { claudeMemoryOf } from "./memory.ts";
import { entriesFrom } from "./transcript/look-back.ts";

/** Whether a task's stored turn is still its last, and has no end. If its Claude Code is gone, it has been cut off. */
export function hasUnendedTurn(record: TaskRecord): boolean {
  const memory = claudeMemoryOf(record);
  if (!memory || memory.headless || !wasMidTurn(record.policy)) return false;
  const ends = ["prompt", "interrupt", "failure", "turn-end"];
  return ![...entriesFrom(memory.transcriptPath, memory.readBytes)].some(
    ({ entry }) => entry && (entry.type === "reply" ? entry.final : ends.includes(entry.type)),
  );
}
