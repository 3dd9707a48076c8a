// Empties the outbox. One sender runs for all agents, and only while there is something to deliver.
import type { LogEntry } from "../../core/policy/events.ts";
import { PUSH_PAUSES_MS, situationOf } from "../../core/push.ts";
import { pushTypeOf } from "../../core/settings/push.ts";
import { DAY_MS, SECOND_MS } from "../../core/time.ts";
import { describeChannelFailure } from "../../messages/push.ts";
import { appendEvent } from "../../store/event-log.ts";
import { type Lock, runSingleton } from "../../store/lock.ts";
import {
  channelId,
  outboxNames,
  type Push,
  pushDir,
  readPush,
  removePush,
  requestBurstPlace,
  storePush,
} from "../../store/notifications.ts";
import { loadSettings } from "../../store/settings.ts";
import { readTaskRecord } from "../../store/tasks.ts";
import type { Clock } from "../clock.ts";
import { deliver } from "./deliver.ts";

const POLL_MS = SECOND_MS;

function isOutOfDate({ task, notification, atMs }: Push, nowMs: number): boolean {
  if (nowMs - atMs > DAY_MS || Date.parse(String(notification.resumesAt)) < nowMs) return true;
  const record = task?.situation && readTaskRecord(task.dir);
  return !!record && situationOf(record) !== task.situation;
}

/** Makes one attempt at a push. Returns it as it is to be tried again, or null if it is done with. */
export async function attempt(push: Push, clock: Clock): Promise<Push | null> {
  const { burst, notification } = push;
  const entry = loadSettings().settings.push.find((each) => channelId(each) === push.channel);
  const log = (details: LogEntry): null => {
    appendEvent(
      push.task?.dir ?? pushDir(),
      { ...details, kind: notification.event, route: entry && pushTypeOf(entry) },
      clock.now(),
    );
    return null;
  };
  if (!entry || isOutOfDate(push, clock.now())) return log({ event: "push-dropped" });

  const place = burst && requestBurstPlace(`${push.channel}:${burst.kind}`, burst.taskId, clock.now());
  const decision = place?.decide(clock.now());
  if (decision === "grouped" || decision === "undecided") {
    place?.settle(false);
    return decision === "grouped" ? log({ event: "notify-grouped" }) : { ...push, dueAtMs: clock.now() + 5 * POLL_MS };
  }
  const message = decision === "send-last" && burst ? burst.lastMessage : notification.message;
  const failure = await deliver(entry, { ...notification, message }, push.atMs, clock.now());
  place?.settle(!failure);
  if (!failure) return log({ event: "push-sent" });

  const detail = describeChannelFailure(failure, "en");
  const pauseMs = failure.final ? undefined : PUSH_PAUSES_MS[push.attempts];
  if (pauseMs === undefined) return log({ event: "push-abandoned", detail });
  if (push.attempts === 0) log({ event: "push-failed", detail });
  return { ...push, attempts: push.attempts + 1, dueAtMs: clock.now() + pauseMs };
}

/** Whether a push is due. One that is further off than the longest pause is due too, because the clock was set back. */
const isDue = ({ dueAtMs }: Push, nowMs: number): boolean =>
  dueAtMs <= nowMs || dueAtMs - nowMs > Math.max(...PUSH_PAUSES_MS);

/** Goes through the outbox once. Each address takes its pushes in order, and a slow one holds up no other in that round. */
async function sendDue(lock: Lock, clock: Clock): Promise<void> {
  const lines = new Map<string, Promise<void>>();
  for (const name of outboxNames()) {
    const push = readPush(name);
    if (!push) removePush(name);
    if (!push || !isDue(push, clock.now())) continue;
    const send = async (): Promise<void> => {
      if (!lock.held()) return;
      const again = await attempt(push, clock);
      if (again) storePush(again, name);
      else removePush(name);
    };
    lines.set(push.channel, (lines.get(push.channel) ?? Promise.resolve()).then(send));
  }
  await Promise.all(lines.values());
}

/** Sends until the outbox is empty, unless another sender is at work. */
async function sendOutbox(clock: Clock): Promise<void> {
  const ran = await runSingleton({ dir: pushDir(), build: "push", onlyIfFree: true }, async (lock) => {
    await sendDue(lock, clock);
    while (lock.held() && outboxNames().length > 0) {
      await clock.sleep(POLL_MS);
      await sendDue(lock, clock);
    }
  });
  // Look at the outbox once more: whoever posted while we were leaving saw the lock, and started no sender.
  if (ran && outboxNames().length > 0) await sendOutbox(clock);
}

/** A sender's whole work: the outbox, or the one push that could not be stored. */
export const runSender = (unstored: Push | undefined, clock: Clock): Promise<unknown> =>
  unstored ? attempt(unstored, clock) : sendOutbox(clock);
