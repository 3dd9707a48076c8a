// The alarm for a computer that dies in the night: a delayed message on the ntfy server, which is sent unless we keep
// putting it off. There is one for each address, however many tasks and agents are at work.

import { hostname } from "node:os";
import type { PushEntry } from "../core/settings/push.ts";
import { plain } from "../core/terminal-text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { PHONE_WORDS } from "../messages/push.ts";
import { type DeliveryFailure, deliver } from "../runtime/push/deliver.ts";
import { randomToken, withdrawMessage } from "../runtime/push/ntfy.ts";
import { alarmEntries, runsOrWaits } from "../runtime/push/post.ts";
import { channelId } from "../store/notifications.ts";
import { liveOwner } from "../store/owner.ts";
import { type Alarm, alarmBudgets, alarms, tasksAtWork } from "../store/phone.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import { readTaskRecord } from "../store/tasks.ts";

const DELAY_MS = 30 * MINUTE_MS;
const RENEW_MS = 20 * MINUTE_MS;
/** The alarm stays this long after the last task, so that the gap between two turns costs no messages. */
const LINGER_MS = 30 * SECOND_MS;
const RETRY_MS = MINUTE_MS;
/** Each message uses up this much of the day, which allows 120. The public server takes 250 a day, notices included. */
const MESSAGE_COST_MS = 12 * MINUTE_MS;
/** How far ahead the day may be used up to set a new alarm. Correcting its number of tasks may use half of that. */
const ADVANCE_MS = 2 * HOUR_MS;

/** Counts the tasks that run or wait under a live watcher, and forgets the others. */
function countTasksAtWork(wanted: boolean, exceptPid: number | undefined): number {
  let count = 0;
  for (const [id, { dir }] of tasksAtWork.entries()) {
    const owner = wanted && liveOwner(dir);
    const record = owner && owner.pid !== exceptPid && readTaskRecord(dir);
    if (record && runsOrWaits(record.policy)) count++;
    else tasksAtWork.remove(id);
  }
  return count;
}

/** How far ahead of now an address's messages have used up the day. It is capped, in case the clock was set back. */
const advanceOf = (channel: string, nowMs: number): number => {
  const aheadMs = (alarmBudgets.read(channel)?.usedUntilMs ?? 0) - nowMs;
  return aheadMs > 2 * ADVANCE_MS ? 0 : Math.max(0, aheadMs);
};

/** Puts the alarm on the server, in place of the one that is there. */
async function set(entry: PushEntry, old: Alarm | null, count: number, nowMs: number): Promise<DeliveryFailure | null> {
  const alarm = { version: 1 as const, sid: old?.sid ?? randomToken(), count, setAtMs: nowMs, confirmed: false };
  // Store the alarm first, so that it is withdrawn even if the server's reply is lost.
  if (!old?.confirmed) alarms.write(channelId(entry), alarm);
  const words = PHONE_WORDS[currentLanguage()];
  const notification = { event: "silent", title: words.silentTitle, message: words.silent(plain(hostname()), count) };
  const query = { sid: alarm.sid, delay: `${DELAY_MS / MINUTE_MS}m`, priority: "high" };
  const failure = await deliver(entry, notification, nowMs, nowMs, query);
  if (!failure) alarms.write(channelId(entry), { ...alarm, confirmed: true });
  return failure;
}

/** Ends an alarm: it is withdrawn or, if it has gone off, replaced by the news that the computer is back. */
async function end(entry: PushEntry, alarm: Alarm, wentOff: boolean, nowMs: number): Promise<DeliveryFailure | null> {
  const { sid, setAtMs } = alarm;
  const words = PHONE_WORDS[currentLanguage()];
  const back = { event: "back", title: words.backTitle, message: words.back(plain(hostname())) };
  const failure = await (wentOff ? deliver(entry, back, nowMs, nowMs, { sid }) : withdrawMessage(entry, sid));
  // Give up after a day, as for any push, or a server that is gone for good would keep the listener running.
  if (!failure || failure.final || nowMs - setAtMs > DAY_MS) alarms.remove(channelId(entry));
  return failure;
}

/** Sends the one message that brings an address's alarm in line with `count` tasks. Undefined if none is called for. */
function adjust(entry: PushEntry, count: number, nowMs: number): Promise<DeliveryFailure | null> | undefined {
  const alarm = alarms.read(channelId(entry));
  const advanceMs = advanceOf(channelId(entry), nowMs);
  if (!alarm) return count > 0 && advanceMs < ADVANCE_MS ? set(entry, null, count, nowMs) : undefined;
  const ageMs = nowMs - alarm.setAtMs;
  if (ageMs >= DELAY_MS && !alarm.confirmed) return void alarms.remove(channelId(entry));
  if (ageMs >= DELAY_MS || count === 0) return end(entry, alarm, ageMs >= DELAY_MS, nowMs);
  const isDue = !alarm.confirmed || ageMs >= RENEW_MS || ageMs < 0;
  return isDue || (count !== alarm.count && advanceMs < ADVANCE_MS / 2) ? set(entry, alarm, count, nowMs) : undefined;
}

/** The alarms of all addresses, for as long as the listener runs. */
export class Alarms {
  /** Every address seen so far, by `channelId`, so that the alarm of one that the user removes is still withdrawn. */
  readonly #entries = new Map<string, PushEntry>();
  readonly #retryAtMs = new Map<string, number>();
  #lastAtWork = { count: 0, atMs: 0 };

  /** Sets, renews or ends each alarm. With `leaving`, this process is about to exit, and its own tasks with it. */
  async update(nowMs: number, leaving: boolean): Promise<void> {
    for (const entry of loadSettings().settings.push) this.#entries.set(channelId(entry), entry);
    const wanted = alarmEntries().map(channelId);
    const count = countTasksAtWork(wanted.length > 0, leaving ? process.pid : undefined);
    if (count > 0 || leaving || Math.abs(nowMs - this.#lastAtWork.atMs) >= LINGER_MS)
      this.#lastAtWork = { count, atMs: nowMs };
    const channels = new Set([...wanted, ...alarms.entries().map(([channel]) => channel)]);
    await Promise.all(
      [...channels].map((channel) =>
        this.#updateOne(channel, wanted.includes(channel) ? this.#lastAtWork.count : 0, nowMs),
      ),
    );
  }

  async #updateOne(channel: string, count: number, nowMs: number): Promise<void> {
    const entry = this.#entries.get(channel);
    if (!entry) return alarms.remove(channel);
    const restMs = (this.#retryAtMs.get(channel) ?? 0) - nowMs;
    if (restMs > 0 && restMs <= RENEW_MS) return;
    const failure = await adjust(entry, count, nowMs);
    if (failure) this.#retryAtMs.set(channel, nowMs + (failure.final ? RENEW_MS : RETRY_MS));
    if (failure === null)
      alarmBudgets.write(channel, { version: 1, usedUntilMs: nowMs + advanceOf(channel, nowMs) + MESSAGE_COST_MS });
  }
}
