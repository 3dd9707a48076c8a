// What an ntfy server does besides showing a notice: it clears one, withdraws a delayed one, and passes on the taps
// that buttons post to a second topic, the reply topic.

import { randomBytes } from "node:crypto";
import { pipeline } from "node:stream";
import { parse } from "ndjson";
import type { PushEntry } from "../../core/settings/push.ts";
import { MINUTE_MS } from "../../core/time.ts";
import { channelId } from "../../store/notifications.ts";
import { alarms, replyTopics } from "../../store/phone.ts";
import { call, type DeliveryFailure, type HttpRequest, open } from "./deliver.ts";

/** How every reply topic begins, so that one rule on a protected server covers them. */
export const REPLY_PREFIX = "auto-continue-reply-";
/** The server sends a keepalive every 45 seconds, so a subscription that is silent for this long is dead. */
const SILENCE_MS = 2 * MINUTE_MS;
const MAX_LINE_LENGTH = 64 * 1024;

/** 128 random bits, as a word that ntfy takes for a topic or a sequence id. */
export const randomToken = (): string => randomBytes(16).toString("hex");

/** The address to which an entry's buttons post. It has none of the entry's credentials. */
export function replyUrl(entry: PushEntry): URL {
  const channel = channelId(entry);
  const stored = replyTopics.read(channel);
  const topic = stored?.topic ?? REPLY_PREFIX + randomToken();
  if (!stored) replyTopics.write(channel, { version: 1, topic });
  const { origin, pathname } = new URL(entry.url);
  return new URL(topic, origin + pathname);
}

/** A request for a path on an entry's server, with the entry's credentials. */
function requestTo({ url: address, secret }: PushEntry, method: string, path: string): HttpRequest {
  const url = new URL(path, address);
  const auth = new URL(address).searchParams.get("auth");
  if (auth) url.searchParams.set("auth", auth);
  return { url, method, body: "", ...(secret && { headers: { authorization: `Bearer ${secret}` } }) };
}

/** Takes a notice off the phones that allow it. */
export const clearNotice = (entry: PushEntry, sid: string): Promise<DeliveryFailure | null> =>
  call(entry, requestTo(entry, "PUT", `${new URL(entry.url).pathname}/${sid}/clear`));

/** Deletes a delayed message before it is sent. */
export const withdrawMessage = (entry: PushEntry, sid: string): Promise<DeliveryFailure | null> =>
  call(entry, requestTo(entry, "DELETE", `${new URL(entry.url).pathname}/${sid}`));

/** Withdraws an address's alarm, if it has one, for a command after which no listener can. */
export async function withdrawAlarm(entry: PushEntry): Promise<void> {
  const alarm = alarms.read(channelId(entry));
  if (alarm && !(await withdrawMessage(entry, alarm.sid))) alarms.remove(channelId(entry));
}

/** Posts to the reply topic as a button does, and reads it as the listener does. Resolves with null if both work. */
export async function testReplyTopic(entry: PushEntry): Promise<DeliveryFailure | null> {
  const url = replyUrl(entry);
  const read = requestTo(entry, "GET", `${url.pathname}/auth`);
  return (await call(entry, { url, body: "test" })) ?? call(entry, read, ({ success }) => success === true);
}

/**
 * Subscribes to the reply topic, and returns its events until the connection ends. They begin with all that the server
 * has cached, so a tap that was made while nothing listened is not lost.
 */
export async function subscribe(entry: PushEntry, signal: AbortSignal): Promise<AsyncIterable<unknown>> {
  const request = requestTo(entry, "GET", `${replyUrl(entry).pathname}/json?since=all`);
  const noReply = new AbortController();
  const timer = setTimeout(() => noReply.abort(), SILENCE_MS);
  const response = await open(request, entry.proxy, AbortSignal.any([signal, noReply.signal])).finally(() =>
    clearTimeout(timer),
  );
  if (response.statusCode !== 200) {
    response.destroy();
    throw Object.assign(new Error("The subscription was refused"), { code: `HTTP ${response.statusCode}` });
  }
  response.setTimeout(SILENCE_MS, () => response.destroy());
  const options = { strict: false, maxLength: MAX_LINE_LENGTH };
  // The callback is empty because an error also ends the stream that is returned.
  return pipeline(response, parse(options), () => {});
}
