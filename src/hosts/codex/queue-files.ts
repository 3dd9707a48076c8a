// What the files of Codex's queue tell without starting a helper. One SQLite database holds every task's queue.
import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { fileStamp, statOf } from "../../store/files.ts";
import { codexHome } from "./info.ts";

const databasePath = (): string => join(codexHome(), "queue_1.sqlite");
const journalPath = (): string => `${databasePath()}-wal`;

/** The file that a running Codex writes its queue's changes to, if there is one. */
export const queueJournal = (): string | null => (existsSync(journalPath()) ? journalPath() : null);

/** Changes when any task's queue does. A helper that only reads makes an empty journal, which is no change. */
export const queueStamp = (): string | null => fileStamp(statOf(journalPath())?.size ? journalPath() : databasePath());

async function contains(path: string, text: string): Promise<boolean> {
  let carried = "";
  for await (const chunk of createReadStream(path, "latin1")) {
    if ((carried + chunk).includes(text)) return true;
    carried = chunk.slice(-text.length);
  }
  return false;
}

/** False if a task certainly has nothing queued. Most tasks never have, and are spared a helper at each change. */
export async function mayHaveQueue(taskId: string): Promise<boolean> {
  const paths = [journalPath(), databasePath()].filter((path) => existsSync(path));
  return (await Promise.all(paths.map((path) => contains(path, taskId).catch(() => true)))).includes(true);
}
