import { setTimeout as sleep } from "node:timers/promises";
import { SECOND_MS } from "../../core/time.ts";
import { timestampText } from "../../messages/clock.ts";
import { describeEvent } from "../../messages/events.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { logPaths } from "../../store/event-log.ts";
import { fileStamp } from "../../store/files.ts";
import { currentLanguage } from "../../store/settings.ts";
import { findTask, type StoredTask, storedTasks } from "../stored-tasks.ts";
import { eventsOf, type TaskEvent } from "../task-events.ts";
import { paint, plain, print } from "../terminal.ts";

/** With no task named, this many of the latest events of all tasks are shown. */
const LATEST = 100;

function lineOf({ task, entry }: TaskEvent, json: boolean): string {
  if (json) return JSON.stringify({ task: task.record.id, ...entry });
  const atMs = Date.parse(entry.at);
  return `${paint("dim", `${timestampText(atMs)}  ${task.shortId}`)}  ${plain(describeEvent(entry, atMs, currentLanguage()))}`;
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
export async function logs(prefix: string | undefined, { follow = false, json = false }): Promise<void> {
  const named = prefix === undefined ? null : [findTask(prefix, currentLanguage())];
  const read = newEvents();
  const first = (await read(named ?? storedTasks())).slice(named ? 0 : -LATEST);
  print(...first.map((event) => lineOf(event, json)));
  if (first.length === 0 && !json && !follow) print(VIEW_WORDS[currentLanguage()].page.noEvents);
  while (follow) {
    await sleep(SECOND_MS / 2);
    print(...(await read(named ?? storedTasks())).map((event) => lineOf(event, json)));
  }
}
