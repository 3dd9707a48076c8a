// Keeps track of the user's messages in Codex's queue.

import { pendingWait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { TaskLoop } from "../../../runtime/session.ts";
import { withHelper } from "../app-server/helper.ts";
import { listQueue, promptOf, type Submission } from "../app-server/requests.ts";
import { type Database, databaseStamp, findDatabase, queuedIds } from "../database.ts";
import type { CodexUpdate, WatchedTask } from "../memory.ts";
import { codexCommands } from "../process.ts";
import { OUR_CLIENT_ID } from "../transcript/turns.ts";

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
