import type { PolicyEvent } from "../../core/policy/events.ts";
import { pendingWait, type Wait } from "../../core/policy/state.ts";
import { Task, type TaskOptions } from "../../runtime/task.ts";
import { acquireLock, type Lock } from "../../store/lock.ts";
import { liveOwner } from "../../store/owner.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord } from "../../store/task-record.ts";

/** One name for every version: an older omp runs on with its old code, and the two would take the lock in turns. */
const BUILD = "omp";

/** The wait that is stored in a task's folder, whoever holds it. */
export function storedWait(dir: string): Wait | null {
  const record = readTaskRecord(dir);
  return record && pendingWait(record.policy);
}

/**
 * Access to a task that a second omp may have open too. The lock is held only while there is something to do, so
 * events queue here until it is ours.
 */
export class Lease {
  readonly dir: string;
  readonly #options: TaskOptions;
  #events: PolicyEvent[] = [];
  #open: { lock: Lock; task: Task } | null = null;
  /** The failed turn whose stored wait we take up when nobody else has it. */
  #followed: string | null;

  constructor(options: TaskOptions) {
    this.#options = options;
    this.dir = taskDir(options.host, options.id);
    this.#followed = storedWait(this.dir)?.turnId ?? null;
  }

  /** The task, while the lock is ours. */
  get task(): Task | null {
    return this.#open?.lock.held() ? this.#open.task : null;
  }

  /** Whether a wait or an event still needs the task. */
  get wanted(): boolean {
    return this.#events.length > 0 || this.#followed !== null;
  }

  /** Queues an event for the policy. A session that never met a limit has no state, and gets none from its turns. */
  report(event: PolicyEvent): void {
    if (event.type === "turn-failed" || this.wanted || readTaskRecord(this.dir)) this.#events.push(event);
  }

  /** Takes the lock if the task is wanted and nobody has it. If that throws, the queued events are given up. */
  async acquire(): Promise<void> {
    if (this.task) return;
    this.#open = null;
    let lock: Lock | null = null;
    try {
      // A wait for another failure belongs to a conversation that has gone on in the other omp.
      if (this.#followed !== null && storedWait(this.dir)?.turnId !== this.#followed) this.#followed = null;
      if (!this.wanted || liveOwner(this.dir)) return;
      lock = await acquireLock(this.dir, BUILD);
      if (lock) this.#open = { lock, task: new Task(this.#options) };
    } catch (error) {
      this.#events = [];
      this.#followed = null;
      await lock?.release();
      throw error;
    }
  }

  /** Runs the queued events through the policy, then `work`, and saves. Does nothing unless the lock is ours. */
  use(work: (task: Task) => void): void {
    const { task } = this;
    if (!task) return;
    for (const event of this.#events.splice(0)) task.apply(event);
    this.#followed = pendingWait(task.state)?.turnId ?? this.#followed;
    task.save();
    work(task);
    this.#followed = pendingWait(task.state)?.turnId ?? null;
  }

  async release(): Promise<void> {
    const open = this.#open;
    this.#open = null;
    await open?.lock.release();
  }
}
