// Works out whether a task's Codex runs and has it loaded, and starts watchers for the open tasks that have none, because
// Codex runs a hook only in the task that gets a prompt. The watcher asks about its task at each step; the supervisor,
// the commands and the views ask for a task that has no watcher.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Presence, wasMidTurn } from "../../core/policy/reconcile.ts";
import { pendingWait } from "../../core/policy/state.ts";
import { appendEvent } from "../../store/event-log.ts";
import { fileStamp, listDir, unlessMissing } from "../../store/files.ts";
import { post } from "../../store/inbox.ts";
import { buildOf, liveOwner } from "../../store/owner.ts";
import { readTaskRecord, type TaskRecord, unfinishedTaskIds } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { liveSize } from "../../system/lines.ts";
import { listProcesses } from "../../system/process-list.ts";
import { withOwningServer } from "./app-server/control-socket.ts";
import { codexConfigPath, pluginConfig } from "./config.ts";
import { findNewPipe, pipeListens } from "./desktop-pipe.ts";
import { CODEX, CODEX_PLUGIN, codexHome } from "./info.ts";
import type { CodexMessage } from "./mailbox.ts";
import { type CodexMemory, codexMemoryOf } from "./memory.ts";
import { anyCodex, type CodexProcess, hasEnded, loadedTaskIds, lockStampOf, unknownHost } from "./process.ts";
import { canStartWatcher, codexTaskDir, ensureWatcher, watcherScript } from "./task-files.ts";
import { findTranscripts, readSessionMeta } from "./transcript/peek.ts";
import { lastTurnRecord } from "./transcript/records.ts";

let config: { stamp: string; enabled: boolean | null } | undefined;

/** Whether Codex's cache of installed plugins lacks ours. The `auto-continue` command has its own copy of our files. */
function isUninstalled(): boolean {
  const cache = join(codexHome(), "plugins", "cache");
  return existsSync(cache) && !listDir(cache).some((market) => existsSync(join(cache, market, CODEX_PLUGIN)));
}

/** Whether the user has disabled or removed the plugin. An upgrade deletes our files too, but keeps the entry. */
export function isPluginOff(): boolean {
  const stamp = `${codexConfigPath()}:${fileStamp(codexConfigPath())}`;
  if (config?.stamp !== stamp) config = { stamp, enabled: pluginConfig(CODEX_PLUGIN).enabled };
  return !(config.enabled ?? (canStartWatcher() && !isUninstalled()));
}

/** Whether a Codex whose process is in doubt has a pipe by which to tell that it has ended. */
export const isKnownByPipe = (codex: CodexProcess): codex is CodexProcess & { pipePath: string } =>
  !codex.exact && codex.pipePath !== null;

/** The Codex that has taken the place of one that has ended: a restarted Desktop, or any that has loaded the task since. */
export async function findSuccessor(id: string, ended: CodexProcess): Promise<CodexProcess | null> {
  const { binary } = ended;
  const pipePath = ended.pipePath && (await findNewPipe(ended.pipePath));
  if (pipePath) return { ...unknownHost(pipePath), binary };
  // A crash leaves the lock file behind, so only a new one shows that the task has been loaded again.
  const lockStamp = lockStampOf(id);
  if (lockStamp === null || lockStamp === ended.lockStamp) return null;
  const terminal = (await withOwningServer(id, binary, async () => true).catch(() => null)) === true;
  if (!terminal && ended.lockStamp === undefined) return null;
  const running = anyCodex(await listProcesses().catch(() => []), null);
  if (!terminal && running.pids.length === 0) return null;
  return { ...running, binary: running.binary ?? binary, terminal: terminal || running.terminal, lockStamp };
}

/** Whether it is certain that a task's Desktop is running. */
export async function desktopRuns({
  host,
  transcriptPath,
}: Pick<CodexMemory, "host" | "transcriptPath">): Promise<boolean> {
  if (host.pipePath && (await pipeListens(host.pipePath))) return true;
  const originator = transcriptPath ? unlessMissing(() => readSessionMeta(transcriptPath).originator, "") : "";
  const isDesktop = host.pipePath !== null || /desktop/i.test(originator);
  return isDesktop && host.exact && !host.terminal && !hasEnded(host);
}

/** Whether any Codex runs on this machine. If the process list cannot be read, one may. */
const anyCodexRuns = (): Promise<boolean> =>
  listProcesses().then(
    (processes) => anyCodex(processes, null).pids.length > 0,
    () => true,
  );

async function hasCodexEnded(codex: CodexProcess): Promise<boolean> {
  if (hasEnded(codex)) return true;
  if (isKnownByPipe(codex)) return (await pipeListens(codex.pipePath)) === false;
  return codex.pids.length === 0 && !(await anyCodexRuns());
}

/** Where a stored task is now. */
export async function presenceOf(record: TaskRecord): Promise<Presence> {
  const memory = codexMemoryOf(record);
  if (!memory?.transcriptPath) return "unknown";
  if (!existsSync(memory.transcriptPath)) return "archived";
  if (isPluginOff()) return "plugin-off";
  const hasGone = await hasCodexEnded(memory.host);
  if (hasGone && wasMidTurn(record.policy)) {
    const last = lastTurnRecord(memory.transcriptPath);
    if (!last || (last.type === "turn-start" && last.turnId === memory.tracker.turn?.id)) return "cut-off";
  }
  const host = hasGone ? await findSuccessor(record.id, memory.host) : memory.host;
  // A watcher clears `watched` when it exits normally. If it is still set, the watcher died with Codex, so treat this
  // as a crash.
  if (!host) return memory.host.terminal && !memory.watched ? "terminal-lost" : "app-closed";
  if (lockStampOf(record.id) !== null) return "loaded";
  if (host.terminal) return "terminal-lost";
  return (await desktopRuns({ ...memory, host })) ? "unloaded" : "app-closed";
}

/** Has these tasks watched, each under the Codex that `hostOf` names for its originator. Returns those that will be. */
function adopt(ids: string[], sinceMs: number, hostOf: (originator: string) => CodexProcess): string[] {
  const adoptOne = (id: string, transcriptPath: string): boolean => {
    const { interactive, originator, cwd } = readSessionMeta(transcriptPath);
    if (!interactive) return false;
    const message = { transcriptPath, size: liveSize(transcriptPath), sinceMs, cwd, host: hostOf(originator) };
    post<CodexMessage>(codexTaskDir(id), { type: "cover", ...message });
    ensureWatcher(id);
    return true;
  };
  return [...findTranscripts(ids)].flatMap(([id, path]) => {
    try {
      return unlessMissing(() => adoptOne(id, path), false) ? [id] : [];
    } catch (error) {
      // Log and go on, so that one task's broken folder does not leave the others unwatched.
      appendEvent(CODEX.dataDir(), { event: "error", job: "adopt", taskId: id, detail: errorText(error) });
      return [];
    }
  });
}

/**
 * Whether a waiting task should be adopted: its watcher is of an earlier release, or its app has ended and `ours` may
 * have replaced it.
 */
function needsAdopting(id: string, ours: CodexProcess): boolean {
  const record = readTaskRecord(codexTaskDir(id));
  const theirs = record && pendingWait(record.policy) && codexMemoryOf(record)?.host;
  if (!theirs) return false;
  const inApps = !theirs.terminal && !ours.terminal;
  const runs = theirs.exact && !hasEnded(theirs);
  const owner = liveOwner(codexTaskDir(id));
  if (!owner) return inApps && !runs;
  return owner.build === buildOf(watcherScript()) ? inApps && record.hostAbsent === true : inApps || runs;
}

/** After a prompt at `sinceMs` in the task `ownId`: has every other task of that Codex watched by this copy of the plugin. */
export function watchOtherTasks(
  ownId: string,
  { host, transcriptPath }: Pick<CodexMemory, "host" | "transcriptPath">,
  sinceMs: number,
): void {
  const build = buildOf(watcherScript());
  const loaded = loadedTaskIds().filter((id) => liveOwner(codexTaskDir(id))?.build !== build);
  const waiting = unfinishedTaskIds(CODEX).filter((id) => needsAdopting(id, host));
  const ids = [...new Set([...loaded, ...waiting])].filter((id) => id !== ownId);
  adopt(ids, sinceMs, (originator) => {
    const codex = { ...host, lockStamp: undefined };
    // Drop `pipePath` for a task of another program, such as an editor, which Desktop's pipe cannot reach.
    const sameApp =
      /desktop/i.test(originator) ||
      (transcriptPath !== null && readSessionMeta(transcriptPath).originator === originator);
    return sameApp ? codex : { ...codex, exact: false, pipePath: null };
  });
}

/** For a command in a terminal, which knows no Codex process: has the loaded tasks watched that have no watcher. */
export async function watchOpenTasks(): Promise<string[]> {
  const open: string[] = [];
  let codexRuns: Promise<boolean> | undefined;
  for (const id of loadedTaskIds().filter((each) => !liveOwner(codexTaskDir(each)))) {
    const record = readTaskRecord(codexTaskDir(id));
    // Check that a Codex really has the task, because lock files stay behind after a crash.
    codexRuns ??= record ? undefined : anyCodexRuns();
    if (record ? (await presenceOf(record)) === "loaded" : await codexRuns) open.push(id);
  }
  return adopt(open, Date.now(), () => unknownHost(null));
}
