import { systemClock } from "../../../runtime/clock.ts";
import { runTask } from "../../../runtime/run-task.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { CLAUDE } from "../info.ts";
import { claudeHost, type Role, type Route, type Session } from "./attached-task.ts";

/** Whether a live process has a task in a role. */
export const isHeldBy = (id: string, role: Role): boolean =>
  liveOwner(taskDir(CLAUDE, id))?.build.startsWith(`${role}:`) ?? false;

/** Takes a task from whoever has it, and watches it for as long as there is something to do. */
export async function watch(session: Session, route: Route): Promise<void> {
  // The newest process always wins, so that a failure is never left to a watcher that was about to exit, and an upgrade
  // takes effect at once. Only the module takes the task back from the rewake hook, being the better route.
  const build = `${route.role}:${process.pid}:${Date.now()}`;
  const options = { host: claudeHost(session, route), id: session.id, cwd: session.cwd, build, clock: systemClock };
  while ((await runTask(options)) === "replaced" && route.role === "module" && isHeldBy(session.id, "rewake"));
}

/** Brings a task's stored state up to date with its transcript and its inbox, and sends nothing. */
export const updateRecord = (id: string): Promise<void> => watch({ id }, { role: "record" });

/** Follows a continuation whose sender has exited, until its turn has ended or the claim lapses. It sends nothing. */
export async function confirm(id: string, hostPid: number): Promise<void> {
  if (!liveOwner(taskDir(CLAUDE, id))) await watch({ id }, { role: "confirm", hostPid });
}
