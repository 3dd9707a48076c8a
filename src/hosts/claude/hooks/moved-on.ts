import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { CLAUDE } from "../info.ts";
import { storedState } from "../stored.ts";
import { updateRecord } from "../watcher/watch.ts";
import type { Input } from "./input.ts";

/** Takes back "needs you" at the next prompt, if no watcher is left to see the task go on. */
export async function noteMovedOn({ session_id: id }: Input): Promise<void> {
  const dir = taskDir(CLAUDE, id);
  if (storedState(id)?.phase.type !== "stopped" || liveOwner(dir)) return;
  post(dir, { type: "prompted" });
  await updateRecord(id);
}
