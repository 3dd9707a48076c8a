import { setTimeout as sleep } from "node:timers/promises";
import { failureInReply } from "../../../core/failures/endings.ts";
import { reportStorageTrouble } from "../../../runtime/error-reporter.ts";
import { makeDir } from "../../../store/files.ts";
import { taskDir } from "../../../store/paths.ts";
import { CLAUDE } from "../info.ts";
import { isHeldBy, watch } from "../session/watch.ts";
import { needsWatcher } from "../stored.ts";
import { undoneAt } from "../transcript/look-back.ts";
import { startFollower } from "./follow-turn.ts";
import { conversationOf, hostPid, type Input } from "./input.ts";

/** The module's watcher starts at the same moment. It is the better route, so it gets this long to take the task. */
const HEAD_START_MS = 1500;
/** Makes Claude Code start a turn with what the hook wrote to stderr. */
const WAKE_EXIT_CODE = 2;

const endedWell = ({ last_assistant_message: reply, transcript_path: path }: Input): boolean =>
  !!reply && !failureInReply(reply) && !(path && undoneAt(path, Date.now()));

/** The fallback where modules are off: waits inside the hook, then wakes the session by exiting. */
export async function rewake(input: Input): Promise<void> {
  const { session_id: id, hook_event_name: event, cwd = "" } = input;
  const reopened = event === "SessionStart";
  if (reopened ? !needsWatcher(id, input.transcript_path) : event === "Stop" && endedWell(input)) return;
  try {
    // SessionEnd leaves word only for a task that has a folder.
    makeDir(taskDir(CLAUDE, id));
  } catch (error) {
    reportStorageTrouble(error, { host: CLAUDE, id, cwd, queued: 0 });
    throw error;
  }
  await sleep(HEAD_START_MS);
  if (isHeldBy(id, "module")) return;

  let continuation: string | undefined;
  const send = (message: string): void => {
    continuation = message;
  };
  const session = { ...conversationOf(input), reopened, failedAtMs: reopened ? undefined : performance.timeOrigin };
  await watch(session, { role: "rewake", hostPid: hostPid(input), send });
  if (continuation === undefined) return;
  startFollower(input);
  // Exiting by hand, since a notifier that is still running must not delay the turn.
  process.stderr.write(continuation, () => process.exit(WAKE_EXIT_CODE));
}
