// Finds Codex on this machine: its running processes, the tasks that they have loaded, and its program files.

import { existsSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import * as v from "valibot";
import { fileStamp, listDir, statOf } from "../../store/files.ts";
import { homeDir, isSafeId } from "../../store/paths.ts";
import { isAlive, isSameProcess, processStamp } from "../../system/app.ts";
import { pathDirs } from "../../system/environment.ts";
import { listProcesses, type ProcessInfo } from "../../system/process-list.ts";
import { codexHome } from "./info.ts";

// Matches Codex's program in lower case only: Desktop's window has been "Codex.exe", and running that would launch it.
const CODEX_PROGRAM = /(^|[\\/])codex(-(x86_64|aarch64)[\w-]*)?(\.exe)?$/;
/** The processes of ours that start a Codex. An earlier release's observer has a script of its own. */
const OUR_JOB = /app\.cjs"? (observe|stop-server)|(watcher|observer)\.cjs/;
const MAX_ANCESTORS = 6;

/** The Codex that runs a task. */
export const CodexProcessSchema = v.object({
  /** It is gone once none of these is left. Empty when unknown. */
  pids: v.array(v.number()),
  /** The `processStamp` of each of `pids`. */
  stamps: v.optional(v.array(v.nullable(v.number()))),
  /** `pids` is that very Codex, not all that might be it. */
  exact: v.boolean(),
  binary: v.nullable(v.string()),
  /** It serves a terminal, where closing a task means that the user has left it. */
  terminal: v.boolean(),
  pipePath: v.nullable(v.string()),
  /** The stamp of the task's lock file while this Codex had it loaded. A later Codex makes the file anew. */
  lockStamp: v.optional(v.string()),
});

export type CodexProcess = v.InferOutput<typeof CodexProcessSchema>;

/** A host of which only the hook's environment is known so far. */
export const unknownHost = (pipePath: string | null): CodexProcess => ({
  pids: [],
  exact: false,
  binary: null,
  terminal: false,
  pipePath,
});

/** Whether a process runs Codex's program. */
export const isCodex = ({ program }: ProcessInfo): boolean => CODEX_PROGRAM.test(program);
const servesAnApp = ({ commandLine }: ProcessInfo): boolean =>
  / app-server(?!.*( daemon| proxy|unix:\/\/))/.test(commandLine);

/**
 * Finds the Codex that ran a hook, from the hook's parent. Where that parent was a shell that has since ended, as on
 * Windows, any running Codex might be the one.
 */
export function identifyHost(processes: ProcessInfo[], hookParentPid: number, pipePath: string | null): CodexProcess {
  const byPid = new Map(processes.map((info) => [info.pid, info]));
  let ancestor = byPid.get(hookParentPid);
  for (let step = 0; ancestor && !isCodex(ancestor) && step < MAX_ANCESTORS; step++)
    ancestor = byPid.get(ancestor.parentPid);

  let found = ancestor && isCodex(ancestor) ? [ancestor] : [];
  const exact = found.length > 0;
  if (!byPid.has(hookParentPid)) {
    // Leave out our own helpers. They end within seconds, which would look like Codex closing.
    const isHelper = (info: ProcessInfo): boolean => OUR_JOB.test(byPid.get(info.parentPid)?.commandLine ?? "");
    found = processes.filter((info) => isCodex(info) && !isHelper(info) && (!pipePath || servesAnApp(info)));
  }
  return {
    pids: found.map(({ pid }) => pid),
    stamps: found.map(({ pid }) => processStamp(pid) ?? null),
    exact,
    binary: found.map(({ program }) => program).find(isAbsolute) ?? null,
    terminal: !pipePath && found.length > 0 && !found.some(servesAnApp),
    pipePath,
  };
}

/** Every Codex that runs on this machine, for when no hook says which one has a task. */
export const anyCodex = (processes: ProcessInfo[], pipePath: string | null): CodexProcess =>
  identifyHost(processes, -1, pipePath);

/** Whether it is certain that the host's processes have all ended. */
export const hasEnded = ({ pids, stamps }: Pick<CodexProcess, "pids" | "stamps">): boolean =>
  pids.length > 0 && !pids.some((pid, index) => isSameProcess(pid, stamps?.[index] ?? undefined));

/** For a hook that waits: returns a check that turns true once its Codex is gone. A hook outlives a killed Codex. */
export function watchHookParent(): () => boolean {
  const parentPid = process.ppid;
  let host = unknownHost(null);
  // Look for Codex among the ancestors too, because the parent can be a shell that outlives Codex.
  listProcesses().then(
    (processes) => {
      host = identifyHost(processes, parentPid, null);
    },
    () => {},
  );
  return () => !isAlive(parentPid) || hasEnded(host);
}

// Codex keeps a lock file for each loaded task. After a crash the files stay until a Codex next loads a task.
const locksDir = (): string => join(codexHome(), "thread-writer-locks");

/** The tasks that some Codex has loaded. */
export const loadedTaskIds = (): string[] =>
  listDir(locksDir())
    .filter((name) => name.endsWith(".lock"))
    .map((name) => basename(name, ".lock"))
    .filter(isSafeId);

/** The stamp of a task's lock file, or null if it has none. */
export const lockStampOf = (id: string): string | null => fileStamp(join(locksDir(), `${id}.lock`));

const PROGRAM = process.platform === "win32" ? "codex.exe" : "codex";

/** Where Desktop keeps its Codex on macOS, the newest layout first. */
export const macBinaries = (home: string): string[] =>
  ["codex-cli/bin/codex", "codex"].flatMap((binary) =>
    ["", home].flatMap((root) =>
      ["ChatGPT", "Codex"].map((app) => `${root}/Applications/${app}.app/Contents/Resources/${binary}`),
    ),
  );

/** The places where Desktop may keep its Codex on this machine, best first. */
export function desktopBinaries(): string[] {
  if (process.platform === "darwin") return macBinaries(homeDir());
  if (process.platform !== "win32" || !process.env.LOCALAPPDATA) return [];
  // Each Desktop update adds a folder named by a hash.
  const bin = join(process.env.LOCALAPPDATA, "OpenAI", "Codex", "bin");
  const writtenMs = (path: string): number => statOf(path)?.mtimeMs ?? 0;
  return ["", ...listDir(bin).filter((name) => !name.includes("."))]
    .map((hash) => join(bin, hash, PROGRAM))
    .sort((a, b) => writtenMs(b) - writtenMs(a));
}

/** The ways to run Codex on this machine, best first. `running` is the binary of the Codex that has the task. */
export function codexCommands(running: string | null): string[][] {
  const dirs = pathDirs();
  const binaries = [
    ...(running ? [running] : []),
    // Codex puts this folder of its own package on its hooks' PATH.
    ...dirs.filter((dir) => basename(dir) === "codex-path").map((dir) => join(dir, "..", "bin", PROGRAM)),
    ...desktopBinaries(),
    ...dirs.map((dir) => join(dir, PROGRAM)),
  ];
  // Run npm's `codex.js` with Node, because on Windows npm's `codex` is a .cmd file that only a shell can run.
  const scripts = dirs.map((dir) => join(dir, "node_modules", "@openai", "codex", "bin", "codex.js"));
  return [
    ...[...new Set(binaries)].filter(existsSync).map((binary) => [binary]),
    ...scripts.filter(existsSync).map((script) => [process.execPath, script]),
  ];
}
