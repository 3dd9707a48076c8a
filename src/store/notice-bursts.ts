// Counts notifications across all tasks and hosts. Each process appends a line and then reads those before it, so twenty
// at once agree on their order with no lock.
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { MINUTE_MS } from "../core/time.ts";
import { FILE_MODE, makeDir, statOf } from "./files.ts";
import { settingsPath } from "./paths.ts";

/** A burst lasts this long from its first notification. */
export const BURST_MS = 10 * MINUTE_MS;
const MAX_BYTES = 64 * 1024;

/** Adds a line of `<time> <kind> <task id>`, and returns the lines up to it. */
function append(line: string): string[] {
  const path = join(dirname(settingsPath()), "notified.log");
  makeDir(dirname(path));
  if ((statOf(path)?.size ?? 0) > MAX_BYTES) rmSync(path, { force: true });
  appendFileSync(path, `${line}\n`, { mode: FILE_MODE });
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.slice(0, lines.lastIndexOf(line) + 1);
}

/** Records a notification, and returns its task's place among those with the same kind of news in this burst, from 1. */
export function placeInBurst(kind: string, taskId: string, nowMs: number): number {
  try {
    let [startMs, tasks]: [number, (string | undefined)[]] = [0, []];
    for (const [time, itsKind, task] of append(`${nowMs} ${kind} ${taskId}`).map((line) => line.split(" "))) {
      if (itsKind !== kind) continue;
      if (Math.abs(Number(time) - startMs) >= BURST_MS) [startMs, tasks] = [Number(time), []];
      if (!tasks.includes(task)) tasks.push(task);
    }
    return tasks.indexOf(taskId) + 1;
  } catch {
    // With a full disk, too many notifications are better than none.
    return 1;
  }
}
