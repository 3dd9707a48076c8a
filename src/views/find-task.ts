// Finds the task that the user means.

import { homedir } from "node:os";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import type { Host } from "../runtime/host.ts";
import { backlogFileOf } from "../store/runs.ts";
import { storedTaskIds } from "../store/tasks.ts";
import { currentTasks, folderOf, readTasks, type StoredTask, storedTasks, titlesOf } from "./stored-tasks.ts";
import { taskHeading, viewOf } from "./task-view.ts";

const MAX_LISTED = 10;

/** Lines that name the first few of these tasks, so that the user can pick one. */
export function choiceLines(tasks: StoredTask[], language: Language): string[] {
  const listed = tasks.slice(0, MAX_LISTED);
  const titleOf = titlesOf(listed);
  const lines = listed.map((task) => `  ${taskHeading(viewOf(task, Date.now(), language, { title: titleOf(task) }))}`);
  return tasks.length > MAX_LISTED ? [...lines, VIEW_WORDS[language].moreTasks(tasks.length - MAX_LISTED)] : lines;
}

/** Returns the only task in `tasks`, or undefined if it is empty. Throws, listing them, if there are several. */
export function requireAtMostOne(tasks: StoredTask[], language: Language): StoredTask | undefined {
  if (tasks.length > 1) throw new Error([VIEW_WORDS[language].chooseOne, ...choiceLines(tasks, language)].join("\n"));
  return tasks[0];
}

/** Normalises an id or a path for comparison, ignoring case, character width and the kind of slash. */
const normalized = (name: string): string => name.normalize("NFKC").toLowerCase().replaceAll("\\", "/");

/**
 * Finds the current tasks in the folder `name`. If there are none and `searchAll` is set, it looks at old tasks too.
 */
function inFolder(hosts: Host[], name: string, fits: (task: StoredTask) => boolean, searchAll: boolean): StoredTask[] {
  // Expand a leading `~` here, since neither a chat nor a Windows shell does.
  const wanted = normalized(name.replace(/^~(?=[\\/]|$)/, homedir).replace(/(?<=.)[\\/]+$/, ""));
  const isIn = ({ record: { cwd } }: StoredTask): boolean => [folderOf(cwd), cwd].map(normalized).includes(wanted);
  const current = currentTasks(hosts).filter(isIn);
  const found = current.length === 0 && searchAll ? storedTasks(hosts).filter(isIn) : current;
  return found.some(fits) ? found.filter(fits) : found;
}

/**
 * Returns the task with the id `name`, or the only one whose id begins with it or whose folder has that name. Throws
 * otherwise. A folder usually has finished tasks too, so those for which `fits` is true are preferred.
 */
export function findTask(
  hosts: Host[],
  name: string,
  language: Language,
  fits: (task: StoredTask) => boolean = () => true,
): StoredTask {
  const begins = (id: string): boolean => name !== "" && normalized(id).startsWith(normalized(name));
  const byId = readTasks(hosts, (host) => storedTaskIds(host).filter(begins)).filter(({ record }) => begins(record.id));
  const exact = byId.find(({ record }) => record.id === name);
  if (exact) return exact;
  const byFolder = name === "" ? [] : inFolder(hosts, name, fits, byId.length === 0);
  const task = requireAtMostOne(
    [...new Map([...byId, ...byFolder].map((each) => [each.dir, each])).values()],
    language,
  );
  if (!task) throw new Error(VIEW_WORDS[language].noSuchTask(JSON.stringify(name.slice(0, 100))));
  return task;
}

/** The current prompts of the backlogs whose file has this name or path. */
export function findBacklogs(hosts: Host[], name: string): StoredTask[] {
  const isNamed = (file: string | undefined): boolean =>
    file !== undefined && [file, folderOf(file)].map(normalized).includes(normalized(name));
  return currentTasks(hosts).filter(({ record }) => isNamed(backlogFileOf(record)));
}
