import * as v from "valibot";
import type { PolicyEvent, TurnAuthor } from "../../core/policy/events.ts";
import { SECOND_MS } from "../../core/time.ts";
import { PROVIDER } from "./api.ts";
import { turnIdOf } from "./session.ts";

/** What the user has entered takes a moment to become a turn or another session. */
const INPUT_SETTLE_MS = 2 * SECOND_MS;

const AgentEndSchema = v.object({ messages: v.array(v.unknown()), willContinue: v.nullish(v.boolean()) });

const ReplySchema = v.object({
  role: v.literal("assistant"),
  provider: v.optional(v.string()),
  stopReason: v.optional(v.string()),
  errorStatus: v.nullish(v.number()),
  timestamp: v.optional(v.number()),
});

/** A Codex turn that omp has given up on. Whether a usage limit was the cause is for a usage read to say. */
export interface CodexFailure {
  type: "codex-failure";
  turnId: string;
  atMs: number;
  httpStatus: number | null;
}

/** Tells from omp's events whose turn has started, and how a turn has ended. It never reads an error's text. */
export class Turns {
  #next: TurnAuthor = "host";
  #inputAtMs = 0;
  #ompIsWaiting = false;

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

  /** Who started the run that begins now. */
  started(): TurnAuthor {
    const by = this.#next;
    this.#next = "host";
    this.#ompIsWaiting = false;
    return by;
  }

  /** How the turn ended, or null while omp goes on with it. */
  ended(payload: unknown, nowMs: number): PolicyEvent | CodexFailure | null {
    if (!v.is(AgentEndSchema, payload)) return { type: "turn-skipped" };
    if (payload.willContinue) return null;
    const reply = payload.messages.findLast((message) => v.is(v.pick(ReplySchema, ["role"]), message));
    if (!v.is(ReplySchema, reply)) return { type: "turn-skipped" };
    // Esc in omp's own wait ends the turn just as a final failure does. The sign is that its retry never started.
    if (this.#ompIsWaiting || reply.stopReason === "aborted") return { type: "turn-interrupted" };
    if (reply.stopReason !== "error") return { type: "turn-succeeded" };
    if (reply.provider !== PROVIDER || reply.timestamp === undefined) return { type: "turn-skipped" };
    return { type: "codex-failure", turnId: turnIdOf(reply), atMs: nowMs, httpStatus: reply.errorStatus ?? null };
  }
}
