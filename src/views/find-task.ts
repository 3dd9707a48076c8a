// Finds the task that the user means.
import { homedir } from "node:os";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import type { Host } from "../runtime/host.ts";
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

/** The one task among these. Throws, listing them, if there are more. */
export function requireAtMostOne(tasks: StoredTask[], language: Language): StoredTask | undefined {
  if (tasks.length > 1) throw new Error([VIEW_WORDS[language].chooseOne, ...choiceLines(tasks, language)].join("\n"));
  return tasks[0];
}

const folded = (name: string): string => name.normalize("NFKC").toLowerCase().replaceAll("\\", "/");

function inFolder(hosts: Host[], name: string, fits: (task: StoredTask) => boolean, searchAll: boolean): StoredTask[] {
  // Neither a chat nor a Windows shell expands the `~`.
  const wanted = folded(name.replace(/^~(?=[\\/]|$)/, homedir).replace(/(?<=.)[\\/]+$/, ""));
  const isIn = ({ record: { cwd } }: StoredTask): boolean => [folderOf(cwd), cwd].map(folded).includes(wanted);
  const current = currentTasks(hosts).filter(isIn);
  const found = current.length === 0 && searchAll ? storedTasks(hosts).filter(isIn) : current;
  return found.some(fits) ? found.filter(fits) : found;
}

/**
 * The task with this id, or the only one whose id begins so or whose folder has this name. Throws otherwise. A folder
 * usually has finished tasks too, so only those that the command `fits` count, if there are any.
 */
export function findTask(
  hosts: Host[],
  name: string,
  language: Language,
  fits: (task: StoredTask) => boolean = () => true,
): StoredTask {
  const begins = (id: string): boolean => name !== "" && folded(id).startsWith(folded(name));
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
