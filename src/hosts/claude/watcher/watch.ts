import { setTimeout as sleep } from "node:timers/promises";
import { pendingWait } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { staggerFor } from "../../../runtime/stagger.ts";
import { liveOwner, readOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { isAlive } from "../../../system/process.ts";
import { CLAUDE } from "../info.ts";
import { pruneOldTasks } from "../stored.ts";
import { type Held, holdTask, isHeldBy, type Session } from "./hold.ts";
import { advance, catchUp, dropIfMissed } from "./step.ts";

const POLL_MS = 200;
const CONFIRM_MS = MINUTE_MS;
/** Claude Code reports a failure before it writes the record, and a busy machine starts us late. */
const RECORD_LAG_MS = 10 * SECOND_MS;

/** How one watcher reaches its Claude Code. */
export interface Route {
  role: "module" | "rewake";
  hostPid: number;
  /** Delivers a continuation. `last` says that it can only do so by ending this process. */
  send(message: string): "last" | "more";
  /** Hears of the task after each step. */
  show?(held: Held): void;
}

async function run(held: Held, route: Route, failedAtMs: number | null): Promise<"done" | "lost"> {
  const { task, hostState, lock } = held;
  const sinceMs = failedAtMs === null ? Date.now() : failedAtMs - RECORD_LAG_MS;
  const stayUntilMs = failedAtMs === null ? 0 : Date.now() + RECORD_LAG_MS;
  task.log({ event: "watching", route: route.role });
  pruneOldTasks();
  const turnAtMs = staggerFor(task);
  for (let first = true; lock.held(); first = false) {
    // The wait stays on disk, for when the conversation is reopened.
    if (!isAlive(route.hostPid)) return "done";
    catchUp(task, hostState, sinceMs);
    if (first && failedAtMs === null) dropIfMissed(task);
    const order = await advance(task, turnAtMs);
    if (order) {
      task.log({ event: "sent", route: route.role, turnId: order.wait.turnId });
      task.dispatch({ type: "sent", confirmWithinMs: CONFIRM_MS });
      if (route.send(order.message) === "last") return "done";
    }
    route.show?.(held);
    if (!pendingWait(task.state) && Date.now() >= stayUntilMs) return "done";
    await sleep(POLL_MS);
  }
  return "lost";
}

/** Watches a task until it has no wait left. `failedAtMs` is null when a conversation is reopened. */
export async function watch(session: Session, route: Route, failedAtMs: number | null): Promise<void> {
  const dir = taskDir(CLAUDE, session.id);
  while ((await holdTask(session, route.role, (held) => run(held, route, failedAtMs))) === "lost") {
    // A lock can be lost with no rival, as when a sleep interrupts its refresh. And the module outranks the hook.
    const outranks = route.role === "module" && isHeldBy(session.id, "rewake");
    if (readOwner(dir)?.pid !== process.pid && !outranks) return;
  }
}

/** Follows a continuation whose sender has exited, until its turn starts or the claim lapses. It sends nothing. */
export async function confirm(id: string): Promise<void> {
  if (liveOwner(taskDir(CLAUDE, id))) return;
  await holdTask({ id }, "record", async ({ task, hostState, lock }) => {
    const sinceMs = hostState.failedAtMs;
    while (lock.held()) {
      catchUp(task, hostState, sinceMs);
      if (task.state.phase.type !== "sending") return;
      task.tick();
      await sleep(POLL_MS);
    }
  });
}
