// `auto-continue logs`: prints the events that tasks have logged, and with `--follow` keeps printing new ones.
import { setTimeout as sleep } from "node:timers/promises";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { HOSTS } from "../../hosts/registry.ts";
import { timestampText } from "../../messages/clock.ts";
import { describeEvent } from "../../messages/events.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { logPaths } from "../../store/event-log.ts";
import { fileStamp } from "../../store/files.ts";
import { type LoggedEvent, readEvents } from "../../store/read-events.ts";
import { currentLanguage } from "../../store/settings.ts";
import { paint, print } from "../../system/terminal.ts";
import { findTask } from "../../views/find-task.ts";
import { currentTasks, folderOf, type StoredTask } from "../../views/stored-tasks.ts";

/** A logged event, and whose it is. */
interface TaskEvent {
  task: StoredTask;
  entry: LoggedEvent;
}

/** The events of these tasks, oldest first. */
export async function eventsOf(tasks: StoredTask[]): Promise<TaskEvent[]> {
  const logs = await Promise.all(
    tasks.map(async (task) => (await readEvents(task.dir)).map((entry) => ({ task, entry }))),
  );
  return logs.flat().sort((a, b) => Date.parse(a.entry.at) - Date.parse(b.entry.at));
}

/** With no task named, this many of the latest events of the current tasks are shown. */
const LATEST = 100;

function lineOf({ task, entry }: TaskEvent, json: boolean): string {
  const folder = folderOf(task.record.cwd);
  if (json) return JSON.stringify({ task: task.record.id, folder, ...entry });
  const atMs = Date.parse(entry.at);
  return `${paint("dim", `${timestampText(atMs)}  ${task.shortId}  ${plain(folder)}`)}  ${plain(describeEvent(entry, atMs, currentLanguage()))}`;
}

/** Returns a filter that leaves out an event which reads just like its task's last one. */
function withoutRepeats(): (event: TaskEvent) => boolean {
  const last = new Map<string, string>();
  return ({ task, entry }) => {
    const [before, text] = [last.get(task.dir), describeEvent(entry, Date.parse(entry.at), "en")];
    last.set(task.dir, text);
    return text !== before;
  };
}

/** Returns a function that gives the events logged since it was last called. */
function newEvents(): (tasks: StoredTask[]) => Promise<TaskEvent[]> {
  const stamps = new Map<string, string | null>();
  const seen = new Map<string, Set<string>>();
  return async (tasks) => {
    const changed = tasks.filter(({ dir }) => {
      const before = stamps.get(dir);
      return stamps.set(dir, fileStamp(logPaths(dir)[1])).get(dir) !== before;
    });
    const before = new Map(seen);
    for (const { dir } of changed) seen.set(dir, new Set());
    return (await eventsOf(changed)).filter(({ task, entry }) => {
      seen.get(task.dir)?.add(JSON.stringify(entry));
      return !before.get(task.dir)?.has(JSON.stringify(entry));
    });
  };
}

/** `auto-continue logs [task]` */
export async function logs(name: string | undefined, { follow = false, json = false }): Promise<void> {
  const named = name === undefined ? null : [findTask(HOSTS, name, currentLanguage())];
  const [readNew, isNews] = [newEvents(), withoutRepeats()];
  const read = async () => (await readNew(named ?? currentTasks(HOSTS))).filter((event) => json || isNews(event));
  const first = (await read()).slice(named ? 0 : -LATEST);
  print(...first.map((event) => lineOf(event, json)));
  if (first.length === 0 && !json && !follow) print(VIEW_WORDS[currentLanguage()].noEvents);
  while (follow) {
    await sleep(SECOND_MS / 2);
    print(...(await read()).map((event) => lineOf(event, json)));
  }
}
