import { setTimeout as sleep } from "node:timers/promises";
import { appendEvent } from "../../../store/event-log.ts";
import { makeDir } from "../../../store/files.ts";
import { taskDir } from "../../../store/paths.ts";
import { detachNode } from "../../../system/detach.ts";
import { errorText } from "../../../system/errors.ts";
import { CLAUDE } from "../info.ts";
import { needsWatcher } from "../stored.ts";
import { isHeldBy, watch } from "../watcher/watch.ts";
import { type Input, sessionOf } from "./input.ts";

/** The module's watcher starts at the same moment. It is the better route, so it gets this long to take the task. */
const HEAD_START_MS = 1500;
/** Makes Claude Code start a turn with what the hook wrote to stderr. */
const WAKE_EXIT_CODE = 2;

/** The fallback where modules are off: waits inside the hook, then wakes the session by exiting. */
export async function rewake(input: Input, script: string): Promise<void> {
  const id = input.session_id;
  const dir = taskDir(CLAUDE, id);
  const failedAtMs = input.hook_event_name === "StopFailure" ? performance.timeOrigin : undefined;
  if (failedAtMs === undefined && !needsWatcher(id)) return;
  makeDir(dir);
  await sleep(HEAD_START_MS);
  if (isHeldBy(id, "module")) return;

  let continuation: string | undefined;
  const send = (message: string): void => {
    continuation = message;
  };
  const hostPid = Number(process.env.CLAUDE_PID) || process.ppid;
  await watch({ ...sessionOf(input), failedAtMs }, { role: "rewake", hostPid, send });
  if (continuation === undefined) return;
  detachNode(script, ["confirm", id, String(hostPid)], (error) =>
    appendEvent(dir, { event: "error", detail: errorText(error) }),
  );
  // Exiting by hand, since a notifier that is still running must not delay the turn.
  process.stderr.write(continuation, () => process.exit(WAKE_EXIT_CODE));
}
