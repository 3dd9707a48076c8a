// Hands pushes to the sender, and starts it and the phone's listener. This is all of the push code that a hook or a
// watcher loads.
import { existsSync } from "node:fs";
import { type PolicyState, pendingWait } from "../../core/policy/state.ts";
import type { PushEntry } from "../../core/settings/push.ts";
import { SECOND_MS } from "../../core/time.ts";
import { appendEvent } from "../../store/event-log.ts";
import { outboxNames, type Push, pushDir, storePush } from "../../store/notifications.ts";
import { ensureOwner, liveOwner } from "../../store/owner.ts";
import { listenerHasWork, phoneDir, tasksAtWork } from "../../store/phone.ts";
import { isOvernight, loadSettings } from "../../store/settings.ts";
import { appScript, detachNode, siblingPath } from "../../system/app.ts";
import { errorText } from "../../system/errors.ts";

/** How soon a killed sender or listener is replaced. */
const SENDER_CHECK_MS = 20 * SECOND_MS;

/** Starts a sender for the outbox, or for one push that could not be stored there. */
type StartSender = (unstored?: Push) => void;

/** Writes an error to the sender's log. */
export const logSenderError = (error: unknown): void =>
  appendEvent(pushDir(), { event: "error", job: "push", detail: errorText(error) });

let startSender: StartSender = (unstored) => {
  if (unstored) detachNode(appScript(), ["push", JSON.stringify(unstored)], logSenderError);
  else ensureOwner(pushDir(), appScript(), ["push"]);
};
let startListener = (): void => {
  const smallScript = siblingPath("listener.cjs");
  ensureOwner(phoneDir(), existsSync(smallScript) ? smallScript : appScript(), ["phone"]);
};
let nextCheck: NodeJS.Timeout | undefined;

/** Replaces the detached sender and listener, for a plugin that has no script beside it to start. */
export function sendPushesBy(sender: StartSender, listener: () => void): void {
  startSender = sender;
  startListener = listener;
}

/**
 * Starts the sender and the listener if they are needed, and checks again until neither is or this process ends. It
 * never throws.
 */
export function resumePushes(): void {
  clearTimeout(nextCheck);
  try {
    const [sends, listens] = [outboxNames().length > 0, listenerHasWork()];
    if (!sends && !listens) return;
    nextCheck = setTimeout(resumePushes, SENDER_CHECK_MS).unref();
    if (sends && !liveOwner(pushDir())) startSender();
    if (listens && !liveOwner(phoneDir())) startListener();
  } catch (error) {
    logSenderError(error);
  }
}

/**
 * Puts a push in the outbox. If it cannot be stored, it gets one direct attempt, so that news of a full disk still
 * arrives.
 */
export function postPush(push: Push): void {
  try {
    storePush(push);
    resumePushes();
  } catch {
    startSender(push);
  }
}

/** The addresses that are to have an alarm while a task runs or waits. There are none outside overnight mode. */
export function alarmEntries(): PushEntry[] {
  const entries = loadSettings().settings.push.filter(({ alarm }) => alarm);
  return entries.length > 0 && isOvernight() ? entries : [];
}

/** Whether a task has a turn under way, or a wait. */
export const runsOrWaits = (state: PolicyState): boolean => !!state.turn?.by || pendingWait(state) !== null;

/** Has the listener count a task for the alarm, if it runs or waits and an alarm is wanted. It never throws. */
export function reportToAlarm({ id, dir, state }: { id: string; dir: string; state: PolicyState }): void {
  try {
    if (!runsOrWaits(state) || alarmEntries().length === 0 || tasksAtWork.has(id)) return;
    tasksAtWork.write(id, { version: 1, dir });
    resumePushes();
  } catch (error) {
    logSenderError(error);
  }
}
