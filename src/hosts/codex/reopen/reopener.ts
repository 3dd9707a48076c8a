import * as v from "valibot";
import { NotReopened } from "../../../core/policy/context.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { type Connection, connectShared, hasLoaded } from "../app-server/control-socket.ts";
import { lockStampOf } from "../process/loaded.ts";
import { LOAD_SETTLE_MS } from "../session/task-loader.ts";
import type { CodexUpdate, WatchedTask } from "../session/watched-task.ts";
import { loadTask } from "./load.ts";

/**
 * Has a terminal's task in the shared server when its wait ends. The server unloads a task a minute after its last client
 * has left, so we are a client for as long as the task waits. A task that is unloaded all the same is loaded again.
 */
export class Reopener {
  readonly #task: WatchedTask;
  #connection: Connection | null = null;

  constructor(task: WatchedTask) {
    this.#task = task;
  }

  /** Subscribes to a loaded task that is to go on without its terminal, and lets go of any other. */
  async keepLoaded(): Promise<undefined> {
    const task = this.#task;
    if (!pendingWait(task.state) || !task.reopens) return this.letGo();
    if (task.record.hostAbsent || this.#connection?.isOpen()) return;
    this.letGo();
    this.#connection = await connectShared(task.memory.host.binary);
    try {
      // For a task that is not loaded, the same request would load it with the config's permissions.
      if (!this.#connection || !(await hasLoaded(this.#connection.rpc, task.id))) return this.letGo();
      await this.#connection.rpc.request("thread/resume", { threadId: task.id, excludeTurns: true }, v.unknown());
      task.log({ event: "kept-open" });
    } catch (error) {
      this.letGo();
      throw error;
    }
  }

  /** Loads the task again. */
  async *reopen(): AsyncGenerator<CodexUpdate> {
    const task = this.#task;
    if (this.#connection?.isOpen()) throw new NotReopened("reopen-failed", "the task did not stay loaded");
    const lockBefore = lockStampOf(task.id);
    try {
      this.#connection = await loadTask(task.id, task.memory);
    } catch (error) {
      // Codex keeps it loaded for another minute, during which nothing must be sent to it.
      const lock = lockStampOf(task.id);
      if (lock && lock !== lockBefore) yield { memory: { changedLock: lock } };
      throw error;
    }
    task.log({ event: "reopened" });
    if (task.record.queued > 0) await task.clock.sleep(LOAD_SETTLE_MS);
  }

  letGo(): undefined {
    this.#connection?.close();
    this.#connection = null;
  }
}
