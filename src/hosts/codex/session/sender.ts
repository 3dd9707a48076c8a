// Sends a task's continuation, and restarts the goal that its failure has stopped. Both are undone if the continuation is
// no longer wanted.

import { statSync } from "node:fs";
import { FALSE_ENDINGS } from "../../../core/failure.ts";
import type { Send } from "../../../core/policy/events.ts";
import { isHeldByPause, pendingWait, type Wait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { CommitSend, SendResult } from "../../../runtime/session.ts";
import { isPaused } from "../../../store/pause.ts";
import { errorText } from "../../../system/errors.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { openHelper, withHelper } from "../app-server/helper.ts";
import { dequeue, type Goal, readGoal, setGoalStatus } from "../app-server/requests.ts";
import { mayHaveGoal } from "../database.ts";
import { byQueue, deliver, destinationOf, type RouteName, type RouteOutcome } from "../delivery.ts";
import { clearOutbox, readOutbox, writeOutbox } from "../mailbox.ts";
import type { CodexMemory, CodexUpdate, WatchedTask } from "../memory.ts";
import type { CodexProcess } from "../process.ts";
import { findTranscripts, isSameTranscript } from "../transcript/peek.ts";
import { OUR_CLIENT_ID } from "../transcript/turns.ts";
import { LOAD_TIMEOUT_MS, type TaskLoader } from "./task-loader.ts";

const STOPPED = ["blocked", "usageLimited"];
/** A goal's time is in whole seconds, and is taken a moment before or after the failure's. */
const SAME_MOMENT_MS = 2 * SECOND_MS;

/** Whether the failure behind a wait is what stopped a goal. The transcript does not say, so the times have to. */
function stoppedBy(goal: Goal | null, wait: Pick<Wait, "failedAtMs" | "stoppedAtMs">): goal is Goal {
  if (!goal || !STOPPED.includes(goal.status)) return false;
  return [wait.failedAtMs, wait.stoppedAtMs].some(
    (atMs) => Math.abs(goal.updatedAt * SECOND_MS - atMs) <= SAME_MOMENT_MS,
  );
}

/** Looks, ahead of the deadline, whether the task has a goal that may need restarting. */
export async function mayNeedRestart(id: string, { binary }: CodexProcess): Promise<boolean> {
  if (!mayHaveGoal(id)) return false;
  const shared = await withOwningServer(id, binary, async (rpc) => ({ goal: await readGoal(rpc, id) })).catch(
    () => null,
  );
  const goal = shared ? shared.goal : await withHelper(binary, (rpc) => readGoal(rpc, id));
  // Count an active goal too, because Codex may not have stored the stop yet.
  return goal !== null && (goal.status === "active" || STOPPED.includes(goal.status));
}

/** Makes a goal that this failure stopped active again. That starts no turn: it goes on after our continuation. */
async function* restartGoal(task: WatchedTask, wait: Wait): AsyncGenerator<CodexUpdate> {
  const { id, memory } = task;
  if (memory.tracker.goalEnded || !mayHaveGoal(id)) return;
  const { rpc, stop } = await openHelper(memory.host.binary);
  try {
    const goal = await readGoal(rpc, id);
    if (!stoppedBy(goal, wait)) return;
    // The old status is stored first, so that the restart can be undone even after a crash.
    yield { memory: { goalStatus: goal.status } };
    await setGoalStatus(rpc, id, "active");
    task.log({ event: "goal-restarted", turnId: wait.turnId });
  } finally {
    await stop();
  }
}

/** Stops the goal again if we restarted it for a continuation that never ran. */
export async function* undoGoalRestart(task: WatchedTask): AsyncGenerator<CodexUpdate> {
  const { id, memory } = task;
  const status = memory.goalStatus;
  if (status === null || pendingWait(task.state)) return;
  await withHelper(memory.host.binary, async (rpc) => {
    if ((await readGoal(rpc, id))?.status !== "active") return;
    await setGoalStatus(rpc, id, status);
    task.log({ event: "goal-stopped-again" });
  });
  yield { memory: { goalStatus: null } };
}

/** How long a turn may take to show. Codex looks at its queue only every ten seconds. */
const confirmWithinMs = (route: RouteName): number => (route === "queue" ? 30 : 15) * SECOND_MS;

/** Carries out the policy's order to continue. */
export class Sender {
  /** The route in the task's memory has refused the continuation, so no turn of ours is to be expected by it. */
  routeRefused = false;
  readonly #task: WatchedTask;
  readonly #loader: TaskLoader;
  /** Hears the id of each message that we put in Codex's queue. */
  readonly #onQueued: (id: string) => void;
  #goal: { turnId: string; mayNeedRestart: Promise<boolean> } | undefined;

  constructor(task: WatchedTask, loader: TaskLoader, onQueued: (id: string) => void) {
    this.#task = task;
    this.#loader = loader;
    this.#onQueued = onQueued;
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

  /** Whether the task has a newer transcript. Editing a message starts one, and no hook says so until the next turn. */
  #wasEdited(failedAtMs: number): boolean {
    const { id, memory } = this.#task;
    const newest = findTranscripts([id]).get(id);
    return !!newest && !isSameTranscript(newest, memory.transcriptPath ?? "") && statSync(newest).mtimeMs >= failedAtMs;
  }

  #report({ type, ...details }: RouteOutcome, turnId: string): void {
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
      // Send a message after a false ending too: without one, a model that believes it has answered would only answer
      // again.
      needsMessage: wait.type === "limit" || FALSE_ENDINGS.some((cause) => cause === task.state.failure?.cause),
      commit: commitRoute,
      onQueued: (id: string, unlikeIds: string[]) => {
        this.#onQueued(id);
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

/** The longest time, on a busy machine, from Codex reading a message in its queue to the turn's first record. */
const START_LAG_MS = 5 * SECOND_MS;

/** Why our queued message must not run, if it must not: its wait is `over` or it is too late, or the user has `paused`. */
export function whyUnwanted(task: WatchedTask): "over" | "paused" | null {
  const outbox = readOutbox(task.id);
  if (!outbox) return null;
  const wait = pendingWait(task.state);
  const startsAtMs = task.memory.tracker.turn?.openedAtMs ?? task.clock.now();
  if (!wait || !task.isSending(outbox.failedTurnId) || startsAtMs > outbox.expiresAtMs) return "over";
  return isHeldByPause(wait, isPaused()) ? "paused" : null;
}

/** Whether the open turn may be about to run a message from Codex's stored queue. */
function isOpeningFromQueue({ memory: { tracker } }: WatchedTask): boolean {
  const { turn } = tracker;
  return !!turn && !turn.recorded && (turn.trigger === "queue" || turn.trigger === "unknown");
}

/** Whether Codex may still start a message that left its queue at `leftAtMs`. */
function mayStillStart(task: WatchedTask, leftAtMs: number): boolean {
  const { turn } = task.memory.tracker;
  if (turn && isOpeningFromQueue(task)) return turn.openedAtMs < leftAtMs + START_LAG_MS;
  return Math.abs(task.clock.now() - leftAtMs) < START_LAG_MS;
}

/**
 * Takes an unwanted message out of Codex's queue. Codex may have read the message already, even if the delete succeeds.
 * So the outbox stays a little longer, and the prompt hook stops a turn that starts with the message.
 */
export async function* withdraw(task: WatchedTask): AsyncGenerator<CodexUpdate> {
  const [why, outbox] = [whyUnwanted(task), readOutbox(task.id)];
  if (!why || !outbox || (why === "paused" && isOpeningFromQueue(task))) return;
  const { failedTurnId: turnId, leftQueueAtMs } = outbox;
  // If our message's turn has started, it has left the queue, so only the outbox needs clearing.
  if (task.memory.startedFor === turnId) return clearOutbox(task.id);
  if (leftQueueAtMs !== undefined) return mayStillStart(task, leftQueueAtMs) ? undefined : clearOutbox(task.id);
  if (await withHelper(task.memory.host.binary, (rpc) => dequeue(rpc, task.id, OUR_CLIENT_ID + turnId))) {
    task.log({ event: "withdrawn", turnId });
    if (why === "paused") yield { events: [{ type: "withdrawn" }] };
  }
  writeOutbox(task.id, { ...outbox, leftQueueAtMs: task.clock.now() });
}
