import { isHeldByPause, pendingWait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { isPaused } from "../../../store/pause.ts";
import { withHelper } from "../app-server/helper.ts";
import { dequeue } from "../app-server/queue.ts";
import { clearOutbox, readOutbox, writeOutbox } from "../outbox.ts";
import { OUR_CLIENT_ID } from "../transcript/turns.ts";
import type { CodexUpdate, WatchedTask } from "./watched-task.ts";

/** The longest time, on a busy machine, from Codex reading a message in its queue to the turn's first record. */
const START_LAG_MS = 5 * SECOND_MS;

/** Why our queued message must not run, if it must not: its wait is `over` or it is too late, or the user has `paused`. */
export function whyUnwanted(task: WatchedTask): "over" | "paused" | null {
  const outbox = readOutbox(task.id);
  if (!outbox) return null;
  const wait = pendingWait(task.state);
  const startsAtMs = task.memory.tracker.turn?.openedAtMs ?? task.clock.now();
  if (!wait || !task.isSending(outbox.failedTurnId) || startsAtMs > outbox.expiresAtMs) return "over";
  return isHeldByPause(wait, isPaused()) ? "paused" : null;
}

/** Whether the open turn may be about to run a message from Codex's stored queue. */
function isOpeningFromQueue({ memory: { tracker } }: WatchedTask): boolean {
  const { turn } = tracker;
  return !!turn && !turn.recorded && (turn.trigger === "queue" || turn.trigger === "unknown");
}

/** Whether Codex may still start a message that left its queue at `leftAtMs`. */
function mayStillStart(task: WatchedTask, leftAtMs: number): boolean {
  const { turn } = task.memory.tracker;
  if (turn && isOpeningFromQueue(task)) return turn.openedAtMs < leftAtMs + START_LAG_MS;
  return Math.abs(task.clock.now() - leftAtMs) < START_LAG_MS;
}

/**
 * Takes an unwanted message out of Codex's queue. Codex may have read the message already, even if the delete succeeds.
 * So the outbox stays a little longer, and the prompt hook stops a turn that starts with the message.
 */
export async function* withdraw(task: WatchedTask): AsyncGenerator<CodexUpdate> {
  const [why, outbox] = [whyUnwanted(task), readOutbox(task.id)];
  if (!why || !outbox || (why === "paused" && isOpeningFromQueue(task))) return;
  const { failedTurnId: turnId, leftQueueAtMs } = outbox;
  // Once its turn has started, there is nothing left in the queue to ask about.
  if (task.memory.startedFor === turnId) return clearOutbox(task.id);
  if (leftQueueAtMs !== undefined) return mayStillStart(task, leftQueueAtMs) ? undefined : clearOutbox(task.id);
  if (await withHelper(task.memory.host.binary, (rpc) => dequeue(rpc, task.id, OUR_CLIENT_ID + turnId))) {
    task.log({ event: "withdrawn", turnId });
    if (why === "paused") yield { events: [{ type: "withdrawn" }] };
  }
  writeOutbox(task.id, { ...outbox, leftQueueAtMs: task.clock.now() });
}
