// Replies and checks for turns that are not a plain prompt.
import { describeUnansweredMessages, describeUnfinishedWork } from "../../src/messages/chat.ts";

/** A reply of these output items, which reports that the context now holds `tokens`. */
export const replyOf =
  (items, tokens = 2, headers = {}) =>
  (response) => {
    const usage = { input_tokens: tokens, output_tokens: 0, total_tokens: tokens };
    const events = [
      { type: "response.created", response: { id: "r" } },
      ...items.map((item) => ({ type: "response.output_item.done", item })),
      { type: "response.completed", response: { id: "r", usage } },
    ];
    response.writeHead(200, { "content-type": "text/event-stream", ...headers });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  };

/** A world's options under which Codex compacts by itself after `fillsContext`. */
export const SMALL_CONTEXT = { extra: "model_auto_compact_token_limit = 5000" };

export const fillsContext = (headers = {}) =>
  replyOf([{ type: "function_call", name: "exec_command", call_id: "c", arguments: '{"cmd":"true"}' }], 9000, headers);

export const isCompaction = (prompt) => prompt.includes("COMPACTION");

/** Whether the note to take unanswered messages in order stands between a request's last two user messages. */
export function saysInOrder({ input }) {
  const texts = input.map(({ role, content }) => (role === "developer" ? content?.[0].text : role));
  const sinceEarlier = texts.slice(texts.lastIndexOf("user", texts.lastIndexOf("user") - 1));
  return sinceEarlier.includes(describeUnansweredMessages("en"));
}

export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

/** How many images a model request carries. */
export const imagesIn = ({ input }) =>
  input.flatMap(({ content }) => content ?? []).filter(({ type }) => type === "input_image").length;

/** Whether a model request ends with our note to finish the interrupted work first. */
export const saysFinishFirst = ({ input }) =>
  input.at(-1).role === "developer" && input.at(-1).content[0].text.includes(describeUnfinishedWork("en"));
