// The process that restarts a killed watcher: one for a host, and only while some task has a long wait. A watcher with such
// a wait starts it, and starts it again if it is killed.
import { isLongWait } from "../core/policy/outcomes.ts";
import { pendingWait, type Wait } from "../core/policy/state.ts";
import { SECOND_MS } from "../core/time.ts";
import { fileStamp } from "../store/files.ts";
import { runSingleton } from "../store/lock.ts";
import { liveOwner, readOwner } from "../store/owner.ts";
import { type HostInfo, recordPath, supervisorDir, taskDir } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { readTaskRecord, unfinishedTaskIds } from "../store/tasks.ts";
import { isAlive } from "../system/app.ts";
import type { Clock } from "./clock.ts";
import type { Host } from "./host.ts";

const POLL_MS = 10 * SECOND_MS;

/** Whether a wait lasts long enough for its watcher to be restarted. A pause can make any wait last. */
export const needsSupervisor = (wait: Wait): boolean => isLongWait(wait) || isPaused();

/** Each task's wait, with the stamp of the state that it was read from. */
const known = new Map<string, { stamp: string | null; wait: Wait | null }>();

function hasLongWait(dir: string): boolean {
  const stamp = fileStamp(recordPath(dir));
  if (known.get(dir)?.stamp !== stamp) {
    const policy = readTaskRecord(dir)?.policy;
    known.set(dir, { stamp, wait: policy ? pendingWait(policy) : null });
  }
  const wait = known.get(dir)?.wait;
  return !!wait && needsSupervisor(wait);
}

function isRunning(dir: string): boolean {
  const owner = readOwner(dir);
  return owner !== null && isAlive(owner.pid);
}

/**
 * Supervises a host's watchers. `currentBuild` names the installed code, and the supervisor ends when that changes.
 * `loadHost` and the code that reconciles are loaded only once a task has lost its watcher, to save memory until then.
 */
export async function supervise(
  host: HostInfo,
  currentBuild: () => string,
  clock: Clock,
  loadHost: () => Promise<Host>,
): Promise<void> {
  const build = currentBuild();
  await runSingleton({ dir: supervisorDir(host), build }, async (lock) => {
    // End when `currentBuild` changes. That is an upgrade, whose code may run only once the user has approved its
    // hooks.
    for (let suspects: string[] = []; lock.held() && currentBuild() === build; await clock.sleep(POLL_MS)) {
      const waiting = unfinishedTaskIds(host).filter((id) => hasLongWait(taskDir(host, id)));
      if (waiting.length === 0) break;
      const unwatched = waiting.filter((id) => !liveOwner(taskDir(host, id)));
      // Give a watcher that still runs one more round before counting it as lost: just after a sleep, every lock looks
      // stale.
      const lost = unwatched.filter((id) => suspects.includes(id) || !isRunning(taskDir(host, id)));
      if (lost.length > 0) await (await import("./unwatched.ts")).reconcileTasks(await loadHost(), clock, lost);
      suspects = unwatched;
    }
  });
}
