import { talksToOpenAi } from "../config.ts";
import { withPipe } from "../desktop/pipe.ts";
import { callTool, listTools, messageCall, nativeCall, type ToolCall } from "../desktop/tools.ts";
import type { Rpc } from "../rpc.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { ContinuationRequest, Destination, Outcome, RouteName } from "./route.ts";

// "send_message_to_thread received invalid arguments." Other refusals have been seen with the message delivered.
const CERTAIN_REFUSAL = /received invalid arguments|thread not found/i;

/** Why text may not go over the pipe, if it may not. Strict providers reject the stored item on every later turn. */
export function pipeTextBan({ desktopPipe, provider, cwd }: Destination): string | null {
  if (desktopPipe === "never") return 'desktopPipe is "never"';
  return desktopPipe === "always" || talksToOpenAi(provider, cwd)
    ? null
    : "the task does not talk to OpenAI's own backend";
}

const targetOf = (request: ContinuationRequest): { threadId: string; turnId: string } => ({
  threadId: request.taskId,
  turnId: request.failedTurnId,
});

function send(rpc: Rpc, request: ContinuationRequest, route: RouteName, call: ToolCall): Promise<Outcome> {
  return attempt(request, route, async () => {
    const { success, text } = await callTool(rpc, call, targetOf(request));
    if (success) return undefined;
    const refusal = CERTAIN_REFUSAL.exec(text)?.[0];
    return { type: refusal ? "refused" : "unknown", route, detail: refusal ?? "the tool reported a failure" };
  });
}

/** Continues over Desktop's pipe: by a native tool where there is one, else by text where that is safe. */
export async function byPipe(request: ContinuationRequest): Promise<Outcome> {
  const ban = pipeTextBan(request);
  if (!request.host.pipePath) return unavailable("pipe")("Codex named no Desktop pipe");
  if (ban && request.needsMessage) return unavailable("pipe")(ban);
  return withPipe(request.host.pipePath, async (rpc) => {
    const tools = await listTools(rpc);
    const native = request.needsMessage ? null : nativeCall(tools, targetOf(request));
    const outcome = native && (await send(rpc, request, "pipe-native", native));
    if (outcome && outcome.type !== "refused") return outcome;
    const message = ban ? null : messageCall(tools, targetOf(request), request.message);
    if (message) return send(rpc, request, "pipe", message);
    return outcome ?? unavailable("pipe")(ban ?? "Desktop lists no tool that sends a message");
  }).catch(unavailable("pipe"));
}
