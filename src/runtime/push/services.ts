// Each service's request and reply. Text is sent so that no markup or mention in it is interpreted.
import { createHmac } from "node:crypto";
import type { PushType } from "../../core/push.ts";
import { SECOND_MS } from "../../core/time.ts";
import type { HttpRequest } from "./deliver.ts";

/** What is to be sent, and where. */
interface Outgoing {
  /** The user's address. It is a copy, which a service may change. */
  url: URL;
  secret: string | undefined;
  title: string;
  body: string;
  /** The notification as the user's own command gets it. */
  json: object;
  nowMs: number;
}

/** How to talk to one service. */
export interface Service {
  request(outgoing: Outgoing): HttpRequest;
  /** Whether a reply with a status of 2xx reports a delivery. `fields` is its JSON, if it is any. */
  accepts(fields: Record<string, unknown>, text: string): boolean;
  /** Whether a refusal is final, for those of the service's own codes whose HTTP status says otherwise. */
  finalByCode?: Record<number, boolean>;
}

/** Cuts text so that it takes at most `maxBytes` once escaped. A limit in characters is met by the same in bytes. */
function fit(text: string, maxBytes: number, escaped: (text: string) => string = String): string {
  if (Buffer.byteLength(escaped(text)) <= maxBytes) return escaped(text);
  const characters = [...text].slice(0, maxBytes);
  const cutAt = (length: number): string => `${escaped(characters.slice(0, length).join(""))}…`;
  // Bisect for the longest start that fits, since escaping each shorter one in turn takes a second on a long text.
  let [fits, tooLong] = [0, characters.length];
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (Buffer.byteLength(cutAt(middle)) <= maxBytes) fits = middle;
    else tooLong = middle;
  }
  return cutAt(fits);
}

const firstCharacters = (text: string, count: number): string => [...text].slice(0, count).join("");
const whole = ({ title, body }: Outgoing): string => `${title}\n${body}`;
const signature = (key: string, text: string): string => createHmac("sha256", key).update(text).digest("base64");

const escapeMarkdown = (text: string): string => text.replace(/[\\`*_~|[\]<>#&]|^[-+]/gm, "\\$&");
const escapeSlack = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
/** For services that read tags, links or mentions in plain text and have no escape: full-width marks take their place. */
const defuse = (text: string): string =>
  text.replace(/[<@]|\](?=\()/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

/** How to talk to each push service. */
export const SERVICES: Record<PushType, Service> = {
  ntfy: {
    request({ url, secret, title, body }) {
      // Put the title in the query, because a header would need an encoding beyond ASCII. Cut the body, because one
      // over 4096 bytes becomes an attachment.
      url.searchParams.set("title", fit(title, 250));
      return { url, body: fit(body, 4000), ...(secret && { headers: { authorization: `Bearer ${secret}` } }) };
    },
    accepts: ({ event }) => /^message(_clear|_delete)?$/.test(String(event)),
  },
  bark: {
    request({ url, title, body }) {
      // Find the key in the path. The app's address has a sample text after it, and a private server may have a path
      // before it.
      const parts = url.pathname.split("/").filter(Boolean);
      const keyAt = url.hostname === "api.day.app" ? 0 : parts.findIndex((part) => /^[A-Za-z0-9]{20,}$/.test(part));
      url.pathname = [...parts.slice(0, keyAt), "push"].join("/");
      // Drop a pasted sample from the query, which Bark prefers to the JSON.
      for (const name of [...url.searchParams.keys()])
        if (/^(title|subtitle|body|markdown)$/i.test(name)) url.searchParams.delete(name);
      // Cut the texts to fit Apple's limit of 4 KB for a whole notification.
      return {
        url,
        body: { device_key: parts.at(keyAt), title: fit(title, 250), body: fit(body, 2500), group: "auto-continue" },
      };
    },
    accepts: ({ code }) => code === 200,
  },
  serverchan: {
    request(outgoing) {
      const { url, title, body } = outgoing;
      for (const sample of ["title", "desp"]) url.searchParams.delete(sample);
      const desp = fit(whole(outgoing), 8000, (text) => escapeMarkdown(text).replaceAll("\n", "\n\n"));
      const short = firstCharacters(body.replaceAll("\n", " "), 64);
      return { url, body: { title: defuse(firstCharacters(title, 32)), desp, short: defuse(short) } };
    },
    accepts: ({ code }) => code === 0,
  },
  feishu: {
    request(outgoing) {
      const { url, secret, nowMs } = outgoing;
      const timestamp = String(Math.floor(nowMs / SECOND_MS));
      // Feishu signs an empty message, with the time and the secret as the key.
      const signed = secret && { timestamp, sign: signature(`${timestamp}\n${secret}`, "") };
      return { url, body: { ...signed, msg_type: "text", content: { text: fit(whole(outgoing), 4000, defuse) } } };
    },
    accepts: ({ code, StatusCode }) => (code ?? StatusCode) === 0,
    // 9499 is the rate limit. 19021 and 19024 are a wrong signature and a missing keyword.
    finalByCode: { 9499: false, 19021: true, 19024: true },
  },
  dingtalk: {
    request(outgoing) {
      const { url, secret, nowMs } = outgoing;
      if (secret) {
        url.searchParams.set("timestamp", String(nowMs));
        url.searchParams.set("sign", signature(secret, `${nowMs}\n${secret}`));
      }
      return { url, body: { msgtype: "text", text: { content: fit(whole(outgoing), 4000, defuse) } } };
    },
    accepts: ({ errcode }) => errcode === 0,
    // 310000 is any of the robot's security checks.
    finalByCode: { 310000: true },
  },
  wecom: {
    request: (outgoing) => ({
      url: outgoing.url,
      body: { msgtype: "text", text: { content: fit(whole(outgoing), 2048, defuse) } },
    }),
    accepts: ({ errcode }) => errcode === 0,
    // 40058 is an invalid parameter.
    finalByCode: { 40058: true },
  },
  telegram: {
    request(outgoing) {
      const { url } = outgoing;
      url.pathname = url.pathname.replace(/(\/sendMessage)?\/?$/i, "/sendMessage");
      for (const sample of ["text", "parse_mode"]) url.searchParams.delete(sample);
      const fields = Object.fromEntries(url.searchParams);
      url.search = "";
      // Mark the text as preformatted, because Telegram finds mentions and commands even in plain text.
      const text = fit(whole(outgoing), 4096);
      const entities = [{ type: "pre", offset: 0, length: text.length }];
      return { url, body: { ...fields, text, entities, link_preview_options: { is_disabled: true } } };
    },
    accepts: ({ ok }) => ok === true,
  },
  slack: {
    request: (outgoing) => ({
      url: outgoing.url,
      body: { text: fit(whole(outgoing), 3000, escapeSlack), mrkdwn: false, unfurl_links: false },
    }),
    // A workflow's webhook answers in JSON, and an app's with a bare word.
    accepts: ({ ok }, text) => ok === true || text.trim() === "ok",
  },
  discord: {
    request(outgoing) {
      // Set `wait`, or Discord answers before it knows whether the message was saved.
      outgoing.url.searchParams.set("wait", "true");
      const SUPPRESS_EMBEDS = 4;
      const content = fit(whole(outgoing), 2000, escapeMarkdown);
      // Use Discord's form of user agent, because it may block a client with any other.
      const headers = { "user-agent": "DiscordBot (auto-continue, 1)" };
      return { url: outgoing.url, headers, body: { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS } };
    },
    accepts: ({ id }, text) => id !== undefined || text === "",
  },
  webhook: {
    request: ({ url, json }) => ({ url, body: json }),
    accepts: () => true,
  },
};
