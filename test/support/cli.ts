// The shipped `auto-continue` command, run in a sandbox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { PLUGIN } from "./codex-home.ts";
import { REPO } from "./sandbox.ts";
import { until } from "./wait.ts";

export const CLI = join(REPO, "plugins", PLUGIN, "dist", "auto-continue.cjs");

/** Starts the command. `stdout` and `stderr` grow as it prints. */
export function startCli(sandbox, args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...sandbox.env, ...env }, cwd: sandbox.project });
  const run = {
    stdout: "",
    stderr: "",
    ended: once(child, "close").then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr })),
    /** Waits for output that matches, and returns the match. */
    printed: (pattern) =>
      until(
        () => `${pattern} in:\n${run.stdout}${run.stderr}`,
        () => pattern.exec(run.stdout),
      ),
  };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      run[name] += text;
    });
  }
  return run;
}

/** Runs the command to its end. */
export const runCli = (sandbox, args, env = {}) => startCli(sandbox, args, env).ended;
