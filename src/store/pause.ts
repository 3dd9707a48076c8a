// Whether everything is paused: by the user, or by a mistake in the settings. Past pauses are recorded in one file for
// all tasks, so a task needs no watcher running to learn of one.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Pause } from "../core/policy/context.ts";
import type { ParsedSettings } from "../core/settings/file.ts";
import { readStored, removeFile, statOf, writeJson } from "./files.ts";
import { pausePath, settingsPath, sharedDir } from "./paths.ts";
import { loadSettings, pausingProblem } from "./settings.ts";

const KEPT_PAUSES = 100;

const PausedSchema = v.object({ pausedAt: v.pipe(v.string(), v.transform(Date.parse), v.number()) });
const HistorySchema = v.object({
  version: v.literal(1),
  ended: v.array(v.object({ fromMs: v.number(), toMs: v.number() })),
  /** When a mistake in the settings began to pause everything, until it is fixed. */
  settingsPausedAtMs: v.optional(v.number()),
});
type History = v.InferOutput<typeof HistorySchema>;

const historyPath = (): string => join(sharedDir(), "pauses.json");
/** `readStored` for a file that is mostly absent and is read at every step. `statOf` spares the cost of an exception. */
const readIfPresent = <T>(path: string, schema: v.GenericSchema<unknown, T>): T | null =>
  statOf(path) ? readStored(path, schema) : null;
const pausedAtMs = (): number | undefined => readIfPresent(pausePath(), PausedSchema)?.pausedAt;
const readHistory = (): History => readIfPresent(historyPath(), HistorySchema) ?? { version: 1, ended: [] };
const withEnded = (history: History, pause: Pause): History => ({
  ...history,
  ended: [...history.ended, pause].slice(-KEPT_PAUSES),
});

/**
 * When the settings file last changed. This counts `ctime` too, because a copy that is put back keeps its old `mtime`.
 */
function settingsChangedAtMs(): number {
  try {
    const { mtimeMs, ctimeMs } = statSync(settingsPath());
    return Math.round(Math.max(mtimeMs, ctimeMs));
  } catch {
    return Date.now();
  }
}

let recorded: ParsedSettings | undefined;

/**
 * Records the start or end of a pause that a mistake in the settings causes. It uses the time at which the file
 * changed, because no process of ours may have been running then.
 */
function recordSettingsPause(): void {
  const parsed = loadSettings();
  if (parsed === recorded) return;
  recorded = parsed;
  try {
    const { settingsPausedAtMs: fromMs, ...history } = readHistory();
    const pauses = parsed.problems.some((problem) => problem.pauses);
    if (pauses && fromMs === undefined)
      writeJson(historyPath(), { ...history, settingsPausedAtMs: settingsChangedAtMs() });
    if (!pauses && fromMs !== undefined)
      writeJson(historyPath(), withEnded(history, { fromMs, toMs: settingsChangedAtMs() }));
  } catch {
    // Drop the error, so that the pause holds even in a folder that cannot be written.
  }
}

/** When a mistake in the settings began to pause everything. Undefined if none does. */
export function settingsPausedAtMs(): number | undefined {
  recordSettingsPause();
  return pausingProblem() && (readHistory().settingsPausedAtMs ?? settingsChangedAtMs());
}

/** Whether the user has paused everything with the command. */
export const isPausedByUser = (): boolean => existsSync(pausePath());

/** Whether everything is paused. */
export const isPaused = (): boolean => settingsPausedAtMs() !== undefined || isPausedByUser();

/** The latest pauses, with those that go on now. */
export function readPauses(): Pause[] {
  // Read the open pauses before the history. A pause is added to the history before it ends, so in this order one that
  // is just ending is not missed.
  const open = [pausedAtMs(), settingsPausedAtMs()].flatMap((fromMs) =>
    fromMs === undefined ? [] : { fromMs, toMs: Number.POSITIVE_INFINITY },
  );
  return [...readHistory().ended, ...open];
}

/** Pauses or resumes everything, for every agent. A second pause keeps the start of the first. */
export function setPaused(paused: boolean, nowMs: number = Date.now()): void {
  const fromMs = pausedAtMs();
  if (paused) {
    writeJson(pausePath(), { version: 1, pausedAt: new Date(fromMs ?? nowMs).toISOString() });
    return;
  }
  if (fromMs !== undefined) writeJson(historyPath(), withEnded(readHistory(), { fromMs, toMs: nowMs }));
  removeFile(pausePath());
}
