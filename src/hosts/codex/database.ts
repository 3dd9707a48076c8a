// Searches the raw files of Codex's queue and goal databases for a task's id, to avoid starting a helper. What a row
// says is always asked of Codex.

import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { fileStamp, listDir, statOf, unlessMissing } from "../../store/files.ts";
import { sqliteHome } from "./config.ts";

const CHUNK_BYTES = 64 * 1024;
const MESSAGE_ID_BYTES = 36;

/** The paths of a database's two files. */
export interface Database {
  journal: string;
  main: string;
}

/**
 * Finds one of Codex's databases. Null if it is missing, or is not one that we know how to read. Codex numbers a
 * database anew when it changes the layout, and may leave the old one behind.
 */
export function findDatabase(name: "queue" | "goals"): Database | null {
  const dir = sqliteHome();
  const found = listDir(dir).filter((file) => file.startsWith(`${name}_`) && /_\d+\.sqlite$/.test(file));
  const known = `${name}_1.sqlite`;
  return found.join() === known ? { journal: join(dir, `${known}-wal`), main: join(dir, known) } : null;
}

/** The `length` bytes that stand before each occurrence of `marker` in a file. */
function textsBefore(path: string, marker: string, length: number): string[] {
  const texts: string[] = [];
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const fd = openSync(path, "r");
  try {
    // The chunks overlap, so that one of them has each text whole with its marker.
    for (let start = 0; ; start += CHUNK_BYTES - length - marker.length) {
      const chunk = buffer.subarray(0, readSync(fd, buffer, 0, CHUNK_BYTES, start));
      for (let at = chunk.indexOf(marker, length); at !== -1; at = chunk.indexOf(marker, at + 1))
        texts.push(chunk.toString("latin1", at - length, at));
      if (chunk.length < CHUNK_BYTES) return texts;
    }
  } finally {
    closeSync(fd);
  }
}

// Search the journal first, so that a row that moves from it into the main file meanwhile is not missed.
const search = ({ journal, main }: Database, marker: string, length: number): string[] =>
  [journal, main].flatMap((path) => unlessMissing(() => textsBefore(path, marker, length), []));

/** A stamp that changes when any row does. It ignores an empty journal, which a helper makes just by reading. */
export const databaseStamp = ({ journal, main }: Database): string | null =>
  fileStamp(statOf(journal)?.size ? journal : main);

/**
 * The ids of all messages that are queued for a task, and of some that once were. SQLite stores a row's values end to
 * end: here the message's id, the task's id, and the message as JSON.
 */
export const queuedIds = (queue: Database, taskId: string): string[] => search(queue, `${taskId}{`, MESSAGE_ID_BYTES);

/** False only if it is certain that a task has no goal. */
export function mayHaveGoal(taskId: string): boolean {
  const goals = findDatabase("goals");
  return !goals || search(goals, taskId, 0).length > 0;
}
