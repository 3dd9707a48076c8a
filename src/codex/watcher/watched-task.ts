import type { Send } from "../../core/policy/events.ts";
import type { Lock } from "../../store/lock.ts";
import { Task } from "../../store/task.ts";
import { type Memory, memoryOf, newMemory } from "../memory.ts";

/** Another watcher has the task now. This one must write and send nothing more. */
export class LockLost extends Error {}

/** A Codex task in the hands of its watcher. */
export class WatchedTask extends Task {
  readonly id: string;
  readonly memory: Memory;
  readonly #lock: Lock;

  constructor(id: string, lock: Lock) {
    super({ agent: "codex", id });
    this.id = id;
    this.#lock = lock;
    const stored = memoryOf(this.record);
    // Without its place in the transcript, a watcher cannot tell whether the user has gone on since.
    if (!stored) this.apply({ type: "cancel", reason: "before-hook" });
    this.memory = stored ?? newMemory();
    this.record.adapter = this.memory;
  }

  /** Whether this is the continuation that is being delivered. */
  isSending(failedTurnId: Send["wait"]["turnId"]): boolean {
    const { phase } = this.state;
    return phase.type === "sending" && phase.wait.turnId === failedTurnId;
  }

  assertHeld(): void {
    if (!this.#lock.held()) throw new LockLost();
  }

  override save(): void {
    this.assertHeld();
    super.save();
  }
}
