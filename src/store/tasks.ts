import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Agent } from "../core/agent.ts";
import { isOverdue } from "../core/policy/deadline.ts";
import { pendingWait } from "../core/policy/state.ts";
import { listDir, statOf } from "./files.ts";
import { liveOwner } from "./owner.ts";
import { isSafeId, taskDir, tasksDir } from "./paths.ts";
import { loadSettings } from "./settings.ts";
import { readTaskRecord } from "./task-record.ts";

/** The ids of an agent's stored tasks. */
export const storedTaskIds = (agent: Agent): string[] => listDir(tasksDir(agent)).filter(isSafeId);

function lastWriteMs(dir: string): number {
  const paths = [dir, ...listDir(dir).map((name) => join(dir, name))];
  return Math.max(...paths.map((path) => statOf(path)?.mtimeMs ?? 0));
}

/** Deletes the tasks that were last written over `keepMs` ago and have no watcher and no wait left. */
export function pruneTasks(agent: Agent, keepMs: number): void {
  for (const id of storedTaskIds(agent)) {
    const dir = taskDir(agent, id);
    if (Date.now() - lastWriteMs(dir) < keepMs || liveOwner(dir)) continue;
    const record = readTaskRecord(dir);
    const wait = record && pendingWait(record.policy);
    if (!wait || isOverdue(wait, Date.now(), loadSettings().settings)) rmSync(dir, { recursive: true, force: true });
  }
}
