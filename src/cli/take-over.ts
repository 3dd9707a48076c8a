import { pendingWait } from "../core/policy/state.ts";
import { SECOND_MS } from "../core/time.ts";
import { GUARD_WORDS } from "../messages/guard.ts";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { type Command, post } from "../store/inbox.ts";
import { readTaskRecord } from "../store/task-record.ts";
import { eventually } from "./eventually.ts";
import { readOverview } from "./overview.ts";
import type { StoredTask } from "./stored-tasks.ts";
import { viewOf } from "./task-view.ts";

const ANSWER_MS = 5 * SECOND_MS;

/** Asks a task's watcher to retry now or to cancel, and says how that went. Throws if it did not happen. */
export async function takeOver(task: StoredTask, type: Command["type"], language: Language): Promise<string> {
  const words = VIEW_WORDS[language];
  const view = viewOf(task, Date.now(), language);
  const name = [view.shortId, view.folder && `(${view.folder})`].filter(Boolean).join(" ");
  const asked = pendingWait(task.record.policy);
  if (!view.words || !asked) throw new Error(words.notWaiting(name));
  if (type === "retry" && !view.watched) throw new Error(view.note ?? "");

  post<Command>(task.dir, { type });
  const taken = (): boolean => {
    const policy = readTaskRecord(task.dir)?.policy;
    const wait = policy && pendingWait(policy);
    if (!policy || wait?.turnId !== asked.turnId) return true;
    return type === "retry" && (wait.forced || policy.phase.type === "sending");
  };
  // A cancel needs no watcher: the next one reads it before it does anything else.
  if (view.watched && !(await eventually(taken, ANSWER_MS))) throw new Error(words.noAnswer(name));
  if (type === "cancel") return words.cancelled(name);
  // A retry is no bypass: that would let every task on to paid credits.
  const guard = view.agent === "codex" && readOverview(language).guard;
  return [words.retrying(name), ...(guard ? [guard.text, GUARD_WORDS[language].howTo] : [])].join(" ");
}
