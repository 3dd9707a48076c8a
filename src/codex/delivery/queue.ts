import { withHelper } from "../app-server/helper.ts";
import { enqueue } from "../app-server/queue.ts";
import { OUR_CLIENT_ID } from "../transcript/turns.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { Outcome, Parcel } from "./route.ts";

/** Queues the message. The Codex that has the task looks at its queue every ten seconds. */
export function byQueue(parcel: Parcel): Promise<Outcome> {
  return withHelper(parcel.host.binary, (rpc) =>
    attempt(parcel, "queue", async () => {
      await enqueue(rpc, parcel.taskId, OUR_CLIENT_ID + parcel.failedTurnId, parcel.message);
      return undefined;
    }),
  ).catch(unavailable("queue"));
}
