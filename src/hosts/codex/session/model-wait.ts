import * as v from "valibot";
import { isHeld } from "../../../guard/held-tasks.ts";
import type { ModelWait, TaskLoop } from "../../../runtime/session.ts";
import { errorText } from "../../../system/errors.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { GUARDED_CODEX } from "../guard/paths.ts";
import { RpcError } from "../rpc.ts";
import { modelWaitStamp } from "../transcript/model-wait.ts";
import type { WatchedTask } from "./watched-task.ts";

/** A piece of a message or of reasoning, or an item that starts or ends. Codex sends nothing while a tool call's input streams. */
const StreamedSchema = v.object({
  method: v.pipe(v.string(), v.startsWith("item/")),
  params: v.object({ threadId: v.string() }),
});

/** A subscription to the task's events in the CLI's shared server, for one wait on the model. */
interface Listener {
  stamp: string;
  /** How many pieces of a reply it has heard. */
  pieces: number;
  /** It hears the task now. Otherwise an interrupt could throw away any reply. */
  connected: boolean;
  stop: AbortController;
  ended?: Promise<unknown>;
}

/**
 * Reports a turn that waits on its model. The transcript has a reply only once it is whole, so after some silence this
 * also listens for text that streams. Desktop's server cannot be reached for that, nor for an interrupt.
 */
export class ModelWaits {
  readonly #task: WatchedTask;
  readonly #loop: TaskLoop;
  #listener: Listener | undefined;

  constructor(task: WatchedTask, loop: TaskLoop) {
    this.#task = task;
    this.#loop = loop;
  }

  async current(lookCloser: boolean): Promise<ModelWait | null> {
    const { id, memory, record, clock } = this.#task;
    const { turn } = memory.tracker;
    const stamp = !turn || record.hostAbsent || isHeld(GUARDED_CODEX, id, clock.now()) ? null : modelWaitStamp(turn);
    if (this.#listener?.stamp !== stamp) await this.close();
    if (!turn || stamp === null) return null;
    if (lookCloser && !this.#listener) await this.#listen(stamp);
    const { pieces = 0, connected = false } = this.#listener ?? {};
    const interrupt = connected ? () => this.#interrupt(turn.id) : undefined;
    return { stamp: `${stamp}:${pieces}`, mayBeStreaming: true, interrupt };
  }

  /** Resolves once it hears the task, or it is clear that it will not. */
  #listen(stamp: string): Promise<void> {
    const { id: threadId, memory } = this.#task;
    const listener: Listener = { stamp, pieces: 0, connected: false, stop: new AbortController() };
    this.#listener = listener;
    return new Promise((settled) => {
      listener.ended = withOwningServer(threadId, memory.host.binary, async (rpc) => {
        rpc.onOther = (message) => {
          if (v.is(StreamedSchema, message) && message.params.threadId === threadId) listener.pieces++;
        };
        await rpc.request("thread/resume", { threadId, excludeTurns: true }, v.unknown());
        listener.connected = true;
        settled();
        await new Promise((ended) => {
          listener.stop.signal.addEventListener("abort", ended);
          rpc.onFailure = ended;
        });
      })
        .catch((error: unknown) => this.#loop.errors.report("listen", error))
        .finally(() => {
          listener.connected = false;
          settled();
        });
    });
  }

  async #interrupt(turnId: string): Promise<boolean> {
    const { id: threadId, memory } = this.#task;
    const done = await withOwningServer(threadId, memory.host.binary, (rpc) =>
      rpc.request("turn/interrupt", { threadId, turnId }, v.unknown()).then(() => true),
    ).catch((error: unknown) => {
      this.#task.log({ event: "error", job: "interrupt", detail: errorText(error) });
      // Only a refusal makes it certain that the turn goes on.
      return !(error instanceof RpcError);
    });
    return done ?? false;
  }

  /** Stops listening. */
  async close(): Promise<void> {
    const listener = this.#listener;
    this.#listener = undefined;
    listener?.stop.abort();
    await listener?.ended;
  }
}
