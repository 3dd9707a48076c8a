// Sends notifications, to the desktop and to the user's push addresses. Nothing else reaches a user who is away.

import type { LogEntry } from "../core/policy/events.ts";
import { wantsNotice } from "../core/push.ts";
import { plain, plainLines } from "../core/terminal-text.ts";
import { CONFIG_WORDS } from "../messages/settings.ts";
import { claim } from "../store/claims.ts";
import { channelId, type Push, recordChannelResult, requestBurstPlace } from "../store/notifications.ts";
import { sharedDir } from "../store/paths.ts";
import { settingsPausedAtMs } from "../store/pause.ts";
import { currentLanguage, describeSettingsPause, loadSettings } from "../store/settings.ts";
import { errorText } from "../system/errors.ts";
import { type Notification, notify } from "../system/notify.ts";
import { systemClock } from "./clock.ts";
import { postPush } from "./push/post.ts";

const PLACE_POLL_MS = 250;

type Log = (entry: LogEntry) => void;

/** What is known of a notification that is about one task. */
interface TaskNews {
  /** Each channel delivers news of one kind about only three tasks in ten minutes. */
  burst: { kind: string; taskId: string; asLast(message: string): { title: string; message: string } };
  /** The message without what must stay on this machine, such as the task's title. */
  remoteMessage: string;
  task: Push["task"];
}

/** Strips escape codes, which a folder's name or a title can hold, from every text in a notification. */
function withoutEscapes(notification: Notification): Notification {
  const safe = { ...notification };
  for (const [name, value] of Object.entries(safe))
    if (typeof value === "string") safe[name] = name === "message" ? plainLines(value) : plain(value);
  return safe;
}

/** Shows a notification, or runs the user's command, and keeps the outcome. Resolves with the cause of a failure. */
export async function notifyOnce(notifier: true | string[], notification: Notification): Promise<string | null> {
  const detail = await notify(notifier, withoutEscapes(notification));
  recordChannelResult(notifier, detail === null ? null : { kind: "program", detail }, Date.now());
  return detail;
}

async function notifyDesktop(
  notification: Notification,
  burst: TaskNews["burst"] | undefined,
  log: Log,
): Promise<void> {
  const notifier = loadSettings().settings.notify;
  if (notifier === false) return;
  const place = burst && requestBurstPlace(burst.kind, burst.taskId, Date.now());
  let decision = place?.decide(Date.now());
  for (; decision === "undecided"; decision = place?.decide(Date.now())) await systemClock.sleep(PLACE_POLL_MS);
  if (decision === "grouped") {
    place?.settle(false);
    return log({ event: "notify-grouped", kind: notification.event });
  }
  const asLast = decision === "send-last" && burst?.asLast(notification.message);
  const detail = await notifyOnce(notifier, { ...notification, ...asLast });
  place?.settle(detail === null);
  if (detail !== null) log({ event: "notify-failed", detail });
}

function queuePushes(notification: Notification, news: TaskNews | undefined, log: Log): void {
  const remote = withoutEscapes({ ...notification, message: news?.remoteMessage ?? notification.message });
  const about = news && {
    task: news.task,
    burst: { kind: news.burst.kind, taskId: news.burst.taskId, lastMessage: news.burst.asLast(remote.message).message },
  };
  const atMs = Date.now();
  for (const entry of loadSettings().settings.push.filter((each) => wantsNotice(each, notification))) {
    try {
      postPush({
        version: 1,
        channel: channelId(entry),
        notification: remote,
        atMs,
        attempts: 0,
        dueAtMs: atMs,
        ...about,
      });
    } catch (error) {
      log({ event: "push-failed", detail: errorText(error) });
    }
  }
}

/** Sends a notification by the channels that the settings ask for, and returns at once. A failure goes to `log`. */
export function tell(notification: Notification, log: Log, news?: TaskNews): void {
  void notifyDesktop(notification, news?.burst, log);
  queuePushes(notification, news, log);
}

/** Tells the user that a mistake in the settings pauses everything: once for all tasks, until it has been fixed. */
export function tellOfSettingsPause(log: Log): void {
  const [sinceMs, language] = [settingsPausedAtMs(), currentLanguage()];
  const message = describeSettingsPause(language);
  if (!message) return;
  try {
    if (!claim(sharedDir(), `settings-${sinceMs}`)) return;
  } catch {
    // Notify anyway if the claim cannot be written: a notice from each task is better than none.
  }
  tell({ event: "settings-problem", title: CONFIG_WORDS[language].pausedTitle, message }, log);
}
