import { readGuardState } from "../guard/state.ts";
import { codexStateOf } from "../hosts/codex/task-state.ts";
import { HOSTS } from "../hosts/registry.ts";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { type HostInfo, taskDir } from "../store/paths.ts";
import { readTaskRecord, type TaskRecord } from "../store/task-record.ts";
import { storedTaskIds } from "../store/tasks.ts";

const SHORTEST_ID = 8;

/** A task on disk. `shortId` is a prefix that no other task shares. */
export interface StoredTask {
  host: HostInfo;
  dir: string;
  shortId: string;
  record: TaskRecord;
}

/** Codex's ids begin with the time, so tasks started together need a longer prefix. */
function shortIdOf(id: string, ids: string[]): string {
  const shared = (length: number): boolean =>
    ids.some((other) => other !== id && other.startsWith(id.slice(0, length)));
  let length = SHORTEST_ID;
  while (length < id.length && (shared(length) || id[length - 1] === "-")) length++;
  return id.slice(0, length);
}

/** Every agent's tasks, the latest first. */
export function storedTasks(): StoredTask[] {
  const found = HOSTS.flatMap((host) =>
    storedTaskIds(host).flatMap((id) => {
      const dir = taskDir(host, id);
      const record = readTaskRecord(dir);
      return record ? [{ host, dir, record }] : [];
    }),
  );
  const ids = found.map(({ record }) => record.id);
  return found
    .map((task) => ({ ...task, shortId: shortIdOf(task.record.id, ids) }))
    .sort((a, b) => b.record.updatedAtMs - a.record.updatedAtMs);
}

/** The one task among several. Throws, naming them, if there are more. */
export function onlyTask<T extends { shortId: string }>(tasks: T[], language: Language): T | undefined {
  if (tasks.length > 1) throw new Error(VIEW_WORDS[language].chooseOne(tasks.map(({ shortId }) => shortId).join(", ")));
  return tasks[0];
}

/** The task with this id, or the only one whose id begins so. Throws otherwise. */
export function findTask(prefix: string, language: Language): StoredTask {
  const fitting = storedTasks().filter(({ record }) => prefix !== "" && record.id.startsWith(prefix));
  const task = fitting.find(({ record }) => record.id === prefix) ?? onlyTask(fitting, language);
  if (!task) throw new Error(VIEW_WORDS[language].noSuchTask(JSON.stringify(prefix)));
  return task;
}

/** The binary of the Codex that last ran a task. A terminal's PATH may have no other way to it. */
export const lastCodexBinary = (): string | null =>
  storedTasks()
    .map(({ record }) => codexStateOf(record)?.host.binary)
    .find(Boolean) ?? readGuardState().codexBinary;
