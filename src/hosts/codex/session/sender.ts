import { statSync } from "node:fs";
import { FALSE_ENDINGS } from "../../../core/failure.ts";
import type { Send } from "../../../core/policy/events.ts";
import type { Wait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { CommitSend, SendResult } from "../../../runtime/session.ts";
import { errorText } from "../../../system/errors.ts";
import { deliver } from "../delivery/deliver.ts";
import { byQueue } from "../delivery/queue.ts";
import type { Outcome, RouteName } from "../delivery/route.ts";
import { destinationOf } from "../destination.ts";
import type { CodexMemory } from "../memory.ts";
import { clearOutbox, readOutbox, writeOutbox } from "../outbox.ts";
import type { CodexProcess } from "../process/identify.ts";
import { findTranscripts, isSameTranscript } from "../transcript/find.ts";
import { mayNeedRestart, restartGoal } from "./goal.ts";
import type { QueueView } from "./queue-view.ts";
import { LOAD_TIMEOUT_MS, type TaskLoader } from "./task-loader.ts";
import type { CodexUpdate, WatchedTask } from "./watched-task.ts";

/** How long a turn may take to show. Codex looks at its queue only every ten seconds. */
const confirmWithinMs = (route: RouteName): number => (route === "queue" ? 30 : 15) * SECOND_MS;

/** Carries out the policy's order to continue. */
export class Sender {
  /** The route in the task's memory has refused the continuation, so no turn of ours is to be expected by it. */
  routeRefused = false;
  readonly #task: WatchedTask;
  readonly #loader: TaskLoader;
  readonly #queue: QueueView;
  #goal: { turnId: string; mayNeedRestart: Promise<boolean> } | undefined;

  constructor(task: WatchedTask, loader: TaskLoader, queue: QueueView) {
    this.#task = task;
    this.#loader = loader;
    this.#queue = queue;
  }

  /** Reads the task's goal during a wait, so that reading it does not delay the continuation. */
  readGoalEarly(wait: Wait, identified: Promise<CodexProcess>): void {
    if (this.#goal?.turnId === wait.turnId) return;
    const look = identified.then((codex) => mayNeedRestart(this.#task.id, codex));
    this.#goal = { turnId: wait.turnId, mayNeedRestart: look.catch((error: unknown) => this.#goalFailed(error)) };
  }

  /** Settles once no helper of `readGoalEarly` is left running. */
  async idle(): Promise<void> {
    await this.#goal?.mayNeedRestart;
  }

  #goalFailed(error: unknown): true {
    this.#task.log({ event: "goal-unread", detail: errorText(error) });
    return true;
  }

  /** An edit moves the task to a new file, and no hook says so until the next turn. */
  #wasEdited(failedAtMs: number): boolean {
    const { id, memory } = this.#task;
    const newest = findTranscripts([id]).get(id);
    return !!newest && !isSameTranscript(newest, memory.transcriptPath ?? "") && statSync(newest).mtimeMs >= failedAtMs;
  }

  #report({ type, ...details }: Outcome, turnId: string): void {
    const task = this.#task;
    task.log({ event: type === "sent" ? "sent" : `send-${type}`, turnId, ...details });
    if (type !== "refused") return;
    this.routeRefused = true;
    if (details.route === "queue") clearOutbox(task.id);
  }

  /** Sends a claimed continuation, unless the task was edited. It first restarts a goal that the failure stopped. */
  async *send(order: Send, commit: CommitSend<CodexMemory>): AsyncGenerator<CodexUpdate, SendResult> {
    const { wait } = order;
    if (this.#wasEdited(wait.failedAtMs)) {
      yield { events: [{ type: "moved-on", cause: "edited" }] };
      return "called-off";
    }
    try {
      // If the early read of the goal failed, or there was no time for one, this reads it now.
      if (await (this.#goal?.turnId === wait.turnId ? this.#goal.mayNeedRestart : true))
        yield* restartGoal(this.#task, wait);
    } catch (error) {
      this.#goalFailed(error);
    }
    return this.#deliver(order, commit);
  }

  /** Delivers the continuation by the first route that takes it, at most once. */
  async #deliver({ wait, message }: Send, commit: CommitSend<CodexMemory>): Promise<SendResult> {
    const task = this.#task;
    const needsLink = this.#loader.needsLink(wait);
    const commitRoute = (route: RouteName): Promise<boolean> => {
      const withinMs = confirmWithinMs(route) + (needsLink ? LOAD_TIMEOUT_MS : 0);
      return commit(withinMs, () => {
        this.routeRefused = false;
        const expiresAtMs = task.clock.now() + withinMs;
        if (route === "queue")
          writeOutbox(task.id, { version: 1, failedTurnId: wait.turnId, text: message, expiresAtMs });
        return { route, startedFor: undefined };
      });
    };
    const request = {
      ...destinationOf(task.record, task.memory, task.settings),
      failedTurnId: wait.turnId,
      message,
      // A model that believes that it has answered would only answer again.
      needsMessage: wait.type === "limit" || FALSE_ENDINGS.some((cause) => cause === task.state.failure?.cause),
      commit: commitRoute,
      onQueued: (id: string, unlikeIds: string[]) => {
        this.#queue.noteOurs(id);
        const outbox = readOutbox(task.id);
        if (outbox) writeOutbox(task.id, { ...outbox, knownIds: [id, ...unlikeIds] });
      },
    };
    const outcome = await deliver(
      request,
      (each) => this.#report(each, wait.turnId),
      needsLink ? [byQueue] : undefined,
    );
    if (!outcome) return "failed";
    if (outcome.type === "called-off") return "called-off";
    if (needsLink) await this.#loader.openLink(wait);
    return "sent";
  }
}
