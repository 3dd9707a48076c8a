import { existsSync } from "node:fs";
import { taskDir } from "../../../store/paths.ts";
import { postEnded } from "../inbox-messages.ts";
import { CLAUDE } from "../info.ts";
import { hasStoredWait, pruneOldTasks } from "../stored.ts";
import { holdTask } from "../watcher/hold.ts";
import type { Input } from "./input.ts";

/** After these Claude Code runs on, and so does a watcher that a failure has only just started. */
const SWITCHES = ["clear", "resume"];

/** Ends the wait of a conversation that is closed, cleared or rewound. */
export async function endWait({ session_id: id, reason = "", endReason }: Input): Promise<void> {
  const dir = taskDir(CLAUDE, id);
  if (existsSync(dir) || SWITCHES.includes(reason)) postEnded(dir, endReason);
  // On exit the watcher is killed too, on Windows without warning, so it cannot be left to read the message.
  if (hasStoredWait(id)) {
    await holdTask({ id }, "record", ({ task }) => task.dispatch({ type: "cancel", reason: endReason }));
  }
  pruneOldTasks();
}
