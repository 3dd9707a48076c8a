import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Reopening } from "../../../core/policy/context.ts";
import { ensureOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import type { TaskRecord } from "../../../store/tasks.ts";
import { CLAUDE } from "../info.ts";
import { claudeMemoryOf } from "../memory.ts";
import { backgroundOptions } from "./options.ts";

/** Holds the lock of a task's standby process. */
export const standbyDir = (id: string): string => join(taskDir(CLAUDE, id), "standby");

/** Makes sure that a task has a standby process, which runs the plugin's `script`. */
export const ensureStandby = (id: string, script: string): void =>
  ensureOwner(standbyDir(id), script, ["standby", JSON.stringify({ session_id: id })]);

/** Claude Code's conversations can be reopened if we know the command line that they had. */
export function reopening(record: TaskRecord): Reopening {
  const launch = claudeMemoryOf(record)?.launch;
  if (!launch || !backgroundOptions(launch)) return "reopen-unknown";
  if (!existsSync(launch.cwd) || !existsSync(record.cwd)) return "reopen-folder";
  return existsSync(launch.script) ? "possible" : "reopen-failed";
}

/** Makes sure that a stored task has a standby process, from the plugin that its Claude Code was started with. */
export function startStandby(record: TaskRecord): void {
  const launch = claudeMemoryOf(record)?.launch;
  if (launch) ensureStandby(record.id, launch.script);
}
