// Runs the task loop for a Claude Code task, and settles which of several processes gets it.

import { type Clock, systemClock } from "../../../runtime/clock.ts";
import { runTask } from "../../../runtime/run-task.ts";
import { liveOwner, type Owner, readOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { CLAUDE_HOST } from "../host.ts";
import { CLAUDE } from "../info.ts";
import { type Conversation, claudeSession, type Role, type Route } from "./session.ts";

/**
 * The roles from which each role takes a task back. A watcher that starts late must not leave it with a worse route, or
 * with none.
 */
const TAKES_BACK_FROM: Partial<Record<Role, Role[]>> = {
  module: ["rewake", "follow", "standby"],
  rewake: ["follow", "standby"],
};

const hasRole = (owner: Owner | null, role: Role): boolean => owner?.build.startsWith(`${role}:`) ?? false;

/** Whether a live process has a task in a role. */
export const isHeldBy = (id: string, role: Role): boolean => hasRole(liveOwner(taskDir(CLAUDE, id)), role);

/** Takes a task from whoever has it, and watches it for as long as there is something to do. */
export async function watch(conversation: Conversation, route: Route, clock: Clock = systemClock): Promise<void> {
  // The newest process wins, so that a failure is never left to a watcher that was about to exit, and an upgrade takes
  // effect at once.
  const build = `${route.role}:${process.pid}:${clock.now()}`;
  const { id, cwd } = conversation;
  const options = { host: CLAUDE_HOST, session: claudeSession(conversation, route), id, cwd, build, clock };
  const takesBack = (): boolean =>
    (TAKES_BACK_FROM[route.role] ?? []).some((role) => hasRole(readOwner(taskDir(CLAUDE, id)), role));
  while ((await runTask({ ...options, show: route.show })) === "replaced" && takesBack());
}

/** Brings a task's stored state up to date with its transcript and its inbox, and sends nothing. */
export const updateRecord = (conversation: Conversation): Promise<void> => watch(conversation, { role: "record" });
