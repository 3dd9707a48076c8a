import { deadlineMs, isOverdue } from "../../../core/policy/deadline.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { type Stagger, staggerFor } from "../../../runtime/stagger.ts";
import { isPaused } from "../../../store/pause.ts";
import { errorText } from "../../../system/errors.ts";
import { openWakeLink } from "../desktop/wake.ts";
import type { HostMonitor } from "./host-monitor.ts";
import type { WatchedTask } from "./watched-task.ts";

const WAKE_TIMEOUT_MS = 30 * SECOND_MS;
/** Time for a task that has just been loaded to start the user's own queued messages. */
const LOAD_SETTLE_MS = 1.5 * SECOND_MS;

/** Whether the policy may act on a due wait now, later, or not while this watcher runs. */
export type Verdict = "ready" | "later" | "unreachable";

/** Holds a due wait back until its task is loaded and its turn among the waking tasks has come. */
export class Readiness {
  /** When `check` should next be asked, if it has said "later". */
  notBeforeMs = 0;
  readonly #task: WatchedTask;
  readonly #presence: HostMonitor;
  readonly #turnAtMs: Stagger;
  #wokenAtMs: number | undefined;

  constructor(task: WatchedTask, presence: HostMonitor) {
    this.#task = task;
    this.#presence = presence;
    this.#turnAtMs = staggerFor(task);
  }

  async check(nowMs: number): Promise<Verdict> {
    const { state, settings } = this.#task;
    const wait = state.phase.type === "waiting" ? state.phase.wait : null;
    if (!wait || nowMs < deadlineMs(wait, settings) || isOverdue(wait, nowMs, settings)) return "ready";
    if (!this.#presence.isLoaded()) return isPaused() && !wait.forced ? "later" : this.#wake();
    if (this.#wokenAtMs !== undefined) this.notBeforeMs = Date.now() + LOAD_SETTLE_MS;
    this.#wokenAtMs = undefined;
    this.notBeforeMs = Math.max(this.notBeforeMs, await this.#turnAtMs(nowMs));
    return wait.forced || Date.now() >= this.notBeforeMs ? "ready" : "later";
  }

  async #wake(): Promise<Verdict> {
    const task = this.#task;
    if (this.#wokenAtMs !== undefined) return Date.now() - this.#wokenAtMs < WAKE_TIMEOUT_MS ? "later" : "unreachable";
    if (!(await this.#presence.desktopRuns())) return "unreachable";
    this.#wokenAtMs = Date.now();
    task.log({ event: "waking" });
    openWakeLink(task.id, (error) => task.log({ event: "wake-failed", detail: errorText(error) }));
    return "later";
  }
}
