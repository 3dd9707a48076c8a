// Tells the policy what an open turn is waiting for: the user, at an approval prompt or a question, its model, or a tool.

import * as v from "valibot";
import { SECOND_MS } from "../../../core/time.ts";
import { isHeld } from "../../../guard/held-tasks.ts";
import type { ModelWait, TaskLoop, Waits } from "../../../runtime/session.ts";
import { errorText } from "../../../system/errors.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { GUARDED_CODEX } from "../info.ts";
import type { CodexUpdate, WatchedTask } from "../memory.ts";
import { RpcError } from "../rpc.ts";
import { awaitedCall, backgroundTool } from "../transcript/tools.ts";
import { mayAwaitApproval, modelWaitStamp, type TrackedTurn } from "../transcript/turns.ts";

/** How long after the PermissionRequest hook to look for the prompt. Another hook may answer before it is shown. */
const SHOWN_AFTER_MS = 2 * SECOND_MS;

const ThreadSchema = v.object({
  thread: v.object({ status: v.object({ activeFlags: v.optional(v.array(v.string()), []) }) }),
});

/** Whether the CLI's shared server shows an approval prompt or a question for a task. Null where there is no such server to ask. */
function showsPrompt({ id, memory }: WatchedTask): Promise<boolean | null> {
  return withOwningServer(id, memory.host.binary, async (rpc) => {
    const { thread } = await rpc.request("thread/read", { threadId: id }, ThreadSchema);
    return thread.status.activeFlags.some((flag) => flag === "waitingOnApproval" || flag === "waitingOnUserInput");
  }).catch(() => null);
}

/** Stores the time of a PermissionRequest hook in the open turn, because the transcript records no approval prompt. */
export function noteApprovalAsked(
  { memory }: WatchedTask,
  { turnId, sinceMs }: { turnId: string; sinceMs: number },
): CodexUpdate {
  const { turn } = memory.tracker;
  if (turn?.id !== turnId) return {};
  const asked = { ...turn, approvalAskedAtMs: sinceMs, askedQuestion: undefined };
  return { memory: { tracker: { ...memory.tracker, turn: asked } } };
}

/** Looks whether the prompt is still open. With no server to ask, it counts as open until its tool call is over. */
export async function* checkApprovalPrompt(task: WatchedTask, wake: () => void): AsyncGenerator<CodexUpdate> {
  const { turn } = task.memory.tracker;
  if (!turn?.approvalAskedAtMs || !mayAwaitApproval(turn)) return;
  const shownInMs = turn.approvalAskedAtMs + SHOWN_AFTER_MS - task.clock.now();
  if (shownInMs > 0) return void task.clock.sleep(Math.min(shownInMs, SHOWN_AFTER_MS)).then(wake);
  yield {
    events: [{ type: "approval", pending: (await showsPrompt(task)) ?? (turn.askedQuestion || !turn.autoReviewed) }],
  };
}

/** A piece of a message or of reasoning, or an item that starts or ends. Codex sends nothing while a tool call's input streams. */
const StreamedSchema = v.object({
  method: v.pipe(v.string(), v.startsWith("item/")),
  params: v.object({ threadId: v.string() }),
});

/** A subscription to the task's events in the CLI's shared server, for one wait on the model. */
interface Listener {
  stamp: string;
  /** How many pieces of a reply it has received. */
  pieces: number;
  /**
   * It is subscribed now. Only then is an interrupt offered, since one could otherwise discard a reply that is
   * streaming.
   */
  connected: boolean;
  stop: AbortController;
  ended?: Promise<unknown>;
}

/**
 * Reports a turn that waits on its model or a tool. The transcript has a reply only once it is whole, so after some
 * silence this also listens for text that streams. Desktop's server cannot be reached for that, nor for an interrupt.
 */
export class TurnWaits {
  readonly #task: WatchedTask;
  readonly #loop: TaskLoop;
  #listener: Listener | undefined;

  constructor(task: WatchedTask, loop: TaskLoop) {
    this.#task = task;
    this.#loop = loop;
  }

  async current(lookCloser: boolean): Promise<Waits> {
    const { id, memory, record, clock } = this.#task;
    const { turn, leftRunning } = memory.tracker;
    if (record.hostAbsent || isHeld(GUARDED_CODEX, id, clock.now())) {
      await this.close();
      return {};
    }
    return {
      model: await this.#modelWait(turn, lookCloser),
      // A turn that has not shown whose it is may be only a chat command.
      tool: turn?.identified ? awaitedCall(turn) : backgroundTool(leftRunning),
    };
  }

  async #modelWait(turn: TrackedTurn | null, lookCloser: boolean): Promise<ModelWait | null> {
    const stamp = turn && modelWaitStamp(turn);
    if (this.#listener?.stamp !== stamp) await this.close();
    if (!turn || stamp === null) return null;
    if (lookCloser && !this.#listener) await this.#listen(stamp);
    const { pieces = 0, connected = false } = this.#listener ?? {};
    // Never interrupt a turn whose prompt is still to be recorded, because Codex would drop that prompt.
    const interrupt = connected && turn.identified ? () => this.#interrupt(turn.id) : undefined;
    return { stamp: `${stamp}:${pieces}`, mayBeStreaming: true, interrupt };
  }

  /** Subscribes to the task's events. Resolves once that has succeeded or failed. */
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
      // Report the turn as interrupted unless Codex refused, because after any other error it may have been.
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
