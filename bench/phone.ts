import { standInInhibitor } from "../test/support/inhibitor.ts";
import { limitedTask, limitIn } from "../test/support/limits.ts";
import { startNtfy } from "../test/support/ntfy.ts";
import { sleep } from "../test/support/wait.ts";
import { startWorld } from "../test/support/world.ts";
import { cpuMs, privateMib, report } from "./measure.ts";

const SETTLE_MS = 30_000;
const MEASURE_MS = 60_000;

/** The phone's listener, with a live button and an alarm on a real ntfy server, while a Codex task waits. */
export async function phone(scope) {
  const ntfy = await startNtfy(scope);
  const push = [{ url: ntfy.url, type: "ntfy", events: ["all"], buttons: true, alarm: true }];
  const world = await startWorld(scope, { settings: { push, "retry.mode": "persistent", keepAwake: true } });
  standInInhibitor(world.sandbox);
  await limitedTask(world, limitIn(18_000));
  await Promise.all([ntfy.shown(/is waiting/), ntfy.shown(/gone silent/)]);

  await sleep(SETTLE_MS);
  const { pid } = world.sandbox.processes().find(({ command }) => command.includes("listener.cjs"));
  const before = cpuMs(pid);
  await sleep(MEASURE_MS);
  const [mib, percent] = [privateMib(pid), ((cpuMs(pid) - before) / MEASURE_MS) * 100];
  const figure = `${mib.toFixed(1)} MiB private, ${percent.toFixed(3)}% of a core`;
  report("The phone's listener", figure, "12 MiB, 0.1%", mib <= 12 && percent <= 0.1);
}
