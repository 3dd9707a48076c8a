// `npm run bench`, or `npm run bench -- hooks idle` for some parts. It measures the committed bundles.

import { availableParallelism, cpus } from "node:os";
import { claudeGuard, claudeHold } from "./claude-guard.ts";
import { cycles } from "./cycles.ts";
import { fifty, fiftyBy } from "./fifty.ts";
import { headless } from "./headless.ts";
import { claudeHooks, hooks } from "./hooks.ts";
import { idle } from "./idle.ts";
import { latency } from "./latency.ts";
import { scoped } from "./measure.ts";
import { oldTasks } from "./old-tasks.ts";
import { phone } from "./phone.ts";
import { poll, reports } from "./report.ts";
import { attach, line } from "./transcripts.ts";

const PARTS = {
  latency,
  hooks,
  "claude-hooks": claudeHooks,
  idle,
  phone,
  "old-tasks": oldTasks,
  reports,
  poll,
  attach,
  line,
  fifty,
  cycles,
  headless,
  "claude-guard": claudeGuard,
  "claude-hold": claudeHold,
};

/** These repeat a piece of another part, so they run only when they are named. */
const PIECES = { "fifty-socket": fiftyBy("socket"), "fifty-pipe": fiftyBy("pipe"), "fifty-queue": fiftyBy("queue") };
const ALL = { ...PARTS, ...PIECES };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (process.platform !== "linux" || names.some((name) => !Object.hasOwn(ALL, name))) {
  console.error(`The benchmarks need Linux. Their parts are: ${Object.keys(ALL).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of names) await scoped(ALL[name]);
