// The one scripted part of these tests: a loopback stand-in for the Messages API.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** Streams a reply. With `stopAfterMs` its stop reason comes that late, and with `hangs` nothing follows its `delta`. */
function stream(response, block, delta, stopReason, { stopAfterMs = 0, hangs = false } = {}) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = {
    id: `msg_${crypto.randomUUID()}`,
    type: "message",
    role: "assistant",
    model: "m",
    content: [],
    usage,
  };
  const events = [
    { type: "message_start", message },
    ...(block
      ? [
          { type: "content_block_start", index: 0, content_block: block },
          { type: "content_block_delta", index: 0, delta },
          { type: "content_block_stop", index: 0 },
        ]
      : []),
    { type: "message_delta", delta: { stop_reason: stopReason }, usage },
    { type: "message_stop" },
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  const frames = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  if (hangs) return response.write(frames.slice(0, 3).join(""));
  if (stopAfterMs === 0) return response.end(frames.join(""));
  response.write(frames.slice(0, -2).join(""));
  setTimeout(() => response.end(frames.slice(-2).join("")), stopAfterMs);
}

/** Seconds to a reset that Claude Code does not wait for by itself. */
export const DAYS_AWAY = 300_000;

/** Scripted replies. Each takes the HTTP response and finishes it. */
export const reply = {
  ok:
    (value = "All finished.") =>
    (response) =>
      stream(response, { type: "text", text: "" }, { type: "text_delta", text: value }, "end_turn"),
  /** A reply whose stop reason comes a while after its text. Claude Code has then recorded it with none. */
  lateStop:
    (value = "All finished.") =>
    (response) =>
      stream(response, { type: "text", text: "" }, { type: "text_delta", text: value }, "end_turn", {
        stopAfterMs: 1000,
      }),
  /** A reply that streams some text, and then hangs. */
  partial: (value) => (response) =>
    stream(response, { type: "text", text: "" }, { type: "text_delta", text: value }, null, { hangs: true }),
  empty: () => (response) => stream(response, null, null, "end_turn"),
  thinking: () => (response) =>
    stream(response, { type: "thinking", thinking: "" }, { type: "thinking_delta", thinking: "Hm." }, "end_turn"),
  tool: (name, input) => (response) => {
    const call = { type: "tool_use", id: `toolu_${crypto.randomUUID()}`, name, input: {} };
    stream(response, call, { type: "input_json_delta", partial_json: JSON.stringify(input) }, "tool_use");
  },
  error:
    (status, type, message = "scripted", headers = {}) =>
    (response) =>
      response
        .writeHead(status, { "content-type": "application/json", ...headers })
        .end(JSON.stringify({ type: "error", error: { type, message } })),
  tooMany: () => reply.error(429, "rate_limit_error"),
  drop: () => (response) => response.destroy(),
  /** A used-up window that resets `inSeconds` after the request. */
  limit: (claim, inSeconds) => (response, seen) => {
    seen.resetsAtMs = (Math.ceil(Date.now() / 1000) + inSeconds) * 1000;
    const [reset, window] = [String(seen.resetsAtMs / 1000), claim === "five_hour" ? "5h" : "7d"];
    const unified = {
      status: "rejected",
      reset,
      "representative-claim": claim,
      "overage-status": "rejected",
      "overage-disabled-reason": "org_level_disabled",
      [`${window}-status`]: "rejected",
      [`${window}-utilization`]: "1",
      [`${window}-reset`]: reset,
    };
    const headers = Object.entries(unified).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, value]);
    reply.error(429, "rate_limit_error", "scripted", Object.fromEntries(headers))(response);
  },
  /** A reply that is held back until its `release` is called. */
  held(next) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    return Object.assign((response, seen) => released.then(() => next(response, seen)), { release });
  },
};

const textOf = ({ content }) =>
  typeof content === "string" ? content : content.map((block) => block.text ?? "").join("\n");

/** Starts the provider. Requests get the scripted replies in order, then `reply.ok()`. `judge` says whether a goal is met. */
export async function startProvider(script, judge) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => "");
    if (!body || request.url.split("?")[0] !== "/v1/messages") return response.writeHead(404).end();
    const { messages, tools = [] } = JSON.parse(body);
    if (judge && body.includes("stopping condition")) return judge(response);
    // Only a turn offers tools. Claude Code's own side requests must not use up the script.
    if (tools.length === 0) return reply.ok()(response);
    const said = messages.filter(({ role }) => role !== "assistant").map(textOf);
    const seen = { atMs: Date.now(), body, text: said.join("\n"), tools: tools.map(({ name }) => name) };
    requests.push(seen);
    (script.shift() ?? reply.ok())(response, seen);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
