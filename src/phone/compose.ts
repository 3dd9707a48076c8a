// Completes a push as it is sent: its task's short id and opening line, and the details and buttons that its address
// has asked for. The details are read only now, so that they are never in the outbox.

import type { PushEntry } from "../core/settings/push.ts";
import { plain } from "../core/terminal-text.ts";
import { HOSTS } from "../hosts/registry.ts";
import { PHONE_WORDS } from "../messages/phone.ts";
import { withOpenCommand } from "../messages/stops.ts";
import { lastReplyOf, replyLine, waitingCallsOf } from "../runtime/activity.ts";
import type { Clock } from "../runtime/clock.ts";
import { randomToken, replyUrl } from "../runtime/push/ntfy.ts";
import { logSenderError, resumePushes } from "../runtime/push/post.ts";
import type { Push } from "../store/notifications.ts";
import { type ButtonVerb, liveNotices } from "../store/phone.ts";
import { currentLanguage } from "../store/settings.ts";
import type { Notification } from "../system/notify.ts";
import { readTask, type StoredTask, titlesOf } from "../views/stored-tasks.ts";
import { viewOf } from "../views/task-view.ts";
import { BUTTON_MS, buttonSituationOf, TAP_EVENT } from "./buttons.ts";

const SHORT_ID_LENGTH = 8;
const LISTED_IN_BACKLOG = 10;
/** The details are cut to these, so that the way on still fits into the shortest of the services' messages. */
const DETAIL_LENGTH = 160;
const MAX_CALLS = 2;

/** Returns what `add` gives, or undefined if it throws. A push goes without an addition rather than not at all. */
function optionally<T>(add: () => T): T | undefined {
  try {
    return add();
  } catch (error) {
    return void logSenderError(error);
  }
}

const taskOf = ({ notification: { agent, taskId } }: Push): StoredTask | undefined =>
  agent && taskId ? optionally(() => readTask(HOSTS, String(agent), String(taskId))) : undefined;

/** A push's title with its task's short id. */
const titleOf = ({ notification: { title, taskId } }: Push, task: StoredTask | undefined): string =>
  taskId ? `${title} · ${task?.shortId ?? String(taskId).slice(0, SHORT_ID_LENGTH)}` : title;

/** The start of a text, on one line. */
function startOf(text: string): string {
  const characters = [...text.slice(0, 4 * DETAIL_LENGTH).replace(/\s+/g, " ")];
  return characters.slice(0, DETAIL_LENGTH).join("") + (characters.length > DETAIL_LENGTH ? "…" : "");
}

/** The task's title, and the question or command that waits for the user. */
function detailsOf(task: StoredTask): string[] {
  const { host, record } = task;
  const title = titlesOf([task])(task);
  const question = record.policy.looseEnd?.asks && lastReplyOf(host, record);
  const waits = record.policy.turn?.awaitsApproval || record.policy.toolWait?.needsUser;
  const calls = waits ? waitingCallsOf(host, record).slice(-MAX_CALLS) : [];
  return [title && `"${title}"`, question && replyLine(question, DETAIL_LENGTH), ...calls.map(startOf)].flatMap(
    (line) => (line ? plain(line) : []),
  );
}

/**
 * Stores a notice with the buttons that apply to its task, has the listener started, and returns ntfy's parameters for
 * it. A notice that needs the user is stored even with no button, so that it is cleared once it is out of date.
 */
function offerButtons(push: Push, task: StoredTask, entry: PushEntry, nowMs: number): Record<string, string> {
  const language = currentLanguage();
  const { can, action, needsYou } = viewOf(task, nowMs, language);
  const applies = { retry: can.retry, overnight: can.retry && action === "overnight", cancel: can.cancel };
  const verbs = (Object.keys(applies) as ButtonVerb[]).filter((verb) => applies[verb]);
  const { event } = push.notification;
  const isOffered = event === TAP_EVENT ? needsYou : push.task?.situation && (needsYou || verbs.length > 0);
  if (!isOffered || push.task?.dir !== task.dir) return {};

  // Derive the id from the push, so that another attempt after a lost reply replaces the notice and keeps its tokens.
  const sid = `${push.atMs}-${event}-${task.shortId}`.slice(0, 64);
  const key = `${push.channel}-${sid}`;
  const notice = liveNotices.read(key) ?? {
    version: 1 as const,
    channel: push.channel,
    sid,
    task: { agent: task.host.id, id: task.record.id, dir: task.dir, situation: buttonSituationOf(task.record) },
    expiresAtMs: nowMs + BUTTON_MS,
    buttons: verbs.map((verb) => ({ verb, token: randomToken() })),
    answered: [],
  };
  const url = replyUrl(entry).href;
  liveNotices.write(key, notice);
  resumePushes();
  const { labels } = PHONE_WORDS[language];
  const actions = notice.buttons.map(({ verb, token }) => ({ action: "http", label: labels[verb], url, body: token }));
  return { sid, ...(actions.length > 0 && { actions: JSON.stringify(actions) }) };
}

/** A push as it is sent to `entry`, with the parameters that go into ntfy's query. */
export function compose(
  push: Push,
  entry: PushEntry,
  clock: Clock,
): { notification: Notification; query?: Record<string, string> | undefined } {
  const task = taskOf(push);
  const notification = { ...push.notification, title: titleOf(push, task) };
  if (!task) return { notification };
  const details = (entry.details && optionally(() => detailsOf(task))) || [];
  const command = plain(optionally(() => task.host.openCommand?.(task.record)) ?? "");
  const opening = !notification.message.includes(command) && withOpenCommand("", command, currentLanguage()).wayOn;
  return {
    notification: { ...notification, message: [...details, notification.message, opening].filter(Boolean).join("\n") },
    query: entry.buttons ? optionally(() => offerButtons(push, task, entry, clock.now())) : undefined,
  };
}

/** One notification for several pushes. It has the title and the cause of each of the latest. */
export function composeBacklog(pushes: Push[]): Notification {
  const words = PHONE_WORDS[currentLanguage()];
  const lines = pushes
    .slice(-LISTED_IN_BACKLOG)
    .map((push) => `${titleOf(push, taskOf(push))}: ${push.notification.message.split("\n")[0]}`);
  return { event: "backlog", title: words.heldUp(pushes.length), message: [words.seeAll, ...lines].join("\n") };
}
