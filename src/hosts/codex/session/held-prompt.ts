// The watcher's side of holding the user's queued messages. The hook's side is in hooks/lazy-handlers.ts.
import { activeLimitWait, goesAheadOfQueue, pendingWait, type Reason } from "../../../core/policy/state.ts";
import { statOf } from "../../../store/files.ts";
import { isPaused } from "../../../store/pause.ts";
import { withHelper } from "../app-server/helper.ts";
import { enqueueFirst, textInput } from "../app-server/requests.ts";
import { clearOutbox, forgetAllPrompts, forgetPrompt, keepPrompt, keptInput, keptPrompt } from "../mailbox.ts";
import type { CodexMemory, CodexUpdate, WatchedTask } from "../memory.ts";
import { heldPath, isChatTurn } from "../task-files.ts";
import { isQueued } from "../transcript/turns.ts";
import type { QueueView } from "./queue-view.ts";
import { whyUnwanted } from "./sender.ts";

const OUT_OF_RETRIES: Reason[] = ["max-attempts", "max-backoff"];

/** Whether messages of the user's are held, are starting, or wait in Codex's queue. */
export function hasQueuedMessages({ id, memory, record }: WatchedTask): boolean {
  const { turn } = memory.tracker;
  return (!!turn && isQueued(turn) && !isChatTurn(id, turn.id)) || memory.dropped.length > 0 || record.queued > 0;
}

function isHoldOnly({ state }: WatchedTask): boolean {
  const wait = pendingWait(state);
  return wait?.type === "limit" && wait.holdOnly === true;
}

/** Whether the user's messages are to stay out of the queue until our continuation has started. */
const setsMessagesAside = ({ state }: WatchedTask): boolean => goesAheadOfQueue(pendingWait(state), isPaused());

/** Whether the last turn left work half done that we would continue. */
function hasUnfinishedWork(task: WatchedTask): boolean {
  const { failure, phase, lastFailedTurnId } = task.state;
  if (!failure || lastFailedTurnId === task.memory.failedCompactionId) return false;
  return phase.type === "stopped" ? OUT_OF_RETRIES.includes(phase.reason) : phase.type !== "idle" && !isHoldOnly(task);
}

/** Adds to the hook's copy of a queued message what the hook was not told. Returns the whole message, if it is known. */
function completeKeptPrompt({ id }: WatchedTask, turnId: string, atMs: number, queue: QueueView): unknown[] | null {
  const [prompt, kept] = [keptPrompt(id, turnId), keptInput(id, turnId)];
  if (prompt === null || kept) return kept;
  const input = queue.take(prompt, atMs);
  if (input) keepPrompt(id, turnId, prompt, input);
  return input ?? null;
}

/** The client id of a held message that has gone back into the queue. */
export const restoredId = (turnId: string): string => `restored-${turnId}`;

/** Puts a held message back in Codex's queue, behind only those of `earlier`, and reports any part that may be lost. */
async function putBack(
  task: WatchedTask,
  queue: QueueView,
  turnId: string,
  earlier: string[] = [],
): Promise<CodexUpdate> {
  const { id } = task;
  const [prompt, whole] = [keptPrompt(id, turnId), keptInput(id, turnId)];
  const input = whole ?? (prompt?.trim() ? textInput(prompt) : null);
  if (input) {
    await withHelper(task.memory.host.binary, (rpc) =>
      enqueueFirst(rpc, id, restoredId(turnId), input, earlier.map(restoredId)),
    );
    queue.notePutBack(restoredId(turnId), input);
    task.log({ event: "restored", turnId, whole: whole !== null });
  }
  const { dropped, spent = [] } = task.memory;
  const reason = prompt === null ? "held-unreadable" : "held-attachment";
  return {
    events: whole ? [] : [{ type: "message-lost", reason }],
    memory: { dropped: dropped.filter((other) => other !== turnId), spent: [...spent, turnId] },
  };
}

/**
 * Answers the hook that waits to hear whether its prompt may run. A prompt is kept back only if we have all of it. Any
 * other runs, because even a turn that meets the limit stores its message in the conversation, with its attachments.
 */
export async function* answerPromptHook(task: WatchedTask, queue: QueueView): AsyncGenerator<CodexUpdate> {
  const { gate: question, tracker, dropped } = task.memory;
  if (!question || question.verdict === "allow" || question.verdict === "block") return;
  const { turnId, likeOurs } = question;
  const { turn } = tracker;
  if (turn?.id !== turnId || turn.recorded || turn.prompt === "blocked") {
    yield { memory: { gate: { ...question, verdict: "allow" } } };
    return;
  }
  const stored = turn.trigger === "queue";
  const closed = activeLimitWait(task.state) !== null;
  if (stored && closed && question.verdict === "hold") return;
  const isWhole = stored && completeKeptPrompt(task, turnId, turn.openedAtMs, queue) !== null;
  const setAside = setsMessagesAside(task);
  // After reading the queue, leave the answer to the next step, which first reads what has happened meanwhile.
  if (stored && !likeOurs && !isWhole && (closed || setAside) && (await queue.lookFor(turnId))) return;
  const keepBack = (verdict: "hold" | "block", setAside?: true): Partial<CodexMemory> => ({
    gate: { ...question, verdict, setAside },
    tracker: { ...tracker, turn: { ...turn, prompt: verdict === "hold" ? "held" : "blocked" } },
  });

  const unwanted = likeOurs && whyUnwanted(task);
  if (unwanted) {
    task.log({ event: "withdrawn", turnId, detail: "stopped as it was starting" });
    yield { events: unwanted === "paused" ? [{ type: "withdrawn" }] : [], memory: keepBack("block") };
    clearOutbox(task.id);
  } else if (isWhole && closed) {
    task.log({ event: "holding", turnId });
    yield { memory: keepBack("hold") };
  } else if (isWhole && setAside) {
    task.log({ event: "set-aside", turnId });
    yield { memory: { ...keepBack("block", true), dropped: [...dropped, turnId] } };
  } else if (isWhole && turn.prompt === "held" && turn.preparing && isHoldOnly(task)) {
    // Requeue the message and block this turn. Its compaction met the limit before the hook ran, and no continuation
    // will follow to get the message answered.
    const restored = await putBack(task, queue, turnId);
    yield { ...restored, memory: { ...restored.memory, ...keepBack("block") } };
  } else {
    const finishFirst = (!likeOurs && hasUnfinishedWork(task)) || undefined;
    yield {
      memory: { gate: { ...question, verdict: "allow", finishFirst }, finishFirstTurnId: finishFirst && turnId },
    };
  }
}

/** Puts the held prompts that did not run back at the front of Codex's queue, in their order. */
export async function* restoreDropped(task: WatchedTask, queue: QueueView): AsyncGenerator<CodexUpdate> {
  if (setsMessagesAside(task)) return;
  // Restore the oldest first, because Codex can start a message as soon as it is back.
  const { dropped } = task.memory;
  for (const [index, turnId] of dropped.entries()) {
    // Complete our copy from the queue if need be: Esc can end a turn before `answerPromptHook` has done so.
    if (!keptInput(task.id, turnId)) await queue.lookFor(turnId);
    completeKeptPrompt(task, turnId, statOf(heldPath(task.id, turnId))?.mtimeMs ?? 0, queue);
    yield await putBack(task, queue, turnId, dropped.slice(0, index));
  }
}

/** Deletes our copies of the prompts that Codex has again. */
export function* forgetSpent({ id, memory: { spent } }: WatchedTask): Generator<CodexUpdate> {
  if (!spent) return;
  for (const turnId of spent) forgetPrompt(id, turnId);
  yield { memory: { spent: undefined } };
}

/** Deletes every message of a task that was archived or deleted. */
export function* forgetAll({ id }: WatchedTask): Generator<CodexUpdate> {
  forgetAllPrompts(id);
  yield { memory: { dropped: [], spent: undefined } };
}
