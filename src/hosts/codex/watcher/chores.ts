import { MINUTE_MS } from "../../../core/time.ts";
import type { TaskLoop } from "../../../runtime/host.ts";
import { readOutbox } from "../outbox.ts";
import { undoGoalRestart } from "./goal.ts";
import { answerPromptHook, restoreDropped } from "./hold.ts";
import type { QueueView } from "./queue-view.ts";
import type { WatchedTask } from "./watched-task.ts";
import { withdraw } from "./withdraw.ts";

/** How long a watcher that is to end stays for a chore that keeps failing. */
const OVERTIME_MS = 10 * MINUTE_MS;

/** Makes Codex's queue and goal, and the waiting hook, agree with the policy's state. */
export class Chores {
  readonly #task: WatchedTask;
  readonly #loop: TaskLoop;
  readonly #queue: QueueView;
  #overtimeSinceMs: number | undefined;

  constructor(task: WatchedTask, loop: TaskLoop, queue: QueueView) {
    this.#task = task;
    this.#loop = loop;
    this.#queue = queue;
  }

  /** Does what is due. Most chores start a helper, so one that has failed rests, unless this is the `last` chance. */
  async run(last: boolean): Promise<void> {
    const task = this.#task;
    const { errors } = this.#loop;
    await errors.retrying("withdraw", last, () => withdraw(task, () => this.#loop.catchUp()));
    await errors.survive("hold", () => answerPromptHook(task, this.#queue));
    await errors.retrying("goal", last, () => undoGoalRestart(task));
    await errors.retrying("restore", last, () => restoreDropped(task));
    if (last && task.hostState.dropped.length > 0) task.announce({ type: "stopped", reason: "held-message" });
    this.#queue.update(last);
  }

  /** For a watcher that is to end: tries the chores, and says whether one is left that is worth staying for. */
  async needMoreTime(): Promise<boolean> {
    const { id, hostState, clock } = this.#task;
    await this.run(false);
    if (!readOutbox(id) && hostState.goalStatus === null && hostState.dropped.length === 0) return false;
    this.#overtimeSinceMs ??= clock.now();
    return clock.now() - this.#overtimeSinceMs < OVERTIME_MS;
  }
}
