// Desktop's app-tools pipe: its framing, connecting to it, and finding it again after Desktop restarts.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import * as v from "valibot";
import { SECOND_MS } from "../../core/time.ts";
import { errorCode, errorText } from "../../system/errors.ts";
import { Rpc } from "./rpc.ts";

/** The largest frame that Desktop sends or accepts. */
export const MAX_FRAME_BYTES = 8 * 1024 * 1024;
const HEADER_BYTES = 4;

/** Encodes one message for the pipe: a little-endian byte count, then UTF-8. */
export function encodeFrame(text: string): Buffer {
  const frame = Buffer.from(`\0\0\0\0${text}`);
  frame.writeUInt32LE(frame.length - HEADER_BYTES);
  return frame;
}

/** Returns a function that takes the pipe's bytes in any pieces and gives the messages that they complete. */
export function frameDecoder(): (chunk: Buffer) => string[] {
  let chunks: Buffer[] = [];
  let buffered = 0;
  let needed = HEADER_BYTES;
  return (chunk) => {
    chunks.push(chunk);
    buffered += chunk.length;
    if (buffered < needed) return [];
    const messages: string[] = [];
    let rest = Buffer.concat(chunks);
    for (needed = HEADER_BYTES; rest.length >= needed; needed = HEADER_BYTES) {
      const length = rest.readUInt32LE();
      if (length > MAX_FRAME_BYTES) throw new Error(`a frame of ${length} bytes is over the limit of 8 MiB`);
      needed += length;
      if (rest.length < needed) break;
      messages.push(rest.toString("utf8", HEADER_BYTES, needed));
      rest = rest.subarray(needed);
    }
    chunks = [rest];
    buffered = rest.length;
    return messages;
  };
}

const PROBE_TIMEOUT_MS = 2 * SECOND_MS;

/** Runs `work` over one connection to Desktop's app-tools pipe. */
export async function withPipe<T>(path: string, work: (rpc: Rpc) => Promise<T>): Promise<T> {
  const socket = connect(path);
  const rpc = new Rpc((json) => socket.write(encodeFrame(json)));
  const decode = frameDecoder();
  socket.on("data", (chunk: Buffer) => {
    try {
      for (const message of decode(chunk)) rpc.receiveText(message);
    } catch (error) {
      socket.destroy(new Error(errorText(error)));
    }
  });
  socket.on("error", (error) => rpc.fail(error));
  socket.on("close", () => rpc.fail(new Error("Desktop closed the pipe")));
  return work(rpc).finally(() => socket.destroy());
}

/** Whether a Desktop listens on the pipe, even one that will refuse us. Null when the attempt shows neither. */
export async function pipeListens(path: string): Promise<boolean | null> {
  const socket = connect(path).on("error", () => {});
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return true;
  } catch (error) {
    return errorCode(error) === "ENOENT" || errorCode(error) === "ECONNREFUSED" ? false : null;
  } finally {
    socket.destroy();
  }
}

/** Matches Desktop's pipes. Windows has one folder for all programs' pipes; elsewhere Desktop has its own folder. */
const PIPE_NAME = process.platform === "win32" ? /^codex-(app-tools|browser-use)-/ : /\.sock$/;

function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir);
  } catch {
    return [];
  }
}

async function isAppToolsPipe(path: string): Promise<boolean> {
  // On macOS, only check that the pipe listens, because Desktop there refuses us without an answer.
  if (process.platform === "darwin") return (await pipeListens(path)) === true;
  const tools = await withPipe(path, listTools).catch(() => []);
  return tools.some(({ name }) => name === MESSAGE_TOOL);
}

/** The pipe of a Desktop that has restarted, which gets a new name beside the old one. Null unless exactly one fits. */
export async function findNewPipe(oldPath: string): Promise<string | null> {
  // Cut the name off by hand, because node:path would take `\\.\pipe\name` for the root of a share.
  const dir = oldPath.replace(/[^\\/]*$/, "");
  const candidates = namesIn(dir).flatMap((name) =>
    PIPE_NAME.test(name) && dir + name !== oldPath ? [dir + name] : [],
  );
  const fits = await Promise.all(candidates.map(isAppToolsPipe));
  const [found = null, another] = candidates.filter((_, index) => fits[index]);
  return another ? null : found;
}

// Lists and calls the tools that Desktop offers over its pipe.

const LIST_TIMEOUT_MS = 3 * SECOND_MS;
const CALL_TIMEOUT_MS = 15 * SECOND_MS;
/** The tool that sends text to a task. */
const MESSAGE_TOOL = "send_message_to_thread";
const NAMESPACE = "codex_app";
/**
 * The tools that continue a task without a message. Names must match exactly: a loose match could reach
 * `consume_usage_reset`, which spends a credit.
 */
const NATIVE_TOOLS = ["retry_thread", "continue_thread", "retry_turn", "continue_turn"];

const ToolSchema = v.object({
  name: v.string(),
  namespace: v.literal(NAMESPACE),
  inputSchema: v.nullish(
    v.object({
      properties: v.optional(v.record(v.string(), v.unknown()), {}),
      required: v.optional(v.array(v.string()), []),
    }),
    {},
  ),
});

const ResultSchema = v.object({
  success: v.boolean(),
  contentItems: v.optional(v.array(v.object({ text: v.optional(v.string(), "") })), []),
});

type Tool = v.InferOutput<typeof ToolSchema>;

/** The task and the failed turn that a call is about. */
interface Target {
  threadId: string;
  turnId: string;
}

/** A call that is ready to make. */
export interface ToolCall {
  tool: string;
  arguments: Record<string, string>;
}

/** Lists the tools in Desktop's own namespace, and skips all others. */
export async function listTools(rpc: Rpc): Promise<Tool[]> {
  const schema = v.object({ tools: v.array(v.fallback(v.nullable(ToolSchema), null)) });
  const { tools } = await rpc.request("tools/list", { threadStartKind: "all" }, schema, LIST_TIMEOUT_MS);
  return tools.filter((tool) => tool !== null);
}

/** A call to a native continue, if Desktop lists one whose required arguments we can fill. */
export function nativeCall(tools: Tool[], { threadId, turnId }: Target): ToolCall | null {
  const known = Object.entries({ threadId, thread_id: threadId, turnId, turn_id: turnId });
  for (const { name, inputSchema } of tools.filter((tool) => NATIVE_TOOLS.includes(tool.name))) {
    const { properties, required } = inputSchema;
    const filled = Object.fromEntries(known.filter(([key]) => key in properties || required.includes(key)));
    if (required.every((key) => Object.hasOwn(filled, key))) return { tool: name, arguments: filled };
  }
  return null;
}

/** A call that sends text to the task. It names no model, so the task keeps its own. */
export function messageCall(tools: Tool[], { threadId }: Target, prompt: string): ToolCall | null {
  const tool = MESSAGE_TOOL;
  return tools.some(({ name }) => name === tool) ? { tool, arguments: { threadId, prompt } } : null;
}

/** Calls a tool as the task itself. `text` is Desktop's explanation when it refuses. */
export async function callTool(rpc: Rpc, call: ToolCall, target: Target): Promise<{ success: boolean; text: string }> {
  const params = { namespace: NAMESPACE, ...call, ...target, callId: crypto.randomUUID(), callerSource: "codex" };
  const { success, contentItems } = await rpc.request("tools/call", params, ResultSchema, CALL_TIMEOUT_MS);
  return { success, text: contentItems.map(({ text }) => text).join(" ") };
}
