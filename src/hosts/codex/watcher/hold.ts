import { join } from "node:path";
import { closedLimit, pendingWait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { fileStamp } from "../../../store/files.ts";
import { withHelper } from "../app-server/helper.ts";
import { enqueueFirst, listQueue } from "../app-server/queue.ts";
import { forgetPrompt, keptPrompt } from "../held-prompts.ts";
import { codexHome } from "../info.ts";
import { clearOutbox } from "../outbox.ts";
import type { WatchedTask } from "./watched-task.ts";
import { isOpeningFromQueue, unwantedMessage } from "./withdraw.ts";

const RECOUNT_EVERY_MS = 5 * SECOND_MS;

/** Answers the hook that waits at the gate. */
export function answerGate(task: WatchedTask): void {
  const { gate, tracker } = task.hostState;
  if (!gate || gate.verdict === "allow" || gate.verdict === "block") return;
  const before = gate.verdict;
  const opening = tracker.turn?.id === gate.turnId && isOpeningFromQueue(task);
  if (opening && gate.likeOurs && unwantedMessage(task)) {
    gate.verdict = "block";
    clearOutbox(task.id);
    task.log({ event: "withdrawn", turnId: gate.turnId, detail: "stopped as it was starting" });
  } else {
    gate.verdict = opening && closedLimit(task.state) ? "hold" : "allow";
    if (gate.verdict === "hold" && before === null) task.log({ event: "holding", turnId: gate.turnId });
  }
}

/** Puts the held prompts that Codex dropped back at the front of its queue. */
export async function restoreDropped(task: WatchedTask): Promise<void> {
  const { id, hostState } = task;
  for (const turnId of hostState.dropped.toReversed()) {
    const prompt = keptPrompt(id, turnId);
    if (prompt !== null) {
      await withHelper(hostState.host.binary, (rpc) => enqueueFirst(rpc, id, `restored-${turnId}`, prompt));
      forgetPrompt(id, turnId);
      task.log({ event: "restored", turnId });
    }
    hostState.dropped = hostState.dropped.filter((other) => other !== turnId);
  }
}

/** Returns a function that keeps the number of the user's waiting messages up to date, asking Codex only after a change. */
export function queueCounter(task: WatchedTask): () => Promise<void> {
  let counted = { stamp: "", atMs: 0 };
  return async () => {
    const { id, hostState, record } = task;
    if (!pendingWait(task.state) || hostState.gate?.verdict !== "hold") {
      record.queued = 0;
      return;
    }
    const stamp = `${hostState.gate.turnId}:${fileStamp(join(codexHome(), "queue_1.sqlite-wal"))}`;
    if (record.queued > 0 && (stamp === counted.stamp || task.clock.now() - counted.atMs < RECOUNT_EVERY_MS)) return;
    counted = { stamp, atMs: task.clock.now() };
    record.queued ||= 1;
    record.queued = 1 + (await withHelper(hostState.host.binary, (rpc) => listQueue(rpc, id))).length;
  };
}
