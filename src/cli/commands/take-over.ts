import { VIEW_WORDS } from "../../messages/views.ts";
import { currentLanguage } from "../../store/settings.ts";
import { findTask, onlyTask } from "../find-task.ts";
import { factsOf } from "../standing.ts";
import { type StoredTask, unfinishedTasks } from "../stored-tasks.ts";
import { takeOver, watchOpenTasks } from "../take-over.ts";

/** `auto-continue retry [task]` and `cancel [task]`. With no task it means the only wait, or else the only dead task. */
export async function takeOverCommand(type: "retry" | "cancel", name: string | undefined): Promise<string> {
  const language = currentLanguage();
  if (type === "retry") await watchOpenTasks();
  const fits = (task: StoredTask): boolean => factsOf(task, Date.now()).can[type];
  if (name !== undefined) return takeOver(findTask(name, language, fits), type, language);
  const fitting = unfinishedTasks().filter((task) => fits(task) && factsOf(task, Date.now()).standing !== "cancelled");
  const waiting = fitting.filter((task) => factsOf(task, Date.now()).standing !== "stopped");
  const task = onlyTask(waiting.length > 0 ? waiting : fitting, language);
  if (!task) throw new Error(VIEW_WORDS[language].nothingWaiting);
  return takeOver(task, type, language);
}
