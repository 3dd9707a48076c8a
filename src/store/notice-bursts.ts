// Counts delivered notifications across all tasks and hosts. Each process appends a line to ask for a place, and then reads
// those before it, so twenty at once agree on their order with no lock. A second line says whether it delivered.

import { appendFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { FILE_MODE, makeDir, removeFile, statOf } from "./files.ts";
import { settingsPath } from "./paths.ts";

/** A burst lasts this long from its first notification. */
export const BURST_MS = 10 * MINUTE_MS;
/** So many tasks of one burst get a notification. The last one's says that there are more. */
const TASKS_TOLD = 3;
/** No attempt takes longer. One that has not reported by then died with its process, and counts as not delivered. */
const ATTEMPT_MS = 30 * SECOND_MS;
const MAX_BYTES = 64 * 1024;

/** `undecided` lasts while the places are all taken, but some only by attempts that may yet fail. */
type Turn = "send" | "send-last" | "grouped" | "undecided";

/** A notification's request for a place in its burst. */
export interface Place {
  turn(nowMs: number): Turn;
  /** Reports the outcome. A notification that was not delivered gives its place up. */
  settle(delivered: boolean): void;
}

const logPath = (): string => join(dirname(settingsPath()), "notified.log");
let asked = 0;

function append(line: string): void {
  try {
    makeDir(dirname(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES) removeFile(logPath());
    appendFileSync(logPath(), `${line}\n`, { mode: FILE_MODE });
  } catch {
    // A request that is not in the file is let through: too many notifications are better than none.
  }
}

function readLines(): string[] {
  try {
    return readFileSync(logPath(), "utf8").split("\n");
  } catch {
    return [];
  }
}

function turnOf(request: string, nowMs: number): Turn {
  const lines = readLines();
  const written = new Set(lines);
  const [, kind, taskId] = request.split(" ");
  // Each task of the burst so far, and whether a notification about it is known to have been delivered.
  let [startMs, tasks] = [0, new Map<string | undefined, boolean>()];
  for (const line of lines.slice(0, lines.lastIndexOf(request) + 1)) {
    const [time, itsKind, task] = line.split(" ");
    if (itsKind !== kind || written.has(`not ${line}`)) continue;
    const delivered = written.has(`delivered ${line}`);
    if (!delivered && line !== request && Math.abs(nowMs - Number(time)) > ATTEMPT_MS) continue;
    if (Math.abs(Number(time) - startMs) >= BURST_MS) [startMs, tasks] = [Number(time), new Map()];
    tasks.set(task, delivered || !!tasks.get(task));
  }
  const place = [...tasks.keys()].indexOf(taskId) + 1;
  if (place <= TASKS_TOLD) return place === TASKS_TOLD ? "send-last" : "send";
  return [...tasks.values()].slice(0, TASKS_TOLD).every(Boolean) ? "grouped" : "undecided";
}

/** Asks for a task's place among those with the same kind of news in this burst. */
export function askForPlace(kind: string, taskId: string, nowMs: number): Place {
  const request = `${nowMs} ${kind} ${taskId} ${process.pid}-${++asked}`;
  append(request);
  return {
    turn: (atMs) => turnOf(request, atMs),
    settle: (delivered) => append(`${delivered ? "delivered" : "not"} ${request}`),
  };
}
