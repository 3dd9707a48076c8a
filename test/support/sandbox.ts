// A throwaway home with a clean environment. Whatever was started in it is killed when it is closed.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeAtomically } from "../../src/store/files.ts";
import { isAlive } from "../../src/system/app.ts";
import { until } from "./wait.ts";
import { WINE, wineTestProcesses } from "./wine.ts";

export const REPO = fileURLToPath(new URL("../..", import.meta.url));

const WINDOWS_BASICS = ["SystemRoot", "ComSpec", "PATHEXT", "SystemDrive", "windir", "ProgramFiles"];

/** The copy of code-cache.cjs that `npm test` has made. Read once, because a test may replace its environment. */
const CODE_CACHE = process.env.TEST_CODE_CACHE;

function systemPath() {
  if (process.platform !== "win32") return `${dirname(process.execPath)}:/usr/bin:/bin`;
  const system = join(process.env.SystemRoot, "System32");
  return [dirname(process.execPath), system, WINE?.standIns ?? join(system, "WindowsPowerShell", "v1.0")].join(";");
}

/** Reads a JSONL file, leaving out a last line that is still being written. */
export const readJsonLines = (path) =>
  existsSync(path)
    ? readFileSync(path, "utf8")
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    : [];

/** Linux gives out at least 32,768 pids before it starts again, and skips only those that are in use. */
const FORKS_WITHIN_ONE_ROUND = 16_384;
const LAST_PID = "/proc/sys/kernel/ns_last_pid";

/** The last pid that Linux gave out, and how many it has given out in all. Null where the system does not tell. */
function pidCounter() {
  if (process.platform !== "linux" || !existsSync(LAST_PID)) return null;
  const forks = Number(/^processes (\d+)/m.exec(readFileSync("/proc/stat", "utf8"))?.[1]);
  return { lastPid: Number(readFileSync(LAST_PID, "utf8")), forks };
}

/**
 * The pids in /proc, less those that were surely given out before `pidCounter` returned `since`. Reading every process
 * of the machine would cost more than most tests do.
 */
function pidsSince(since) {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const now = since && pidCounter();
  const isSameRound = now && now.lastPid >= since.lastPid && now.forks - since.forks < FORKS_WITHIN_ONE_ROUND;
  return isSameRound ? pids.filter((pid) => Number(pid) > since.lastPid && Number(pid) <= now.lastPid) : pids;
}

/** The running processes that have `root` in their environment (on Windows: in their command line). */
function processesUnder(root, since) {
  if (WINE) return wineTestProcesses();
  if (process.platform === "linux") {
    return pidsSince(since).flatMap((pid) => {
      try {
        // A kernel thread has no command line, and the error from reading its environment would cost more than all else.
        const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
        const isOurs = command && readFileSync(`/proc/${pid}/environ`, "utf8").includes(root);
        return isOurs ? [{ pid: Number(pid), command }] : [];
      } catch {
        return [];
      }
    });
  }
  const query = "Get-CimInstance Win32_Process | ForEach-Object { '{0} {1}' -f $_.ProcessId, $_.CommandLine }";
  const [program, ...args] =
    process.platform === "win32"
      ? ["powershell.exe", "-NoProfile", "-Command", query]
      : ["ps", "-axEww", "-o", "pid=,command="];
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 })
    .split("\n")
    .filter((line) => line.includes(root))
    .map((line) => ({ pid: Number.parseInt(line, 10), command: line }));
}

/** Kills processes, and says whether there were any. */
function killAll(processes) {
  for (const { pid } of processes) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It ended by itself.
    }
  }
  return processes.length > 0;
}

/** Removes a folder. False if something wrote to it meanwhile or, on Windows, still has it open. */
function removed(dir) {
  try {
    rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
    return true;
  } catch (error) {
    if (["ENOTEMPTY", "EBUSY"].includes(error.code)) return false;
    throw error;
  }
}

const LOG_LINES_SHOWN = 40;

/** Adds the end of each event log to a test's failure, because a race may not show itself again. */
function addLogs(failure, home) {
  const names = readdirSync(home, { recursive: true }).filter((name) => name.endsWith("events.jsonl"));
  const endOf = (name) => readFileSync(join(home, name), "utf8").trim().split("\n").slice(-LOG_LINES_SHOWN);
  failure.logs = Object.fromEntries(names.map((name) => [name, endOf(name)]));
}

/** Makes a sandbox. By default its home has a space and Chinese in its name, as many users' do. */
export function createSandbox(homeName = "用户 a") {
  const pidsAtStart = pidCounter();
  const root = realpathSync(mkdtempSync(join(tmpdir(), "ac-")));
  const [home, tmp, bin] = [homeName, "tmp", "bin"].map((name) => join(root, name));
  const project = join(home, "project");
  for (const dir of [project, tmp, bin]) mkdirSync(dir, { recursive: true });
  const notifications = join(root, "notifications.jsonl");
  const notifier =
    process.platform === "win32"
      ? [process.execPath, "-e", "fs.appendFileSync(process.argv[1], fs.readFileSync(0))", notifications]
      : ["/bin/sh", "-c", 'exec /bin/cat >> "$0"', notifications];
  const inherited = WINDOWS_BASICS.filter((name) => process.env[name]).map((name) => [name, process.env[name]]);

  const sandbox = {
    root,
    home,
    project,
    /** A folder at the front of PATH, for stand-in programs. */
    bin,
    /** Puts a shell script there as the program `name`. */
    standIn: (name, script) => writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 }),
    env: {
      ...Object.fromEntries(inherited),
      PATH: `${bin}${process.platform === "win32" ? ";" : ":"}${systemPath()}`,
      HOME: home,
      USERPROFILE: home,
      TMPDIR: tmp,
      TEMP: tmp,
      LANG: "C.UTF-8",
      CODEX_HOME: join(home, ".codex"),
      ...(CODE_CACHE && { NODE_OPTIONS: `--require ${JSON.stringify(CODE_CACHE)}` }),
    },
    settingsPath: join(home, ".config", "auto-continue", "config.json"),
    /** Writes the settings file. Unless `settings` says otherwise, notifications go to `notifications()`. */
    configure: (settings) => writeAtomically(sandbox.settingsPath, JSON.stringify({ notify: notifier, ...settings })),
    /** The command that fills `notifications()`. */
    notifier,
    notifications: () => readJsonLines(notifications),
    processes: () => processesUnder(root, pidsAtStart).filter(({ pid }) => pid !== process.pid && isAlive(pid)),
    /** Kills the sandbox's processes and removes it. If the test `t` has failed, its error gets the event logs. */
    async close(t = undefined) {
      try {
        if (t?.error) addLogs(t.error.cause, home);
      } catch {
        // Go on without the logs, as when a running process has just removed a folder. The test's own error stands.
      }
      // A process that starts a child and ends while the list is being read hides that child, which can then write to
      // the folder as it is removed. So the list is read again afterwards.
      await until(
        "the sandbox's processes and folder to go",
        () => !killAll(sandbox.processes()) && removed(root) && !killAll(sandbox.processes()) && !existsSync(root),
      );
    },
  };
  sandbox.configure({});
  // No test may reach the machine's own sleep inhibitor. One that needs it to agree calls `standInInhibitor`.
  if (process.platform === "linux") sandbox.standIn("systemd-inhibit", "echo 'No inhibitor in a test' >&2; exit 1");
  return sandbox;
}
