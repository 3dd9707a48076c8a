// Where a stored Claude Code task is now: open, closed by the user, or cut off by a crash.

import * as v from "valibot";
import { type Presence, wasMidTurn } from "../../core/policy/reconcile.ts";
import { readInbox } from "../../store/inbox.ts";
import { taskDir } from "../../store/paths.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { CLAUDE } from "./info.ts";
import { isPluginOff } from "./installation.ts";
import { claudeMemoryOf, EndedSchema } from "./memory.ts";
import { openSessionIds } from "./processes.ts";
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

/**
 * Works out where a stored task is now. The module leaves a message when the user ends a conversation, and a crash leaves
 * none.
 */
export async function presenceOf(record: TaskRecord): Promise<Presence> {
  const { id } = record;
  if (openSessionIds().includes(id)) return "loaded";
  if (isPluginOff(claudeMemoryOf(record)?.launch)) return "plugin-off";
  const ended = readInbox(taskDir(CLAUDE, id))
    .map(({ body }) => body)
    .findLast((body) => v.is(EndedSchema, body));
  if ((!ended || ended.terminalLost) && hasUnendedTurn(record)) return "cut-off";
  if (!ended) return "app-closed";
  if (ended.terminalLost) return "terminal-lost";
  return ended.reason === "plugin-off" ? "plugin-off" : "user-closed";
}
