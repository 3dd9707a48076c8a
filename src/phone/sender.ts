// Empties the outbox. One sender runs for all agents, and only while there is something to deliver. Each address has a
// loop of its own, so one that never answers holds up no other.
import type { LogEntry } from "../core/policy/events.ts";
import { PUSH_PAUSES_MS, situationOf } from "../core/push.ts";
import { type PushEntry, pushTypeOf } from "../core/settings/push.ts";
import { DAY_MS, SECOND_MS } from "../core/time.ts";
import { describeChannelFailure } from "../messages/push.ts";
import type { Clock } from "../runtime/clock.ts";
import { type DeliveryFailure, deliver } from "../runtime/push/deliver.ts";
import { appendEvent } from "../store/event-log.ts";
import { type Lock, runSingleton } from "../store/lock.ts";
import {
  channelId,
  outboxNames,
  type Push,
  pushDir,
  readPush,
  removePush,
  requestBurstPlace,
  storePush,
} from "../store/notifications.ts";
import { loadSettings } from "../store/settings.ts";
import { readTaskRecord } from "../store/tasks.ts";
import { compose, composeBacklog } from "./compose.ts";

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
