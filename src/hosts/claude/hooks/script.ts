// The one script that a Claude Code plugin's hooks and module run: `main.cjs <job>`, with the input as JSON on stdin.
import { readFileSync } from "node:fs";
import { appendEvent } from "../../../store/event-log.ts";
import { isDisabled } from "../../../store/paths.ts";
import { loadApp } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";

/** Runs a job on its input, which is JSON that has not been checked. */
export type RunJob = (job: string, json: string) => Promise<void>;

/**
 * Runs the job that the command line names. It calls `loadJobs` for that, unless `hasNothingToDo` says that it need not.
 * Whatever goes wrong it prints nothing, and the cause goes to the log in the plugin's data folder.
 */
export async function runScript(
  plugin: { dataDir(): string },
  hasNothingToDo?: (job: string, json: string) => boolean,
  loadJobs: () => { runJob: RunJob } = loadApp,
): Promise<void> {
  // A detached process has no stdin, so it gets its input as an argument.
  const [, , job = "", argument] = process.argv;
  try {
    const json = argument ?? new TextDecoder().decode(readFileSync(0));
    if (isDisabled() || hasNothingToDo?.(job, json)) return;
    // A reader that has gone away is no error: a watcher or a hold notices that Claude Code has.
    process.stdout.on("error", () => {});
    await loadJobs().runJob(job, json);
  } catch (error) {
    appendEvent(plugin.dataDir(), { event: "error", job, detail: errorText(error) });
    // Only the module sees this code. It starts the watcher again.
    if (job === "watch") process.exitCode = 1;
  }
}
