// Runs the tests of `npm test`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runCompiled } from "./compiled.mjs";

/** These have commands of their own. */
const SLOW = ["e2e", "faults", "versions", "windows"];
/** The longest files and those that wait for real time start first, so that short ones fill the processors at the end. */
const FIRST = ["main-job", "headless", "harm", "contract", "cli"].map((name) => join("test", name));
const rank = (file) => [...FIRST, ""].findIndex((start) => file.startsWith(start));

const files = readdirSync("test", { withFileTypes: true })
  .filter(({ name }) => !SLOW.includes(name))
  .flatMap((entry) =>
    entry.isDirectory()
      ? readdirSync(join("test", entry.name), { recursive: true }).map((name) => join(entry.name, name))
      : [entry.name],
  )
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => join("test", name))
  .sort((a, b) => rank(a) - rank(b));

process.exitCode = await runCompiled(files, ["--test-concurrency=4", ...process.argv.slice(2)]);
