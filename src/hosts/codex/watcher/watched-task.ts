import type { Send } from "../../../core/policy/events.ts";
import { Task } from "../../../runtime/task.ts";
import type { Lock } from "../../../store/lock.ts";
import { CODEX } from "../info.ts";
import { type CodexTaskState, codexStateOf, newCodexState } from "../task-state.ts";

/** Another watcher has the task now. This one must write and send nothing more. */
export class LockLost extends Error {}

/** A Codex task in the hands of its watcher. */
export class WatchedTask extends Task {
  readonly id: string;
  readonly hostState: CodexTaskState;
  readonly #lock: Lock;

  constructor(id: string, lock: Lock) {
    super({ host: CODEX, id });
    this.id = id;
    this.#lock = lock;
    const stored = codexStateOf(this.record);
    // Without its place in the transcript, a watcher cannot tell whether the user has gone on since.
    if (!stored) this.apply({ type: "cancel", reason: "before-hook" });
    this.hostState = stored ?? newCodexState();
    this.record.adapter = this.hostState;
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
