// Headless runs (`auto-continue run`) are stored like any task, but in a folder of their own, where no plugin's watcher looks.
import { join } from "node:path";
import type { HostInfo } from "./paths.ts";
import type { TaskRecord } from "./tasks.ts";

/** The environment variable that marks an agent as started by a run. */
export const RUN_ENV = "AUTO_CONTINUE_RUN";

/** Where a host's headless runs are stored. */
export const runsOf = (host: HostInfo): HostInfo => ({
  id: host.id,
  name: host.name,
  keepTasksMs: host.keepTasksMs,
  dataDir: () => join(host.dataDir(), "runs"),
});

/** The path of a task's transcript. Runs and watchers all store it as `transcriptPath` in their session's memory. */
export function transcriptPathOf({ adapter }: Pick<TaskRecord, "adapter">): string | undefined {
  const { transcriptPath }: { transcriptPath?: unknown } = Object(adapter);
  return typeof transcriptPath === "string" ? transcriptPath : undefined;
}

/** The code with which a run's agent last exited, if that was a failure. */
export function exitCodeOf({ adapter }: Pick<TaskRecord, "adapter">): number | undefined {
  const { exitCode }: { exitCode?: unknown } = Object(adapter);
  return typeof exitCode === "number" ? exitCode : undefined;
}

/** Where a run stands in a list of prompts: it is number `position`, from 1, of `total`. */
export interface BacklogPlace {
  position: number;
  total: number;
}

/** A task's place in its list of prompts, if it is from one. */
export function backlogPlaceOf({ adapter }: Pick<TaskRecord, "adapter">): BacklogPlace | undefined {
  const { position, total }: Partial<Record<keyof BacklogPlace, unknown>> = Object(Object(adapter).backlog);
  return typeof position === "number" && typeof total === "number" ? { position, total } : undefined;
}

/** For a headless run, the command line that resumes it once it has ended. For any other task, undefined. */
export function resumeCommandOf({ adapter }: Pick<TaskRecord, "adapter">): string | undefined {
  const { resumeCommand }: { resumeCommand?: unknown } = Object(adapter);
  return typeof resumeCommand === "string" ? resumeCommand : undefined;
}

/** For a prompt of a list, the list's file as it was typed. It is taken from the stored line that resumes the list. */
export function backlogFileOf(record: Pick<TaskRecord, "adapter">): string | undefined {
  if (!backlogPlaceOf(record)) return undefined;
  const word = /auto-continue run --each ((?:'[^']*'|\\'|[^\s'])+)/.exec(resumeCommandOf(record) ?? "")?.[1];
  // Undo `quoteWord`, which writes a quote as '\'' or, for PowerShell, as ''.
  return word?.replace(/^'(.*)'$/s, "$1").replace(/'\\''|''/g, "'");
}
