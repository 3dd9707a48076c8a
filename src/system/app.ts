// This plugin's own processes: the script that they run, how they are started, and whether one is still alive.
// `app.cjs` holds all of a plugin's code but the hooks' common paths. A hook loads it when it has real work to do, and
// every detached process is `node app.cjs <job>`.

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
 * Node flags that turn off V8's compilers and most of its threads, to save memory: a watcher sleeps for hours and
 * computes next to nothing. Without `--optimize-for-size`, V8 lets garbage pile up for a thousand continuations.
 */
const SMALL_NODE = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--no-sparkplug", "--v8-pool-size=1"];

/** Makes glibc return freed memory to the system. Otherwise it keeps the megabytes in which Node parsed the script. */
const SMALL_HEAP = { MALLOC_TRIM_THRESHOLD_: "65536" };

/**
 * The environment for a process of our own. It clears `NODE_OPTIONS`, because a relative `--require` meant for the
 * user's project stops Node in any other folder. It also drops `SMALL_HEAP`, so that a watcher does not pass that on to
 * an agent.
 */
export const helperEnv = (): NodeJS.ProcessEnv => ({
  ...process.env,
  NODE_OPTIONS: "",
  MALLOC_TRIM_THRESHOLD_: undefined,
});

/**
 * Starts a Node script that outlives this process, and returns its pid. The script shares none of our stdio, since a
 * host waits for a hook's output to close. It runs in the user's home, since Windows cannot delete a folder that is a
 * process's working directory.
 */
export function detachNode(
  script: string,
  args: string[],
  onError: (error: Error) => void,
  stderr: number | "ignore" = "ignore",
): number | undefined {
  // Load `child_process` only now: a hook that has nothing to start would spend a tenth of its time on the import.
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
    // On Linux, also rule out a zombie: a dead process accepts signal 0 until its parent collects it.
    return process.platform !== "linux" || !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/**
 * Returns the number to store beside the pid of a running process, for `isSameProcess`. On Linux it is the clock tick
 * at which the process started. Other systems would have to start a program to tell that, so there it is the time now.
 */
export function processStamp(pid: number): number | undefined {
  if (process.platform !== "linux") return Date.now();
  try {
    return Number(readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ")[19]) || undefined;
  } catch {
    return undefined;
  }
}

/**
 * Whether a stored process still runs, and not another that has its pid now, as after a reboot. With no `stamp`, as
 * from an earlier release, only the pid is checked.
 */
export function isSameProcess(pid: number, stamp: number | undefined): boolean {
  if (stamp === undefined) return isAlive(pid);
  if (process.platform === "linux") return processStamp(pid) === stamp && isAlive(pid);
  const bootedAtMs = Date.now() - process.getBuiltinModule("node:os").uptime() * 1000;
  return bootedAtMs < stamp && isAlive(pid);
}
