import * as v from "valibot";
import type { Presence } from "../../core/policy/reconcile.ts";
import { readInbox } from "../../store/inbox.ts";
import { taskDir } from "../../store/paths.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { hasUnendedTurn } from "./cut-off.ts";
import { openSessionIds } from "./host-status.ts";
import { EndedSchema } from "./inbox-messages.ts";
import { CLAUDE } from "./info.ts";
import { claudeMemoryOf } from "./memory.ts";
import { isPluginOff } from "./reopen/launch.ts";

/** Where a stored task is now. The module leaves a message when the user ends a conversation, and a crash leaves none. */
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
