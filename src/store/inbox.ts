// A task's inbox: the files through which hooks and commands reach its watcher.

import { basename, join } from "node:path";
import { fieldsOf } from "../core/fields.ts";
import { listDir, readJson, removeFile, statOf, writeJson } from "./files.ts";

/** A message as it was found. The reader validates `body`, and removes the message once it has acted on it. */
export interface InboxMessage {
  body: unknown;
  /** The file's name, which no other message has. */
  name: string;
  path: string;
  remove(): void;
}

/** For this long, a file that is not valid JSON is taken to be still being written. */
const HALF_WRITTEN_MS = 60_000;

let posted = 0;

const messageAt = (path: string, body: unknown): InboxMessage => ({
  body,
  name: basename(path),
  path,
  remove: () => removeFile(path),
});

/** The folder of a task's inbox. Only the holder of the task's lock writes its state, so others post messages here. */
export const inboxDir = (taskDir: string): string => join(taskDir, "inbox");

/**
 * Leaves a message for a task's watcher. Names sort in the order of posting: each begins with the time, or with a number
 * past those of the waiting messages if the clock has been set back.
 */
export function post<Message extends { type: string }>(taskDir: string, message: Message): InboxMessage {
  const dir = inboxDir(taskDir);
  const number = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = join(dir, `${number}-${process.pid}-${String(posted++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message };
  writeJson(path, body);
  return messageAt(path, body);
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
      // Skip a new file that is not JSON yet. Claude Code's module cannot write atomically, so it may be half written.
      if (body === null && Date.now() - (statOf(path)?.mtimeMs ?? 0) < HALF_WRITTEN_MS) return [];
      return [messageAt(path, body)];
    });
}

/**
 * Tells a task's new watcher that nothing was sent under the claim on this failed turn. A watcher that takes over in
 * the middle of a delivery has no other way to know whether the last one went on to send.
 */
export function postNothingSent(dir: string, turnId: string): void {
  post(dir, { type: "nothing-sent", turnId });
}

/** Whether an inbox message is the one that `postNothingSent` posts for this failed turn. */
export const isNothingSent = (body: unknown, turnId: string): boolean =>
  fieldsOf(body).type === "nothing-sent" && fieldsOf(body).turnId === turnId;
