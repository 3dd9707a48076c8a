// Restarts a task's goal that a failure has stopped, and undoes that if the continuation never runs.

import { pendingWait, type Wait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { openHelper, withHelper } from "../app-server/helper.ts";
import { type Goal, readGoal, setGoalStatus } from "../app-server/requests.ts";
import { mayHaveGoal } from "../database.ts";
import type { CodexUpdate, WatchedTask } from "../memory.ts";
import type { CodexProcess } from "../process.ts";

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
export async function* restartGoal(task: WatchedTask, wait: Wait): AsyncGenerator<CodexUpdate> {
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
