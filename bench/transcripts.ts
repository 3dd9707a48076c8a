import { rmSync, statSync } from "node:fs";
import { startStandIn } from "../test/support/stand-in-task.ts";
import { record } from "../test/support/transcript.ts";
import { sandboxFor } from "../test/support/use-sandbox.ts";
import { sleep } from "../test/support/wait.ts";
import { cpuMs, median, peakResidentMib, report } from "./measure.ts";

const MB = 1e6;
const ATTACHES = 21;
/** Two runs of the same thing differ by this much. */
const NOISE = 1.05;

export function growTo1Gb(task) {
  const turn = record.started("t") + record.message("work") + record.output("x".repeat(2000)) + record.complete("t");
  const block = turn.repeat(4000);
  while (statSync(task.path).size < 1000 * MB) task.write(block);
}

async function attachOnce(task) {
  const startMs = Date.now();
  await task.hook({ hook_event_name: "SessionStart" });
  await task.caughtUp();
  const ms = task.state().updatedAtMs - startMs;
  await sleep(300);
  const mib = peakResidentMib(task.watcherPid());
  await task.killWatcher();
  rmSync(task.dir, { recursive: true });
  return { ms, mib };
}

/** From starting the hook until a new watcher has stored its place at the transcript's end. */
export async function attach(scope) {
  const standIn = await startStandIn(scope, sandboxFor(scope));
  const tasks = [standIn.task(), standIn.task()];
  growTo1Gb(tasks[1]);
  const runs = [[], []];
  for (let run = 0; run < ATTACHES; run++) for (const side of [0, 1]) runs[side].push(await attachOnce(tasks[side]));
  const [empty, large] = runs.map((all) => ({
    ms: median(all.map(({ ms }) => ms)),
    mib: median(all.map(({ mib }) => mib)),
  }));
  const figure = ({ ms, mib }) => `${ms} ms, ${mib.toFixed(1)} MiB peak resident`;
  report("Attaching to an empty transcript", figure(empty));
  report(
    "Attaching to a 1 GB transcript",
    figure(large),
    "the same, within 5%",
    large.ms <= empty.ms * NOISE && large.mib <= empty.mib * NOISE,
  );
}

/** A line arrives a megabyte at a time, and a failure follows it. 8 MB is the longest kind of line that is parsed. */
export async function line(scope) {
  const sandbox = sandboxFor(scope);
  sandbox.configure({ retry: { delaySeconds: 0 } });
  const standIn = await startStandIn(scope, sandbox);
  const costs = new Map();
  for (const megabytes of [8, 25, 100]) {
    const task = await standIn.watchedTask();
    await sleep(500);
    const pid = task.watcherPid();
    const before = { ms: cpuMs(pid), mib: peakResidentMib(pid) };
    const text = record.output("x".repeat(megabytes * MB));
    for (let at = 0; at < text.length; at += MB) await sleep(5, task.write(text.slice(at, at + MB)));
    await task.caughtUp();
    const [ms, mib] = [cpuMs(pid) - before.ms, peakResidentMib(pid) - before.mib];
    task.fail();
    await task.logged("resumed");
    costs.set(megabytes, ms);
    const linear = megabytes !== 100 || ms <= costs.get(25) * 4 * 1.5;
    const fate = task.events("line-skipped").length > 0 ? "skipped and logged" : "parsed";
    report(
      `A ${megabytes} MB line, ${fate}`,
      `${ms.toFixed(0)} ms of CPU, ${mib.toFixed(1)} MiB extra`,
      "linear, 64 MiB",
      linear && mib <= 64,
    );
  }
}
