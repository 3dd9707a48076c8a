// Claude Code's watchers end with it. So a task that is to go on without its terminal has one process outside it, which
// watches the task whenever it is closed, and stops the background session that it has opened once the work is done.

import { reopens } from "../../../core/policy/context.ts";
import { nextTickAtMs } from "../../../core/policy/deadline.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { reopeningOf } from "../../../runtime/host.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { runSingleton } from "../../../store/lock.ts";
import { buildOf, liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { loadSettings } from "../../../store/settings.ts";
import { readTaskRecord, type TaskRecord } from "../../../store/tasks.ts";
import type { Input } from "../hooks/job-kit.ts";
import { CLAUDE_HOST } from "../host.ts";
import { CLAUDE } from "../info.ts";
import { claudeMemoryOf } from "../memory.ts";
import { isOurBackground, processWith } from "../processes.ts";
import { watch } from "../session/watch.ts";
import { standbyDir, stopBackground } from "./reopener.ts";

const POLL_MS = 2 * SECOND_MS;

const waitsToReopen = (record: TaskRecord): boolean =>
  pendingWait(record.policy) !== null &&
  reopens(record.policy, { settings: loadSettings().settings, ...reopeningOf(CLAUDE_HOST, record) });

/** Stops our background session if it has nothing more to do and nobody is attached. Says whether one still runs. */
async function stopBackgroundIfIdle(record: TaskRecord): Promise<boolean> {
  const { id, policy } = record;
  const [memory, host] = [claudeMemoryOf(record), processWith(id)];
  if (!memory?.launch || !host || !isOurBackground(memory.background, host.pid)) return false;
  const dir = taskDir(CLAUDE, id);
  const hasWork = liveOwner(dir) && (policy.turn || nextTickAtMs(policy) !== null) && !pendingWait(policy)?.notReopened;
  if (hasWork || waitsToReopen(record) || host.status !== "idle" || !host.unwatched) return true;
  if (await stopBackground(id, memory.launch)) appendEvent(dir, { event: "background-stopped" });
  return false;
}

/** The standby process of one task. */
export async function standBy({ session_id: id }: Input): Promise<void> {
  const dir = taskDir(CLAUDE, id);
  await runSingleton({ dir: standbyDir(id), build: buildOf(process.argv[1] ?? "") }, async (lock) => {
    for (; !lock.takenOver(); await systemClock.sleep(POLL_MS)) {
      if (!processWith(id) && !liveOwner(dir)) await watch({ id }, { role: "standby" });
      const record = readTaskRecord(dir);
      if (!record || !((await stopBackgroundIfIdle(record)) || waitsToReopen(record))) break;
    }
  });
}
