// Each plugin's `app.cjs` holds all its code but the hooks' common paths and Codex's watcher. A hook loads it when it has
// real work to do, and every other detached process is `node app.cjs <job>`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "./errors.ts";

/** A file that is installed beside the running bundle. */
export const siblingPath = (name: string): string => join(__dirname, name);

/** The path of this plugin's `app.cjs`. */
export const appScript = (): string => siblingPath("app.cjs");

/** Loads `app.cjs`, and returns its exports. That takes as long again as starting Node. */
export const loadApp = <Exports>(): Exports => require(appScript());

/**
 * A watcher sleeps for hours and computes next to nothing, so it trades V8's compilers and threads for memory. Without
 * `--optimize-for-size`, V8 lets garbage pile up for a thousand continuations.
 */
const SMALL_NODE = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--no-sparkplug", "--v8-pool-size=1"];

/** Unless it is told when to give memory back, glibc keeps the megabytes in which Node has parsed the script. */
const SMALL_HEAP = { MALLOC_TRIM_THRESHOLD_: "65536" };

/**
 * The environment for a process of our own. `NODE_OPTIONS` is meant for the user's project: a relative `--require` in it
 * stops Node in any other folder. `SMALL_HEAP` must not pass from a watcher to an agent that it starts.
 */
export const helperEnv = (): NodeJS.ProcessEnv => ({
  ...process.env,
  NODE_OPTIONS: "",
  MALLOC_TRIM_THRESHOLD_: undefined,
});

/**
 * Starts a Node script that outlives this process. It shares none of our stdio, since a host waits for a hook's output
 * to close, and it leaves the task's folder, which Windows could not delete while it is a working directory.
 */
export function detachNode(
  script: string,
  args: string[],
  onError: (error: Error) => void,
  stderr: number | "ignore" = "ignore",
): number | undefined {
  // Loaded here, because a hook that has nothing to start would spend a tenth of its time on the import.
  const { spawn } = process.getBuiltinModule("node:child_process");
  const child = spawn(process.execPath, [...SMALL_NODE, script, ...args], {
    cwd: process.getBuiltinModule("node:os").homedir(),
    detached: true,
    env: { ...helperEnv(), ...SMALL_HEAP },
    stdio: ["ignore", "ignore", stderr],
    windowsHide: true,
  });
  child.on("error", onError).unref();
  return child.pid;
}

/** Whether a process is running. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A dead process that its parent has not collected still takes signal 0.
    return process.platform !== "linux" || !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
