// What the phone's listener looks after: the notices with live buttons, the alarms that are set on a server, and the
// tasks that call for an alarm. Each is a file in one folder, so the listener is needed while that folder is not empty.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { createExclusively, listDir, makeDir, readStored, removeFile, writeJson } from "./files.ts";
import { sharedDir } from "./paths.ts";

/** The folder with the listener's lock. */
export const phoneDir = (): string => join(sharedDir(), "phone");

const LIVE = "live";

/** Whether the listener has anything to look after. */
export const listenerHasWork = (): boolean => listDir(join(phoneDir(), LIVE)).some((name) => name.endsWith(".json"));

/** The files of one kind, each under a key. None holds an address, or any text of the user's. */
class Files<T extends { version: 1 }> {
  readonly #folder: string;
  readonly #suffix: string;
  readonly #schema: v.GenericSchema<unknown, T>;

  constructor(folder: string, kind: string, schema: v.GenericSchema<unknown, T>) {
    this.#folder = folder;
    this.#suffix = `.${kind}.json`;
    this.#schema = schema;
  }

  #path(key: string): string {
    return join(phoneDir(), this.#folder, key + this.#suffix);
  }

  read(key: string): T | null {
    return readStored(this.#path(key), this.#schema);
  }

  /** Every key with its value. A file that cannot be read is removed. */
  entries(): [key: string, value: T][] {
    const names = listDir(join(phoneDir(), this.#folder)).filter((name) => name.endsWith(this.#suffix));
    return names.flatMap((name) => {
      const key = name.slice(0, -this.#suffix.length);
      const value = this.read(key);
      if (!value) this.remove(key);
      return value ? [[key, value]] : [];
    });
  }

  has(key: string): boolean {
    return existsSync(this.#path(key));
  }

  write(key: string, value: T): void {
    writeJson(this.#path(key), value);
  }

  /** Writes a value unless the key has one. Of all the processes that try, one gets true. */
  create(key: string, value: T): boolean {
    makeDir(dirname(this.#path(key)));
    return createExclusively(this.#path(key), `${JSON.stringify(value)}\n`);
  }

  remove(key: string): void {
    removeFile(this.#path(key));
  }
}

const version = v.literal(1);

const ShownNoticeSchema = v.object({
  version,
  /** The `channelId` of its address. */
  channel: v.string(),
  /** ntfy's sequence id, by which the notice is cleared. */
  sid: v.string(),
  task: v.object({ agent: v.string(), id: v.string(), dir: v.string(), situation: v.string() }),
  expiresAtMs: v.number(),
  buttons: v.array(v.object({ token: v.string(), verb: v.picklist(["retry", "overnight", "cancel"]) })),
  /** The ids of the taps that have been answered. */
  answered: v.array(v.string()),
});

/** A notice on the phone, about a task in one situation. */
export type ShownNotice = v.InferOutput<typeof ShownNoticeSchema>;
/** What a button does. */
export type ButtonVerb = ShownNotice["buttons"][number]["verb"];

const AlarmSchema = v.object({
  version,
  sid: v.string(),
  /** How many tasks its text names. */
  count: v.number(),
  setAtMs: v.number(),
  /** False until the server has answered. It may hold the alarm even so. */
  confirmed: v.boolean(),
});

/** A delayed message on an address's server. */
export type Alarm = v.InferOutput<typeof AlarmSchema>;

/** The notices that are still true, and whose buttons work. */
export const liveNotices = new Files(LIVE, "notice", ShownNoticeSchema);
/** The notices whose buttons no longer work, under the same keys. Creating one is the claim to act on a tap. */
export const spentNotices = new Files("kept", "notice", ShownNoticeSchema);
/** The topic to which each address's buttons post, by `channelId`. */
export const replyTopics = new Files("kept", "topic", v.object({ version, topic: v.string() }));
/** Each address's alarm, by `channelId`. */
export const alarms = new Files(LIVE, "alarm", AlarmSchema);
/** The time up to which each address's alarm has used its share of messages, by `channelId`. */
export const alarmBudgets = new Files("kept", "budget", v.object({ version, usedUntilMs: v.number() }));
/** The folders of the tasks that run or wait, by id. Watchers add theirs, and the listener removes them. */
export const tasksAtWork = new Files(LIVE, "task", v.object({ version, dir: v.string() }));
