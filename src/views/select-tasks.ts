// Selects the tasks that a command is about: the entries of a list, or the task that the user has named.

import { homedir } from "node:os";
import { pendingWait } from "../core/policy/state.ts";
import { DAY_MS } from "../core/time.ts";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import type { Host } from "../runtime/host.ts";
import { backlogFileOf } from "../store/runs.ts";
import { isUnfinished, storedTaskIds } from "../store/tasks.ts";
import {
  checkPresence,
  currentTasks,
  folderOf,
  readTasks,
  type StoredTask,
  storedTasks,
  titlesOf,
} from "./stored-tasks.ts";
import { taskStatusOf } from "./task-status.ts";
import { taskHeading, viewOf } from "./task-view.ts";

/** How many finished tasks a list shows, and as many idle ones. */
const MAX_FINISHED = 20;

/** The prompts of one `run --each` list, the most urgent first. */
export interface Backlog {
  /** The same for all its prompts, and for no other backlog. */
  key: string;
  file: string;
  prompts: StoredTask[];
}

/** A task, or a backlog and its most urgent prompt. */
export interface Entry {
  task: StoredTask;
  backlog?: Backlog;
}

/** A list's entries, and how many are left out. `stored` is every task that was read. */
export interface Listing {
  entries: Entry[];
  more: number;
  stored: StoredTask[];
}

/** A task is shown for 24 hours after its last change, and for as long as it waits, needs the user or is watched. */
function isShown(task: StoredTask, nowMs: number): boolean {
  if (task.guardWait || nowMs - task.record.updatedAtMs < DAY_MS) return true;
  const { watched, needsYou } = taskStatusOf(task, nowMs);
  return watched || needsYou;
}

/** The stages of a task, from the most urgent. An `open` one has ended its turn with something left open. */
const STAGES = ["going", "stopped", "open", "finished", "idle"] as const;

/** Where a task is by its record. `taskStatusOf` has the whole answer. */
export function stageOf({ guardWait, record: { policy } }: StoredTask): (typeof STAGES)[number] {
  if (guardWait || pendingWait(policy) || policy.turn?.by) return "going";
  if (isUnfinished(policy)) return "stopped";
  if (policy.looseEnd || policy.toolWait) return "open";
  return policy.finishedAtMs === undefined ? "idle" : "finished";
}

const endedAtMs = ({ record }: StoredTask): number => record.policy.finishedAtMs ?? record.updatedAtMs;

const byUrgency = (a: StoredTask, b: StoredTask): number =>
  STAGES.indexOf(stageOf(a)) - STAGES.indexOf(stageOf(b)) || endedAtMs(b) - endedAtMs(a);

/** Makes one entry of each backlog's prompts. The entries are sorted by urgency. */
function entriesOf(tasks: StoredTask[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const task of tasks.toSorted(byUrgency)) {
    const file = backlogFileOf(task.record);
    const key = file === undefined ? task.dir : [task.host.id, task.record.cwd, file].join("\n");
    const entry = entries.get(key) ?? { task, ...(file !== undefined && { backlog: { key, file, prompts: [] } }) };
    entry.backlog?.prompts.push(task);
    entries.set(key, entry);
  }
  return [...entries.values()];
}

/**
 * Lists the tasks that are `wanted`, with at most `maxFinished` entries in each stage that needs nobody. With "all",
 * nothing is left out, and each prompt of a backlog is an entry. It goes by their records alone, because working out and
 * wording a view for each of thousands of tasks would take seconds.
 */
export async function listTasks(
  hosts: Host[],
  maxFinished: number | "all" = MAX_FINISHED,
  wanted: (task: StoredTask) => boolean = () => true,
): Promise<Listing> {
  const stored = await checkPresence(currentTasks(hosts));
  const nowMs = Date.now();
  const shown = stored.filter((task) => wanted(task) && isShown(task, nowMs));
  if (maxFinished === "all") return { entries: shown.map((task) => ({ task })), more: 0, stored };
  const all = entriesOf(shown);
  const entries = STAGES.flatMap((stage) => {
    const inStage = all.filter(({ task }) => stageOf(task) === stage);
    return stage === "going" || stage === "stopped" ? inStage : inStage.slice(0, maxFinished);
  });
  return { entries, more: all.length - entries.length, stored };
}

const MAX_CHOICES = 10;

/** Lines that name the first few of these tasks, so that the user can pick one. */
export function choiceLines(tasks: StoredTask[], language: Language): string[] {
  const listed = tasks.slice(0, MAX_CHOICES);
  const titleOf = titlesOf(listed);
  const lines = listed.map((task) => `  ${taskHeading(viewOf(task, Date.now(), language, { title: titleOf(task) }))}`);
  return tasks.length > MAX_CHOICES ? [...lines, VIEW_WORDS[language].moreTasks(tasks.length - MAX_CHOICES)] : lines;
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
