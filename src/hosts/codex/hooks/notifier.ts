// The `notify` job: the detached process that sends a hook's notification. It runs on a Node that is too old, too.
import { tell } from "../../../runtime/tell.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { CODEX } from "../info.ts";

/** Sends the notification that `tellDetached` has passed on as JSON. */
export function sendNotification(json: string): void {
  const notification = JSON.parse(json);
  tell(notification, (entry) => appendEvent(CODEX.dataDir(), { ...entry, taskId: notification.taskId }));
}
