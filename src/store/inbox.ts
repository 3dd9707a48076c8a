import { rmSync } from "node:fs";
import { join } from "node:path";
import { listDir, readJson, statOf, writeJson } from "./files.ts";

/** What the user can ask of a task's watcher, whatever the agent. */
export type Command = { type: "retry" | "cancel" | "undo-cancel"; staggered?: boolean };

/** A message as it was found. The reader validates `body`, and removes the message once it has acted on it. */
export interface InboxMessage {
  body: unknown;
  remove(): void;
}

const HALF_WRITTEN_MS = 60_000;

let posted = 0;

/** Where messages for a task's watcher wait. Only the watcher writes the task's state, so others ask it here. */
export const inboxDir = (taskDir: string): string => join(taskDir, "inbox");

/** Leaves a message for a task's watcher. Names sort in the order of posting. */
export function post<Message extends { type: string }>(taskDir: string, message: Message): void {
  const name = `${Date.now()}-${process.pid}-${String(posted++).padStart(6, "0")}.json`;
  writeJson(join(inboxDir(taskDir), name), { version: 1, atMs: Date.now(), ...message });
}

/** The messages that wait for a task's watcher, oldest first. */
export function readInbox(taskDir: string): InboxMessage[] {
  const dir = inboxDir(taskDir);
  return listDir(dir)
    .filter((name) => name.endsWith(".json"))
    .sort()
    .flatMap((name) => {
      const path = join(dir, name);
      const body = readJson(path);
      // Claude Code's module cannot write atomically, so a new file that is not JSON may be half written.
      if (body === null && Date.now() - (statOf(path)?.mtimeMs ?? 0) < HALF_WRITTEN_MS) return [];
      return [{ body, remove: () => rmSync(path, { force: true }) }];
    });
}
