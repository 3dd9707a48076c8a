import { spawnSync } from "node:child_process";
import { appendFileSync, statSync } from "node:fs";
import { CLI } from "../test/support/cli.ts";
import { startDashboard } from "../test/support/dashboard.ts";
import { finishAfter, WORK, workedTask } from "../test/support/recorded-work.ts";
import { record } from "../test/support/transcript.ts";
import { sandboxFor } from "../test/support/use-sandbox.ts";
import { median, report } from "./measure.ts";

const RUNS = 11;
const TASKS = 5000;
const { edit, reply } = WORK.codex;

async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** A finished task whose one turn fills this many bytes of its transcript, so that no prompt ends a read early. */
function homeWith(scope, bytes) {
  const sandbox = sandboxFor(scope);
  const step = (record.called() + record.output("x".repeat(2000)) + reply("Next.")).repeat(5) + edit("a.ts");
  const { path } = workedTask(sandbox, { fromMs: Date.now() - 60_000, lines: [step] }, finishAfter(1000));
  while (statSync(path).size < bytes) appendFileSync(path, step.repeat(500));
  return (command) => timed(() => spawnSync(process.execPath, [CLI, command], { env: sandbox.env }));
}

/** What a large transcript costs the commands that read it. The two homes take turns. */
export async function reports(scope) {
  const homes = [homeWith(scope, 0), homeWith(scope, 500e6)];
  for (const command of ["report", "status"]) {
    const times = [[], []];
    for (let run = 0; run < RUNS; run++) for (const side of [0, 1]) times[side].push(await homes[side](command));
    const [small, large] = times.map(median);
    const figure = `${large.toFixed(0)} against ${small.toFixed(0)} ms`;
    report(`${command}, 500 MB transcript`, figure, "2 × with a small one", large <= 2 * small);
  }
}

/** The page's poll after a day of finished tasks, half of which are the prompts of a backlog. */
export async function poll(scope) {
  const sandbox = sandboxFor(scope);
  for (let made = 0; made < TASKS; made++) {
    const place = made % 2 === 0 && { position: made / 2 + 1, total: TASKS / 2 };
    const fromMs = Date.now() - 10_000 * (made + 1);
    workedTask(sandbox, { title: `Task ${made}`, fromMs, place, lines: [reply("Done.")] }, finishAfter(1000));
  }
  const { url } = await startDashboard(sandbox);
  const times = [];
  for (let run = 0; run < RUNS; run++)
    times.push(await timed(async () => (await fetch(`${url.origin}/state${url.search}`)).json()));
  const figure = `${median(times).toFixed(0)} ms, first ${times[0].toFixed(0)} ms`;
  report(`The page's poll, ${TASKS} tasks in a day`, figure, "1,000 ms", median(times) < 1000);
}
