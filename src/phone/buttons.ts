// Listens for the taps on notices' buttons, and retires the notices that are out of date. All that is taken from the
// network is a token, which is only compared with the stored ones. The verb and the task come from our own file.

import { basename } from "node:path";
import * as v from "valibot";
import { situationOf } from "../core/push.ts";
import type { PushEntry } from "../core/settings/push.ts";
import { plain, plainLines } from "../core/terminal-text.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { PHONE_WORDS } from "../messages/push.ts";
import type { Clock } from "../runtime/clock.ts";
import { clearNotice, subscribe } from "../runtime/push/ntfy.ts";
import { logSenderError, postPush } from "../runtime/push/post.ts";
import { channelId, recordChannelResult } from "../store/notifications.ts";
import { type ButtonVerb, liveNotices, type ShownNotice, spentNotices } from "../store/phone.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import { readTaskRecord, type TaskRecord } from "../store/tasks.ts";
import { errorCode } from "../system/errors.ts";

/** How long a button works. */
export const BUTTON_MS = 12 * HOUR_MS;
/** The `event` of the push that answers a tap. */
export const TAP_EVENT = "tap";
/** How many taps on one notice are answered, so that a stranger who has read its tokens cannot flood the phone. */
const MAX_ANSWERS = 4;
/** The pause before a subscription that has ended is made again. */
const RECONNECT_MS = 30 * SECOND_MS;
/** A tap that does nothing is answered only while it is this recent, since its user has long stopped looking. */
const RECENT_MS = 10 * MINUTE_MS;

/** Carries out a button's verb, and says what happened. */
export type CarryOutTap = (verb: ButtonVerb, task: ShownNotice["task"]) => Promise<string>;

const TapSchema = v.object({
  event: v.literal("message"),
  id: v.pipe(v.string(), v.maxLength(64)),
  time: v.number(),
  message: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
});

/** What a button is tied to: its task's situation, which names the failed turn, and the stall if there is one. */
export const buttonSituationOf = (record: TaskRecord): string =>
  situationOf(record) + (record.policy.turn?.stall?.stamp ?? "");

/** Whether a notice's task is no longer as the notice described it. */
export function hasMovedOn(task: ShownNotice["task"]): boolean {
  const record = readTaskRecord(task.dir);
  return !record || buttonSituationOf(record) !== task.situation;
}

const entryOf = (channel: string): PushEntry | undefined =>
  loadSettings().settings.push.find((entry) => entry.buttons && channelId(entry) === channel);

/** Ends all of a notice's buttons, before anything is done about one. Of all the callers, one gets true. */
function spend(key: string, notice: ShownNotice): boolean {
  const isFirst = spentNotices.create(key, notice);
  liveNotices.remove(key);
  return isFirst;
}

/** Pushes the answer to a tap. With `offersButtons`, it gets new ones if the task still needs the user. */
function answer({ channel, task }: ShownNotice, verb: ButtonVerb, text: string, offersButtons: boolean): void {
  const words = PHONE_WORDS[currentLanguage()];
  const folder = plain(basename(readTaskRecord(task.dir)?.cwd ?? ""));
  const title = [words.tapped(words.labels[verb]), folder].filter(Boolean).join(" · ");
  const notification = { event: TAP_EVENT, title, message: plainLines(text), agent: task.agent, taskId: task.id };
  const [atMs, about] = [Date.now(), offersButtons && { task: { dir: task.dir } }];
  postPush({ version: 1, channel, notification, atMs, attempts: 0, dueAtMs: atMs, ...about });
}

function describeError(error: unknown): string {
  logSenderError(error);
  return PHONE_WORDS[currentLanguage()].tapFailed;
}

/** Carries out a tap on a live button, or says why not. Any other event of the reply topic is ignored. */
async function takeTap(tap: unknown, channel: string, nowMs: number, carryOut: CarryOutTap): Promise<void> {
  const entry = entryOf(channel);
  if (!entry || !v.is(TapSchema, tap)) return;
  const buttonOf = (notice: ShownNotice) => notice.buttons.find(({ token }) => token === tap.message);
  const notices = [...spentNotices.entries(), ...liveNotices.entries()];
  const [key, before] = notices.find(([, notice]) => notice.channel === channel && buttonOf(notice)) ?? [];
  const verb = before && buttonOf(before)?.verb;
  if (!key || !verb || before.answered.includes(tap.id) || before.answered.length >= MAX_ANSWERS) return;

  const notice = { ...before, answered: [...before.answered, tap.id] };
  const isFirst = spend(key, notice);
  if (!isFirst) spentNotices.write(key, notice);
  if (isFirst && nowMs < notice.expiresAtMs)
    answer(notice, verb, await carryOut(verb, notice.task).catch(describeError), true);
  else if (isFirst || nowMs - tap.time * SECOND_MS < RECENT_MS)
    answer(notice, verb, PHONE_WORDS[currentLanguage()].spent, false);
  if (isFirst) await clearNotice(entry, notice.sid);
}

/** The subscription to one address's reply topic. It connects again until it is closed. */
class Subscription {
  /** A tap is being carried out. */
  busy = false;
  readonly #closing = new AbortController();
  readonly #ended: Promise<void>;

  constructor(channel: string, clock: Clock, carryOut: CarryOutTap) {
    this.#ended = this.#listen(channel, clock, carryOut).catch(logSenderError);
  }

  async #listen(channel: string, clock: Clock, carryOut: CarryOutTap): Promise<void> {
    const { signal } = this.#closing;
    for (; !signal.aborted; await clock.sleep(RECONNECT_MS, signal)) {
      const entry = entryOf(channel);
      try {
        for await (const event of entry ? await subscribe(entry, signal) : []) {
          this.busy = true;
          await takeTap(event, channel, clock.now(), carryOut).catch(logSenderError);
          this.busy = false;
        }
      } catch (error) {
        // Show a refusal in `status`, since the buttons are then dead. A lost connection only needs making again.
        const detail = errorCode(error);
        if (entry && detail?.startsWith("HTTP 4")) recordChannelResult(entry, { kind: "refused", detail }, clock.now());
      }
    }
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#ended;
  }
}

/** The buttons of all addresses, for as long as the listener runs. */
export class Buttons {
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #clock: Clock;
  readonly #carryOut: CarryOutTap;

  constructor(clock: Clock, carryOut: CarryOutTap) {
    this.#clock = clock;
    this.#carryOut = carryOut;
    for (const [key, { expiresAtMs }] of spentNotices.entries())
      if (clock.now() > expiresAtMs + BUTTON_MS) spentNotices.remove(key);
  }

  /** Whether a tap is being carried out. */
  get busy(): boolean {
    return [...this.#subscriptions.values()].some(({ busy }) => busy);
  }

  /** Retires the notices that are out of date, and listens to just those addresses that have a live button. */
  async update(): Promise<void> {
    const wanted = new Set<string>();
    const clearings: Promise<unknown>[] = [];
    for (const [key, notice] of liveNotices.entries()) {
      const [entry, movedOn] = [entryOf(notice.channel), hasMovedOn(notice.task)];
      if (entry && !movedOn && this.#clock.now() < notice.expiresAtMs) {
        if (notice.buttons.length > 0) wanted.add(notice.channel);
        continue;
      }
      // Leave an expired notice on the phone, because it is still true.
      if (spend(key, notice) && entry && movedOn) clearings.push(clearNotice(entry, notice.sid));
    }
    for (const channel of wanted)
      if (!this.#subscriptions.has(channel))
        this.#subscriptions.set(channel, new Subscription(channel, this.#clock, this.#carryOut));
    for (const [channel, subscription] of this.#subscriptions) {
      if (wanted.has(channel) || subscription.busy) continue;
      this.#subscriptions.delete(channel);
      await subscription.close();
    }
    await Promise.all(clearings);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#subscriptions.values()].map((subscription) => subscription.close()));
  }
}
