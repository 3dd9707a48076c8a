// Keeps track of the user's messages in Codex's queue, and holds them back from a usage limit. The hook's side of a hold is
// in hooks/lazy-handlers.ts.

import { activeLimitWait, goesAheadOfQueue, pendingWait, type Reason } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { TaskLoop } from "../../../runtime/session.ts";
import { statOf } from "../../../store/files.ts";
import { isPaused } from "../../../store/pause.ts";
import { withHelper } from "../app-server/helper.ts";
import { enqueueFirst, listQueue, promptOf, type Submission, textInput } from "../app-server/requests.ts";
import { type Database, databaseStamp, findDatabase, queuedIds } from "../database.ts";
import { clearOutbox, forgetAllPrompts, forgetPrompt, keepPrompt, keptInput, keptPrompt } from "../mailbox.ts";
import type { CodexMemory, CodexUpdate, WatchedTask } from "../memory.ts";
import { codexCommands } from "../process.ts";
import { heldPath, isChatTurn } from "../task-files.ts";
import { isDeleted } from "../transcript/peek.ts";
import { isQueued, OUR_CLIENT_ID } from "../transcript/turns.ts";
import { whyUnwanted } from "./sender.ts";

/** Codex takes a message off its queue at most this long before its turn's first record. */
const TAKE_LEAD_MS = SECOND_MS;
/** How long a message that has left the queue is remembered. */
const KEEP_LEFT_MS = 60 * SECOND_MS;
/** How often the queue's database is looked for again. Where there is none that we can read, Codex is asked as often. */
const LOOK_EVERY_MS = 30 * SECOND_MS;

const hasClientId = (messages: Submission[], { clientUserMessageId }: Submission): boolean =>
  messages.some((other) => other.clientUserMessageId === clientUserMessageId);

/**
 * A copy, in memory, of the user's messages in Codex's queue. Codex takes one off within milliseconds of a failure and
 * tells the hook only its text, so its attachments have to be read while the turn before it still runs.
 */
export class QueueView {
  readonly #task: WatchedTask;
  readonly #loop: TaskLoop;
  /** Null until the queue has been read. */
  #messages: Submission[] | null = null;
  /** The messages that were lately found gone from the queue. */
  #left: { message: Submission; atMs: number }[] = [];
  /** The messages that we have put back since the last read began. Codex can take one before the next read sees it. */
  #putBack: Submission[] = [];
  /** The last turn for whose sake the queue was read. */
  #lookedFor: string | undefined;
  /** The ids that the queue's files held at the last read. */
  #seenIds = new Set<string>();
  #found: { period: string; database: Database | null } | undefined;
  #stamp: string | null = null;
  #reading: Promise<void> | undefined;

  constructor(task: WatchedTask, loop: TaskLoop) {
    this.#task = task;
    this.#loop = loop;
  }

  /** The queue's stamp while the task runs or waits. An idle task's queue is of no interest. */
  changeStamp(): string | null {
    const { state, memory, clock } = this.#task;
    const wait = pendingWait(state);
    if (!state.turn && !wait) return null;
    const period = `${memory.tracker.turn?.id}:${wait?.turnId}:${Math.floor(clock.now() / LOOK_EVERY_MS)}`;
    if (this.#found?.period !== period) this.#found = { period, database: findDatabase("queue") };
    return (this.#found.database && databaseStamp(this.#found.database)) ?? period;
  }

  /** Notes a message that we have queued ourselves, which is no reason to read the queue. */
  noteOurs(id: string): void {
    this.#seenIds.add(id);
  }

  /** Notes a held message that is back in the queue, so that `take` knows it even if no read ever finds it there. */
  notePutBack(clientUserMessageId: string, input: unknown[]): void {
    this.#putBack.push({ id: clientUserMessageId, clientUserMessageId, input: input as Submission["input"] });
  }

  /** Counts the user's waiting messages. After a change it reads the queue again, which the loop does not wait for. */
  *update(last: boolean): Generator<CodexUpdate> {
    const { state, memory, record, clock } = this.#task;
    const { turn } = memory.tracker;
    const withUs = memory.dropped.length + (turn?.prompt === "held" && !turn.recorded ? 1 : 0);
    const waiting = this.#messages ? withUs + this.#messages.length : Math.max(withUs, record.queued);
    const queued = pendingWait(state)?.type === "limit" ? waiting : 0;
    if (queued !== record.queued) yield { record: { queued } };

    const stamp = this.changeStamp();
    this.#left = this.#left.filter(({ atMs }) => clock.now() - atMs < KEEP_LEFT_MS);
    if (last || this.#reading || stamp === null || stamp === this.#stamp) return;
    this.#reading = this.#loop.errors
      .retrying("queue", false, () => this.#read(stamp))
      .finally(() => {
        this.#reading = undefined;
      });
  }

  async #read(stamp: string | null): Promise<void> {
    const { id, memory, clock } = this.#task;
    const database = this.#found?.database;
    const ids = database && queuedIds(database, id);
    const putBack = this.#putBack.splice(0).filter((message) => !hasClientId(this.#messages ?? [], message));
    // Ask a helper only if this task may have messages. All tasks share the files, and a helper for every change in
    // each would stall the machine.
    const mayHaveAny = ids
      ? !!this.#messages?.length || putBack.length > 0 || ids.some((each) => !this.#seenIds.has(each))
      : codexCommands(memory.host.binary).length > 0;
    const all = mayHaveAny ? await withHelper(memory.host.binary, (rpc) => listQueue(rpc, id)) : [];
    this.#seenIds = new Set(ids);
    const countBefore = this.#messages?.length ?? 0;
    const gone = (this.#messages ?? []).filter((message) => !all.some((other) => other.id === message.id));
    gone.push(...putBack.filter((message) => !hasClientId(all, message)));
    this.#left.push(...gone.map((message) => ({ message, atMs: clock.now() })));
    this.#messages = all.filter(({ clientUserMessageId }) => !clientUserMessageId.startsWith(OUR_CLIENT_ID));
    this.#stamp = stamp;
    if (!mayHaveAny) return;
    if (this.#messages.length !== countBefore) this.#task.log({ event: "queue-read", count: this.#messages.length });
    this.#loop.wake();
  }

  /** Reads the queue now, to learn which message a turn took. False if that was done for this turn already. */
  async lookFor(turnId: string): Promise<boolean> {
    if (this.#lookedFor === turnId) return false;
    this.#lookedFor = turnId;
    await this.#reading;
    await this.#loop.errors.survive("queue", () => this.#read(this.changeStamp()));
    this.#loop.wake();
    return true;
  }

  /**
   * The whole of the message with this text that left the queue for a turn at `openedAtMs`. Undefined if it was never
   * seen, or if two fit: messages with the same text can have different images.
   */
  take(prompt: string, openedAtMs: number): unknown[] | undefined {
    const [taken, ...alike] = this.#left.filter(
      ({ message, atMs }) => atMs >= openedAtMs - TAKE_LEAD_MS && promptOf(message) === prompt,
    );
    this.#left = this.#left.filter((each) => each !== taken);
    return alike.length === 0 ? taken?.message.input : undefined;
  }

  /** Settles once no helper of ours is left running. */
  async idle(): Promise<void> {
    await this.#reading;
  }
}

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

/**
 * For a task whose transcript is gone, deletes our copies of its messages, unless it is only archived. Codex keeps an
 * archived task's queue, so `restoreDropped` puts them back ahead of it when the task is next used.
 */
export function* forgetIfDeleted({ id }: WatchedTask): Generator<CodexUpdate> {
  if (!isDeleted(id)) return;
  forgetAllPrompts(id);
  yield { memory: { dropped: [], spent: undefined } };
}
