// The user's `retry`, `cancel` and undo of a cancel. Each is posted to the task's inbox, the policy decides on it under
// the task's lock, and this reports what was stored. A command that is refused changes nothing.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { isReachable, wasMidTurn } from "../core/policy/reconcile.ts";
import { STALLED } from "../core/policy/stall.ts";
import { pendingWait, type ReopenObstacle } from "../core/policy/state.ts";
import { DAY_MS, SECOND_MS } from "../core/time.ts";
import { cancelHeldContinuation } from "../guard/held-tasks.ts";
import { HOSTS } from "../hosts/registry.ts";
import { clockText } from "../messages/clock.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeReason } from "../messages/reasons.ts";
import { describeObstacle, STALL_WORDS, withOpenCommand } from "../messages/stops.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { REOPEN_WORDS } from "../messages/waits.ts";
import { type Clock, eventually, systemClock } from "../runtime/clock.ts";
import { isStorageError, storageFaultIn } from "../runtime/error-reporter.ts";
import { lackingVariables, reopeningOf } from "../runtime/host.ts";
import { obeyUnwatched, previewReconcile, reconcileTask, startWatcher } from "../runtime/unwatched.ts";
import type { Command } from "../store/commands.ts";
import { post, readInbox } from "../store/inbox.ts";
import { liveOwner } from "../store/owner.ts";
import { sharedDir, taskDir } from "../store/paths.ts";
import { currentLanguage } from "../store/settings.ts";

import { errorCode } from "../system/errors.ts";
import { guardViewOf } from "../views/overview.ts";
import { choiceLines, findTask, requireAtMostOne } from "../views/select-tasks.ts";
import {
  checkPresence,
  currentTasks,
  folderOf,
  readTask,
  type StoredTask,
  titlesOf,
  unfinishedTasks,
} from "../views/stored-tasks.ts";
import { taskStatusOf } from "../views/task-status.ts";
import { type TaskView, taskName, viewOf } from "../views/task-view.ts";

/** How long a task's watcher has to take a command from its inbox. */
const ANSWER_MS = 8 * SECOND_MS;
/**
 * How long a retry is followed, to tell the user how it went. Added to `ANSWER_MS`, it must stay under the dashboard's
 * `ACTION_TIMEOUT_MS`.
 */
const OUTCOME_MS = 5 * SECOND_MS;
/** A provider refuses a request within this time, if it is going to. */
const PROVIDER_REFUSAL_MS = 1.5 * SECOND_MS;

/** Who gives a command, and so how its answer is worded. */
interface Asker {
  language: Language;
  /** An IANA name. The default is this machine's zone. */
  timeZone?: string | undefined;
  /** The task whose chat the command was sent in. Nothing can start there until the command has been answered. */
  inTask?: string;
  /** The answer leaves this machine, so it names the task by its id and not by its title. */
  remote?: boolean;
  /** Words the way on for a reader who has buttons, and so is not told to type a command. */
  wayOnOf?(view: TaskView): string | null;
  clock?: Clock;
}

/** Waits until a folder's watcher has acted on all that it was sent. False if it has not in time. */
export const waitForEmptyInbox = (dir: string, timeoutMs = ANSWER_MS): Promise<boolean> =>
  eventually(() => readInbox(dir).length === 0, timeoutMs);

/** What to tell the user of a command's error. One from a disk that takes no writes names the folder and the cure. */
export function describeCommandError(error: unknown, language: Language = currentLanguage()): string {
  if (!HOSTS.some((host) => isStorageError(error, host))) return error instanceof Error ? error.message : String(error);
  const { path }: Record<string, unknown> = Object(error);
  // A failed write has no `path`, so look for the folders of ours that take none.
  const ours = HOSTS.flatMap((host) =>
    [sharedDir(), host.dataDir()].filter((dir) => existsSync(dir) && storageFaultIn(dir, host)),
  );
  const dirs = typeof path === "string" ? dirname(path) : [...new Set(ours)].join(", ") || process.cwd();
  const words = VIEW_WORDS[language];
  return sentences(language, words.unwritable(dirs, errorCode(error) ?? ""), words.toFreeSpace);
}

/** Starts a watcher for every open task, to find those that failed unseen, such as before we were installed. */
export async function watchOpenTasks(): Promise<void> {
  for (const host of HOSTS) {
    const ids = (await host.watcher?.adoptOpenTasks()) ?? [];
    await Promise.all(ids.map((id) => waitForEmptyInbox(taskDir(host, id))));
  }
}

/** One command for one task. Each method returns what to tell the user, or throws the reason for a refusal. */
class TaskCommand {
  #task: StoredTask;
  readonly #requester: Asker;
  readonly #clock: Clock;
  readonly #name: string;

  constructor(task: StoredTask, requester: Asker) {
    this.#task = task;
    this.#requester = requester;
    this.#clock = requester.clock ?? systemClock;
    const title = requester.remote ? null : titlesOf([task])(task);
    this.#name = taskName({ shortId: task.shortId, folder: folderOf(task.record.cwd), title });
  }

  get #words(): (typeof VIEW_WORDS)[Language] {
    return VIEW_WORDS[this.#requester.language];
  }

  #reread(): StoredTask {
    const { host, record } = this.#task;
    this.#task = readTask(HOSTS, host.id, record.id) ?? this.#task;
    return this.#task;
  }

  /** Reads the task again, and returns its view. */
  async #view(): Promise<TaskView> {
    const { language, timeZone, wayOnOf, inTask } = this.#requester;
    await checkPresence([this.#reread()]);
    // Take any answer in a chat for a notification, as it is in Codex Desktop.
    const view = viewOf(this.#task, this.#clock.now(), language, { timeZone, inNotification: !!inTask });
    return view.action && wayOnOf ? { ...view, wayOn: wayOnOf(view) } : view;
  }

  #say(...parts: Parameters<typeof sentences>[1][]): string {
    return sentences(this.#requester.language, ...parts);
  }

  #timeOf(atMs: number): string {
    return clockText(atMs, this.#clock.now(), this.#requester.language, false, this.#requester.timeZone);
  }

  #notOpen(obstacle?: ReopenObstacle): Error {
    const { host, record } = this.#task;
    const why = obstacle && describeObstacle(obstacle, lackingVariables(host, record), this.#requester.language);
    const text = this.#say(this.#words.notOpen(this.#name, host.name), why);
    return new Error(withOpenCommand(text, host.openCommand?.(record), this.#requester.language, record.id).wayOn);
  }

  /**
   * Posts a command to the task's inbox, and waits for it to be taken. Returns false if that does not happen in time.
   */
  async #submit(command: Command): Promise<boolean> {
    const { host, dir, record } = this.#task;
    try {
      const message = post(dir, { ...command, failedTurnId: record.policy.lastFailedTurnId, atMs: this.#clock.now() });
      // A retry needs a watcher to deliver it. The other commands only change what is stored.
      if (!liveOwner(dir) && command.type === "retry") startWatcher(host, record);
      else if (!liveOwner(dir)) await obeyUnwatched(host, record.id, this.#clock);
      const answered = await eventually(() => !existsSync(message.path), ANSWER_MS, this.#clock);
      // Withdraw an unanswered command, so that it cannot continue the task later. A cancel stays, as a late one is
      // harmless.
      if (!answered && command.type !== "cancel") message.remove();
      return answered;
    } catch (error) {
      if (!isStorageError(error, host)) throw error;
      throw new Error(this.#words.cannotStore(this.#name, host.dataDir(), errorCode(error) ?? ""));
    }
  }

  /** Asks for a retry, and once the policy has accepted it, returns the failed turn that it is for. */
  async requestRetry(staggered?: true): Promise<string | null> {
    // Reconcile first, because the stop that the user was shown may be only a preview that is not yet stored.
    if (wasMidTurn(this.#reread().record.policy))
      await reconcileTask(this.#task.host, this.#task.record.id, this.#clock);
    const { can, state, watched, summary, wayOn } = await this.#view();
    const { host, record } = this.#task;
    if (!can.retry && state === "sending") throw new Error(this.#words.alreadySending(this.#name));
    if (!can.retry)
      throw new Error(wayOn ? `${this.#name}: ${this.#say(summary, wayOn)}` : this.#words.notRetriable(this.#name));
    const presence = watched ? "loaded" : await host.presence(record);
    if (presence === "archived" || presence === "plugin-off")
      throw new Error(`${this.#name}: ${describeReason(presence, this.#requester.language)}`);
    const closed = watched ? record.hostAbsent : !isReachable(presence);
    const reopening = closed ? reopeningOf(host, record).reopening : undefined;
    if (reopening && reopening !== "possible") throw this.#notOpen(reopening);
    if (!reopening && !watched && (!host.watcher || closed)) throw this.#notOpen();
    if (!(await this.#submit({ type: "retry", staggered }))) throw new Error(this.#words.noAnswer(this.#name));
    const { hostAbsent, policy } = this.#reread().record;
    if (hostAbsent && !reopening && !policy.reopenAsked) throw this.#notOpen();
    return record.policy.lastFailedTurnId;
  }

  /** Follows a retry until it is clear whether it got through, but only for some seconds. */
  async #awaitOutcome(failedTurnId: string | null): Promise<void> {
    let runsSinceMs = Number.POSITIVE_INFINITY;
    const isClear = (): boolean => {
      const { policy } = this.#reread().record;
      // Keep waiting through a stall unless its interrupt has failed. The retry continues the turn once it is
      // interrupted.
      if (policy.turn?.stall) return !!policy.turn.stall.interruptFailed;
      if (pendingWait(policy)?.dialog) return true;
      if (policy.lastFailedTurnId !== failedTurnId && policy.failure && policy.failure.cause !== STALLED) return true;
      if (!policy.turn?.forced) return !pendingWait(policy)?.forced;
      runsSinceMs = Math.min(runsSinceMs, this.#clock.now());
      return this.#clock.now() - runsSinceMs >= PROVIDER_REFUSAL_MS;
    };
    await eventually(isClear, OUTCOME_MS, this.#clock);
  }

  async retry(): Promise<string> {
    const { language, timeZone, inTask } = this.#requester;
    const { retryWaits, wait: planned } = taskStatusOf(this.#reread(), this.#clock.now());
    const [words, name, { host, record }] = [this.#words, this.#name, this.#task];
    const failedTurnId = await this.requestRetry();
    if (retryWaits) return this.#say(words.limitHolds(name), (await this.#view()).summary);
    // If the guard is blocking, only say so. A retry does not bypass it, since that would let every task spend paid
    // credits.
    const guard = guardViewOf(host, currentTasks([host]), language, timeZone);
    const { toBypass } = this.#requester.wayOnOf ? DASHBOARD_WORDS[language] : words;
    if (guard) return this.#say(words.retrying(name), guard.text, toBypass);
    if (inTask !== record.id) await this.#awaitOutcome(failedTurnId);

    const { standing, summary, wayOn } = await this.#view();
    const wait = pendingWait(this.#task.record.policy);
    const stillHangs = this.#task.record.policy.turn?.stall?.interruptFailed;
    if (standing === "dialog") return `${name}: ${this.#say(summary, wayOn)}`;
    if (standing === "stopped" || stillHangs || (wait && !wait.forced))
      return this.#say(words.retryRefused(name), summary, wayOn);
    // If the limit has not reset yet, warn that the provider may still refuse the turn after we have stopped following
    // it.
    const limit = this.#task.record.policy.turn?.forced ? planned : wait;
    const plannedAtMs = limit?.type === "limit" ? (limit.plannedAtMs ?? limit.dueAtMs) : 0;
    const caveat = plannedAtMs > this.#clock.now() && words.mayBeRefused(this.#timeOf(plannedAtMs));
    if (!this.#task.record.policy.reopenAsked) return this.#say(words.retrying(name), caveat);
    const reopening = this.#say(REOPEN_WORDS[language].reopening(name), caveat);
    return withOpenCommand(reopening, host.openCommand?.(record), language).wayOn;
  }

  /** Retries the task as part of `retry --all`, which spaces the tasks a few seconds apart. */
  async retryStaggered(): Promise<string> {
    const { watched, wait, retryWaits } = taskStatusOf(this.#task, this.#clock.now());
    const { host, record } = this.#task;
    // Leave a task that has been closed for over a day, since the user may have given it up. A shorter time is allowed,
    // since Desktop unloads tasks overnight.
    const isOld = (!watched || record.hostAbsent) && !wait && this.#clock.now() - record.updatedAtMs > DAY_MS;
    if (isOld && (host.watcher || !isReachable(await host.presence(record))))
      throw new Error(this.#say(this.#words.leftClosed(this.#name), (await this.#view()).wayOn));
    await this.requestRetry(true);
    return this.#words[retryWaits ? "limitHolds" : "retryingInTurn"](this.#name);
  }

  async cancel(): Promise<string> {
    const [words, name] = [this.#words, this.#name];
    const before = await this.#view();
    const { host, record, guardWait } = this.#task;
    if (!before.can.cancel) throw new Error(guardWait ? words.ownTurnHeld(name) : words.notWaiting(name));
    if (host.guard && guardWait?.ours) {
      // Tell the policy before releasing the held turn, so that it does not take that turn's end for a finished task.
      await this.#submit({ type: "cancel", guarded: true });
      cancelHeldContinuation(host.guard, record.id, this.#clock.now());
      return words.cancelledHeld(name);
    }
    // Reconcile first, because the stop that the user was shown may be only a preview that is not yet stored.
    if (before.standing === "stopped") await reconcileTask(host, record.id, this.#clock);
    if (!(await this.#submit({ type: "cancel" }))) return words.cancelPending(name);
    await reconcileTask(host, record.id, this.#clock);
    const after = await this.#view();
    const wait = pendingWait(this.#task.record.policy);
    if (wait?.type === "limit" && wait.holdOnly) return words.cancelledHolding(name, this.#timeOf(wait.dueAtMs));
    // Report a refusal if the task went on, or failed again, before its watcher read the cancel.
    if (wait || after.standing === "running") throw new Error(`${name}: ${after.summary}`);
    if (after.standing === "stalled" && !after.needsYou) return words.noLongerListed(name);
    if (after.standing === "stalled" && !before.kind) return STALL_WORDS[this.#requester.language].left(name);
    if (before.standing === "question" || before.standing === "open-steps") return words.noLongerListed(name);
    if (before.standing !== "stopped") return words.cancelled(name);
    if (!after.can.retry) return this.#say(words.noLongerListed(name), after.wayOn);
    return this.#requester.wayOnOf ? words.noLongerListed(name) : words.dismissed(name);
  }

  async undoCancel(): Promise<string> {
    const [words, name] = [this.#words, this.#name];
    const { can, watched } = await this.#view();
    const { host, record } = this.#task;
    if (!can.undoCancel) throw new Error(words.nothingToUndo(name));
    const wait = record.policy.cancelledWait ?? pendingWait(record.policy);
    if (!watched && wait) {
      const rearmed = { ...record, policy: { ...record.policy, phase: { type: "waiting" as const, wait } } };
      const { remedy } = previewReconcile(host, rearmed, await host.presence(record), this.#clock.now());
      if (remedy.type === "stop") throw this.#notOpen();
    }
    if (!(await this.#submit({ type: "undo-cancel" }))) throw new Error(words.noAnswer(name));
    await reconcileTask(host, record.id, this.#clock);
    const { standing, summary, wayOn } = await this.#view();
    if (standing === "cancelled") throw new Error(words.nothingToUndo(name));
    const isDue = (wait?.dueAtMs ?? 0) <= this.#clock.now();
    if (isDue && !wayOn) return words.undoneAndDue(name);
    return this.#say(words.undone(name), summary, wayOn);
  }
}

/** Carries out a command on a task, and says how that went. Throws, with the cause, if it is refused. */
export function commandTask(task: StoredTask, type: Command["type"], requester: Asker): Promise<string> {
  return new TaskCommand(task, requester)[type === "undo-cancel" ? "undoCancel" : type]();
}

/** Whether `retry --all` is meant for a task: it waits, or is dead. One that the user has cancelled is left out. */
function wantsRetry(task: StoredTask): boolean {
  const { can, standing } = taskStatusOf(task, Date.now());
  return standing === "stopped" || (can.retry && standing !== "cancelled" && standing !== "holding");
}

/** Retries every wait and every dead task, a few seconds apart. Throws if there was none to retry. */
export async function retryAll(requester: Asker): Promise<string> {
  const words = VIEW_WORDS[requester.language];
  await watchOpenTasks();
  const tasks = (await checkPresence(unfinishedTasks(HOSTS))).filter(wantsRetry);
  const outcomes = await Promise.allSettled(tasks.map((task) => new TaskCommand(task, requester).retryStaggered()));
  const asked = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const refused = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason.message] : []));
  if (asked.length === 0) throw new Error(refused.join("\n") || words.nothingWaiting);
  return [...asked, ...(asked.length > 1 ? [words.staggered] : []), ...refused].join("\n");
}

/** `auto-continue retry [task]` and `cancel [task]`. With no task it means the only wait, or else the only dead task. */
export async function retryOrCancel(
  type: "retry" | "cancel",
  name: string | undefined,
  language: Language,
): Promise<string> {
  if (type === "retry") await watchOpenTasks();
  const fits = (task: StoredTask): boolean => taskStatusOf(task, Date.now()).can[type];
  if (name !== undefined) return commandTask(findTask(HOSTS, name, language, fits), type, { language });
  const standingOf = (task: StoredTask): string => taskStatusOf(task, Date.now()).standing;
  const unfinished = await checkPresence(unfinishedTasks(HOSTS));
  const fitting = unfinished.filter((task) => fits(task) && standingOf(task) !== "cancelled");
  const waiting = fitting.filter((task) => standingOf(task) !== "stopped");
  // Fall back to a stopped task that cannot take the command, such as a headless run. Its refusal says how to go on.
  const choices = [waiting, fitting, unfinished.filter((task) => standingOf(task) === "stopped")];
  const task = requireAtMostOne(choices.find((tasks) => tasks.length > 0) ?? [], language);
  if (task) return commandTask(task, type, { language });
  const { nothingWaiting, toRetryCancelled } = VIEW_WORDS[language];
  const cancelled = type === "retry" ? currentTasks(HOSTS).filter((each) => standingOf(each) === "cancelled") : [];
  const choicesLeft = choiceLines(cancelled.filter(fits), language);
  throw new Error([nothingWaiting, ...(choicesLeft.length > 0 ? [toRetryCancelled, ...choicesLeft] : [])].join("\n"));
}
