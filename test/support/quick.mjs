// Runs the tests of `npm test`. The files of one folder share a process: starting Node, loading the libraries and warming
// up the same source again for each file would take longer than most files do.
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { runCompiled } from "./compiled.mjs";

/** These have commands of their own. */
const SLOW = ["e2e", "faults", "versions", "windows"];
/**
 * The files and folders that get a process each. The longest and those that wait for real time start first, so that short
 * ones fill the processors at the end. Any other folder of test/ gets a process after these.
 */
const FIRST = [
  "contract/loop.test.ts",
  "harm",
  "contract",
  "headless",
  "cli",
  "hosts/claude",
  "hosts/codex",
  "main-job.test.ts",
].map((name) => join("test", name));

const files = readdirSync("test", { withFileTypes: true })
  .filter(({ name }) => !SLOW.includes(name))
  .flatMap((entry) =>
    entry.isDirectory()
      ? readdirSync(join("test", entry.name), { recursive: true }).map((name) => join(entry.name, name))
      : [entry.name],
  )
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => join("test", name))
  .sort();

const groupOf = (file) => FIRST.find((start) => file.startsWith(start)) ?? join("test", file.split(sep)[1]);
const names = new Set([...FIRST, ...files.map(groupOf)]);
const groups = [...names].map((name) => files.filter((file) => groupOf(file) === name));

const cacheDir = mkdtempSync(join(tmpdir(), "code-cache-"));
const env = { ...process.env, TEST_CODE_CACHE: join(cacheDir, "code-cache.cjs") };
try {
  copyFileSync(new URL("code-cache.cjs", import.meta.url), env.TEST_CODE_CACHE);
  process.exitCode = await runCompiled(groups, ["--test-concurrency=4", ...process.argv.slice(2)], env);
} finally {
  rmSync(cacheDir, { recursive: true, force: true });
}
