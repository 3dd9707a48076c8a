import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isAlive } from "../../src/system/process.ts";
import { createSandbox } from "../support/sandbox.ts";
import { startStandIn } from "../support/stand-in-task.ts";
import { readJsonFile } from "../support/task-data.ts";
import { until } from "../support/wait.ts";

/** A stand-in Desktop in a profile with a space and Chinese in its name. Wine lists no processes, so it kills by pid. */
export async function profile(t, settings = { retry: { delaySeconds: 0.5 } }) {
  const sandbox = createSandbox();
  sandbox.configure(settings);
  t.after(async () => {
    const data = join(sandbox.env.CODEX_HOME, "plugin-data");
    mkdirSync(data, { recursive: true });
    const owners = readdirSync(data, { recursive: true }).filter((name) => /(owner|starting)\.json$/.test(name));
    const pids = owners.map((name) => readJsonFile(join(data, name))?.pid).filter((pid) => pid && isAlive(pid));
    for (const pid of new Set(pids)) process.kill(pid, "SIGKILL");
    await until("the watchers to end", () => !pids.some(isAlive));
    await sandbox.close();
  });
  return startStandIn(t, sandbox);
}
