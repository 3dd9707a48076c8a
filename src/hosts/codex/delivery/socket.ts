import * as v from "valibot";
import { describeUnansweredMessages } from "../../../messages/chat.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { textInput } from "../app-server/queue.ts";
import type { Rpc } from "../rpc.ts";
import { OUR_CLIENT_ID, OUR_TRIGGER } from "../transcript/turns.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { ContinuationRequest, Outcome, Route } from "./route.ts";

async function send(request: ContinuationRequest, start: (rpc: Rpc) => Promise<unknown>): Promise<Outcome> {
  const outcome = await withOwningServer(request.taskId, request.host.binary, (rpc) =>
    attempt(request, "socket", () => start(rpc).then(() => undefined)),
  ).catch(unavailable("socket"));
  return outcome ?? unavailable("socket")("no shared server has the task");
}

/** Tells the model in what order to work. A server that refuses the note still gets the continuation. */
async function sayFinishFirst(rpc: Rpc, threadId: string): Promise<void> {
  const content = [{ type: "input_text", text: describeUnansweredMessages(currentLanguage()) }];
  const items = [{ type: "message", role: "developer", content }];
  await rpc.request("thread/inject_items", { threadId, items }, v.unknown()).catch(() => {});
}

/** Starts a turn in the CLI's shared server. An empty turn adds no message, and a busy task refuses it. */
export function bySocket(request: ContinuationRequest): Promise<Outcome> {
  const { taskId: threadId } = request;
  const content = request.needsMessage
    ? { input: textInput(request.message), clientUserMessageId: OUR_CLIENT_ID + request.failedTurnId }
    : { input: [] };
  return send(request, async (rpc) => {
    if (request.finishFirst) await sayFinishFirst(rpc, threadId);
    return rpc.request("turn/start", { threadId, turnTrigger: OUR_TRIGGER, ...content }, v.unknown());
  });
}

/** Runs `/compact` in the CLI's shared server. */
export const compactBySocket: Route = (request) =>
  send(request, (rpc) => rpc.request("thread/compact/start", { threadId: request.taskId }, v.unknown()));
