import { withHelper } from "../app-server/helper.ts";
import { dequeue } from "../app-server/queue.ts";
import { clearOutbox, type Outbox, readOutbox } from "../outbox.ts";
import { isQueued, OUR_CLIENT_ID } from "../transcript/turns.ts";
import type { WatchedTask } from "./watched-task.ts";

/** From Codex taking a message off its queue to the turn's first record. */
const START_LAG_MS = 250;

/** Our queued message, if it must no longer run: its wait is over, or it was not picked up in time. */
export function unwantedMessage(task: WatchedTask): Outbox | null {
  const outbox = readOutbox(task.id);
  const startsAtMs = task.hostState.tracker.turn?.openedAtMs ?? task.clock.now();
  return outbox && (!task.isSending(outbox.failedTurnId) || startsAtMs > outbox.expiresAtMs) ? outbox : null;
}

/** Whether the open turn may be about to run a queued message. */
export function isOpeningFromQueue({ hostState: { tracker } }: WatchedTask): boolean {
  const { turn } = tracker;
  return !!turn && !turn.recorded && (isQueued(turn) || turn.trigger === "unknown");
}

/**
 * Takes an unwanted message out of Codex's queue. If Codex has just taken it out itself, the outbox stays, and the prompt
 * hook stops that turn.
 */
export async function withdraw(task: WatchedTask, catchUp: () => Promise<void>): Promise<void> {
  const outbox = unwantedMessage(task);
  if (!outbox) return;
  const turnId = outbox.failedTurnId;
  if (await withHelper(task.hostState.host.binary, (rpc) => dequeue(rpc, task.id, OUR_CLIENT_ID + turnId))) {
    task.log({ event: "withdrawn", turnId });
  } else {
    await task.clock.sleep(START_LAG_MS);
    await catchUp();
    if (isOpeningFromQueue(task)) return;
  }
  clearOutbox(task.id);
}
