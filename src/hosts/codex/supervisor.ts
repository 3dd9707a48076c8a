// The detached process that restarts a killed watcher: one for a Codex home, and only while some task has a long wait.
// A watcher with such a wait starts it, and starts it again if it is killed.

import { isLong } from "../../core/policy/outcomes.ts";
import { pendingWait } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { systemClock } from "../../runtime/clock.ts";
import { appendEvent } from "../../store/event-log.ts";
import { fileStamp } from "../../store/files.ts";
import { acquireLock } from "../../store/lock.ts";
import { liveOwner, readOwner } from "../../store/owner.ts";
import { buildOf, clearStarting } from "../../store/spawn-owner.ts";
import { readTaskRecord, recordPath } from "../../store/task-record.ts";
import { unfinishedTaskIds } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { isAlive } from "../../system/process.ts";
import { CODEX } from "./info.ts";
import { codexTaskDir, ensureWatcher, supervisorDir, watcherScript } from "./task-files.ts";

const POLL_MS = 10 * SECOND_MS;

/** Each task's answer, with the stamp of the state that it was read from. */
const known = new Map<string, { stamp: string | null; long: boolean }>();

function hasLongWait(id: string): boolean {
  const dir = codexTaskDir(id);
  const stamp = fileStamp(recordPath(dir));
  if (known.get(id)?.stamp !== stamp) {
    const policy = readTaskRecord(dir)?.policy;
    const wait = policy && pendingWait(policy);
    known.set(id, { stamp, long: !!wait && isLong(wait) });
  }
  return known.get(id)?.long ?? false;
}

function isRunning(id: string): boolean {
  const owner = readOwner(codexTaskDir(id));
  return owner !== null && isAlive(owner.pid);
}

async function supervise(dir: string): Promise<void> {
  const build = buildOf(watcherScript());
  const lock = await acquireLock(dir, build);
  if (!lock) return;
  // Files that have changed since we started are an upgrade, which runs only once the user has approved its hooks.
  for (
    let suspects: string[] = [];
    lock.held() && buildOf(watcherScript()) === build;
    await systemClock.sleep(POLL_MS)
  ) {
    const waiting = unfinishedTaskIds(CODEX).filter(hasLongWait);
    if (waiting.length === 0) break;
    const unwatched = waiting.filter((id) => !liveOwner(codexTaskDir(id)));
    // Just after the machine has slept, every lock looks stale. So a watcher that still runs gets one more round.
    for (const id of unwatched) if (suspects.includes(id) || !isRunning(id)) ensureWatcher(id);
    suspects = unwatched;
  }
  clearStarting(dir);
  await lock.release();
}

supervise(supervisorDir()).catch((error: unknown) =>
  appendEvent(CODEX.dataDir(), { event: "error", job: "supervisor", detail: errorText(error) }),
);
