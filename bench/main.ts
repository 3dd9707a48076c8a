// `npm run bench`, or `npm run bench -- hooks idle` for some parts. It measures the committed bundles.
import { availableParallelism, cpus } from "node:os";
import { cycles } from "./cycles.ts";
import { fifty } from "./fifty.ts";
import { headless } from "./headless.ts";
import { hooks } from "./hooks.ts";
import { idle } from "./idle.ts";
import { latency } from "./latency.ts";
import { scoped } from "./measure.ts";
import { oldTasks } from "./old-tasks.ts";
import { attach, line } from "./transcripts.ts";

const PARTS = { latency, hooks, idle, "old-tasks": oldTasks, attach, line, fifty, cycles, headless };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (process.platform !== "linux" || names.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The benchmarks need Linux. Their parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of names) await scoped(PARTS[name]);
