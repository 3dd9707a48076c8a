// Runs this folder's tests from Linux: on Windows Node under Wine, and then the hook commands under PowerShell 7.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const WINE_TESTS = ["watcher.test.ts", "hook-commands.test.ts", "headless.test.ts", "../system/programs.test.ts"];
const POWERSHELL_TESTS = ["hook-commands.test.ts", "scripts.test.ts"];

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const cache = join(process.cwd(), ".cache", "windows");
const home = mkdtempSync(join(tmpdir(), "ac-wine-"));
const env = {
  PATH: "/usr/bin:/bin",
  HOME: home,
  LANG: "C.UTF-8",
  WINEPREFIX: join(home, "prefix"),
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml=",
};

/** Node under Wine cannot write to a Unix pipe, so its output goes through a file. */
function wine(...args) {
  const path = join(home, "output");
  const output = openSync(path, "w");
  const { status } = spawnSync("wine", args, { env, stdio: ["ignore", output, output], timeout: 600_000 });
  closeSync(output);
  return { status, output: readFileSync(path, "utf8") };
}

function underWine(test) {
  // Two folders deep like the support files, which find the repository from their own place.
  const outfile = join(cache, `${basename(test, ".ts")}.mjs`);
  const banner = { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' };
  buildSync({
    entryPoints: [join("test", "windows", test)],
    outfile,
    banner,
    bundle: true,
    platform: "node",
    format: "esm",
  });
  const { status, output } = wine(join(cache, "node", "node.exe"), "--test-reporter=spec", `Z:${outfile}`);
  console.log(`${test} under Wine\n${output}`);
  return status;
}

function underPowerShell() {
  console.log("Under PowerShell 7 for Linux");
  const args = [
    "--import",
    "tsx",
    "--test",
    "--test-reporter=spec",
    ...POWERSHELL_TESTS.map((test) => join("test", "windows", test)),
  ];
  const PWSH = join(cache, "tools", "bin", "pwsh");
  return spawnSync(process.execPath, args, { env: { ...process.env, PWSH }, stdio: "inherit" }).status;
}

try {
  const setUp = wine("winecfg", "-v", "win10");
  if (setUp.status !== 0) throw new Error(`Wine does not start:\n${setUp.output}`);

  const statuses = [...WINE_TESTS.map(underWine), underPowerShell()];
  process.exitCode = statuses.every((status) => status === 0) ? 0 : 1;
} finally {
  for (const flag of ["--kill", "--wait"]) spawnSync("wineserver", [flag], { env });
  rmSync(home, { recursive: true, force: true });
}
