// Starts watchers for the other open tasks, because Codex runs a hook only in the task that gets a prompt.

import { pendingWait } from "../../core/policy/state.ts";
import { appendEvent } from "../../store/event-log.ts";
import { unlessMissing } from "../../store/files.ts";
import { post } from "../../store/inbox.ts";
import { buildOf, liveOwner } from "../../store/owner.ts";
import { readTaskRecord, unfinishedTaskIds } from "../../store/tasks.ts";
import { errorText } from "../../system/errors.ts";
import { liveSize } from "../../system/lines.ts";
import { CODEX } from "./info.ts";
import type { CodexMessage } from "./mailbox.ts";
import { type CodexMemory, codexMemoryOf } from "./memory.ts";
import { anyCodexRuns, presenceOf } from "./presence.ts";
import { type CodexProcess, hasEnded, loadedTaskIds, unknownHost } from "./process.ts";
import { codexTaskDir, ensureWatcher, watcherScript } from "./task-files.ts";
import { findTranscripts, readSessionMeta } from "./transcript/peek.ts";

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
