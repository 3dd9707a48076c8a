import * as v from "valibot";
import { withOwningServer } from "../app-server/control-socket.ts";
import { textInput } from "../app-server/queue.ts";
import { OUR_CLIENT_ID, OUR_TRIGGER } from "../transcript/turns.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { Outcome, Parcel } from "./route.ts";

/** Starts a turn in the CLI's shared server. An empty turn adds no message, and a busy task refuses it. */
export async function bySocket(parcel: Parcel): Promise<Outcome> {
  const content = parcel.needsMessage
    ? { input: textInput(parcel.message), clientUserMessageId: OUR_CLIENT_ID + parcel.failedTurnId }
    : { input: [] };
  const outcome = await withOwningServer(parcel.taskId, parcel.host.binary, (rpc) =>
    attempt(parcel, "socket", async () => {
      await rpc.request("turn/start", { threadId: parcel.taskId, turnTrigger: OUR_TRIGGER, ...content }, v.unknown());
      return undefined;
    }),
  ).catch(unavailable("socket"));
  return outcome ?? unavailable("socket")("no shared server has the task");
}
