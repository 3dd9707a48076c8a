// Delivers one notification to one address, and says in words without secrets why that failed.
import { hostname } from "node:os";
import { fieldsOf } from "../../core/fields.ts";
import type { ChannelFailure } from "../../core/push.ts";
import { type PushEntry, pushTypeOf } from "../../core/settings/push.ts";
import { plain } from "../../core/terminal-text.ts";
import { clockText } from "../../messages/clock.ts";
import { noteAttempt } from "../../store/notifications.ts";
import { currentLanguage } from "../../store/settings.ts";
import type { Notification } from "../../system/notify.ts";
import { type HttpReply, post } from "./http.ts";
import { SERVICES } from "./services.ts";

const MAX_DETAIL_LENGTH = 120;
/** These are in every address of their service, and its reasons would be unreadable without them. */
const FIXED_WORDS = ["hook", "webhook", "robot", "send"];

/** A failure is `final` if the same request would fail again. */
export type DeliveryFailure = ChannelFailure & { final?: boolean };

function fieldsIn(text: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

/** Takes every part of the address and the secret out of a service's words, which may quote them. */
function withoutSecrets(text: string, { url, secret = "" }: PushEntry): string {
  const { username, password, pathname, searchParams } = new URL(url);
  const parts = [secret, username, password, ...pathname.split(/[/:.]/), ...searchParams.values()];
  return parts
    .filter((part) => part.length >= 4 && !FIXED_WORDS.includes(part))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, part) => rest.replaceAll(part, "…"), text.replace(/https?:\/\/\S+/g, "…"));
}

function failureIn({ status, text }: HttpReply, entry: PushEntry): DeliveryFailure | null {
  if (status >= 300 && status < 400) return { kind: "redirect", detail: `HTTP ${status}` };
  const fields = fieldsIn(text);
  if (status < 300 && SERVICES[pushTypeOf(entry)].accepts(fields, text)) return null;
  const code = fields.errcode ?? fields.code;
  // Slack gives its reason as one bare word.
  const words =
    fields.errmsg ?? fields.msg ?? fields.description ?? fields.error ?? fields.message ?? /^\w+$/.exec(text)?.[0];
  const said = [code, words].filter((part) => typeof part === "string" || typeof part === "number").join(" ");
  const detail = [`HTTP ${status}`, plain(withoutSecrets(said, entry).replace(/\s+/g, " "))].filter(Boolean).join(": ");
  return {
    kind: status < 300 && !said ? "unexpected" : "refused",
    detail: detail.slice(0, MAX_DETAIL_LENGTH),
    final: status >= 400 && status < 500 && status !== 408 && status !== 429,
  };
}

/** Sends a notification from `atMs`, and keeps the outcome for `status`. Resolves with null if it was delivered. */
export async function deliver(
  entry: PushEntry,
  notification: Notification,
  atMs: number,
  nowMs: number,
): Promise<DeliveryFailure | null> {
  const machine = plain(hostname());
  const request = SERVICES[pushTypeOf(entry)].request({
    url: new URL(entry.url),
    secret: entry.secret,
    title: `${notification.title} · ${machine}`,
    // A push can arrive late, so it has its time. Our name serves as the keyword that a group's robot may ask for.
    body: `${notification.message}\nauto-continue · ${clockText(atMs, nowMs, currentLanguage())}`,
    json: { version: 1, ...notification, machine, at: new Date(atMs).toISOString() },
    nowMs,
  });
  const reply = await post(request, entry.proxy);
  const failure = "status" in reply ? failureIn(reply, entry) : reply;
  noteAttempt(entry, failure, nowMs);
  return failure;
}
