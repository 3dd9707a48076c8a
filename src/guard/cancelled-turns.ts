// The continuations that the user cancelled while the guard held them. Every tool call looks here, so this loads little.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../core/time.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { claim, fileNameOf } from "../store/claims.ts";
import { listDir, removeFile, removeTree, statOf, writeJson } from "../store/files.ts";

/** A mark is deleted only by its age, and no turn lasts this long. */
const KEEP_MS = 30 * DAY_MS;
/** A model that goes on calling tools after this many denials would never stop. */
const MAX_DENIALS = 8;

const cancelledDir = (guard: GuardedAgent): string => join(guard.dataDir(), "cancelled");
const markPath = (guard: GuardedAgent, turnId: string): string =>
  join(cancelledDir(guard), "claims", `${fileNameOf(turnId)}.json`);
const denialsDir = (guard: GuardedAgent): string => join(cancelledDir(guard), "denials");

export const isCancelled = (guard: GuardedAgent, turnId: string): boolean => existsSync(markPath(guard, turnId));

/** Marks a turn as cancelled, and deletes what is left of turns that are long over. */
export function markCancelled(guard: GuardedAgent, turnId: string, nowMs: number): void {
  for (const dir of [join(cancelledDir(guard), "claims"), denialsDir(guard)]) {
    for (const path of listDir(dir).map((name) => join(dir, name)))
      if (nowMs - (statOf(path)?.mtimeMs ?? nowMs) > KEEP_MS) removeTree(path);
  }
  writeJson(markPath(guard, turnId), { version: 1 });
}

/** Takes the mark away, because the user has typed into the turn and made it theirs. */
export const unmarkCancelled = (guard: GuardedAgent, turnId: string): void => removeFile(markPath(guard, turnId));

/** Counts one more denied tool call in a cancelled turn. False once the turn has had all that it gets. */
export const countDenial = (guard: GuardedAgent, turnId: string): boolean =>
  Array.from({ length: MAX_DENIALS }).some((_, index) =>
    claim(join(denialsDir(guard), fileNameOf(turnId)), `${index}`),
  );
