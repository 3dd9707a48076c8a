import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { CLAUDE } from "../info.ts";
import { storedState } from "../stored.ts";
import { holdTask } from "../watcher/hold.ts";
import type { Input } from "./input.ts";

/** Takes back "needs you" at the next prompt. No watcher outlives a task that we gave up on, to see it go on. */
export async function noteMovedOn({ session_id: id }: Input): Promise<void> {
  if (storedState(id)?.phase.type !== "stopped" || liveOwner(taskDir(CLAUDE, id))) return;
  await holdTask({ id }, "record", ({ task }) => task.dispatch({ type: "cancel", reason: "newer-turn" }));
}
