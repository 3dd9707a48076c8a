// The detached process that watches one task: `node watcher.cjs <task id>`.

import { existsSync } from "node:fs";
import * as v from "valibot";
import { version } from "../../../../package.json";
import { pendingWait } from "../../../core/policy/state.ts";
import { reportStorageTrouble } from "../../../runtime/storage-trouble.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { readInbox } from "../../../store/inbox.ts";
import { acquireLock } from "../../../store/lock.ts";
import { liveOwner, lockPath, readOwner } from "../../../store/owner.ts";
import { buildOf, clearStarting } from "../../../store/spawn-owner.ts";
import { readTaskRecord } from "../../../store/task-record.ts";
import { errorText } from "../../../system/errors.ts";
import { isAlive } from "../../../system/process.ts";
import { CodexMessageSchema } from "../inbox-messages.ts";
import { CODEX } from "../info.ts";
import { codexTaskDir, watcherScript } from "../task-files.ts";
import { LockLost, WatchedTask } from "./watched-task.ts";
import { Watcher } from "./watcher.ts";

/** A stretch of watching ends at most this often with a hook's message unread, unless messages cannot be removed. */
const MAX_ROUNDS = 20;

const taskId = process.argv[2] ?? "";
const dir = codexTaskDir(taskId);
const build = buildOf(watcherScript());

/** Watches for as long as we have the lock. Says whether to try for it again. */
async function watchOnce(): Promise<boolean> {
  const previous = readOwner(dir);
  const handedOver = previous !== null && existsSync(lockPath(dir)) && isAlive(previous.pid);
  const lock = await acquireLock(dir, build);
  if (!lock) return false;
  try {
    const task = new WatchedTask(taskId, lock);
    task.log({ event: "watcher-started", pid: process.pid, plugin: version, handedOver });
    const reason = await new Watcher(task, handedOver).run();
    task.log({ event: "watcher-ended", reason, waitKept: pendingWait(task.state) !== null });
  } catch (error) {
    if (!(error instanceof LockLost)) throw error;
    // A lock can go missing with no rival to take it.
    if (readOwner(dir)?.pid === process.pid) return true;
    if (existsSync(dir)) appendEvent(dir, { event: "watcher-ended", pid: process.pid, reason: "replaced" });
    return false;
  } finally {
    await lock.release();
  }
  clearStarting(dir);
  // A hook that ran while we were leaving saw the lock, and started nobody.
  return !liveOwner(dir) && readInbox(dir).some(({ body }) => v.is(CodexMessageSchema, body));
}

async function main(): Promise<void> {
  for (let round = 0; round < MAX_ROUNDS && (await watchOnce()); round++);
}

function logCrash(error: unknown): void {
  appendEvent(dir, { event: "watcher-ended", reason: "crashed", detail: errorText(error) });
}

process.on("uncaughtException", (error) => {
  logCrash(error);
  process.exit(1);
});
main().catch((error: unknown) => {
  logCrash(error);
  reportStorageTrouble(error, { id: taskId, cwd: "", queued: 0, ...readTaskRecord(dir), host: CODEX });
  process.exitCode = 1;
});
