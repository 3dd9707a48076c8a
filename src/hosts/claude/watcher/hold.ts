import { setTimeout as sleep } from "node:timers/promises";
import { Task } from "../../../runtime/task.ts";
import { acquireLock, type Lock } from "../../../store/lock.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { CLAUDE } from "../info.ts";
import { type ClaudeTaskState, claudeStateOf, newClaudeState } from "../task-state.ts";

/** Long enough for the last holder to finish a step that it began before it lost the lock. */
const HANDOVER_MS = 150;

/** Why a process holds a task: to send through the module or the rewake hook, or only to keep the record. */
export type Role = "module" | "rewake" | "record";

/** A session as Claude Code describes it. Without a transcript, only a task that was watched before can be opened. */
export interface Session {
  id: string;
  cwd?: string;
  transcriptPath?: string;
}

/** A task whose lock this process has. */
export interface Held {
  task: Task;
  hostState: ClaudeTaskState;
  lock: Lock;
}

/** Whether a live process has a task in a role. */
export const isHeldBy = (id: string, role: Role): boolean =>
  liveOwner(taskDir(CLAUDE, id))?.build.startsWith(`${role}:`) ?? false;

/**
 * Takes a task from whoever has it, and runs `work`. The newest process always wins, so that a failure is never left
 * to a watcher that was about to exit, and an upgrade takes effect at once.
 */
export async function holdTask<T>(session: Session, role: Role, work: (held: Held) => T): Promise<Awaited<T> | null> {
  const dir = taskDir(CLAUDE, session.id);
  const contested = liveOwner(dir) !== null;
  const lock = await acquireLock(dir, `${role}:${process.pid}:${Date.now()}`);
  if (!lock) return null;
  try {
    if (contested) await sleep(HANDOVER_MS);
    if (!lock.held()) return null;
    const task = new Task({ host: CLAUDE, id: session.id, cwd: session.cwd });
    const hostState =
      claudeStateOf(task.record) ?? (session.transcriptPath ? newClaudeState(session.transcriptPath) : null);
    if (!hostState) return null;
    // A transcript moves when its session changes to another worktree.
    hostState.transcriptPath = session.transcriptPath ?? hostState.transcriptPath;
    task.record.adapter = hostState;
    return await work({ task, hostState, lock });
  } finally {
    await lock.release();
  }
}
