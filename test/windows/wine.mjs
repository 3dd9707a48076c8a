// Runs one file of tests on Windows Node under Wine, in a throwaway prefix whose profile is named 张 三.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { until } from "../support/wait.ts";

const TIMEOUT_MS = 15 * 60_000;

const cache = fs.realpathSync(join(".cache", "windows"));
const [wine, wineserver] = ["wine64", "wineserver64"].map((name) => join(cache, "wine", "usr", "lib", "wine", name));
const onDriveZ = (...parts) => `Z:${resolve(...parts).replaceAll("/", "\\")}`;

/** Lets a compiled file find its neighbours from the place of its source. */
const keepSourcePlace = {
  name: "keep-source-place",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: fs
        .readFileSync(path, "utf8")
        .replaceAll("import.meta.url", JSON.stringify(`file:///Z:${pathToFileURL(path).pathname}`)),
      loader: "ts",
    })),
};

/** Compiles a file together with its packages, since node_modules holds Linux's. */
const compile = (file, outfile) =>
  build({
    entryPoints: [file],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    sourcemap: true,
    sourcesContent: false,
    plugins: [keepSourcePlace],
  });

/** Copies the prefix that install.sh made, apart from its large Windows folder, to which no test writes. */
function copyPrefix(prefix) {
  const source = join(cache, "wine", "prefix");
  const windows = join("drive_c", "windows");
  const filter = (path) => ![windows, "wineserver"].some((name) => path === join(source, name));
  fs.cpSync(source, prefix, { recursive: true, verbatimSymlinks: true, filter });
  fs.symlinkSync(join(source, windows), join(prefix, windows));
}

/** Kills the Linux processes of a prefix, and says whether there were any. A crashed server leaves them running. */
function killProcessesOf(prefix) {
  const pids = fs.readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.filter((pid) => {
    try {
      const isOurs = fs.readFileSync(`/proc/${pid}/environ`, "utf8").includes(`WINEPREFIX=${prefix}\0`);
      return isOurs && process.kill(Number(pid), "SIGKILL");
    } catch {
      return false;
    }
  }).length;
}

/**
 * Resolves with the tests' `output` and `status`. The Wine server runs as our child and is told to stay, so `crash`, which
 * is how it ended, is set only if it died before the tests had ended.
 */
export async function runUnderWine(file, flags) {
  const home = fs.mkdtempSync(join(tmpdir(), "ac-wine-"));
  const [prefix, compiled, outputPath] = ["prefix", "tests.mjs", "output"].map((name) => join(home, name));
  // The server's socket is in a folder under /tmp that this file names.
  const socketDir = () => join("/tmp", fs.readFileSync(join(prefix, "wineserver"), "utf8"));
  const places = { codex: onDriveZ(cache, "codex"), powerShell: onDriveZ(cache, "node", "powershell") };
  // There is no TMPDIR, with which Debian's build aborts.
  const env = {
    PATH: "/usr/bin:/bin",
    HOME: home,
    USER: "张 三",
    LANG: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mshtml,winemenubuilder.exe,winedbg.exe=",
    TEST_WINE: JSON.stringify({ ...places, standIns: onDriveZ(home, "bin") }),
  };
  try {
    await compile(file, compiled);
    await compile(join("test", "windows", "powershell-stand-in.ts"), join(home, "bin", "stand-in.mjs"));
    fs.writeFileSync(join(home, "bin", "powershell.exe.cmd"), '@SET dp0=%~dp0\r\n"node"  "%dp0%\\stand-in.mjs" %*\r\n');
    copyPrefix(prefix);

    // Node under Wine cannot write to a Unix pipe, so the output goes through a file.
    const output = fs.openSync(outputPath, "a");
    const stdio = ["ignore", output, output];
    const server = spawn(wineserver, ["--foreground", "--persistent"], { env, stdio });
    const serverEnded = once(server, "exit").then(([code, signal]) => signal ?? `exit code ${code}`);
    const listens = () => fs.readdirSync(socketDir(), { recursive: true }).some((name) => name.endsWith("socket"));
    await until(
      "the Wine server",
      () => fs.existsSync(join(prefix, "wineserver")) && fs.existsSync(socketDir()) && listens(),
    );
    const node = join(cache, "node", "node.exe");
    const args = [
      onDriveZ(node),
      "--enable-source-maps",
      "--test-reporter=spec",
      "--test-force-exit",
      ...flags,
      onDriveZ(compiled),
    ];
    const tests = spawn(wine, args, { env, stdio, timeout: TIMEOUT_MS, killSignal: "SIGKILL" });
    fs.closeSync(output);
    await Promise.race([once(tests, "exit"), serverEnded]);
    // A crash ends the tests too, and either may be seen first. A server that has crashed keeps its own cause of death.
    const wasRunning = server.kill("SIGKILL");
    const end = await serverEnded;
    const stopped = wasRunning && end === "SIGKILL";
    return { output: fs.readFileSync(outputPath, "utf8"), status: tests.exitCode, crash: stopped ? null : end };
  } finally {
    await until("Wine's processes to end", () => !killProcessesOf(prefix));
    if (fs.existsSync(join(prefix, "wineserver"))) fs.rmSync(socketDir(), { recursive: true, force: true });
    fs.rmSync(home, { recursive: true, force: true });
  }
}
