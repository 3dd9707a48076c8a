import { rmSync } from "node:fs";
import { join } from "node:path";
import { isOverdue } from "../core/policy/deadline.ts";
import { pendingWait } from "../core/policy/state.ts";
import { listDir, statOf } from "./files.ts";
import { liveOwner } from "./owner.ts";
import { type HostInfo, isSafeId, taskDir, tasksDir } from "./paths.ts";
import { loadSettings } from "./settings.ts";
import { readTaskRecord } from "./task-record.ts";

/** The ids of an agent's stored tasks. */
export const storedTaskIds = (host: HostInfo): string[] => listDir(tasksDir(host)).filter(isSafeId);

function lastWriteMs(dir: string): number {
  const paths = [dir, ...listDir(dir).map((name) => join(dir, name))];
  return Math.max(...paths.map((path) => statOf(path)?.mtimeMs ?? 0));
}

/** Deletes the tasks that were last written over `keepMs` ago and have no watcher and no wait left. */
export function pruneTasks(host: HostInfo): void {
  for (const id of storedTaskIds(host)) {
    const dir = taskDir(host, id);
    if (Date.now() - lastWriteMs(dir) < host.keepTasksMs || liveOwner(dir)) continue;
    const record = readTaskRecord(dir);
    const wait = record && pendingWait(record.policy);
    if (!wait || isOverdue(wait, Date.now(), loadSettings().settings)) rmSync(dir, { recursive: true, force: true });
  }
}
