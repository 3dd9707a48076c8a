// The one scripted part of the end-to-end tests: a loopback stand-in for the model provider.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const nowSeconds = () => Math.floor(Date.now() / 1000);

/** The reply headers from which Codex writes a meter record. */
export const meter = ({ usedPercent, resetsAtSeconds, windowMinutes = 300 }) => ({
  "x-codex-primary-used-percent": String(usedPercent),
  "x-codex-primary-window-minutes": String(windowMinutes),
  "x-codex-primary-reset-at": String(resetsAtSeconds),
});

function stream(response, events, headers = {}) {
  response.writeHead(200, { "content-type": "text/event-stream", ...headers });
  const all = [{ type: "response.created", response: { id: "r" } }, ...events];
  response.end(all.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
}

const item = (value) => ({ type: "response.output_item.done", item: value });
const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
const completed = { type: "response.completed", response: { id: "r", usage } };
const message = (value) => ({
  type: "message",
  role: "assistant",
  id: `msg_${crypto.randomUUID()}`,
  content: [{ type: "output_text", text: value }],
});

/** Scripted replies. Each takes the HTTP response and finishes it. */
export const reply = {
  ok:
    (value = "done", headers = {}) =>
    (response) =>
      stream(response, [item(message(value)), completed], headers),
  tool:
    (name, args, headers = {}, namespace = undefined) =>
    (response) => {
      const call = {
        type: "function_call",
        name,
        namespace,
        call_id: crypto.randomUUID(),
        arguments: JSON.stringify(args),
      };
      stream(response, [item(call), completed], headers);
    },
  /** A script for code mode, where the model reaches most tools through `tools`. */
  script: (input) => (response) =>
    stream(response, [
      item({ type: "custom_tool_call", name: "exec", call_id: crypto.randomUUID(), input }),
      completed,
    ]),
  shell: (cmd, headers = {}) => reply.tool("exec_command", { cmd }, headers),
  status:
    (code, error = { message: "scripted" }, headers = {}) =>
    (response) =>
      response.writeHead(code, { "content-type": "application/json", ...headers }).end(JSON.stringify({ error })),
  streamError: (code, value) => (response) =>
    stream(response, [{ type: "response.failed", response: { id: "r", error: { code, message: value } } }]),
  cut: () => (response) => stream(response, []),
  hang: () => () => {},
  /** A used-up window. `meters: false` is how it looks behind a relay. */
  limit:
    ({ resetsAtSeconds, windowMinutes = 300, meters = true }) =>
    (response) =>
      reply.status(
        429,
        { type: "usage_limit_reached", plan_type: "plus", resets_at: resetsAtSeconds },
        meters ? meter({ usedPercent: 100, resetsAtSeconds, windowMinutes }) : {},
      )(response),
};

/** The body of the usage endpoint behind `account/rateLimits/read`. */
export function usageBody({ usedPercent, resetsAtSeconds, weeklyPercent = 10, credits = 0 }) {
  const window = (used, seconds, resetAt) => ({
    used_percent: used,
    limit_window_seconds: seconds,
    reset_after_seconds: resetAt - nowSeconds(),
    reset_at: resetAt,
  });
  return {
    account_id: "account",
    user_id: "user",
    plan_type: "plus",
    rate_limit: {
      allowed: usedPercent < 100,
      limit_reached: usedPercent >= 100,
      primary_window: window(usedPercent, 18_000, resetsAtSeconds),
      secondary_window: window(weeklyPercent, 604_800, nowSeconds() + 300_000),
    },
    rate_limit_reset_credits: { available_count: credits },
  };
}

/** Starts the provider. A task gets the replies scripted for it, in order, then `fallback`. */
export async function startProvider() {
  const scripts = new Map();
  const provider = {
    requests: [],
    usageReads: 0,
    otherPaths: [],
    /** The usage endpoint's answer: a body, a reply function, or null for a 404. */
    usage: null,
    /** Like a relay that rejects a tool output with no call id. */
    strict: false,
    fallback: reply.ok(),
    script: (taskId, ...replies) => scripts.set(taskId, [...(scripts.get(taskId) ?? []), ...replies]),
    requestsOf: (taskId) => provider.requests.filter((request) => request.taskId === taskId),
  };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => "");
    if (request.url.startsWith("/backend-api/wham/usage")) {
      provider.usageReads++;
      if (typeof provider.usage === "function") return provider.usage(response);
      return response.writeHead(provider.usage ? 200 : 404).end(JSON.stringify(provider.usage));
    }
    if (request.method !== "POST" || !request.url.endsWith("/responses") || !body) {
      provider.otherPaths.push(request.url);
      return response.writeHead(404).end();
    }
    const { input, tools } = JSON.parse(body);
    const taskId = request.headers["thread-id"] ?? request.headers["session-id"];
    const userTexts = input.filter((entry) => entry.role === "user").map((entry) => entry.content.at(-1).text);
    const seen = { taskId, input, tools, userTexts, atMs: Date.now() };
    provider.requests.push(seen);
    const orphan = input.some((entry) => entry.type === "function_call_output" && !entry.call_id);
    if (provider.strict && orphan) return reply.status(400, { message: "missing call_id" })(response);
    (scripts.get(taskId)?.shift() ?? provider.fallback)(response, seen);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  provider.url = `http://127.0.0.1:${server.address().port}`;
  provider.close = () => server.close().closeAllConnections();
  return provider;
}
