// Codex runs a hook only in the task that gets a prompt. This has the other tasks watched too.
import { pendingWait } from "../../../core/policy/state.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { unlessMissing } from "../../../store/files.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { buildOf } from "../../../store/spawn-owner.ts";
import { readTaskRecord } from "../../../store/task-record.ts";
import { tidyTasks, unfinishedTaskIds } from "../../../store/tasks.ts";
import { errorText } from "../../../system/errors.ts";
import { liveSize } from "../../../system/lines.ts";
import type { CodexMessage } from "../inbox-messages.ts";
import { CODEX } from "../info.ts";
import { type CodexProcess, hasEnded, unknownHost } from "../process/identify.ts";
import { loadedTaskIds } from "../process/loaded.ts";
import { codexTaskDir, ensureWatcher, watcherScript } from "../task-files.ts";
import { codexStateOf } from "../task-state.ts";
import { findTranscripts } from "../transcript/find.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import type { WatchedTask } from "./watched-task.ts";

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
      // One task's broken folder must not cost the others their watchers.
      appendEvent(CODEX.dataDir(), { event: "error", job: "adopt", taskId: id, detail: errorText(error) });
      return [];
    }
  });
}

/** Whether a task has a wait that may be this watcher's Codex's to continue, or one that needs a new watcher anyway. */
function needsAdopting(id: string, ourHost: CodexProcess): boolean {
  const record = readTaskRecord(codexTaskDir(id));
  const host = record && pendingWait(record.policy) && codexStateOf(record)?.host;
  if (!host) return false;
  const watchedByUs = liveOwner(codexTaskDir(id))?.build === buildOf(watcherScript());
  if (watchedByUs) return record.hostAbsent === true && !ourHost.terminal;
  return (host.exact && !hasEnded(host)) || (!host.terminal && !ourHost.terminal);
}

/** After a prompt at `sinceMs`: has every other loaded or waiting task watched by this copy of the plugin. */
export function watchOtherTasks(from: WatchedTask, sinceMs: number): void {
  tidyTasks(CODEX);
  const { host, transcriptPath } = from.hostState;
  const build = buildOf(watcherScript());
  const loaded = loadedTaskIds().filter((id) => liveOwner(codexTaskDir(id))?.build !== build);
  const waiting = unfinishedTaskIds(CODEX).filter((id) => needsAdopting(id, host));
  const ids = [...new Set([...loaded, ...waiting])].filter((id) => id !== from.id);
  adopt(ids, sinceMs, (originator) => {
    // A task of another program's, such as an editor's, is out of reach of Desktop's pipe.
    const sameApp =
      /desktop/i.test(originator) ||
      (transcriptPath !== null && readSessionMeta(transcriptPath).originator === originator);
    return sameApp ? host : { ...host, exact: false, pipePath: null };
  });
}

/** For a command in a terminal, which knows no Codex process: has the loaded tasks watched that have no watcher. */
export function watchOpenTasks(): string[] {
  const unwatched = loadedTaskIds().filter((id) => !liveOwner(codexTaskDir(id)));
  return adopt(unwatched, Date.now(), () => unknownHost(null));
}
