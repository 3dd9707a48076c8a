// Completes a push as it is sent: its task's short id and opening line, and the details and buttons that its address
// has asked for. The details are read only now, so that they are never in the outbox.

import * as v from "valibot";
import type { LogEntry } from "../core/policy/events.ts";
import { PUSH_PAUSES_MS, situationOf } from "../core/push.ts";
import { type PushEntry, pushTypeOf } from "../core/settings/push.ts";
import { plain } from "../core/terminal-text.ts";
import { DAY_MS, SECOND_MS } from "../core/time.ts";
import { HOSTS } from "../hosts/registry.ts";
import { describeChannelFailure, PHONE_WORDS } from "../messages/push.ts";
import { withOpenCommand } from "../messages/stops.ts";
import { lastReplyOf, replyLine, waitingCallsOf } from "../runtime/activity.ts";
import { type Clock, systemClock } from "../runtime/clock.ts";
import { type DeliveryFailure, deliver } from "../runtime/push/deliver.ts";
import { randomToken, replyUrl } from "../runtime/push/ntfy.ts";
import { logSenderError, resumePushes } from "../runtime/push/post.ts";
import { appendEvent } from "../store/event-log.ts";
import { type Lock, runSingleton } from "../store/lock.ts";
import {
  channelId,
  outboxNames,
  type Push,
  PushSchema,
  pushDir,
  readPush,
  removePush,
  requestBurstPlace,
  storePush,
} from "../store/notifications.ts";
import { type ButtonVerb, liveNotices } from "../store/phone.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import { readTaskRecord } from "../store/tasks.ts";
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
function composeBacklog(pushes: Push[]): Notification {
  const words = PHONE_WORDS[currentLanguage()];
  const lines = pushes
    .slice(-LISTED_IN_BACKLOG)
    .map((push) => `${titleOf(push, taskOf(push))}: ${push.notification.message.split("\n")[0]}`);
  return { event: "backlog", title: words.heldUp(pushes.length), message: [words.seeAll, ...lines].join("\n") };
}

// Empties the outbox. One sender runs for all agents, and only while there is something to deliver. Each address has a
// loop of its own, so one that never answers holds up no other.

const POLL_MS = SECOND_MS;
/** Of a backlog of failed pushes, so many of the newest go singly. The rest, if they are several, go as one. */
const SENT_SINGLY = 2;

/** A push, and its name in the outbox if it could be stored. */
type Queued = Push & { name?: string };

const entryOf = (channel: string): PushEntry | undefined =>
  loadSettings().settings.push.find((entry) => channelId(entry) === channel);

function readOutbox(): Queued[] {
  return outboxNames().flatMap((name) => {
    const push = readPush(name);
    if (!push) removePush(name);
    return push ? [{ ...push, name }] : [];
  });
}

function log({ task, notification, channel }: Push, details: LogEntry, nowMs: number): void {
  const entry = entryOf(channel);
  const about = { kind: notification.event, route: entry && pushTypeOf(entry) };
  appendEvent(task?.dir ?? pushDir(), { ...details, ...about }, nowMs);
}

/** Takes a push out of the outbox, and logs why. */
function finish(push: Queued, details: LogEntry, nowMs: number): void {
  log(push, details, nowMs);
  if (push.name) removePush(push.name);
}

/** Counts a failed attempt. The push is then due again after its next pause, or is given up. */
function noteFailure(queued: Queued, failure: DeliveryFailure, nowMs: number): void {
  const { name, ...push } = queued;
  const detail = describeChannelFailure(failure, "en");
  const pauseMs = failure.final ? undefined : PUSH_PAUSES_MS[push.attempts];
  if (pauseMs === undefined) finish(queued, { event: "push-abandoned", detail }, nowMs);
  else if (push.attempts === 0) log(push, { event: "push-failed", detail }, nowMs);
  if (name && pauseMs) storePush({ ...push, attempts: push.attempts + 1, dueAtMs: nowMs + pauseMs }, name);
}

function isOutOfDate({ task, notification, atMs }: Push, nowMs: number): boolean {
  if (nowMs - atMs > DAY_MS || Date.parse(String(notification.resumesAt)) < nowMs) return true;
  const record = task?.situation && readTaskRecord(task.dir);
  return !!record && situationOf(record) !== task.situation;
}

/** Whether a push is due. One that is further off than the longest pause is due too, because the clock was set back. */
const isDue = ({ dueAtMs }: Push, nowMs: number): boolean =>
  dueAtMs <= nowMs || dueAtMs - nowMs > Math.max(...PUSH_PAUSES_MS);

/** Sends one push, unless its burst is full. Resolves with the failure, if there is one. */
async function sendOne(push: Queued, entry: PushEntry, clock: Clock): Promise<DeliveryFailure | null> {
  const { burst } = push;
  const place = burst && requestBurstPlace(`${push.channel}:${burst.kind}`, burst.taskId, clock.now());
  const decision = place?.decide(clock.now());
  if (decision === "grouped" || decision === "undecided") {
    place?.settle(false);
    if (decision === "grouped") finish(push, { event: "notify-grouped" }, clock.now());
    return null;
  }
  const message = decision === "send-last" && burst ? burst.lastMessage : push.notification.message;
  const { notification, query } = compose({ ...push, notification: { ...push.notification, message } }, entry, clock);
  const failure = await deliver(entry, notification, push.atMs, clock.now(), query);
  place?.settle(!failure);
  if (!failure) finish(push, { event: "push-sent" }, clock.now());
  return failure;
}

/** Sends several pushes as one. Resolves with the failure, if there is one. */
async function sendBacklog(pushes: Queued[], entry: PushEntry, clock: Clock): Promise<DeliveryFailure | null> {
  const failure = await deliver(entry, composeBacklog(pushes), pushes[0]?.atMs ?? clock.now(), clock.now());
  if (!failure) for (const push of pushes) finish(push, { event: "push-sent" }, clock.now());
  return failure;
}

/**
 * Sends one address's pushes in order, until one fails in a way that may pass. That failure counts for all that are
 * due, so a long line costs a failing address no more requests than one push does.
 */
async function sendLine(channel: string, line: Queued[], mayGoOn: () => boolean, clock: Clock): Promise<void> {
  for (let rest = line; mayGoOn(); ) {
    const entry = entryOf(channel);
    const dropped = rest.filter((push) => !entry || isOutOfDate(push, clock.now()));
    for (const push of dropped) finish(push, { event: "push-dropped" }, clock.now());
    rest = rest.filter((push) => !dropped.includes(push));
    const [first] = rest;
    if (!entry || !first) return;
    const backlog = rest.filter(({ attempts }) => attempts > 0).slice(0, -SENT_SINGLY);
    const tried = backlog.length > 1 ? backlog : [first];
    const failure = await (tried === backlog ? sendBacklog(backlog, entry, clock) : sendOne(first, entry, clock));
    const failed = failure?.final ? tried : rest.filter((push) => isDue(push, clock.now()));
    if (failure) for (const push of failed) noteFailure(push, failure, clock.now());
    if (failure && !failure.final) return;
    rest = rest.filter((push) => !tried.includes(push));
  }
}

/** Runs a loop for each address until the outbox is empty. An address is tried whenever its newest push is due. */
async function sendAll(lock: Lock, clock: Clock): Promise<void> {
  const loops = new Map<string, Promise<void>>();
  const hasWork = (): boolean => lock.held() && outboxNames().length > 0;
  const loop = async (channel: string): Promise<void> => {
    while (hasWork()) {
      const line = startLoops().filter((push) => push.channel === channel);
      const newest = line.at(-1);
      if (newest && isDue(newest, clock.now())) await sendLine(channel, line, lock.held, clock);
      if (hasWork()) await clock.sleep(POLL_MS);
    }
    loops.delete(channel);
  };
  /** Gives a loop to each address that lacks one, also to a removed one that has pushes left. Returns the outbox. */
  function startLoops(): Queued[] {
    const outbox = readOutbox();
    for (const channel of [...loadSettings().settings.push.map(channelId), ...outbox.map((push) => push.channel)])
      if (!loops.has(channel)) loops.set(channel, Promise.resolve(channel).then(loop));
    return outbox;
  }
  startLoops();
  while (loops.size > 0) await Promise.all(loops.values());
}

/** Sends until the outbox is empty, unless another sender is at work. */
async function sendOutbox(clock: Clock): Promise<void> {
  const ran = await runSingleton({ dir: pushDir(), build: "push", onlyIfFree: true }, (lock) => sendAll(lock, clock));
  // Look at the outbox once more: whoever posted while we were leaving saw the lock, and started no sender.
  if (ran && outboxNames().length > 0) await sendOutbox(clock);
}

/** A sender's whole work: the outbox, or one attempt at the push that could not be stored. */
export const runSender = (unstored: Push | undefined, clock: Clock): Promise<void> =>
  unstored ? sendLine(unstored.channel, [unstored], () => true, clock) : sendOutbox(clock);

// The `push` job: the detached process that delivers pushes.

const UnstoredSchema = v.optional(v.pipe(v.string(), v.parseJson(), PushSchema));

/** Runs the sender. `unstored` is a push as JSON. */
export const sendPushes = (unstored?: string): Promise<unknown> =>
  runSender(v.parse(UnstoredSchema, unstored), systemClock).catch(logSenderError);
