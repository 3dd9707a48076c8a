// Finds a task's transcript among Codex's session files.

import { join } from "node:path";
import { listDir } from "../../../store/files.ts";
import { codexHome } from "../info.ts";

// rollout-<time>-<task id>.jsonl, or after an edit rollout-<time>-<task id>_<other id>.jsonl
const ROLLOUT = /^rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-([^_]+)(?:_.+)?\.jsonl$/;

const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";

function* newestFirst(dir: string, depth: number): Generator<[dir: string, name: string]> {
  for (const name of listDir(dir).sort().reverse()) {
    if (depth === 0) yield [dir, name];
    else yield* newestFirst(join(dir, name), depth - 1);
  }
}

/** The current transcript of each of these tasks that has one. */
export function findTranscripts(ids: string[]): Map<string, string> {
  const found = new Map<string, string>();
  if (ids.length === 0) return found;
  for (const [dir, name] of newestFirst(join(codexHome(), "sessions"), 3)) {
    const id = ROLLOUT.exec(name)?.[1];
    if (id && ids.includes(id) && !found.has(id)) found.set(id, join(dir, name));
    if (found.size === ids.length) break;
  }
  return found;
}

/** Whether a file's name shows it to be the transcript of another task than `id`. */
export const isOthersTranscript = (path: string, id: string): boolean =>
  (ROLLOUT.exec(fileName(path))?.[1] ?? id) !== id;

/** Whether two paths are one transcript. Windows spells a path in more ways than one, but the file's name is unique. */
export function isSameTranscript(a: string, b: string): boolean {
  return fileName(a) === fileName(b);
}
