import * as v from "valibot";
import { describeUnfinishedWork } from "../../../messages/unfinished-work.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { textInput } from "../app-server/queue.ts";
import { OUR_CLIENT_ID, OUR_TRIGGER } from "../transcript/turns.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { ContinuationRequest, Outcome, Route } from "./route.ts";

async function call(request: ContinuationRequest, method: string, params: object): Promise<Outcome> {
  const outcome = await withOwningServer(request.taskId, request.host.binary, (rpc) =>
    attempt(request, "socket", async () => {
      await rpc.request(method, { threadId: request.taskId, ...params }, v.unknown());
      return undefined;
    }),
  ).catch(unavailable("socket"));
  return outcome ?? unavailable("socket")("no shared server has the task");
}

/** Starts a turn in the CLI's shared server. An empty turn adds no message, and a busy task refuses it. */
export function bySocket(request: ContinuationRequest): Promise<Outcome> {
  const content = request.needsMessage
    ? { input: textInput(request.message), clientUserMessageId: OUR_CLIENT_ID + request.failedTurnId }
    : { input: [] };
  const note = request.finishFirst && {
    additionalContext: { auto_continue: { kind: "application", value: describeUnfinishedWork(currentLanguage()) } },
  };
  return call(request, "turn/start", { turnTrigger: OUR_TRIGGER, ...content, ...note });
}

/** Runs `/compact` in the CLI's shared server. */
export const compactBySocket: Route = (request) => call(request, "thread/compact/start", {});
