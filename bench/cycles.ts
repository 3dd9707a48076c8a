import { reply } from "../test/support/provider.ts";
import { sleep, until } from "../test/support/wait.ts";
import { startWorld } from "../test/support/world.ts";
import { median, openFiles, privateMib, report } from "./measure.ts";

const CYCLES = 1000;
const SAMPLE_EVERY = 20;
/** The heap swings by this much between two collections. */
const SWING_MIB = 2;

/** One task in real Codex: an empty turn fails, and our continuation succeeds, over and over with no delay. */
export async function cycles(scope) {
  const world = await startWorld(scope, { settings: { retry: { delaySeconds: 0 } } });
  const task = await world.task();
  await task.say("work");
  await task.logged("watcher-started");
  const pid = task.watcherPid();
  const { notifications } = world.server;
  const completed = () => notifications.filter(({ method }) => method === "turn/completed").length;
  const samples = [];
  for (let cycle = 1; cycle <= CYCLES; cycle++) {
    notifications.length = 0;
    task.script(reply.status(429), reply.ok());
    await task.call("turn/start", { input: [] });
    await until(`the recovery of cycle ${cycle}`, () => completed() >= 2);
    if (cycle % SAMPLE_EVERY !== 0) continue;
    await sleep(200);
    samples.push({ mib: privateMib(pid), files: openFiles(pid) });
  }
  await sleep(2000);

  const continued = task.requests().length - 1 - CYCLES;
  report(
    `${CYCLES} failures and recoveries`,
    `${continued} continuations`,
    "none missed or doubled",
    continued === CYCLES,
  );
  // The first fifth is the heap finding its size.
  const fifth = samples.length / 5;
  const [early, late] = [samples.slice(fifth, 2 * fifth), samples.slice(-fifth)].map((part) => ({
    mib: median(part.map(({ mib }) => mib)),
    files: median(part.map(({ files }) => files)),
  }));
  const figure = `${early.mib.toFixed(1)} → ${late.mib.toFixed(1)} MiB private, ${early.files} → ${late.files} files`;
  report(
    "  second fifth → last fifth",
    figure,
    "no growth",
    late.mib <= early.mib + SWING_MIB && late.files <= early.files,
  );
}
