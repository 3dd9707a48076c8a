import { pendingWait } from "../../../core/policy/state.ts";
import { unlessMissing } from "../../../store/files.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { buildOf } from "../../../store/spawn-owner.ts";
import { readTaskRecord } from "../../../store/task-record.ts";
import { storedTaskIds, tidyTasks } from "../../../store/tasks.ts";
import { liveSize } from "../../../system/lines.ts";
import type { CodexMessage } from "../inbox-messages.ts";
import { CODEX } from "../info.ts";
import { type CodexProcess, hasEnded } from "../process/identify.ts";
import { loadedTaskIds } from "../process/loaded.ts";
import { codexTaskDir, ensureWatcher, watcherScript } from "../task-files.ts";
import { codexStateOf } from "../task-state.ts";
import { findTranscripts } from "../transcript/find.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import type { WatchedTask } from "./watched-task.ts";

/** Whether a task has a wait whose Codex still runs, loaded or not. */
function waitsOnLiveHost(id: string, ourHost: CodexProcess): boolean {
  const record = readTaskRecord(codexTaskDir(id));
  const host = record && pendingWait(record.policy) && codexStateOf(record)?.host;
  if (!host) return false;
  return host.exact ? !hasEnded(host) : host.pipePath !== null && host.pipePath === ourHost.pipePath;
}

function cover(id: string, transcriptPath: string, from: WatchedTask, sinceMs: number): void {
  const { interactive, originator, cwd } = readSessionMeta(transcriptPath);
  if (!interactive) return;
  const { host, transcriptPath: ownPath } = from.hostState;
  // A task of another program's, such as an editor's, is out of reach of Desktop's pipe.
  const sameApp =
    /desktop/i.test(originator) || (ownPath !== null && readSessionMeta(ownPath).originator === originator);
  const message = { transcriptPath, size: liveSize(transcriptPath), sinceMs, cwd };
  post<CodexMessage>(codexTaskDir(id), {
    type: "cover",
    ...message,
    host: sameApp ? host : { ...host, exact: false, pipePath: null },
  });
  ensureWatcher(id);
}

/** After a prompt at `sinceMs`: has every other loaded or waiting task watched by this copy of the plugin. */
export function sweep(from: WatchedTask, sinceMs: number): void {
  tidyTasks(CODEX);
  const build = buildOf(watcherScript());
  const unwatched = (id: string): boolean => id !== from.id && liveOwner(codexTaskDir(id))?.build !== build;
  const waiting = storedTaskIds(CODEX).filter((id) => unwatched(id) && waitsOnLiveHost(id, from.hostState.host));
  const ids = new Set([...loadedTaskIds().filter(unwatched), ...waiting]);
  for (const [id, path] of findTranscripts([...ids])) unlessMissing(() => cover(id, path, from, sinceMs), undefined);
}
