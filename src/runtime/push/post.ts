// Hands pushes to the sender. This is all of the push code that a hook or a watcher loads.
import { SECOND_MS } from "../../core/time.ts";
import { appendEvent } from "../../store/event-log.ts";
import { outboxNames, type Push, pushDir, storePush } from "../../store/notifications.ts";
import { ensureOwner, liveOwner } from "../../store/owner.ts";
import { appScript, detachNode } from "../../system/app.ts";
import { errorText } from "../../system/errors.ts";

/** How soon a killed sender is replaced. */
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
let nextCheck: NodeJS.Timeout | undefined;

/** Replaces the detached sender, for a plugin that has no script beside it to start. */
export function sendPushesBy(start: StartSender): void {
  startSender = start;
}

/**
 * Starts a sender if the outbox needs one, and checks again until the outbox is empty or this process ends. It never
 * throws.
 */
export function resumePushes(): void {
  clearTimeout(nextCheck);
  try {
    if (outboxNames().length === 0) return;
    nextCheck = setTimeout(resumePushes, SENDER_CHECK_MS).unref();
    if (!liveOwner(pushDir())) startSender();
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
