import { withHelper } from "../app-server/helper.ts";
import { enqueue, listQueue, textInput } from "../app-server/queue.ts";
import { findDatabase, queuedIds } from "../database.ts";
import type { Rpc } from "../rpc.ts";
import { OUR_CLIENT_ID } from "../transcript/turns.ts";
import { attempt, unavailable } from "./attempt.ts";
import type { ContinuationRequest, Outcome } from "./route.ts";

/** The ids of a task's messages that have left the queue, but still show in its files. */
async function departedIds(rpc: Rpc, taskId: string): Promise<string[]> {
  const database = findDatabase("queue");
  const inFiles = [...new Set(database && queuedIds(database, taskId))];
  const waiting = inFiles.length > 0 ? await listQueue(rpc, taskId) : [];
  return inFiles.filter((id) => !waiting.some((message) => message.id === id));
}

/** Queues the message. The Codex that has the task looks at its queue every ten seconds. */
export function byQueue(request: ContinuationRequest): Promise<Outcome> {
  return withHelper(request.host.binary, async (rpc) => {
    const departed = await departedIds(rpc, request.taskId).catch(() => []);
    return attempt(request, "queue", async () => {
      const id = await enqueue(rpc, request.taskId, OUR_CLIENT_ID + request.failedTurnId, textInput(request.message));
      if (id) request.onQueued?.(id, departed);
      return undefined;
    });
  }).catch(unavailable("queue"));
}
