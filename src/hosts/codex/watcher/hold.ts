// The watcher's side of holding the user's queued messages. The hook's side is hook/queued-prompt-hold.ts.
import { closedLimit, pendingWait, type Reason } from "../../../core/policy/state.ts";
import { isPaused } from "../../../store/pause.ts";
import { withHelper } from "../app-server/helper.ts";
import { enqueueFirst, textInput } from "../app-server/queue.ts";
import { forgetAllPrompts, forgetPrompt, keepPrompt, keptInput, keptPrompt } from "../held-prompts.ts";
import { clearOutbox } from "../outbox.ts";
import { isChatTurn } from "../task-files.ts";
import { isQueued, type Turn } from "../transcript/turns.ts";
import type { QueueView } from "./queue-view.ts";
import type { WatchedTask } from "./watched-task.ts";
import { isOpeningFromQueue, unwantedMessage } from "./withdraw.ts";

/** How the terminal marks an attached image in a message's text. */
const IMAGE_MARK = /\[Image #\d+\]/;
const OUT_OF_RETRIES: Reason[] = ["max-attempts", "max-backoff"];

/** Whether messages of the user's are held, are starting, or wait in Codex's queue. */
export function hasQueuedMessages({ id, hostState, record }: WatchedTask): boolean {
  const { turn } = hostState.tracker;
  return (!!turn && isQueued(turn) && !isChatTurn(id, turn.id)) || hostState.dropped.length > 0 || record.queued > 0;
}

function isHoldOnly({ state }: WatchedTask): boolean {
  const wait = pendingWait(state);
  return wait?.type === "limit" && wait.holdOnly === true;
}

/** Whether the last turn left work half done that we would continue. */
function hasUnfinishedWork(task: WatchedTask): boolean {
  const { failure, phase, lastFailedTurnId } = task.state;
  if (!failure || lastFailedTurnId === task.hostState.failedCompactionId || isPaused()) return false;
  return phase.type === "stopped" ? OUT_OF_RETRIES.includes(phase.reason) : phase.type !== "idle" && !isHoldOnly(task);
}

/** Adds to the hook's copy of a queued message what the hook was not told. */
function completeKeptPrompt({ id }: WatchedTask, turn: Turn, queue: QueueView): void {
  const prompt = keptPrompt(id, turn.id);
  if (prompt === null || keptInput(id, turn.id)) return;
  const input = turn.tabQueued ? !IMAGE_MARK.test(prompt) && textInput(prompt) : queue.take(prompt, turn.openedAtMs);
  if (input) keepPrompt(id, turn.id, prompt, input);
}

/** Puts a held message back at the front of Codex's queue, and tells the user if part of it may be lost. */
async function putBack(task: WatchedTask, turnId: string): Promise<void> {
  const { id, hostState } = task;
  const prompt = keptPrompt(id, turnId);
  if (prompt === null) return;
  const whole = keptInput(id, turnId);
  const input = whole ?? (prompt.trim() === "" ? null : textInput(prompt));
  if (input) {
    await withHelper(hostState.host.binary, (rpc) => enqueueFirst(rpc, id, `restored-${turnId}`, input));
    task.log({ event: "restored", turnId, whole: whole !== null });
  }
  forgetPrompt(id, turnId);
  if (!whole) task.announce({ type: "stopped", reason: "held-attachment" });
}

/** Answers the hook that waits to hear whether its prompt may run. */
export async function answerPromptHook(task: WatchedTask, queue: QueueView): Promise<void> {
  const { gate: question, tracker } = task.hostState;
  if (!question || question.verdict === "allow" || question.verdict === "block") return;
  const { turnId, likeOurs } = question;
  const { turn } = tracker;
  if (turn?.id !== turnId || !isOpeningFromQueue(task)) {
    question.verdict = "allow";
    return;
  }
  if (question.verdict === null) completeKeptPrompt(task, turn, queue);

  if (likeOurs && unwantedMessage(task)) {
    question.verdict = "block";
    clearOutbox(task.id);
    task.log({ event: "withdrawn", turnId, detail: "stopped as it was starting" });
  } else if (closedLimit(task.state)) {
    if (question.verdict === null) task.log({ event: "holding", turnId });
    question.verdict = "hold";
  } else if (turn.prompt === "held" && turn.preparing && isHoldOnly(task)) {
    // The turn's compaction met the limit before the hook ran, and no continuation will follow to get it answered.
    await putBack(task, turnId);
    question.verdict = "block";
  } else {
    question.verdict = "allow";
    question.finishFirst = (!likeOurs && hasUnfinishedWork(task)) || undefined;
  }
  if (question.verdict !== "allow") turn.prompt = question.verdict === "hold" ? "held" : "blocked";
}

/** Puts the held prompts that Codex dropped back at the front of its queue. */
export async function restoreDropped(task: WatchedTask): Promise<void> {
  const { hostState } = task;
  for (const turnId of hostState.dropped.toReversed()) {
    await putBack(task, turnId);
    hostState.dropped = hostState.dropped.filter((other) => other !== turnId);
  }
}

/** Ends the wait of a task that was archived or deleted, and keeps none of its messages. */
export function closeArchived(task: WatchedTask): void {
  task.apply({ type: "cancel", reason: "archived" });
  task.hostState.dropped = [];
  forgetAllPrompts(task.id);
}
