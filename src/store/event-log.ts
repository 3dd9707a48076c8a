// Writes the event log of a task, or of another folder of ours. read-events.ts reads it, so that hooks load no parser.

import { appendFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import type { LogEntry } from "../core/policy/events.ts";
import { FILE_MODE, makeDir } from "./files.ts";

/** Past this size the current log is renamed over the previous one, so a folder holds at most about twice as much. */
export const MAX_LOG_BYTES = 256 * 1024;

/** A folder's event log: the previous part, then the current one. */
export const logPaths = (dir: string): [previous: string, current: string] => [
  join(dir, "events.1.jsonl"),
  join(dir, "events.jsonl"),
];

/** Adds a line to a folder's event log. It never throws: a log that cannot be written must stop nothing. */
export function appendEvent(dir: string, entry: LogEntry, atMs: number = Date.now()): void {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    appendFileSync(current, `${line}\n`, { mode: FILE_MODE });
    if (statSync(current).size > MAX_LOG_BYTES) renameSync(current, previous);
  } catch {
    // Drop the error. If it was the rename that failed, the next line tries it again.
  }
}
