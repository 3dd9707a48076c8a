import { execFile } from "node:child_process";
import { SECOND_MS } from "../../core/time.ts";
import { PROVIDER } from "./api.ts";
import { analyseUsage, type Usage } from "./usage.ts";

const COMMAND_TIMEOUT_MS = 45 * SECOND_MS;

/** The longest that a read can take. */
export const MAX_READ_MS = 2 * COMMAND_TIMEOUT_MS;

/**
 * The command that starts the omp we run in. PATH may hold another omp or none, and on Windows a `.cmd` file that needs
 * a shell. A compiled omp is its own program: its script is in Bun's virtual file system.
 */
export function ompCommand(execPath: string, script: string | undefined): [string, ...string[]] {
  return script && !/[\\/](\$bunfs|~BUN)[\\/]/.test(script) ? [execPath, script] : [execPath];
}

function runUsage(action: string, signal: AbortSignal): Promise<string> {
  const [program, ...args] = ompCommand(process.execPath, process.argv[1]);
  // omp puts its profile into process.env after it has started, and the child must read the same accounts.
  const options = { env: process.env, signal, timeout: COMMAND_TIMEOUT_MS, windowsHide: true };
  return new Promise((resolve, reject) => {
    const child = execFile(program, [...args, "usage", action, "--provider", PROVIDER], options, (error, stdout) => {
      // The error's own message quotes stderr, which can name an account.
      if (error) reject(new Error(`omp usage ${action} ended with ${error.signal ?? error.code}`));
      else resolve(stdout);
    });
    child.stdin?.on("error", () => {}).end();
  });
}

/** Reads the accounts' usage afresh. omp caches it across processes for minutes, so the cache is dropped first. */
export async function readUsage(recheckMs: number, signal: AbortSignal): Promise<Usage> {
  const startedAtMs = Date.now();
  await runUsage("invalidate", signal);
  return analyseUsage(await runUsage("--json", signal), { startedAtMs, nowMs: Date.now(), recheckMs });
}
