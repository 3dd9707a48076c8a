import { pendingWait } from "../../core/policy/state.ts";
import { DAY_MS } from "../../core/time.ts";
import { unlessMissing } from "../../store/files.ts";
import { post } from "../../store/inbox.ts";
import { liveOwner } from "../../store/owner.ts";
import { buildOf } from "../../store/spawn-owner.ts";
import { readTaskRecord } from "../../store/task-record.ts";
import { pruneTasks, storedTaskIds } from "../../store/tasks.ts";
import { liveSize } from "../../system/lines.ts";
import { type Host, hasEnded } from "../host/identify.ts";
import { loadedTaskIds } from "../host/loaded.ts";
import type { CodexLetter } from "../letters.ts";
import { memoryOf } from "../memory.ts";
import { codexTaskDir, ensureWatcher, watcherScript } from "../task-files.ts";
import { findTranscripts } from "../transcript/find.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import type { WatchedTask } from "./watched-task.ts";

const KEEP_TASKS_MS = 14 * DAY_MS;

/** Whether a task has a wait whose Codex still runs, loaded or not. */
function waitsOnLiveHost(id: string, ourHost: Host): boolean {
  const record = readTaskRecord(codexTaskDir(id));
  const host = record && pendingWait(record.policy) && memoryOf(record)?.host;
  if (!host) return false;
  return host.exact ? !hasEnded(host) : host.pipePath !== null && host.pipePath === ourHost.pipePath;
}

function cover(id: string, transcriptPath: string, from: WatchedTask, sinceMs: number): void {
  const { interactive, originator, cwd } = readSessionMeta(transcriptPath);
  if (!interactive) return;
  const { host, transcriptPath: ownPath } = from.memory;
  // A task of another program's, such as an editor's, is out of reach of Desktop's pipe.
  const sameApp =
    /desktop/i.test(originator) || (ownPath !== null && readSessionMeta(ownPath).originator === originator);
  const letter = { transcriptPath, size: liveSize(transcriptPath), sinceMs, cwd };
  post<CodexLetter>(codexTaskDir(id), {
    type: "cover",
    ...letter,
    host: sameApp ? host : { ...host, exact: false, pipePath: null },
  });
  ensureWatcher(id);
}

/** After a prompt at `sinceMs`: has every other loaded or waiting task watched by this copy of the plugin. */
export function sweep(from: WatchedTask, sinceMs: number): void {
  pruneTasks("codex", KEEP_TASKS_MS);
  const build = buildOf(watcherScript());
  const unwatched = (id: string): boolean => id !== from.id && liveOwner(codexTaskDir(id))?.build !== build;
  const waiting = storedTaskIds("codex").filter((id) => unwatched(id) && waitsOnLiveHost(id, from.memory.host));
  const ids = new Set([...loadedTaskIds().filter(unwatched), ...waiting]);
  for (const [id, path] of findTranscripts([...ids])) unlessMissing(() => cover(id, path, from, sinceMs), undefined);
}
