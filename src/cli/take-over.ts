// The user's `retry`, `cancel` and its undo. Only a task's watcher changes its state, so each asks it and reports back.
import { DAY_MS, SECOND_MS } from "../core/time.ts";
import { cancelHeldContinuation } from "../guard/held-tasks.ts";
import { CODEX } from "../hosts/codex/info.ts";
import { HOSTS } from "../hosts/registry.ts";
import { clockText } from "../messages/clock.ts";
import { type Language, sentences } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { type Command, post, readInbox } from "../store/inbox.ts";
import { liveOwner } from "../store/owner.ts";
import { taskDir } from "../store/paths.ts";
import { eventually } from "./eventually.ts";
import { readOverview } from "./overview.ts";
import { factsOf, pendingCancels, type Standing } from "./standing.ts";
import { folderOf, readTask, type StoredTask, unfinishedTasks } from "./stored-tasks.ts";
import { nameOf } from "./task-text.ts";
import { viewOf } from "./task-view.ts";

const ANSWER_MS = 10 * SECOND_MS;
/** How long a watcher that has just started takes to find that its task is closed. */
const CLOSED_MS = 3 * SECOND_MS;

const named = (task: StoredTask): string => nameOf({ shortId: task.shortId, folder: folderOf(task.record.cwd) });
const reread = (task: StoredTask): StoredTask => readTask(task.host.id, task.record.id) ?? task;

/** Waits until a folder's watcher has acted on all that it was sent. False if it has not in time. */
export const caughtUp = (dir: string, timeoutMs = ANSWER_MS): Promise<boolean> =>
  eventually(() => readInbox(dir).length === 0, timeoutMs);

const notOpen = (task: StoredTask, language: Language): Error =>
  new Error(VIEW_WORDS[language].notOpen(named(task), task.host.name));

/** Posts a command, and starts the task's watcher if it has none. Throws if it can have none: the task is closed. */
function send(task: StoredTask, command: Command & { staggered?: boolean }, language: Language): void {
  if (!liveOwner(task.dir) && !task.host.startWatcher) throw notOpen(task, language);
  post(task.dir, command);
  if (!liveOwner(task.dir) && !task.host.startWatcher?.(task.record.id)) throw notOpen(task, language);
}

async function ask(task: StoredTask, type: Command["type"], language: Language): Promise<StoredTask> {
  send(task, { type }, language);
  if (!(await caughtUp(task.dir))) throw new Error(VIEW_WORDS[language].noAnswer(named(task)));
  return reread(task);
}

/** Has every open task watched, so that one which failed unseen, as before we were installed, can be found. */
export async function watchOpenTasks(): Promise<void> {
  const dirs = HOSTS.flatMap((host) => host.watchOpenTasks?.().map((id) => taskDir(host, id)) ?? []);
  await Promise.all(dirs.map((dir) => caughtUp(dir)));
}

/** Throws if a task that had no watcher, and was then asked to retry, proves to be closed. */
async function confirmOpen(task: StoredTask, language: Language): Promise<void> {
  await caughtUp(task.dir);
  const standing = (): Standing => factsOf(reread(task), Date.now()).standing;
  await eventually(() => standing() !== "waiting", CLOSED_MS);
  if (["stopped", "app-closed", "unwatched"].includes(standing())) throw refusal(reread(task), language);
}

function refusal(task: StoredTask, language: Language): Error {
  const { summary, wayOn } = viewOf(task, Date.now(), language);
  return new Error(
    wayOn ? `${named(task)}: ${sentences(language, summary, wayOn)}` : VIEW_WORDS[language].notRetriable(named(task)),
  );
}

async function retry(task: StoredTask, language: Language, timeZone?: string): Promise<string> {
  const words = VIEW_WORDS[language];
  const { can, watched } = factsOf(task, Date.now());
  if (!can.retry) throw refusal(task, language);
  const after = await ask(task, "retry", language);
  if (!watched) await confirmOpen(task, language);
  const { wait } = factsOf(after, Date.now());
  const view = viewOf(after, Date.now(), language, { timeZone });
  if (view.standing === "stopped" || view.standing === "app-closed") throw refusal(after, language);
  if (wait?.type === "limit" && !wait.forced) return sentences(language, words.limitHolds(named(task)), view.summary);
  // A retry is no bypass: that would let every task on to paid credits.
  const guard = task.host.id === CODEX.id ? readOverview(language, timeZone).guard : null;
  return sentences(language, words.retrying(named(task)), guard?.text, guard && words.toBypass);
}

async function cancel(task: StoredTask, language: Language, timeZone?: string): Promise<string> {
  const [words, name] = [VIEW_WORDS[language], named(task)];
  const before = factsOf(task, Date.now());
  const dropped = task.hold !== undefined && cancelHeldContinuation(task.record.id);
  if (!before.wait && before.standing !== "stopped") {
    if (dropped) return words.cancelledHeld(name);
    throw new Error(task.hold ? words.ownTurnHeld(name) : words.notWaiting(name));
  }
  // A cancel needs no watcher: the next one reads it before it does anything else.
  if (before.watched) await ask(task, "cancel", language);
  else post<Command>(task.dir, { type: "cancel" });
  const { wait } = factsOf(reread(task), Date.now());
  if (wait?.type === "limit" && wait.holdOnly)
    return words.cancelledHolding(name, clockText(wait.dueAtMs, Date.now(), language, false, timeZone));
  return before.wait ? words.cancelled(name) : words.dismissed(name);
}

async function undoCancel(task: StoredTask, language: Language): Promise<string> {
  const words = VIEW_WORDS[language];
  const unread = liveOwner(task.dir) ? [] : pendingCancels(task, Date.now());
  for (const message of unread) message.remove();
  if (unread.length === 0) {
    if (!factsOf(task, Date.now()).can.undoCancel) throw new Error(words.nothingToUndo(named(task)));
    await ask(task, "undo-cancel", language);
  }
  return words.undone(named(task));
}

/** Carries out a command on a task, and says how that went. Throws, with the cause, if it did not happen. */
export function takeOver(
  task: StoredTask,
  type: Command["type"],
  language: Language,
  timeZone?: string,
): Promise<string> {
  return { retry, cancel, "undo-cancel": undoCancel }[type](task, language, timeZone);
}

/** Whether a task waits, or is dead and can be revived. One that the user has cancelled is left out. */
function wantsRetry(task: StoredTask): boolean {
  const { can, standing } = factsOf(task, Date.now());
  return can.retry && standing !== "cancelled" && standing !== "holding";
}

/** Retries every wait and every dead task that is open, a few seconds apart. Throws if there was none to retry. */
export async function retryAll(language: Language): Promise<string> {
  const words = VIEW_WORDS[language];
  await watchOpenTasks();
  const outcomes = await Promise.allSettled(
    unfinishedTasks()
      .filter(wantsRetry)
      .map(async (task) => {
        const { watched, wait } = factsOf(task, Date.now());
        // Desktop unloads a task overnight. One that has been closed for longer is not to be woken along with the rest.
        if (!watched && !wait && Date.now() - task.record.updatedAtMs > DAY_MS) throw notOpen(task, language);
        send(task, { type: "retry", staggered: true }, language);
        if (!watched) await confirmOpen(task, language);
        return words.retryingInTurn(named(task));
      }),
  );
  const asked = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const refused = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason.message] : []));
  if (asked.length === 0) throw new Error(refused.join("\n") || words.nothingWaiting);
  return [...asked, ...(asked.length > 1 ? [words.staggered] : []), ...refused].join("\n");
}
