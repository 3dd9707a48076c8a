import { limitedTask, limitIn } from "../test/support/limits.ts";
import { reply } from "../test/support/provider.ts";
import { sleep } from "../test/support/wait.ts";
import { startWorld } from "../test/support/world.ts";
import { cpuMs, privateMib, report } from "./measure.ts";

const SETTLE_MS = 30_000;
const MEASURE_MS = 60_000;

/** Three watchers under real Codex, each left alone after a different past. */
export async function idle(scope) {
  const world = await startWorld(scope);
  const [fresh, recovered] = [await world.task(), await world.task(reply.status(429))];
  for (const task of [fresh, recovered]) await task.say("work");
  await recovered.logged("resumed");
  const waiting = await limitedTask(world, limitIn(18_000));

  await sleep(SETTLE_MS);
  const pids = {
    "Idle watcher": fresh.watcherPid(),
    "Idle watcher, after a continuation": recovered.watcherPid(),
    "Watcher waiting for a reset": waiting.watcherPid(),
    "Supervisor, one for all waits": waiting.supervisors()[0],
  };
  const before = new Map(Object.values(pids).map((pid) => [pid, cpuMs(pid)]));
  await sleep(MEASURE_MS);
  for (const [name, pid] of Object.entries(pids)) {
    const [mib, percent] = [privateMib(pid), ((cpuMs(pid) - before.get(pid)) / MEASURE_MS) * 100];
    report(
      name,
      `${mib.toFixed(1)} MiB private, ${percent.toFixed(3)}% of a core`,
      "12 MiB, 0.1%",
      mib <= 12 && percent <= 0.1,
    );
  }
}
