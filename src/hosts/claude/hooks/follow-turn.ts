// Starts a watcher that only follows a turn. With modules off, a turn that has no failure behind it would otherwise have
// none.

import { appendEvent } from "../../../store/event-log.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { detachNode, siblingPath } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { CLAUDE } from "../info.ts";
import { FOLLOWED_ENV } from "../names.ts";
import { watch } from "../session/watch.ts";
import { conversationOf, hostPid, type Input } from "./input.ts";

/** Runs another job of `main.cjs` in a process that outlives the hook. */
export function detachJob(job: string, input: Partial<Input> & Pick<Input, "session_id">): void {
  detachNode(siblingPath("main.cjs"), [job, JSON.stringify(input)], (error) =>
    appendEvent(taskDir(CLAUDE, input.session_id), { event: "error", detail: errorText(error) }),
  );
}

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
