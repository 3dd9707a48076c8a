// `auto-continue recover`, for after a reboot. It only does what the reconciler says, so it is safe to run at any time.
import { isReachable } from "../../core/policy/reconcile.ts";
import { pendingWait } from "../../core/policy/state.ts";
import { SECOND_MS } from "../../core/time.ts";
import { HOSTS } from "../../hosts/registry.ts";
import { type Language, sentences } from "../../messages/language.ts";
import { REOPEN_WORDS } from "../../messages/waits.ts";
import { eventually, systemClock } from "../../runtime/clock.ts";
import { changeUnwatched } from "../../runtime/task-lock.ts";
import { previewReconcile, reconcileTask } from "../../runtime/unwatched.ts";
import { liveOwner } from "../../store/owner.ts";
import { readTaskRecord } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { checkPresence, folderOf, readTask, type StoredTask, unfinishedTasks } from "../../views/stored-tasks.ts";
import { taskName, viewOf } from "../../views/task-view.ts";

/** A machine that is booting is slow to start a watcher. */
const START_MS = 20 * SECOND_MS;

/** Reconciles a task, and waits until any watcher that this starts has looked at it. */
async function takeUp({ host, dir, record, presence }: StoredTask): Promise<void> {
  const { id } = record;
  const { remedy, state } = previewReconcile(host, record, presence, Date.now());
  if (remedy.type === "none" || (remedy.type === "start" && !isReachable(presence)))
    await changeUnwatched({ host, id, clock: systemClock }, (task) => task.apply({ type: "needs-opening" }));
  await reconcileTask(host, id, systemClock);
  if (remedy.type === "none" || !pendingWait(state)) return;
  await eventually(() => {
    const now = readTaskRecord(dir);
    if (!now || !pendingWait(now.policy)) return true;
    return liveOwner(dir) !== null && (isReachable(presence) || now.hostAbsent === true);
  }, START_MS);
}

async function recoverTask(before: StoredTask, language: Language): Promise<string> {
  const words = REOPEN_WORDS[language];
  await takeUp(before);
  const [task = before] = await checkPresence([readTask(HOSTS, before.host.id, before.record.id) ?? before]);
  const { standing, summary, wayOn } = viewOf(task, Date.now(), language);
  const stays = standing === "unwatched" || standing === "app-closed";
  return sentences(
    language,
    standing === "stopped" ? words.ended : stays ? words.stays : words.takenUp,
    summary,
    wayOn,
  );
}

/** Takes up every wait, and every turn that was cut off, that has no watcher. Says what became of each. */
export async function recover(language: Language): Promise<string> {
  const lost = (await checkPresence(unfinishedTasks(HOSTS))).filter(
    ({ dir, record, presence }) => !liveOwner(dir) && (pendingWait(record.policy) || presence === "cut-off"),
  );
  const lines = lost.map(async (task) => {
    const outcome = await recoverTask(task, language).catch((error: unknown) => {
      process.exitCode = 1;
      return errorText(error);
    });
    return `${taskName({ shortId: task.shortId, folder: folderOf(task.record.cwd), title: null })}: ${outcome}`;
  });
  return (await Promise.all(lines)).join("\n") || REOPEN_WORDS[language].nothingToRecover;
}
