import { withPipe } from "../desktop/pipe.ts";
import { callTool, listTools, messageCall, nativeCall, type ToolCall } from "../desktop/tools.ts";
import { talksToOpenAi } from "../host/config.ts";
import type { Rpc } from "../rpc.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { Destination, Outcome, Parcel, RouteName } from "./route.ts";

// "send_message_to_thread received invalid arguments." Other refusals have been seen with the message delivered.
const CERTAIN_REFUSAL = /received invalid arguments|thread not found/i;

/** Why text may not go over the pipe, if it may not. Strict providers reject the stored item on every later turn. */
export function pipeTextBan({ desktopPipe, provider, cwd }: Destination): string | null {
  if (desktopPipe === "never") return 'desktopPipe is "never"';
  return desktopPipe === "always" || talksToOpenAi(provider, cwd)
    ? null
    : "the task does not talk to OpenAI's own backend";
}

const targetOf = (parcel: Parcel): { threadId: string; turnId: string } => ({
  threadId: parcel.taskId,
  turnId: parcel.failedTurnId,
});

function send(rpc: Rpc, parcel: Parcel, route: RouteName, call: ToolCall): Promise<Outcome> {
  return attempt(parcel, route, async () => {
    const { success, text } = await callTool(rpc, call, targetOf(parcel));
    if (success) return undefined;
    const refusal = CERTAIN_REFUSAL.exec(text)?.[0];
    return { type: refusal ? "refused" : "unknown", route, detail: refusal ?? "the tool reported a failure" };
  });
}

/** Continues over Desktop's pipe: by a native tool where there is one, else by text where that is safe. */
export async function byPipe(parcel: Parcel): Promise<Outcome> {
  const ban = pipeTextBan(parcel);
  if (!parcel.host.pipePath) return unavailable("pipe")("Codex named no Desktop pipe");
  if (ban && parcel.needsMessage) return unavailable("pipe")(ban);
  return withPipe(parcel.host.pipePath, async (rpc) => {
    const tools = await listTools(rpc);
    const native = parcel.needsMessage ? null : nativeCall(tools, targetOf(parcel));
    const outcome = native && (await send(rpc, parcel, "pipe-native", native));
    if (outcome && outcome.type !== "refused") return outcome;
    const message = ban ? null : messageCall(tools, targetOf(parcel), parcel.message);
    if (message) return send(rpc, parcel, "pipe", message);
    return outcome ?? unavailable("pipe")(ban ?? "Desktop lists no tool that sends a message");
  }).catch(unavailable("pipe"));
}
