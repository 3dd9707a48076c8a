// Delivers one notification to one address with an HTTP POST, and describes a failure without revealing secrets. The
// request is bounded in time and size, and follows no redirect.

import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { hostname } from "node:os";
import { unescape as percentDecoded } from "node:querystring";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { fieldsOf } from "../../core/fields.ts";
import { type ChannelFailure, serviceAt } from "../../core/push.ts";
import { type PushEntry, pushTypeOf } from "../../core/settings/push.ts";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { clockText } from "../../messages/clock.ts";
import { recordChannelResult } from "../../store/notifications.ts";
import { currentLanguage } from "../../store/settings.ts";
import { errorCode } from "../../system/errors.ts";
import type { Notification } from "../../system/notify.ts";
import { SERVICES, type Service } from "./services.ts";

const TIMEOUT_MS = 10 * SECOND_MS;
const MAX_REPLY_BYTES = 64 * 1024;

/** The request that a push service wants. */
export interface HttpRequest {
  url: URL;
  /** POST by default. */
  method?: string;
  /** Text is sent as it is, and an object as JSON. */
  body: string | object;
  headers?: Record<string, string>;
}

interface HttpReply {
  status: number;
  text: string;
}

const proxyFor = ({ url }: HttpRequest, ownProxy: string | undefined): string => ownProxy ?? getProxyForUrl(url.href);

/** Sends a request, through `ownProxy` or else the one that the environment names, and resolves as the reply begins. */
export async function open(
  outgoing: HttpRequest,
  ownProxy: string | undefined,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { url, method = "POST", body, headers } = outgoing;
  const proxy = proxyFor(outgoing, ownProxy);
  const ProxyAgent = url.protocol === "https:" ? HttpsProxyAgent : HttpProxyAgent;
  const agent = proxy ? new ProxyAgent(proxy, { signal }) : false;
  const [type, text] = typeof body === "string" ? ["text/plain", body] : ["application/json", JSON.stringify(body)];
  const allHeaders = { "content-type": `${type}; charset=utf-8`, "user-agent": "auto-continue", ...headers };
  const request = url.protocol === "https:" ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    // Reject on abort here too, because a request ignores its signal while its proxy is still setting up the tunnel.
    signal.addEventListener("abort", () => reject(signal.reason));
    request(url, { method, headers: allHeaders, agent, signal }, resolve).on("error", reject).end(text);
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

/** Sends a request, and reads the whole reply. It never rejects. */
export async function post(
  request: HttpRequest,
  ownProxy: string | undefined,
  timeoutMs: number = TIMEOUT_MS,
): Promise<HttpReply | ChannelFailure> {
  const proxy = proxyFor(request, ownProxy);
  if (proxy && !/^https?:/i.test(proxy)) return { kind: "proxy", detail: `${proxy.split(":")[0]}://` };
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return await read(await open(request, ownProxy, signal));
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
export type DeliveryFailure = ChannelFailure & { final?: boolean };

function fieldsIn(text: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

/** The parts of an address that may be secret, as they are sent. */
function secretPartsOf(address: string): string[] {
  const { username, password, hostname, pathname, search } = new URL(address);
  const basic = username + password && Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64");
  const values = search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf("=") + 1));
  const subdomains = serviceAt(hostname) ? [] : hostname.split(".").slice(0, -2);
  return [username, password, basic.replace(/=+$/, ""), ...subdomains, ...pathname.split(/[/:.]/), ...values];
}

/** The ways in which a server may quote a part of an address: as sent, decoded, encoded anew, or misread as Latin-1. */
const spellingsOf = (part: string): string[] =>
  [percentDecoded(part), percentDecoded(part.replaceAll("+", " "))].flatMap((decoded) => [
    part,
    decoded,
    encodeURIComponent(decoded),
    Buffer.from(decoded).toString("latin1"),
  ]);

/** Takes every part of the address, the proxy and the secret out of a service's words, which may quote them. */
function withoutSecrets(text: string, { url, proxy, secret = "" }: PushEntry): string {
  return [secret, ...secretPartsOf(url), ...(proxy ? secretPartsOf(proxy) : [])]
    .flatMap(spellingsOf)
    .filter((part) => Buffer.byteLength(part) >= 4 && !FIXED_WORDS.includes(part))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, part) => rest.replaceAll(part, "…"), text)
    .replace(/https?:\/\/\S+/g, "…");
}

function failureIn({ status, text }: HttpReply, entry: PushEntry, accepts: Service["accepts"]): DeliveryFailure | null {
  if (status >= 300 && status < 400) return { kind: "redirect", detail: `HTTP ${status}` };
  const fields = fieldsIn(text);
  if (status < 300 && accepts(fields, text)) return null;
  const code = fields.errcode ?? fields.code;
  // Slack gives its reason as one bare word.
  const words =
    fields.errmsg ?? fields.msg ?? fields.description ?? fields.error ?? fields.message ?? /^\w+$/.exec(text)?.[0];
  const said = [code, words].filter((part) => typeof part === "string" || typeof part === "number").join(" ");
  const detail = [`HTTP ${status}`, plain(withoutSecrets(said, entry).replace(/\s+/g, " "))].filter(Boolean).join(": ");
  return {
    kind: status < 300 && !said ? "unexpected" : "refused",
    detail: detail.slice(0, MAX_DETAIL_LENGTH),
    final:
      SERVICES[pushTypeOf(entry)].finalByCode?.[Number(code)] ??
      (status >= 400 && status < 500 && status !== 408 && status !== 429),
  };
}

/** Makes a request of an entry's service. Resolves with null if `accepts` takes the reply. */
export async function call(
  entry: PushEntry,
  request: HttpRequest,
  accepts: Service["accepts"] = SERVICES[pushTypeOf(entry)].accepts,
): Promise<DeliveryFailure | null> {
  const reply = await post(request, entry.proxy);
  return "status" in reply ? failureIn(reply, entry, accepts) : reply;
}

/**
 * Sends a notification from `atMs`, and keeps the outcome for `status`. `query` has further parameters for ntfy.
 * Resolves with null if it was delivered.
 */
export async function deliver(
  entry: PushEntry,
  notification: Notification,
  atMs: number,
  nowMs: number,
  query: Record<string, string> = {},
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
  for (const [name, value] of Object.entries(query)) request.url.searchParams.set(name, value);
  const failure = await call(entry, request);
  recordChannelResult(entry, failure, nowMs);
  return failure;
}
