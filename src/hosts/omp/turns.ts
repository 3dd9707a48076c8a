import * as v from "valibot";
import type { PolicyEvent, TurnAuthor } from "../../core/policy/events.ts";
import { SECOND_MS } from "../../core/time.ts";
import { type Message, MessageSchema } from "./session.ts";

/** What the user has entered takes a moment to become a turn or another session. */
const INPUT_SETTLE_MS = 2 * SECOND_MS;

const AgentEndSchema = v.object({ messages: v.array(v.unknown()), willContinue: v.nullish(v.boolean()) });
const MessageEndSchema = v.object({ message: MessageSchema });

/** How a turn ended. A failure is yet to be explained, and an empty reply to be given an id. */
export type TurnEnd = PolicyEvent | { type: "failed-reply"; reply: Message } | { type: "empty-reply" };

const isReply = (message: unknown): message is Message => v.is(MessageSchema, message) && message.role === "assistant";

/** Tells from omp's events whose turn has started, and how a turn has ended. */
export class Turns {
  #next: TurnAuthor | null = "host";
  #inputAtMs = 0;
  #ompIsWaiting = false;
  #lastReply: Message | null = null;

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
  }

  /** Who started the run that begins now. Null if it is omp's own retry of the open turn. */
  started(): TurnAuthor | null {
    const by = this.#next;
    this.#next = "host";
    this.#ompIsWaiting = false;
    this.#lastReply = null;
    return by;
  }

  /** Hears of a finished message, and says whether it is the model at work. */
  messageEnded(payload: unknown): boolean {
    if (!v.is(MessageEndSchema, payload) || !isReply(payload.message)) return false;
    this.#lastReply = payload.message;
    return payload.message.stopReason === "toolUse";
  }

  /** How the turn ended, or null while omp goes on with it. */
  ended(payload: unknown): TurnEnd | null {
    if (!v.is(AgentEndSchema, payload)) return { type: "turn-skipped" };
    if (payload.willContinue) {
      if (this.#next === "host") this.#next = null;
      return null;
    }
    this.#next ??= "host";
    const reply = this.#lastReply ?? payload.messages.findLast(isReply);
    if (!reply) return { type: "turn-skipped" };
    // Esc in omp's own wait ends the turn just as a final failure does. The sign is that its retry never started.
    if (this.#ompIsWaiting || reply.stopReason === "aborted") return { type: "turn-interrupted" };
    // omp asks again after an empty reply. When it gives up, it takes the reply out of the conversation.
    if (payload.messages.findLast(isReply)?.timestamp !== reply.timestamp) return { type: "empty-reply" };
    return reply.stopReason === "error" ? { type: "failed-reply", reply } : { type: "turn-succeeded" };
  }
}
