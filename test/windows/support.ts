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
    // A watcher and the supervisor start each other, so one round may not be enough.
    await until("our processes to end", () => {
      const owners = readdirSync(data, { recursive: true }).filter((name) => /(owner|starting)\.json$/.test(name));
      const pids = owners.map((name) => readJsonFile(join(data, name))?.pid).filter((pid) => pid && isAlive(pid));
      for (const pid of pids) {
        try {
          process.kill(pid, "SIGKILL");
        } catch {
          // It was already ending.
        }
      }
      return pids.length === 0;
    });
    // A supervisor that was not yet on record holds the home folder until it finds no wait left.
    await until("the sandbox to be removed", () =>
      sandbox.close().then(
        () => true,
        () => false,
      ),
    );
  });
  return startStandIn(t, sandbox);
}
