// A JSON-RPC client, shared by the app server's transports and Desktop's pipe.

import type { Readable } from "node:stream";
import { parse } from "ndjson";
import * as v from "valibot";
import { SECOND_MS } from "../../core/time.ts";

const DEFAULT_TIMEOUT_MS = 10 * SECOND_MS;

const ReplySchema = v.object({
  id: v.number(),
  // A message with a method is the server's own request, whatever its id.
  method: v.optional(v.never()),
  result: v.optional(v.unknown()),
  error: v.nullish(v.object({ code: v.number(), message: v.optional(v.string(), "") })),
});

/** The other side answered with an error. Any other rejection means that we do not know what it did. */
export class RpcError extends Error {
  readonly code: number;
  /** The other side's own words. */
  readonly reason: string;

  constructor(method: string, code: number, reason: string) {
    super(`${method}: ${reason} (${code})`);
    this.code = code;
    this.reason = reason;
  }
}

/** JSON-RPC requests over any transport: the app server's stdio and socket, and Desktop's pipe. */
export class Rpc {
  /** Called with each message that is not a reply to a request of ours. */
  onOther: ((message: unknown) => void) | undefined;
  /** Called when the transport fails or closes. */
  onFailure: ((error: Error) => void) | undefined;
  readonly #write: (json: string) => void;
  readonly #pending = new Map<number, (reply: v.InferOutput<typeof ReplySchema> | Error) => void>();
  #nextId = 1;
  #failure: Error | undefined;

  constructor(write: (json: string) => void) {
    this.#write = write;
  }

  /** Sends a request and validates its result. */
  async request<T>(
    method: string,
    params: unknown,
    schema: v.GenericSchema<unknown, T>,
    timeoutMs: number = DEFAULT_TIMEOUT_MS,
  ): Promise<T> {
    if (this.#failure) throw this.#failure;
    const id = this.#nextId++;
    const timer = setTimeout(() => this.#pending.get(id)?.(new Error(`no answer in ${timeoutMs} ms`)), timeoutMs);
    const reply = await new Promise<v.InferOutput<typeof ReplySchema> | Error>((resolve) => {
      this.#pending.set(id, resolve);
      this.#write(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    }).finally(() => {
      clearTimeout(timer);
      this.#pending.delete(id);
    });
    if (reply instanceof Error) throw new Error(`${method}: ${reply.message}`, { cause: reply });
    if (reply.error) throw new RpcError(method, reply.error.code, reply.error.message);
    const result = v.safeParse(schema, reply.result);
    if (!result.success) throw new Error(`${method}: unexpected answer at "${v.getDotPath(result.issues[0]) ?? ""}"`);
    return result.output;
  }

  notify(method: string): void {
    this.#write(JSON.stringify({ jsonrpc: "2.0", method }));
  }

  /** Takes a parsed message from the transport. */
  receive(message: unknown): void {
    const reply = v.safeParse(ReplySchema, message);
    if (reply.success) this.#pending.get(reply.output.id)?.(reply.output);
    else this.onOther?.(message);
  }

  /** Like `receive`, for a message that is still text. */
  receiveText(text: string): void {
    try {
      this.receive(JSON.parse(text));
    } catch {
      this.fail(new Error("the answer is not JSON"));
    }
  }

  /** Rejects every open and later request. */
  fail(error: Error): void {
    this.#failure ??= error;
    for (const settle of this.#pending.values()) settle(this.#failure);
    this.onFailure?.(this.#failure);
  }
}

const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

/** Reads an app server's messages, one to a line. A line that is not JSON is skipped. */
export function readMessages(
  from: Readable,
  onMessage: (message: unknown) => void,
  onError: (error: Error) => void,
): void {
  const options = { strict: false, maxLength: MAX_MESSAGE_BYTES };
  from.pipe(parse(options)).on("data", onMessage).on("error", onError);
}
