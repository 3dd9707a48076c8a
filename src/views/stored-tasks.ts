// Reads the tasks on disk, and their titles. Thousands of old tasks can pile up, so each list reads as few as it can.

import { basename, sep } from "node:path";
import type { Presence } from "../core/policy/reconcile.ts";
import { INITIAL_STATE, pendingWait } from "../core/policy/state.ts";
import { plain } from "../core/terminal-text.ts";
import { DAY_MS, SECOND_MS } from "../core/time.ts";
import { type HeldTask, heldTasks } from "../guard/held-tasks.ts";
import type { Host } from "../runtime/host.ts";
import { statOf } from "../store/files.ts";
import { liveOwner } from "../store/owner.ts";
import { isSafeId, recordPath, taskDir, tasksDir } from "../store/paths.ts";
import { readTaskRecord, storedTaskIds, type TaskRecord, tasksByAge, unfinishedTaskIds } from "../store/tasks.ts";

const SHORTEST_ID = 8;
/**
 * This many of a host's latest tasks count as current at any age, since they have the last quota reading and events.
 */
const ALWAYS_CURRENT = 10;

/** A task on disk. */
export interface StoredTask {
  host: Host;
  dir: string;
  /** A prefix of its id that no other task shares. */
  readonly shortId: string;
  record: TaskRecord;
  /** Set while the quota guard holds its prompt or tool call. */
  guardWait: HeldTask | undefined;
  /** "unknown" until `checkPresence` has asked its host. */
  presence: Presence;
}

/** The last name in a task's working folder, safe to show. */
export const folderOf = (cwd: string): string => plain(basename(cwd) || cwd);

/**
 * Maps each id to a prefix that no other id shares. Some agents' ids begin with the time, so tasks that were started
 * together need more than `SHORTEST_ID` characters.
 */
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

type TaskOnDisk = Pick<StoredTask, "host" | "dir" | "record">;

/** Makes up a record for a task that the guard holds. If only the guard's plugin is installed, none is stored. */
function placeholderFor(host: Host, { taskId: id, cwd, sinceMs }: HeldTask): TaskOnDisk {
  const record: TaskRecord = {
    version: 1,
    id,
    agent: host.id,
    cwd,
    updatedAtMs: sinceMs,
    policy: INITIAL_STATE,
    queued: 0,
  };
  return { host, dir: taskDir(host, id), record };
}

/** A record is cached once its file is this old. A newer one could be written again within one tick of the file's time. */
const SETTLED_MS = 2 * SECOND_MS;

const recordCache = new Map<string, { changedAtMs: number; record: TaskRecord | null }>();

/** Reads a record, unless it is cached and its file is unchanged. The page asks for thousands every second. */
function cachedRecord(dir: string): TaskRecord | null {
  const stats = statOf(recordPath(dir));
  if (!stats) return null;
  const changedAtMs = stats.ctimeMs;
  const known = recordCache.get(dir);
  if (known && known.changedAtMs === changedAtMs) return known.record;
  const isSettled = Date.now() - changedAtMs > SETTLED_MS;
  const record = readTaskRecord(dir);
  if (isSettled) recordCache.set(dir, { changedAtMs, record });
  return record;
}

/** Reads a task's latest record. It has two, in different folders, if it was run both in its agent and headless. */
function latestOf(roots: { host: Host; root: string }[], id: string, agent: string): TaskOnDisk | undefined {
  return roots
    .filter(({ host }) => host.id === agent && isSafeId(id))
    .flatMap(({ host, root }) => {
      const dir = root + sep + id;
      const record = cachedRecord(dir);
      return record ? [{ host, dir, record }] : [];
    })
    .sort((a, b) => b.record.updatedAtMs - a.record.updatedAtMs)[0];
}

/** Reads the tasks that `idsOf` names and those that a guard holds, the latest first. */
export function readTasks(hosts: Host[], idsOf: (host: Host) => string[]): StoredTask[] {
  const guarded = new Map(
    hosts
      .flatMap((host) => (host.guard ? heldTasks(host.guard, Date.now()) : []).map((held) => ({ host, held })))
      .filter(({ held }) => isSafeId(held.taskId))
      .map((each) => [each.held.taskId, each]),
  );
  const agents = new Map([
    ...hosts.flatMap((host) => idsOf(host).map((id) => [id, host.id] as const)),
    ...[...guarded].map(([id, { host }]) => [id, host.id] as const),
  ]);
  const roots = hosts.map((host) => ({ host, root: tasksDir(host) }));
  let shortened: Map<string, string> | undefined;
  const read = ([id, agent]: [string, string]): StoredTask[] => {
    const byGuard = guarded.get(id);
    const found = latestOf(roots, id, agent) ?? (byGuard && placeholderFor(byGuard.host, byGuard.held));
    if (!found) return [];
    const task: StoredTask = {
      ...found,
      guardWait: byGuard?.held,
      presence: "unknown",
      // Compute `shortId` on first use, because that lists every host's folder and `status --short` does not need it.
      get shortId(): string {
        shortened ??= shortIds([...hosts.flatMap(storedTaskIds), ...guarded.keys()]);
        return shortened.get(id) ?? id;
      },
    };
    return [task];
  };
  return [...agents].flatMap(read).sort((a, b) => b.record.updatedAtMs - a.record.updatedAtMs);
}

/**
 * Asks the hosts for the `presence` of each task that has a wait or an open turn but no watcher, and sets it in place.
 */
export async function checkPresence(tasks: StoredTask[]): Promise<StoredTask[]> {
  const unwatched = tasks.filter(
    ({ dir, record: { policy } }) => (pendingWait(policy) || policy.turn) && !liveOwner(dir),
  );
  await Promise.all(
    unwatched.map(async (task) => Object.assign(task, { presence: await task.host.presence(task.record) })),
  );
  return tasks;
}

/** Every task. It is slow with thousands: prefer `currentTasks`. */
export const storedTasks = (hosts: Host[]): StoredTask[] => readTasks(hosts, storedTaskIds);

/** Every task that waits or is stopped, and possibly some others. */
export const unfinishedTasks = (hosts: Host[]): StoredTask[] => readTasks(hosts, unfinishedTaskIds);

function currentIds(host: Host): string[] {
  const root = tasksDir(host);
  const recent = tasksByAge(host).filter(
    ({ id, ageMs }, index) => index < ALWAYS_CURRENT || ageMs < DAY_MS || liveOwner(`${root}/${id}`),
  );
  return [...unfinishedTaskIds(host), ...recent.map(({ id }) => id)];
}

/** Every task that is unfinished, is watched or changed in the last 24 hours, and possibly some others. */
export const currentTasks = (hosts: Host[]): StoredTask[] => readTasks(hosts, currentIds);

/** One task as it is now. */
export const readTask = (hosts: Host[], agent: string, id: string): StoredTask | undefined =>
  readTasks(hosts, (host) => (host.id === agent ? [id] : [])).find(({ record }) => record.id === id);

const MAX_TITLE_LENGTH = 60;
/** How long a title is cached, since `status --watch` and the dashboard ask every second. */
const TITLE_CACHE_MS = 15 * SECOND_MS;

const titleCache = new Map<string, { title: string | null; atMs: number }>();

function oneShortLine(text = ""): string | null {
  const characters = [
    ...text
      .trim()
      .slice(0, 4 * MAX_TITLE_LENGTH)
      .replace(/\s+/g, " "),
  ];
  return (
    plain(
      (characters.length > MAX_TITLE_LENGTH ? [...characters.slice(0, MAX_TITLE_LENGTH - 1), "…"] : characters).join(
        "",
      ),
    ) || null
  );
}

function readTitles(tasks: StoredTask[], host: StoredTask["host"]): Map<string, string> | undefined {
  try {
    return host.titles?.(tasks.filter((task) => task.host === host).map(({ record }) => record));
  } catch {
    // Show the tasks without titles if the host's file cannot be read.
    return undefined;
  }
}

/**
 * Reads these tasks' titles from their hosts, and returns a function that gives a task's title or null. Titles are the
 * user's own text, so we never store or log them.
 */
export function titlesOf(tasks: StoredTask[]): (task: StoredTask) => string | null {
  const stale = tasks.filter(({ dir }) => Date.now() - (titleCache.get(dir)?.atMs ?? 0) > TITLE_CACHE_MS);
  const titles = new Map([...new Set(stale.map(({ host }) => host))].map((host) => [host, readTitles(stale, host)]));
  for (const { dir, host, record } of stale)
    titleCache.set(dir, { title: oneShortLine(titles.get(host)?.get(record.id)), atMs: Date.now() });
  return ({ dir }) => titleCache.get(dir)?.title ?? null;
}
