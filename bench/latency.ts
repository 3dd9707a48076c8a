import { reply } from "../test/support/provider.ts";
import { sleep } from "../test/support/wait.ts";
import { startWorld } from "../test/support/world.ts";
import { median, report, scoped } from "./measure.ts";

const RUNS = 10;

/** From a task's first failure to its next turn, by Codex's own timestamps. */
export function recoveryMs(task) {
  return Date.parse(task.records("task_started")[1].timestamp) - Date.parse(task.records("task_complete")[0].timestamp);
}

/** Each run is a new task whose first request fails, so it includes the watcher's start. */
export async function latency() {
  for (const [host, route] of [
    ["cli", "socket"],
    ["desktop", "pipe"],
    ["app", "queue"],
  ]) {
    const times = await scoped(async (scope) => {
      const world = await startWorld(scope, { host, settings: { desktopPipe: "always" } });
      const all = [];
      while (all.length < RUNS) {
        const task = await world.task(reply.status(429));
        await task.type("work");
        await sleep(3500);
        await task.ended(2);
        all.push(recoveryMs(task));
      }
      return all;
    });
    const [least, most] = [Math.min(...times), Math.max(...times)];
    const target = route === "queue" ? [] : ["3000 to 3150 ms", least >= 3000 && most <= 3150];
    report(`Failure record to new turn, by ${route}`, `${least} to ${most} ms, median ${median(times)}`, ...target);
  }
}
