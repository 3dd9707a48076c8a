// What the files of Codex's queue tell without starting a helper. One SQLite database holds every task's queue.
import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { fileStamp, statOf, unlessMissing } from "../../store/files.ts";
import { codexHome } from "./info.ts";

const CHUNK_BYTES = 64 * 1024;
const MESSAGE_ID_BYTES = 36;

const databasePath = (): string => join(codexHome(), "queue_1.sqlite");
const journalPath = (): string => `${databasePath()}-wal`;

/** Changes when any task's queue does. A helper that only reads makes an empty journal, which is no change. */
export const queueStamp = (): string | null => fileStamp(statOf(journalPath())?.size ? journalPath() : databasePath());

/** The id that stands before each occurrence of `marker` in a file. */
function idsBefore(path: string, marker: string): string[] {
  const ids: string[] = [];
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const fd = openSync(path, "r");
  try {
    // The chunks overlap, so that one of them has each id whole with its marker.
    for (let start = 0; ; start += CHUNK_BYTES - MESSAGE_ID_BYTES - marker.length) {
      const chunk = buffer.subarray(0, readSync(fd, buffer, 0, CHUNK_BYTES, start));
      for (let at = chunk.indexOf(marker, MESSAGE_ID_BYTES); at !== -1; at = chunk.indexOf(marker, at + 1))
        ids.push(chunk.toString("latin1", at - MESSAGE_ID_BYTES, at));
      if (chunk.length < CHUNK_BYTES) return ids;
    }
  } finally {
    closeSync(fd);
  }
}

/**
 * The ids of all messages that are queued for a task, and of some that once were. SQLite stores a row's values end to
 * end: here the message's id, the task's id, and the message as JSON.
 */
export const queuedIds = (taskId: string): string[] =>
  // In this order, a row that moves from the journal into the database meanwhile is not missed.
  [journalPath(), databasePath()].flatMap((path) => unlessMissing(() => idsBefore(path, `${taskId}{`), []));
