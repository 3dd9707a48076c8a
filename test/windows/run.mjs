// Runs the Windows tests from Linux, on real Windows Codex under Wine. `--all` adds the slower scenarios. Files that are
// named run alone, and other arguments that start with "--" go to Node's test runner.
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { runUnderWine } from "./wine.mjs";

const EVERY_RUN = ["test/windows/main-job.test.ts", "test/system/programs.test.ts"];
const WITH_ALL = [
  ...["profiles", "watcher", "guard", "headless"].map((name) => `test/windows/${name}.test.ts`),
  // Linux runs these too.
  "test/e2e/codex/push.test.ts",
  "test/e2e/codex/wrap-up.test.ts",
];
const ATTEMPTS = 3;

/** Runs a file, and says whether it passed. Wine's server crashes now and then, and only that has a file repeated. */
async function passesUnderWine(file, flags) {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const { output, status, crash } = await runUnderWine(file, flags);
    console.log(`${file} under Wine\n${output}`);
    if (!crash) return status === 0;
    console.log(`wineserver crashed (${crash}) in attempt ${attempt} of ${ATTEMPTS}.`);
    // A test that had already failed is a real failure, which another attempt could hide.
    if (/^\s*✖ /m.test(output)) return false;
  }
  return false;
}

/** The test of our PowerShell scripts needs a stand-in for kernel32, which only PowerShell for Linux can be given. */
function scriptsPass() {
  const env = { ...process.env, PWSH: resolve(".cache", "windows", "tools", "bin", "pwsh") };
  const args = ["--import", "tsx", "--test", "--test-reporter=spec", join("test", "windows", "scripts.test.ts")];
  return spawnSync(process.execPath, args, { env, stdio: "inherit" }).status === 0;
}

const args = process.argv.slice(2);
const named = args.filter((arg) => !arg.startsWith("--"));
const flags = args.filter((arg) => arg.startsWith("--") && arg !== "--all");
const files = named.length > 0 ? named : [...EVERY_RUN, ...(args.includes("--all") ? WITH_ALL : [])];

const failed = [];
for (const file of files) if (!(await passesUnderWine(file, flags))) failed.push(file);
if (named.length === 0 && !scriptsPass()) failed.push("test/windows/scripts.test.ts");
if (failed.length > 0) console.log(`Failed: ${failed.join(", ")}`);
process.exitCode = failed.length > 0 ? 1 : 0;
