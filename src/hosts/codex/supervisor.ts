// The detached process that restarts a killed watcher: one for a Codex home, and only while some task has a long wait.
// A watcher with such a wait starts it, and starts it again if it is killed.
import { isLong } from "../../core/policy/outcomes.ts";
import { pendingWait } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { systemClock } from "../../runtime/clock.ts";
import { appendEvent } from "../../store/event-log.ts";
import { acquireLock } from "../../store/lock.ts";
import { liveOwner } from "../../store/owner.ts";
import { buildOf, clearStarting } from "../../store/spawn-owner.ts";
import { readTaskRecord } from "../../store/task-record.ts";
import { unfinishedTaskIds } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { CODEX } from "./info.ts";
import { codexTaskDir, ensureWatcher, supervisorDir, watcherScript } from "./task-files.ts";

const POLL_MS = 6 * SECOND_MS;

function hasLongWait(id: string): boolean {
  const policy = readTaskRecord(codexTaskDir(id))?.policy;
  const wait = policy && pendingWait(policy);
  return !!wait && isLong(wait);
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
    // Just after the machine has slept, every lock looks stale. So a watcher has to be missing twice in a row.
    for (const id of unwatched.filter((each) => suspects.includes(each))) ensureWatcher(id);
    suspects = unwatched;
  }
  clearStarting(dir);
  await lock.release();
}

supervise(supervisorDir()).catch((error: unknown) =>
  appendEvent(CODEX.dataDir(), { event: "error", job: "supervisor", detail: errorText(error) }),
);
