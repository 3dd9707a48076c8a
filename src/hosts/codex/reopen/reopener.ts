// Keeps or loads a terminal's task in the CLI's shared server, where the user's `codex resume` joins it and sees any
// approval prompt.

import * as v from "valibot";
import { NotReopened } from "../../../core/policy/context.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { changedVariables } from "../../../system/variables.ts";
import { type Connection, connectShared, hasLoaded } from "../app-server/control-socket.ts";
import type { CodexMemory, CodexUpdate, WatchedTask } from "../memory.ts";
import { hasEnded, lockStampOf } from "../process.ts";
import type { Rpc } from "../rpc.ts";
import { LOAD_SETTLE_MS } from "../session/task-loader.ts";
import { providerVariables } from "./launch.ts";
import { SLOW_MS, serverFor, withServerMutex } from "./server.ts";
import { changedOnLoad, changedSettings, LoadedSchema, loadParams, readTerms, type Terms } from "./terms.ts";

function refuseChanged(names: string[]): void {
  if (names.length > 0) throw new NotReopened("reopen-changed", names.join(", "));
}

function unchangedTerms(transcriptPath: string | null): Terms {
  const terms = transcriptPath && readTerms(transcriptPath);
  if (!terms) throw new NotReopened("reopen-unknown", "turn_context");
  refuseChanged(changedSettings(terms));
  return terms;
}

/**
 * Checks the terms on a temporary fork, then loads the task. The real task starts its queued messages as soon as it
 * loads.
 */
async function loadOnTerms(rpc: Rpc, threadId: string, terms: Terms, search: boolean): Promise<void> {
  const params = { threadId, ...loadParams(terms, search) };
  const copy = await rpc.request("thread/fork", { ...params, ephemeral: true }, LoadedSchema, SLOW_MS);
  await rpc.request("thread/unsubscribe", { threadId: copy.thread.id }, v.unknown());
  refuseChanged(changedOnLoad(terms, copy));
  refuseChanged(changedOnLoad(terms, await rpc.request("thread/resume", params, LoadedSchema, SLOW_MS)));
}

/** Loads a task on the terms of its last turn, and returns the connection that keeps it loaded. It starts no turn. */
async function loadTask(id: string, memory: CodexMemory): Promise<Connection> {
  const { host, launch, transcriptPath } = memory;
  const terms = unchangedTerms(transcriptPath);
  const search = launch?.terminal?.needs === "search";
  // Compare the variables only if the task's server has ended, because a new server gets ours instead of the original
  // ones.
  const changed = hasEnded(host) ? changedVariables(launch?.variables ?? {}, providerVariables(terms.provider)) : [];
  if (changed.length > 0) throw new NotReopened("reopen-variable", changed.join(", "));

  return withServerMutex(async () => {
    const connection = await serverFor(id, memory);
    try {
      // Skip the load if the user has just opened the task.
      if (!(await hasLoaded(connection.rpc, id))) await loadOnTerms(connection.rpc, id, terms, search);
      unchangedTerms(transcriptPath);
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}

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
      // Subscribe only to a loaded task. For any other, `thread/resume` would load it with the config's permissions.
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
      // Store `changedLock`, so that nothing is sent to the task in the minute for which Codex keeps it loaded.
      const lock = lockStampOf(task.id);
      if (lock && lock !== lockBefore) yield { memory: { changedLock: lock } };
      throw error;
    }
    task.log({ event: "reopened" });
    // Store the new lock's stamp, so that the next hook does not take the options of some other terminal.
    const { launch } = task.memory;
    if (launch?.terminal)
      yield { memory: { launch: { ...launch, terminal: { ...launch.terminal, lockStamp: lockStampOf(task.id) } } } };
    if (task.record.queued > 0) await task.clock.sleep(LOAD_SETTLE_MS);
  }

  letGo(): undefined {
    this.#connection?.close();
    this.#connection = null;
  }
}
