// Gets Desktop to load a task again, by opening the task's wake link.

import { once } from "node:events";
import { pendingWait, type Wait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { Readiness } from "../../../runtime/session.ts";
import { errorText } from "../../../system/errors.ts";
import { startProgram } from "../../../system/programs.ts";
import { withHelper } from "../app-server/helper.ts";
import { listQueue } from "../app-server/requests.ts";
import type { CodexUpdate, WatchedTask } from "../memory.ts";
import { desktopRuns } from "../presence.ts";
import type { HostMonitor } from "./host-monitor.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ["rundll32.exe", "url.dll,FileProtocolHandler"],
  darwin: ["open", "-g"],
};

/**
 * Has Desktop load a task whose queue is not empty, without raising a window. Rejects if the system cannot open the link.
 * The link launches a closed Desktop, so check that it runs.
 */
async function openWakeLink(taskId: string): Promise<void> {
  const opener = OPENERS[process.platform] ?? ["xdg-open"];
  const child = startProgram([...opener, `codex://threads/wake/${taskId}`], { stdio: "ignore" });
  child.unref();
  const [code] = await once(child, "exit");
  if (code !== 0) throw new Error(`${opener[0]} ended with exit code ${code}`);
}

/** How long Desktop may take to load a task. */
export const LOAD_TIMEOUT_MS = 30 * SECOND_MS;
/** Time for a task that has just been loaded to start the user's own queued messages. */
export const LOAD_SETTLE_MS = 3 * SECOND_MS;

/** Tells one try at a failed turn from the next. A retry that fails leaves the wait for a later one. */
const keyOf = ({ turnId, forced }: Wait): string => `${turnId}:${forced}`;

/**
 * Has Desktop load a task that it has unloaded, as it does with nearly every task during a long wait. Its wake link loads
 * a task only if the queue is not empty. So the link is opened after our message is queued, or before, if the user's
 * own messages are there.
 */
export class TaskLoader {
  readonly #task: WatchedTask;
  readonly #monitor: HostMonitor;
  readonly #wake: () => void;
  #link: { key: string; openedAtMs: number; failed: boolean; loadedAtMs?: number } | undefined;
  /** The wait for which the queue was found empty. */
  #emptyFor = "";

  constructor(task: WatchedTask, monitor: HostMonitor, wake: () => void) {
    this.#task = task;
    this.#monitor = monitor;
    this.#wake = wake;
  }

  /** Whether a wait's continuation must go by the queue, with the link opened after it. */
  needsLink(wait: Wait): boolean {
    return this.#emptyFor === keyOf(wait) && !this.#link && this.#monitor.mayBeUnloaded;
  }

  /** Gets an unloaded task ready for a due wait, or reports that nothing can load it. */
  async *load(wait: Wait, nowMs: number): AsyncGenerator<CodexUpdate, Readiness> {
    if (this.#link?.key === keyOf(wait))
      return nowMs >= (this.#link.loadedAtMs ?? nowMs) + LOAD_SETTLE_MS ? "ready" : "busy";
    if (this.#task.state.turn || !this.#monitor.mayBeUnloaded || this.needsLink(wait)) return "ready";
    const { id, memory } = this.#task;
    if (!(await desktopRuns(memory))) {
      yield { events: [{ type: "closed", cause: memory.host.terminal ? "session-ended" : "unloaded" }] };
      return "busy";
    }
    // Treat an unreadable queue as empty. It cannot be written either, so the send will fail and report that.
    const queued = await withHelper(memory.host.binary, (rpc) => listQueue(rpc, id)).catch(() => []);
    if (queued.length > 0) await this.openLink(wait);
    else this.#emptyFor = keyOf(wait);
    this.#wake();
    return "busy";
  }

  /** Asks Desktop to load the task. The link would launch a closed Desktop, so it is not opened unless one runs. */
  async openLink(wait: Wait): Promise<void> {
    const task = this.#task;
    const link = { key: keyOf(wait), openedAtMs: task.clock.now(), failed: !(await desktopRuns(task.memory)) };
    this.#link = link;
    this.#emptyFor = "";
    if (link.failed) return;
    task.log({ event: "waking" });
    openWakeLink(task.id).catch((error: unknown) => {
      task.log({ event: "wake-failed", detail: errorText(error) });
      link.failed = true;
      this.#wake();
    });
  }

  /** Follows up on an opened link, and reports if it has not loaded the task. */
  *checkLink(): Generator<CodexUpdate> {
    const task = this.#task;
    const link = this.#link;
    if (!link) return;
    const [nowMs, wait] = [task.clock.now(), pendingWait(task.state)];
    if (!wait || keyOf(wait) !== link.key) {
      this.#link = undefined;
    } else if (task.state.turn || this.#monitor.loaded) {
      link.loadedAtMs ??= nowMs;
    } else if (link.loadedAtMs !== undefined) {
      this.#link = undefined;
    } else if (link.failed || nowMs - link.openedAtMs >= LOAD_TIMEOUT_MS) {
      yield { events: [{ type: "closed", cause: "unloaded" }] };
    }
  }
}
