import { withHelper } from "../app-server/helper.ts";
import { enqueue, listQueue, promptOf, textInput } from "../app-server/queue.ts";
import { findDatabase, queuedIds } from "../database.ts";
import type { Rpc } from "../rpc.ts";
import { OUR_CLIENT_ID } from "../transcript/turns.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { ContinuationRequest, Outcome } from "./route.ts";

/** The ids in the queue's files whose messages no hook can mistake for ours: they have left, or have another text. */
async function unlikeIds(rpc: Rpc, { taskId, message }: ContinuationRequest): Promise<string[]> {
  const database = findDatabase("queue");
  const inFiles = [...new Set(database && queuedIds(database, taskId))];
  const waiting = inFiles.length > 0 ? await listQueue(rpc, taskId) : [];
  return inFiles.filter((id) => !waiting.some((other) => other.id === id && promptOf(other) === message));
}

/** Queues the message. The Codex that has the task looks at its queue every ten seconds. */
export function byQueue(request: ContinuationRequest): Promise<Outcome> {
  return withHelper(request.host.binary, async (rpc) => {
    const unlike = await unlikeIds(rpc, request).catch(() => []);
    return attempt(request, "queue", async () => {
      const id = await enqueue(rpc, request.taskId, OUR_CLIENT_ID + request.failedTurnId, textInput(request.message));
      if (id) request.onQueued?.(id, unlike);
      return undefined;
    });
  }).catch(unavailable("queue"));
}
