// Who has been told that a usage window is nearly spent. Tool calls look here, so this loads little.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { NearWindow } from "../core/guard.ts";
import { MINUTE_MS } from "../core/time.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { createExclusively, listDir, makeDir, removeFile } from "../store/files.ts";

/** Stands for the user, where a task's id would. No id begins with a hyphen. */
export const USER = "-user";

const marksDir = (guard: GuardedAgent): string => join(guard.dataDir(), "wrap-ups");
const minuteOf = (atMs: number): number => Math.round(atMs / MINUTE_MS);
const markPath = (guard: GuardedAgent, { window, resetsAtMs }: NearWindow, who: string, minutesOff = 0): string =>
  join(marksDir(guard), `${minuteOf(resetsAtMs) + minutesOff}.${window}.${who}`);

/** Two reports of one reset differ by a second or so, which can put them in neighbouring minutes. */
export const isWindowMarked = (guard: GuardedAgent, near: NearWindow, who: string): boolean =>
  [0, -1, 1].some((minutesOff) => existsSync(markPath(guard, near, who, minutesOff)));

/** Marks a task, or the user, as told. Of all the processes that try, one gets true. Past windows' marks are deleted. */
export function markWindow(guard: GuardedAgent, near: NearWindow, who: string, nowMs: number): boolean {
  if (isWindowMarked(guard, near, who)) return false;
  const dir = marksDir(guard);
  makeDir(dir);
  for (const name of listDir(dir)) if (Number.parseInt(name, 10) < minuteOf(nowMs) - 1) removeFile(join(dir, name));
  return createExclusively(markPath(guard, near, who), "");
}
