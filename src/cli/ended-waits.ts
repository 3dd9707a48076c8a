import { decide } from "../core/policy/decide.ts";
import type { Context } from "../core/policy/events.ts";
import { pendingWait } from "../core/policy/state.ts";
import { HOSTS } from "../hosts/registry.ts";
import type { Language } from "../messages/language.ts";
import { OVERNIGHT_WORDS } from "../messages/settings.ts";
import { contextAt } from "../runtime/unwatched.ts";
import { folderOf, type StoredTask, unfinishedTasks } from "../views/stored-tasks.ts";
import { nameOf } from "../views/task-text.ts";
import { titlesOf } from "../views/titles.ts";

const keepsWait = ({ record }: StoredTask, context: Context): boolean =>
  pendingWait(decide(record.policy, { type: "tick", hostUnasked: true }, context).state) !== null;

/** Makes a change to the settings. Returns a sentence that names the waits which the policy ends for it, if there are any. */
export function describeEndedWaits(change: () => unknown, language: Language): string[] {
  const nowMs = Date.now();
  // The tasks are read first, since their watchers act on the change at once.
  const waiting = unfinishedTasks(HOSTS).filter((task) => keepsWait(task, contextAt(nowMs)));
  change();
  const ended = waiting.filter((task) => !keepsWait(task, contextAt(nowMs)));
  const titleOf = titlesOf(ended);
  const names = ended.map((task) =>
    nameOf({ shortId: task.shortId, folder: folderOf(task.record.cwd), title: titleOf(task) }),
  );
  return names.length > 0 ? [OVERNIGHT_WORDS[language].waitsEnded(names)] : [];
}
