// The user's pause, and the record of past pauses. That record is shared, so a task needs no watcher during a pause.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { Pause } from "../core/policy/pauses.ts";
import { removeFile, writeJson } from "./files.ts";
import { pausePath } from "./paths.ts";
import { readStored } from "./read-stored.ts";

const KEPT_PAUSES = 100;

const PausedSchema = v.object({ pausedAt: v.pipe(v.string(), v.transform(Date.parse), v.number()) });
const HistorySchema = v.object({
  version: v.literal(1),
  ended: v.array(v.object({ fromMs: v.number(), toMs: v.number() })),
});

const historyPath = (): string => join(dirname(pausePath()), "pauses.json");
const endedPauses = (): Pause[] => readStored(historyPath(), HistorySchema)?.ended ?? [];
const pausedAtMs = (): number | undefined => readStored(pausePath(), PausedSchema)?.pausedAt;

/** Whether the user has paused everything. */
export const isPaused = (): boolean => existsSync(pausePath());

/** The latest pauses, with the one that goes on now. */
export function readPauses(): Pause[] {
  // `setPaused` adds to the history before it removes the file, so in this order a pause that is just ending is seen.
  const fromMs = pausedAtMs();
  return [...endedPauses(), ...(fromMs === undefined ? [] : [{ fromMs, toMs: Number.POSITIVE_INFINITY }])];
}

/** Pauses or resumes everything, for every agent. A second pause keeps the start of the first. */
export function setPaused(paused: boolean, nowMs: number = Date.now()): void {
  const fromMs = pausedAtMs();
  if (paused) {
    writeJson(pausePath(), { version: 1, pausedAt: new Date(fromMs ?? nowMs).toISOString() });
    return;
  }
  if (fromMs !== undefined)
    writeJson(historyPath(), { version: 1, ended: [...endedPauses(), { fromMs, toMs: nowMs }].slice(-KEPT_PAUSES) });
  removeFile(pausePath());
}
