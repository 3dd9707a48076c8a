import { MAX_HELPERS } from "../src/hosts/codex/app-server/helper.ts";
import { reply } from "../test/support/provider.ts";
import { sleep, until } from "../test/support/wait.ts";
import { startWorld } from "../test/support/world.ts";
import { recoveryMs } from "./latency.ts";
import { privateMib, report, scoped, sum } from "./measure.ts";

const TASKS = 50;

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
  const timer = setInterval(() => {
    const all = sandbox.processes().filter(({ pid }) => pid !== server.pid);
    const helpers = all.filter(({ command }) => command.includes(" app-server"));
    const watchers = all.filter(({ command }) => command.includes("watcher.cjs"));
    peak.helpers = Math.max(peak.helpers, helpers.length);
    peak.mib = Math.max(peak.mib, sum([...helpers, ...watchers].map(mibOf)));
  }, 500);
  return () => {
    clearInterval(timer);
    return peak;
  };
}

async function failTogether(scope, host, route) {
  const world = await startWorld(scope, { host, settings: { desktopPipe: "always" } });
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

  const stop = samplePeaks(world);
  for (const response of open) reply.status(429)(response);
  const settled = (task) => task.events("resumed").length + task.events("stopped").length > 0;
  for (const task of tasks) await until("an outcome", () => settled(task), 180_000);
  // With fifty turns starting on few cores, Codex can take long to make its first request in each.
  const sent = (task) => task.events("resumed").length === 0 || task.requests().length > 1;
  await until("the requests", () => tasks.every(sent), 180_000);
  // Codex looks at its queue every ten seconds, so a second message would show by now.
  await sleep(12_000);
  const { mib, helpers } = stop();

  const once = tasks.filter((task) => task.requests().length === 2);
  const name = `${TASKS} tasks fail at once, by ${route}`;
  report(
    name,
    `${once.length} continued once, slowest ${Math.max(...once.map(recoveryMs))} ms`,
    "all, once",
    once.length === TASKS,
  );
  report(
    "",
    `peak ${mib.toFixed(0)} MiB private, ${helpers} helpers`,
    `${MAX_HELPERS} helpers`,
    helpers <= MAX_HELPERS,
  );
}

export async function fifty() {
  for (const [host, route] of [
    ["cli", "socket"],
    ["desktop", "pipe"],
    ["app", "queue"],
  ])
    await scoped((scope) => failTogether(scope, host, route));
}
