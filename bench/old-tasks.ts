import { spawnSync } from "node:child_process";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI } from "../test/support/cli.ts";
import { startStandIn } from "../test/support/stand-in-task.ts";
import { sandboxFor } from "../test/support/use-sandbox.ts";
import { sleep } from "../test/support/wait.ts";
import { cpuMs, median, report } from "./measure.ts";

const OLD_TASKS = 2000;
const RUNS = 21;
const AGE_MS = 3 * 86_400_000;

/** A home with one watched task, one that waits, and this many that finished three days ago. */
async function homeWith(scope, count) {
  const sandbox = sandboxFor(scope);
  const standIn = await startStandIn(scope, sandbox);
  const [task, waiting] = [await standIn.watchedTask(), await standIn.watchedTask()];
  await waiting.limit(18_000);
  const updatedAtMs = Date.now() - AGE_MS;
  const state = task.state();
  for (let made = 0; made < count; made++) {
    const id = crypto.randomUUID();
    const dir = join(dirname(task.dir), id);
    mkdirSync(dir);
    writeFileSync(join(dir, "state.json"), JSON.stringify({ ...state, id, updatedAtMs }));
    for (const path of [join(dir, "state.json"), dir]) utimesSync(path, updatedAtMs / 1000, updatedAtMs / 1000);
  }
  return {
    async prompt() {
      const beforeMs = cpuMs(task.watcherPid());
      await task.hook();
      await task.watched();
      await sleep(400);
      return cpuMs(task.watcherPid()) - beforeMs;
    },
    status() {
      const startMs = performance.now();
      spawnSync(process.execPath, [CLI, "status", "--short"], { env: sandbox.env });
      return performance.now() - startMs;
    },
  };
}

/** What finished tasks cost a prompt and a status bar. The two homes take turns. */
export async function oldTasks(scope) {
  const homes = [await homeWith(scope, 0), await homeWith(scope, OLD_TASKS)];
  for (const [name, job] of [
    ["A prompt's CPU time in the watcher", "prompt"],
    ["status --short", "status"],
  ]) {
    const times = [[], []];
    for (let run = 0; run < RUNS; run++) for (const side of [0, 1]) times[side].push(await homes[side][job]());
    const [few, many] = times.map(median);
    const figure = `${many.toFixed(1)} against ${few.toFixed(1)} ms, first ${times[1][0].toFixed(0)} ms`;
    report(`${name}, ${OLD_TASKS} old tasks`, figure, "2 × with none", many <= 2 * few);
  }
}
