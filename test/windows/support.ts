import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isAlive } from "../../src/system/process.ts";
import { createSandbox } from "../support/sandbox.ts";
import { startStandIn } from "../support/stand-in-task.ts";
import { readJsonFile } from "../support/task-data.ts";
import { until } from "../support/wait.ts";

/** Kills the live processes that a data folder names, and returns how many there were. */
function killRecorded(data) {
  const names = existsSync(data) ? readdirSync(data, { recursive: true }) : [];
  const owners = names.filter((name) => /(owner|starting)\.json$/.test(name));
  const pids = new Set(owners.map((name) => readJsonFile(join(data, name))?.pid).filter((pid) => pid && isAlive(pid)));
  for (const pid of pids) process.kill(pid, "SIGKILL");
  return pids.size;
}

/** A stand-in Desktop in a profile with a space and Chinese in its name. Wine lists no processes, so it kills by pid. */
export async function profile(t, settings = { retry: { delaySeconds: 0.5 } }) {
  const sandbox = createSandbox();
  sandbox.configure(settings);
  // A watcher and the supervisor start each other, and one that is only just starting is not yet on record.
  t.after(() =>
    until("our processes to end, and the sandbox to be removed", async () => {
      try {
        if (killRecorded(join(sandbox.env.CODEX_HOME, "plugin-data")) > 0) return false;
        await sandbox.close();
        return true;
      } catch {
        return false;
      }
    }),
  );
  return startStandIn(t, sandbox);
}
