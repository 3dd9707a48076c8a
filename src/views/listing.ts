// Chooses the entries of a list of tasks. It goes by their records alone, because working out and wording a view for
// each of thousands of tasks would take seconds.

import { pendingWait } from "../core/policy/state.ts";
import { DAY_MS } from "../core/time.ts";
import type { Host } from "../runtime/host.ts";
import { backlogFileOf } from "../store/runs.ts";
import { isUnfinished } from "../store/tasks.ts";
import { checkPresence, currentTasks, type StoredTask } from "./stored-tasks.ts";
import { taskStatusOf } from "./task-status.ts";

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
 * nothing is left out, and each prompt of a backlog is an entry.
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
