import * as v from "valibot";
import type { Failure } from "../../core/failure.ts";
import { byStatus, classifyError, transient } from "../../core/failures/classify.ts";
import { failureAmongSubagents, failureInReply, type SubagentRun } from "../../core/failures/endings.ts";
import type { HostEvent, TurnAuthor } from "../../core/policy/events.ts";
import type { UserRule } from "../../core/settings/schema.ts";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import { PROVIDER } from "./api.ts";
import { type Message, MessageSchema } from "./conversation.ts";

/** What the user has entered takes a moment to become a turn or another session. */
const INPUT_SETTLE_MS = 2 * SECOND_MS;

const AgentEndSchema = v.object({ messages: v.array(v.unknown()), willContinue: v.nullish(v.boolean()) });

const GaveUpSchema = v.object({ success: v.literal(false) });

/** omp asks again after an empty reply. When it gives up, it marks the reply so, and takes it out of the session. */
const EMPTY_REPLY = /^Assistant returned .{1,20} after retry cap/;

/** A `message_end` that shows the model at work. */
export const ToolCallSchema = v.object({ message: v.object({ stopReason: v.literal("toolUse") }) });

/** How a turn ended. A failed reply is yet to be explained, and an ending that only looks good to be given an id. */
export type TurnEnd = HostEvent | { type: "failed-reply"; reply: Message } | { type: "false-ending"; failure: Failure };

const isReply = (message: unknown): message is Message => v.is(MessageSchema, message) && message.role === "assistant";

const ContentSchema = v.object({ content: v.array(v.object({ text: v.optional(v.string()) })) });

const textOf = (reply: unknown): string =>
  v.is(ContentSchema, reply) ? reply.content.map(({ text = "" }) => text).join("") : "";

/** Tells from omp's events whose turn has started, and how a turn has ended. */
export class Turns {
  #next: TurnAuthor = "host";
  #inputAtMs = 0;
  #ompIsWaiting = false;
  #ompGaveUp = false;
  #isOpen = false;

  /** The user pressed Enter. */
  input(nowMs: number): void {
    this.#inputAtMs = nowMs;
    if (this.#next !== "us") this.#next = "user";
  }

  /** Whether the user has only just entered something. */
  inputIsSettling(nowMs: number): boolean {
    return nowMs - this.#inputAtMs < INPUT_SETTLE_MS;
  }

  /** Our continuation is on its way. */
  sent(): void {
    this.#next = "us";
  }

  /** omp has begun a wait of its own. */
  retryStarted(): void {
    this.#ompIsWaiting = true;
    this.#ompGaveUp = false;
  }

  /** omp's own retries are over. */
  retryEnded(payload: unknown): void {
    this.#ompGaveUp = v.is(GaveUpSchema, payload);
  }

  /** Who started the run that begins now. Null if it is omp's own retry of the open turn. */
  started(): TurnAuthor | null {
    const by = this.#isOpen && this.#next === "host" ? null : this.#next;
    this.#next = "host";
    this.#isOpen = true;
    this.#ompIsWaiting = false;
    return by;
  }

  /** How the turn ended, or null while omp goes on with it. */
  ended(payload: unknown): TurnEnd | null {
    const end = v.is(AgentEndSchema, payload) ? payload : null;
    const gaveUp = this.#ompGaveUp;
    this.#ompGaveUp = false;
    // While an async job runs, omp says that it will continue even after a final failure, and that job may never end.
    if (end?.willContinue && !gaveUp) return null;
    this.#isOpen = false;
    const reply = end?.messages.findLast(isReply);
    if (!reply) return { type: "turn-skipped" };
    // Esc in omp's own wait ends the turn just as a final failure does. The sign is that its retry never started.
    if (this.#ompIsWaiting || reply.stopReason === "aborted") return { type: "turn-interrupted" };
    if (EMPTY_REPLY.test(reply.errorMessage ?? "")) return { type: "false-ending", failure: { type: "empty-reply" } };
    if (reply.stopReason === "error") return { type: "failed-reply", reply };
    const failure = failureInReply(textOf(reply));
    return failure ? { type: "false-ending", failure } : { type: "turn-succeeded" };
  }
}

/**
 * Says why a turn failed, where usage does not. omp has spent its own retries on a 429 by now, so that is a transient
 * failure like any other, and only persistent mode goes on with it.
 */
export function classifyReply(
  { provider, errorStatus, errorMessage = "" }: Message,
  atMs: number,
  rules: UserRule[],
): Failure {
  const status = errorStatus ?? null;
  const byFields = status === null ? transient("connection") : byStatus(status);
  const failure = classifyError(
    { status, code: "", text: errorMessage, shown: errorMessage, atMs, byFields, certain: false },
    rules,
  );
  // The error speaks for one Codex account. Only usage says that all of them are exhausted.
  return provider === PROVIDER && failure.type === "usage-limit" ? transient("usage-unconfirmed") : failure;
}

// omp loads the extension again for each subagent, in the same process. Each such copy notes here how its subagent's turn
// ended, for the copy in the terminal to look at when the parent's turn ends.

/** The copies need not share a module, so the runs are kept on the global object. */
const RUNS = Symbol.for("omp-usage-limit-resume.subagent-runs");

const runs = (): Map<string, SubagentRun> | undefined => Reflect.get(globalThis, RUNS);

/** Starts the list anew, for a prompt of the user's or of ours. */
export const forgetSubagents = (): void => void Reflect.set(globalThis, RUNS, new Map());

/** Notes a subagent's last turn. With no terminal in this process, nobody would read it. */
export function noteSubagent(id: string, end: TurnEnd, startedAtMs: number, endedAtMs: number): void {
  const failure = end.type === "failed-reply" ? classifyReply(end.reply, endedAtMs, []) : null;
  runs()?.set(id, { startedAtMs, endedAtMs, failure });
}

/** The failure of a turn that left a subagent's work undone. */
export const failureOfSubagents = (): Failure | null => failureAmongSubagents([...(runs()?.values() ?? [])]);

const ReplySchema = v.object({
  message: v.object({ role: v.literal("assistant"), stopReason: v.optional(v.string()) }),
});

/** omp's own backoff. A longer pause is a wait for a limit, and no silence. */
const BackoffSchema = v.object({ delayMs: v.pipe(v.number(), v.maxValue(MINUTE_MS)) });

/** Tells from omp's events whether the open turn waits on its model. */
export class ModelWaits {
  #waits = false;
  #signsOfLife = 0;

  /** The stamp of the model's last sign of life, or null if nothing waits on it. */
  get stamp(): string | null {
    return this.#waits ? String(this.#signsOfLife) : null;
  }

  /** A request is going out. It may be only another try, so it is no sign of life. */
  requested(): void {
    this.#waits = true;
  }

  /** A piece of a reply has come, or a new turn has begun. */
  gotOn(): void {
    this.#signsOfLife++;
  }

  /** After a reply come its tool calls. After a failure, omp may ask the user whether to spend a credit. */
  messageEnded(payload: unknown): void {
    if (!v.is(ReplySchema, payload)) return;
    this.#waits = false;
    if (payload.message.stopReason !== "error") this.gotOn();
  }

  /** omp is going to try the request again. */
  retryStarted(payload: unknown): void {
    this.#waits = v.is(BackoffSchema, payload);
  }
}
