// A stand-in for Desktop's app-tools pipe, built from public descriptions of it. It shares no code with our client.
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";

const tool = (name, required) => ({
  name,
  namespace: "codex_app",
  description: name,
  inputSchema: { type: "object", required, properties: Object.fromEntries(required.map((key) => [key, {}])) },
});

const INVALID = { error: { code: -32602, message: "Invalid app tool request" } };
const FAILED = { error: { code: -32000, message: "Codex app tool request failed" } };
const result = (success, text) => ({ result: { success, contentItems: [{ type: "inputText", text }] } });

export const newPipePath = (dir) =>
  process.platform === "win32"
    ? `\\\\.\\pipe\\codex-app-tools-${crypto.randomUUID()}`
    : join(dir, `${crypto.randomUUID().slice(0, 8)}.sock`);

/** What Desktop asks of its app server for a tool call. */
export function turnFor({ tool: name, arguments: args, threadId }) {
  if (name !== "send_message_to_thread") return { threadId: args.threadId, input: [] };
  const output = `<codex_delegation>\n  <source_thread_id>${threadId}</source_thread_id>\n  <input>${args.prompt}</input>\n</codex_delegation>`;
  const toolOutput = { name, namespace: "codex_app", output };
  return { threadId: args.threadId, input: [], turnTrigger: "app_tool_send_message", toolOutput };
}

/**
 * Listens on `path`, and passes each valid tool call to `act`. `fault` can be set to: "refuse-peer" (macOS),
 * "silent", "invalid", "failed", "tool-refuses", "hang-call", or, with the call carried out, "lost-reply" and
 * "error-after-send". `before(method)` is awaited ahead of each request.
 */
export async function startDesktopPipe(path, act) {
  const sockets = new Set();
  const desktop = {
    path,
    fault: null,
    before: async (_method) => {},
    calls: [],
    connections: 0,
    tools: [tool("send_message_to_thread", ["threadId", "prompt"]), tool("consume_usage_reset", [])],
    addTool: (name, required) => desktop.tools.push(tool(name, required)),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };

  async function answer({ method, params }, socket) {
    await desktop.before(method);
    if (desktop.fault === "silent") return null;
    if (method === "tools/list") return { result: { tools: desktop.tools } };
    const envelope = ["callId", "threadId", "tool", "turnId"].every((key) => params?.[key]?.trim());
    const valid = envelope && params.arguments && params.namespace === "codex_app" && params.callerSource === "codex";
    if (method !== "tools/call" || !valid) return INVALID;
    desktop.calls.push(params);
    const { required } = desktop.tools.find(({ name }) => name === params.tool).inputSchema;
    if (String(Object.keys(params.arguments).sort()) !== String(required.toSorted())) {
      return result(false, `${params.tool} received invalid arguments.`);
    }
    const early = { invalid: INVALID, failed: FAILED, "tool-refuses": result(false, "No handler"), "hang-call": null };
    if (desktop.fault in early) return early[desktop.fault];
    await act(params);
    await desktop.before("reply");
    if (desktop.fault === "lost-reply") socket.destroy();
    return desktop.fault === "error-after-send" ? FAILED : result(true, JSON.stringify({ threadId: params.threadId }));
  }

  async function respond(request, socket) {
    const response = await answer(request, socket).catch(() => FAILED);
    if (!response) return;
    const body = Buffer.from(JSON.stringify({ jsonrpc: "2.0", id: request.id, ...response }));
    const header = Buffer.alloc(4);
    header.writeUInt32LE(body.length);
    // In two pieces, split inside the header.
    socket.write(header.subarray(0, 3), () => socket.write(Buffer.concat([header.subarray(3), body])));
  }

  const server = createServer((socket) => {
    desktop.connections++;
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    if (desktop.fault === "refuse-peer") return socket.destroy();
    let pending = Buffer.alloc(0);
    socket.on("data", (chunk) => {
      pending = Buffer.concat([pending, chunk]);
      while (pending.length >= 4 && pending.length >= 4 + pending.readUInt32LE()) {
        const end = 4 + pending.readUInt32LE();
        void respond(JSON.parse(pending.toString("utf8", 4, end)), socket);
        pending = pending.subarray(end);
      }
    });
  });
  await once(server.listen(path), "listening");
  return desktop;
}
