import { statSync } from "node:fs";
import { isOverdue } from "../../../core/policy/deadline.ts";
import type { Send } from "../../../core/policy/events.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { isPaused } from "../../../store/pause.ts";
import { errorText } from "../../../system/errors.ts";
import { deliver } from "../delivery/deliver.ts";
import type { Outcome, RouteName } from "../delivery/route.ts";
import { destinationOf } from "../destination.ts";
import { clearOutbox, writeOutbox } from "../outbox.ts";
import { findTranscripts, isSameTranscript } from "../transcript/find.ts";
import { mayNeedRestart, restartGoal } from "./goal.ts";
import type { WatchedTask } from "./watched-task.ts";

/** How long a turn may take to show. Codex looks at its queue only every ten seconds. */
const confirmWithinMs = (route: RouteName): number => (route === "queue" ? 30 : 15) * SECOND_MS;

/** Carries out the policy's order to continue. */
export class Sender {
  readonly #task: WatchedTask;
  readonly #catchUp: () => Promise<void>;
  #goal: { turnId: string; mayNeedRestart: Promise<boolean> } | undefined;

  /** `catchUp` brings the policy up to date with the transcript and the inbox. */
  constructor(task: WatchedTask, catchUp: () => Promise<void>) {
    this.#task = task;
    this.#catchUp = catchUp;
  }

  /** Does during a wait what would otherwise delay its continuation. */
  prepare(hostIdentified: Promise<void>): void {
    const wait = pendingWait(this.#task.state);
    if (!wait || this.#goal?.turnId === wait.turnId) return;
    const look = hostIdentified.then(() => mayNeedRestart(this.#task));
    this.#goal = { turnId: wait.turnId, mayNeedRestart: look.catch((error: unknown) => this.#goalFailed(error)) };
  }

  /** Settles once no helper of `prepare` is left running. */
  async idle(): Promise<void> {
    await this.#goal?.mayNeedRestart;
  }

  #goalFailed(error: unknown): false {
    this.#task.log({ event: "goal-unread", detail: errorText(error) });
    return false;
  }

  /** An edit moves the task to a new file, and no hook says so until the next turn. */
  #wasEdited(failedAtMs: number): boolean {
    const { id, hostState } = this.#task;
    const newest = findTranscripts([id]).get(id);
    return (
      !!newest && !isSameTranscript(newest, hostState.transcriptPath ?? "") && statSync(newest).mtimeMs >= failedAtMs
    );
  }

  async #commit({ wait, message }: Send, route: RouteName): Promise<boolean> {
    const task = this.#task;
    await this.#catchUp();
    if (!task.isSending(wait.turnId) || task.state.turn || (isPaused() && !wait.forced)) return false;
    // The machine may have slept since the claim.
    if (isOverdue(wait, Date.now(), task.settings)) return false;
    if (route === "queue") {
      const expiresAtMs = Date.now() + confirmWithinMs(route);
      writeOutbox(task.id, { version: 1, failedTurnId: wait.turnId, text: message, expiresAtMs });
    }
    task.hostState.route = route;
    task.dispatch({ type: "sent", confirmWithinMs: confirmWithinMs(route) });
    return true;
  }

  #report({ type, ...details }: Outcome, turnId: string): void {
    const task = this.#task;
    task.log({ event: type === "sent" ? "sent" : `send-${type}`, turnId, ...details });
    if (type !== "refused") return;
    task.hostState.route = null;
    if (details.route === "queue") clearOutbox(task.id);
  }

  /** Sends a claimed continuation, at most once. */
  async send(send: Send): Promise<void> {
    const task = this.#task;
    const { wait, message } = send;
    if (this.#wasEdited(wait.failedAtMs)) return task.dispatch({ type: "cancel", reason: "edited" });
    if (await this.#goal?.mayNeedRestart)
      await restartGoal(task, wait).catch((error: unknown) => this.#goalFailed(error));

    const request = {
      ...destinationOf(task.record, task.hostState, task.settings),
      failedTurnId: wait.turnId,
      message,
      needsMessage: wait.type === "limit",
      commit: (route: RouteName) => this.#commit(send, route),
    };
    const outcome = await deliver(request, (each) => this.#report(each, wait.turnId));
    task.assertHeld();
    if (!task.isSending(wait.turnId)) return;
    if (outcome?.type === "sent" || outcome?.type === "unknown") return;
    task.hostState.route = null;
    task.dispatch({ type: "not-sent", cause: outcome ? "called-off" : "failed" });
  }
}
