import { setImmediate } from "node:timers/promises";
import { MAX_HELPERS } from "../src/hosts/codex/app-server/helper.ts";
import { reply } from "../test/support/provider.ts";
import { sleep, until } from "../test/support/wait.ts";
import { startWorld } from "../test/support/world.ts";
import { recoveryMs } from "./latency.ts";
import { childrenCpuMs, cpuMs, privateMib, report, scoped, sum } from "./measure.ts";

const TASKS = 50;
const HOSTS = { socket: "cli", pipe: "desktop", queue: "app" };
const QUEUE_WITHIN_MS = 20_000;
/** The peaks of an earlier release, and 5% for noise. */
const MAX_MIB = { socket: 595, pipe: 630, queue: 640 };

/** Samples our processes: the watchers, and the helpers that they start. Returns the function that stops it. */
function samplePeaks({ sandbox, server }) {
  const peak = { mib: 0, helpers: 0 };
  const mibOf = ({ pid }) => {
    try {
      return privateMib(pid);
    } catch {
      return 0;
    }
  };
  let stopped = false;
  async function sample() {
    for (; !stopped; await sleep(500)) {
      const all = sandbox.processes().filter(({ pid }) => pid !== server.pid);
      const helpers = all.filter(({ command }) => command.includes(" app-server"));
      const watchers = all.filter(({ command }) => command.includes("watcher.cjs"));
      let mib = 0;
      // This process is also Desktop's pipe and the provider, which must get to answer between the readings.
      for (const each of [...helpers, ...watchers]) mib += await setImmediate(mibOf(each));
      peak.helpers = Math.max(peak.helpers, helpers.length);
      peak.mib = Math.max(peak.mib, mib);
    }
  }
  void sample();
  return () => {
    stopped = true;
    return peak;
  };
}

/** Fails every task at one moment, and returns how long the slowest took to be continued. */
async function failTogether(scope, route, withinMs) {
  const world = await startWorld(scope, { host: HOSTS[route], settings: { desktopPipe: "always" } });
  const open = [];
  const tasks = [];
  while (tasks.length < TASKS) {
    const task = await world.task((response) => open.push(response));
    await task.type("work");
    await task.logged("watcher-started");
    tasks.push(task);
  }
  await until("every request", () => open.length === TASKS);
  await sleep(2000);

  const watchers = tasks.map((task) => task.watcherPid());
  const cpuTimes = () => ({
    watchers: sum(watchers.map(cpuMs)),
    helpers: sum(watchers.map(childrenCpuMs)),
    codex: cpuMs(world.server.pid),
  });
  const before = cpuTimes();
  const stop = samplePeaks(world);
  scope.after(stop);
  for (const response of open) reply.status(429)(response);
  const settled = (task) => task.events("resumed").length + task.events("stopped").length > 0;
  for (const task of tasks) await until("an outcome", () => settled(task), 180_000);
  // With fifty turns starting on few cores, Codex can take long to make its first request in each.
  const sent = (task) => task.events("resumed").length === 0 || task.requests().length > 1;
  await until("the requests", () => tasks.every(sent), 180_000);
  // Codex looks at its queue every ten seconds, so a second message would show by now.
  await sleep(12_000);
  const { mib, helpers } = stop();
  const after = cpuTimes();

  const once = tasks.filter((task) => task.requests().length === 2);
  const byRoute = once.filter((task) => task.events("sent", { route }).length === 1);
  const slowestMs = Math.max(...once.map(recoveryMs));
  const seconds = (key) => ((after[key] - before[key]) / 1000).toFixed(1);
  report(
    `${TASKS} tasks fail at once, by ${route}`,
    `${once.length} continued once, ${byRoute.length} by this route`,
    "all",
    byRoute.length === TASKS,
  );
  report("", `slowest ${slowestMs} ms`, withinMs ? `${withinMs} ms` : "", !withinMs || slowestMs <= withinMs);
  report(
    "",
    `peak ${mib.toFixed(0)} MiB private, ${helpers} helpers`,
    `${MAX_MIB[route]} MiB, ${MAX_HELPERS} helpers`,
    mib <= MAX_MIB[route] && helpers <= MAX_HELPERS,
  );
  report("", `CPU: watchers ${seconds("watchers")} s, helpers ${seconds("helpers")} s, Codex ${seconds("codex")} s`);
  return slowestMs;
}

/** One route alone. The pipe then has no target for its time, since that goes by the socket's. */
export const fiftyBy = (route) => (scope) => failTogether(scope, route, route === "queue" ? QUEUE_WITHIN_MS : null);

export async function fifty() {
  const socketMs = await scoped(fiftyBy("socket"));
  await scoped((scope) => failTogether(scope, "pipe", 2 * socketMs));
  await scoped(fiftyBy("queue"));
}
