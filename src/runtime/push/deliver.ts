// Delivers one notification to one address with an HTTP POST, and describes a failure without revealing secrets. The
// request is bounded in time and size, and follows no redirect.

import { type Agent, request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { hostname } from "node:os";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { fieldsOf } from "../../core/fields.ts";
import type { ChannelFailure } from "../../core/push.ts";
import { type PushEntry, pushTypeOf } from "../../core/settings/push.ts";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { clockText } from "../../messages/clock.ts";
import { recordChannelResult } from "../../store/notifications.ts";
import { currentLanguage } from "../../store/settings.ts";
import { errorCode } from "../../system/errors.ts";
import type { Notification } from "../../system/notify.ts";
import { SERVICES } from "./services.ts";

const TIMEOUT_MS = 10 * SECOND_MS;
const MAX_REPLY_BYTES = 64 * 1024;

/** The POST that a push service wants. */
export interface HttpRequest {
  url: URL;
  /** Text is sent as it is, and an object as JSON. */
  body: string | object;
  headers?: Record<string, string>;
}

interface HttpReply {
  status: number;
  text: string;
}

function send(
  { url, body, headers }: HttpRequest,
  agent: Agent | false,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const [type, text] = typeof body === "string" ? ["text/plain", body] : ["application/json", JSON.stringify(body)];
  const allHeaders = { "content-type": `${type}; charset=utf-8`, "user-agent": "auto-continue", ...headers };
  const request = url.protocol === "https:" ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    // Reject on abort here too, because a request ignores its signal while its proxy is still setting up the tunnel.
    signal.addEventListener("abort", () => reject(signal.reason));
    request(url, { method: "POST", headers: allHeaders, agent, signal }, resolve).on("error", reject).end(text);
  });
}

async function read(response: IncomingMessage): Promise<HttpReply | ChannelFailure> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of response) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_REPLY_BYTES) return { kind: "too-large", detail: `HTTP ${response.statusCode}` };
  }
  return { status: response.statusCode ?? 0, text: bytes.toString() };
}

/** Posts, through `ownProxy` or else the one that the environment names. It never rejects. */
export async function post(
  request: HttpRequest,
  ownProxy: string | undefined,
  timeoutMs: number = TIMEOUT_MS,
): Promise<HttpReply | ChannelFailure> {
  const proxy = ownProxy ?? getProxyForUrl(request.url.href);
  if (proxy && !/^https?:/i.test(proxy)) return { kind: "proxy", detail: `${proxy.split(":")[0]}://` };
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const ProxyAgent = request.url.protocol === "https:" ? HttpsProxyAgent : HttpProxyAgent;
    return await read(await send(request, proxy ? new ProxyAgent(proxy, { signal }) : false, signal));
  } catch (error) {
    if (signal.aborted) return { kind: "timeout", detail: `${timeoutMs / SECOND_MS} s` };
    // Report only the error's code, because its message can quote the address.
    return { kind: proxy ? "proxy" : "network", detail: errorCode(error) ?? "ECONNRESET" };
  }
}

const MAX_DETAIL_LENGTH = 120;
/**
 * Words that `withoutSecrets` keeps. They are in every address of their service, whose errors would be unreadable
 * without them.
 */
const FIXED_WORDS = ["hook", "webhook", "robot", "send"];

/** A failure is `final` if the same request would fail again. */
type DeliveryFailure = ChannelFailure & { final?: boolean };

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
    // Add the time, because a push can arrive late, and our name, as the keyword that a group's robot may require.
    body: `${notification.message}\nauto-continue · ${clockText(atMs, nowMs, currentLanguage())}`,
    json: { version: 1, ...notification, machine, at: new Date(atMs).toISOString() },
    nowMs,
  });
  const reply = await post(request, entry.proxy);
  const failure = "status" in reply ? failureIn(reply, entry) : reply;
  recordChannelResult(entry, failure, nowMs);
  return failure;
}
