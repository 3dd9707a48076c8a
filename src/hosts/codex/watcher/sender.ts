import { statSync } from "node:fs";
import type { Send } from "../../../core/policy/events.ts";
import type { Wait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { CommitSend, SendResult } from "../../../runtime/host.ts";
import { errorText } from "../../../system/errors.ts";
import { deliver } from "../delivery/deliver.ts";
import { byQueue } from "../delivery/queue.ts";
import type { Outcome, RouteName } from "../delivery/route.ts";
import { destinationOf } from "../destination.ts";
import { clearOutbox, writeOutbox } from "../outbox.ts";
import { findTranscripts, isSameTranscript } from "../transcript/find.ts";
import { mayNeedRestart, restartGoal } from "./goal.ts";
import { LOAD_TIMEOUT_MS, type TaskLoader } from "./task-loader.ts";
import type { WatchedTask } from "./watched-task.ts";

/** How long a turn may take to show. Codex looks at its queue only every ten seconds. */
const confirmWithinMs = (route: RouteName): number => (route === "queue" ? 30 : 15) * SECOND_MS;

/** Carries out the policy's order to continue. */
export class Sender {
  readonly #task: WatchedTask;
  readonly #loader: TaskLoader;
  #goal: { turnId: string; mayNeedRestart: Promise<boolean> } | undefined;

  constructor(task: WatchedTask, loader: TaskLoader) {
    this.#task = task;
    this.#loader = loader;
  }

  /** Does during a wait what would otherwise delay its continuation. */
  prepare(wait: Wait, hostIdentified: Promise<void>): void {
    if (this.#goal?.turnId === wait.turnId) return;
    const look = hostIdentified.then(() => mayNeedRestart(this.#task));
    this.#goal = { turnId: wait.turnId, mayNeedRestart: look.catch((error: unknown) => this.#goalFailed(error)) };
  }

  /** Settles once no helper of `prepare` is left running. */
  async idle(): Promise<void> {
    await this.#goal?.mayNeedRestart;
  }

  #goalFailed(error: unknown): true {
    this.#task.log({ event: "goal-unread", detail: errorText(error) });
    return true;
  }

  /** An edit moves the task to a new file, and no hook says so until the next turn. */
  #wasEdited(failedAtMs: number): boolean {
    const { id, hostState } = this.#task;
    const newest = findTranscripts([id]).get(id);
    return (
      !!newest && !isSameTranscript(newest, hostState.transcriptPath ?? "") && statSync(newest).mtimeMs >= failedAtMs
    );
  }

  #report({ type, ...details }: Outcome, turnId: string): void {
    const task = this.#task;
    task.log({ event: type === "sent" ? "sent" : `send-${type}`, turnId, ...details });
    if (type !== "refused") return;
    task.hostState.route = null;
    if (details.route === "queue") clearOutbox(task.id);
  }

  /** Sends a claimed continuation, at most once. */
  async send({ wait, message }: Send, commit: CommitSend): Promise<SendResult> {
    const task = this.#task;
    if (this.#wasEdited(wait.failedAtMs)) {
      task.apply({ type: "cancel", reason: "edited" });
      return "called-off";
    }
    // A look that failed ahead of the deadline says nothing, so the goal is read again now.
    if (await this.#goal?.mayNeedRestart)
      await restartGoal(task, wait).catch((error: unknown) => this.#goalFailed(error));

    const { needsLink } = this.#loader;
    const commitRoute = (route: RouteName): Promise<boolean> => {
      const withinMs = confirmWithinMs(route) + (needsLink ? LOAD_TIMEOUT_MS : 0);
      return commit(withinMs, () => {
        task.hostState.route = route;
        const expiresAtMs = task.clock.now() + withinMs;
        if (route === "queue")
          writeOutbox(task.id, { version: 1, failedTurnId: wait.turnId, text: message, expiresAtMs });
      });
    };
    const request = {
      ...destinationOf(task.record, task.hostState, task.settings),
      failedTurnId: wait.turnId,
      message,
      needsMessage: wait.type === "limit",
      commit: commitRoute,
    };
    const outcome = await deliver(
      request,
      (each) => this.#report(each, wait.turnId),
      needsLink ? [byQueue] : undefined,
    );
    if (!outcome) return "failed";
    if (outcome.type === "called-off") return "called-off";
    if (needsLink) this.#loader.openLink(wait);
    return "sent";
  }
}
