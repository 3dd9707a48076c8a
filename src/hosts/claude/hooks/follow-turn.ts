// With modules off, a turn with no failure behind it has no watcher. These start one that only follows it.
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { CLAUDE } from "../info.ts";
import { FOLLOWED_ENV } from "../names.ts";
import { watch } from "../session/watch.ts";
import { detachJob } from "./detach-job.ts";
import { conversationOf, hostPid, type Input } from "./input.ts";

/** Starts a process that follows the open turn to its end. It outlives the hook, and sends nothing. */
export function startFollower(input: Input): void {
  const { session_id, transcript_path, cwd } = input;
  if (liveOwner(taskDir(CLAUDE, session_id))) return;
  detachJob("follow", { session_id, transcript_path, cwd, turnAtMs: Date.now(), hostPid: hostPid(input) });
}

/** Has the turn of a prompt followed, unless the module does that. Its watcher reports a stall, and holds the machine awake. */
export function followPrompt(input: Input): void {
  if (process.env[FOLLOWED_ENV] !== input.session_id) startFollower(input);
}

/** The process that `startFollower` starts. */
export async function follow(input: Input): Promise<void> {
  if (liveOwner(taskDir(CLAUDE, input.session_id))) return;
  await watch({ ...conversationOf(input), turnAtMs: input.turnAtMs }, { role: "follow", hostPid: input.hostPid });
}
