import { pendingWait, type Wait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { errorText } from "../../../system/errors.ts";
import { withHelper } from "../app-server/helper.ts";
import { listQueue } from "../app-server/queue.ts";
import { openWakeLink } from "../desktop/wake.ts";
import type { HostMonitor } from "./host-monitor.ts";
import type { WatchedTask } from "./watched-task.ts";

/** How long Desktop may take to load a task. */
export const LOAD_TIMEOUT_MS = 30 * SECOND_MS;
/** Time for a task that has just been loaded to start the user's own queued messages. */
const LOAD_SETTLE_MS = 3 * SECOND_MS;

/**
 * Has Desktop load a task that it has unloaded, as it does with nearly every task during a long wait. Its wake link loads
 * a task only if the queue is not empty. So the link is opened after our message is queued, or before, if the user's
 * own messages are there and must run first.
 */
export class TaskLoader {
  /** The continuation must go by the queue, with the link opened after it. */
  needsLink = false;
  readonly #task: WatchedTask;
  readonly #monitor: HostMonitor;
  readonly #wake: () => void;
  #link: { turnId: string; openedAtMs: number; failed: boolean; loadedAtMs?: number } | undefined;
  #toldOfAbsence = "";

  constructor(task: WatchedTask, monitor: HostMonitor, wake: () => void) {
    this.#task = task;
    this.#monitor = monitor;
    this.#wake = wake;
  }

  /** Whether a due wait can be continued now. If the task cannot be loaded at all, the wait is given up. */
  async isReady(wait: Wait, nowMs: number): Promise<boolean> {
    const task = this.#task;
    this.needsLink = false;
    if (task.record.hostAbsent) {
      // The link would launch a closed Desktop. The wait stands until it is opened again.
      if (this.#toldOfAbsence !== wait.turnId) task.announce({ type: "stopped", reason: "host-gone" });
      this.#toldOfAbsence = wait.turnId;
      return false;
    }
    const link = this.#link?.turnId === wait.turnId ? this.#link : undefined;
    if (link) return nowMs >= (link.loadedAtMs ?? nowMs) + LOAD_SETTLE_MS;
    if (task.state.turn || !this.#monitor.mayBeUnloaded()) return true;
    if (!(await this.#monitor.desktopRuns())) {
      task.apply({ type: "give-up", reason: task.hostState.host.terminal ? "session-ended" : "unloaded" });
      return false;
    }
    // If the queue cannot be read, neither can it be written, and the send fails in the usual way.
    const queued = await withHelper(task.hostState.host.binary, (rpc) => listQueue(rpc, task.id)).catch(() => []);
    if (queued.length > 0) this.openLink(wait);
    this.needsLink = queued.length === 0;
    return this.needsLink;
  }

  /** Asks Desktop to load the task. */
  openLink({ turnId }: Wait): void {
    const task = this.#task;
    const link = { turnId, openedAtMs: task.clock.now(), failed: false };
    this.#link = link;
    task.log({ event: "waking" });
    openWakeLink(task.id).catch((error: unknown) => {
      task.log({ event: "wake-failed", detail: errorText(error) });
      link.failed = true;
      this.#wake();
    });
  }

  /** Follows up on an opened link. If it has not loaded the task, the wait is given up, which withdraws our message. */
  checkLink(): void {
    const task = this.#task;
    const link = this.#link;
    if (!link) return;
    const nowMs = task.clock.now();
    if (pendingWait(task.state)?.turnId !== link.turnId) {
      this.#link = undefined;
    } else if (task.state.turn || this.#monitor.isLoaded()) {
      link.loadedAtMs ??= nowMs;
    } else if (link.loadedAtMs !== undefined) {
      this.#link = undefined;
    } else if (link.failed || nowMs - link.openedAtMs >= LOAD_TIMEOUT_MS) {
      task.apply({ type: "give-up", reason: "unloaded" });
    }
  }
}
