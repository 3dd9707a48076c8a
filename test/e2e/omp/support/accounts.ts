// The scripted provider as omp meets it: several Codex accounts, each with its own usage.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { reply, usageBody } from "../../../support/provider.ts";

/** A time for a reset, in the provider's unit. */
export const inSeconds = (seconds) => Math.ceil(Date.now() / 1000) + seconds;

const resetOf = (account) => (account.slidingSeconds ? inSeconds(account.slidingSeconds) : account.resetsAtSeconds);
const isExhausted = (account) => resetOf(account) === null || resetOf(account) * 1000 > Date.now();

/** The events of a message. Unlike Codex, omp drops an item whose start and text were not streamed. */
function messageEvents(text, phase) {
  const item = { type: "message", role: "assistant", phase, id: `msg_${crypto.randomUUID()}` };
  return [
    { type: "response.output_item.added", item: { ...item, content: [] } },
    { type: "response.content_part.added", part: { type: "output_text", text: "" } },
    { type: "response.output_text.delta", delta: text },
    { type: "response.output_item.done", item: { ...item, content: [{ type: "output_text", text }] } },
  ];
}

const frames = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");

/** A finished reply. */
export const say = (text, phase) => (response) => finish(response, messageEvents(text, phase));

/** A reply that streams some text, and then hangs. */
export const sayPart = (text) => (response) =>
  response.writeHead(200, { "content-type": "text/event-stream" }).write(frames(messageEvents(text).slice(0, -1)));

function finish(response, events) {
  const usage = { input_tokens: 1, output_tokens: 0 };
  const all = [...events, { type: "response.completed", response: { status: "completed", usage } }];
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(frames(all));
}

/** A reply with nothing in it. */
export const sayNothing = (response) => finish(response, []);

/** A reply that calls a tool. */
export const callTool = (name, input) => (response) => {
  const item = { type: "function_call", id: "fc_1", call_id: `call_${crypto.randomUUID()}`, name };
  finish(response, [
    { type: "response.output_item.added", item: { ...item, arguments: "" } },
    { type: "response.output_item.done", item: { ...item, arguments: JSON.stringify(input) } },
  ]);
};

function usageOf(account) {
  const body = usageBody({ usedPercent: 10, resetsAtSeconds: inSeconds(18_000), credits: account.credits.length });
  if (!isExhausted(account)) return body;
  Object.assign(body.rate_limit, { allowed: false, limit_reached: true });
  body.rate_limit[account.weekly ? "secondary_window" : "primary_window"] = {
    used_percent: 100,
    limit_window_seconds: account.weekly ? 604_800 : 18_000,
    reset_at: resetOf(account) ?? undefined,
  };
  return body;
}

function creditsOf({ credits }) {
  const listed = credits.map((expires_at, index) => ({ id: `credit-${index}`, status: "available", expires_at }));
  return { available_count: listed.length, credits: listed };
}

/**
 * Starts the provider. An account is exhausted until its `resetsAtSeconds`, and with null for no known time. Its
 * `credits` are the expiry dates of its banked resets. With `slidingSeconds`, its reset is always that far ahead.
 */
export async function startAccounts(names) {
  const provider = {
    accounts: Object.fromEntries(names.map((name) => [name, { resetsAtSeconds: 0, weekly: false, credits: [] }])),
    /** Model requests: `{ account, body, userTexts, served, atMs }`. */
    requests: [],
    /** The times of the usage reads. */
    usageReads: [],
    /** The paths of all other requests that could change something, such as one that spends a credit. */
    posts: [],
    /** A reply function that answers model requests in place of the accounts. */
    override: null,
    served: () => provider.requests.filter(({ served }) => served),
  };

  function answerModel(name, body, response) {
    const account = provider.accounts[name];
    const userTexts = body.input.filter(({ role }) => role === "user").map(({ content }) => content.at(-1).text);
    const served = !provider.override && !isExhausted(account);
    provider.requests.push({ account: name, body, userTexts, served, atMs: Date.now() });
    if (provider.override) return provider.override(response);
    if (served) return say(`finished ${provider.served().length}`)(response);
    const error = { type: "usage_limit_reached", plan_type: "plus", resets_at: resetOf(account) ?? undefined };
    return reply.status(429, error)(response);
  }

  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    const name = request.headers["chatgpt-account-id"];
    const json = (value) => response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(value));
    if (body && request.url.endsWith("/responses")) return answerModel(name, JSON.parse(body), response);
    if (request.method !== "GET") provider.posts.push(request.url);
    if (request.url.endsWith("/wham/rate-limit-reset-credits")) return json(creditsOf(provider.accounts[name]));
    if (!request.url.endsWith("/wham/usage")) return response.writeHead(404).end();
    provider.usageReads.push(Date.now());
    return json(usageOf(provider.accounts[name]));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  provider.url = `http://127.0.0.1:${server.address().port}`;
  provider.close = () => server.close().closeAllConnections();
  return provider;
}
