// Lists and calls the tools that Desktop offers over its pipe.

import * as v from "valibot";
import { SECOND_MS } from "../../../core/time.ts";
import type { Rpc } from "../rpc.ts";

const LIST_TIMEOUT_MS = 3 * SECOND_MS;
const CALL_TIMEOUT_MS = 15 * SECOND_MS;
/** The tool that sends text to a task. */
export const MESSAGE_TOOL = "send_message_to_thread";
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
