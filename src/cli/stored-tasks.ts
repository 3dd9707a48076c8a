// Lists the tasks on disk. Thousands of old ones can pile up, so each list reads as few of them as it can.
import { basename } from "node:path";
import { INITIAL_STATE } from "../core/policy/state.ts";
import { DAY_MS } from "../core/time.ts";
import { type HeldTask, heldTasks } from "../guard/held-tasks.ts";
import { readGuardState } from "../guard/state.ts";
import { CODEX } from "../hosts/codex/info.ts";
import { codexStateOf } from "../hosts/codex/task-state.ts";
import { HOSTS, type ListedHost } from "../hosts/registry.ts";
import { statOf } from "../store/files.ts";
import { liveOwner } from "../store/owner.ts";
import { isSafeId, taskDir, tasksDir } from "../store/paths.ts";
import { readTaskRecord, recordPath, type TaskRecord } from "../store/task-record.ts";
import { storedTaskIds, unfinishedTaskIds } from "../store/tasks.ts";

const SHORTEST_ID = 8;
/** So many of a host's latest tasks are current however old they are: they have the last quota reading and events. */
const ALWAYS_CURRENT = 10;

/** A task on disk. */
export interface StoredTask {
  host: ListedHost;
  dir: string;
  /** A prefix of its id that no other task shares. */
  readonly shortId: string;
  record: TaskRecord;
  /** Set while the quota guard holds its prompt or tool call. */
  hold: HeldTask | undefined;
}

/** The last name in a task's working folder. */
export const folderOf = (cwd: string): string => basename(cwd) || cwd;

/** Codex's ids begin with the time, so tasks started together need a longer prefix. */
function shortIds(ids: string[]): Map<string, string> {
  const shorten = (id: string, index: number, sorted: string[]): [string, string] => {
    const shared = (length: number): boolean =>
      [sorted[index - 1], sorted[index + 1]].some((other) => other?.startsWith(id.slice(0, length)));
    let length = SHORTEST_ID;
    while (length < id.length && (shared(length) || id[length - 1] === "-")) length++;
    return [id, id.slice(0, length)];
  };
  return new Map([...new Set(ids)].sort().map(shorten));
}

/** With the guard's plugin alone, a held task has no stored state. */
function recordOfHold({ taskId, cwd, sinceMs }: HeldTask): TaskRecord {
  return { version: 1, id: taskId, agent: CODEX.id, cwd, updatedAtMs: sinceMs, policy: INITIAL_STATE, queued: 0 };
}

/** A task that was run in its host and also headless is in two folders. The later record is the one that counts. */
function latestOf(id: string, agent: string): Pick<StoredTask, "host" | "dir" | "record"> | undefined {
  return HOSTS.filter((host) => host.id === agent)
    .flatMap((host) => {
      const dir = taskDir(host, id);
      const record = statOf(recordPath(dir)) && readTaskRecord(dir);
      return record ? [{ host, dir, record }] : [];
    })
    .sort((a, b) => b.record.updatedAtMs - a.record.updatedAtMs)[0];
}

/** Reads the tasks that `idsOf` names and those that the guard holds, the latest first. */
export function readTasks(idsOf: (host: ListedHost) => string[]): StoredTask[] {
  const holds = new Map(heldTasks().flatMap((hold) => (isSafeId(hold.taskId) ? [[hold.taskId, hold] as const] : [])));
  const agents = new Map([
    ...HOSTS.flatMap((host) => idsOf(host).map((id) => [id, host.id] as const)),
    ...[...holds.keys()].map((id) => [id, CODEX.id] as const),
  ]);
  let shortened: Map<string, string> | undefined;
  const read = ([id, agent]: [string, string]): StoredTask[] => {
    const hold = holds.get(id);
    const found = latestOf(id, agent) ?? (hold && { host: CODEX, dir: taskDir(CODEX, id), record: recordOfHold(hold) });
    if (!found) return [];
    const task = {
      ...found,
      hold,
      // It takes a look at every host's folder, which `status --short` can do without.
      get shortId(): string {
        shortened ??= shortIds([...HOSTS.flatMap(storedTaskIds), ...holds.keys()]);
        return shortened.get(id) ?? id;
      },
    };
    return [task];
  };
  return [...agents].flatMap(read).sort((a, b) => b.record.updatedAtMs - a.record.updatedAtMs);
}

/** Every task. It is slow with thousands: prefer `currentTasks`. */
export const storedTasks = (): StoredTask[] => readTasks(storedTaskIds);

/** Tasks that include every one with a wait or a verdict. */
export const unfinishedTasks = (): StoredTask[] => readTasks(unfinishedTaskIds);

function currentIds(host: ListedHost): string[] {
  const root = tasksDir(host);
  const recent = storedTaskIds(host)
    .map((id) => ({ id, ageMs: Date.now() - (statOf(recordPath(`${root}/${id}`))?.mtimeMs ?? 0) }))
    .sort((a, b) => a.ageMs - b.ageMs)
    .filter(({ id, ageMs }, index) => index < ALWAYS_CURRENT || ageMs < DAY_MS || liveOwner(`${root}/${id}`));
  return [...unfinishedTaskIds(host), ...recent.map(({ id }) => id)];
}

/** Tasks that include the unfinished, the watched, and those that changed in the last 24 hours. */
export const currentTasks = (): StoredTask[] => readTasks(currentIds);

/** One task as it is now. */
export const readTask = (agent: string, id: string): StoredTask | undefined =>
  readTasks((host) => (host.id === agent ? [id] : [])).find(({ record }) => record.id === id);

/** The binary of the Codex that last ran a task. A terminal's PATH may have no other way to it. */
export const lastCodexBinary = (): string | null =>
  currentTasks()
    .map(({ record }) => codexStateOf(record)?.host.binary)
    .find(Boolean) ?? readGuardState().codexBinary;
