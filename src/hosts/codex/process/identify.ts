import { isAbsolute } from "node:path";
import * as v from "valibot";
import { isAlive } from "../../../system/app.ts";
import type { ProcessInfo } from "../../../system/process-list.ts";

// Lower case only: Desktop's window has been "Codex.exe", and running that would launch it.
const CODEX_PROGRAM = /(^|[\\/])codex(-(x86_64|aarch64)[\w-]*)?(\.exe)?$/;
/** The processes of ours that start a Codex. An earlier release's observer has a script of its own. */
const OUR_JOB = /app\.cjs"? (observe|stop-server)|(watcher|observer)\.cjs/;
const MAX_ANCESTORS = 6;

/** The Codex that runs a task. */
export const CodexProcessSchema = v.object({
  /** It is gone once none of these is left. Empty when unknown. */
  pids: v.array(v.number()),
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

const isCodex = ({ program }: ProcessInfo): boolean => CODEX_PROGRAM.test(program);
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
    // Our own helpers are children of Node. They end within seconds, which would look like Codex closing.
    const isHelper = (info: ProcessInfo): boolean => OUR_JOB.test(byPid.get(info.parentPid)?.commandLine ?? "");
    found = processes.filter((info) => isCodex(info) && !isHelper(info) && (!pipePath || servesAnApp(info)));
  }
  return {
    pids: found.map(({ pid }) => pid),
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
export const hasEnded = ({ pids }: Pick<CodexProcess, "pids">): boolean => pids.length > 0 && !pids.some(isAlive);
