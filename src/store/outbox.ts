// The pushes that are still to be delivered, one file for each notice and address. No file holds an address or a title.

import { dirname, join } from "node:path";
import * as v from "valibot";
import { listDir, removeFile, writeJson } from "./files.ts";
import { settingsPath } from "./paths.ts";
import { readStored } from "./read-stored.ts";

export const PushSchema = v.object({
  version: v.literal(1),
  /** The `channelId` of its address. */
  channel: v.string(),
  notification: v.objectWithRest(
    { event: v.string(), title: v.string(), message: v.string() },
    v.nullable(v.union([v.string(), v.number()])),
  ),
  atMs: v.number(),
  attempts: v.number(),
  dueAtMs: v.number(),
  /** What it is counted under, and its text if it is the last of a burst. */
  burst: v.optional(v.object({ kind: v.string(), taskId: v.string(), lastMessage: v.string() })),
  /** The folder of the task that it is about. `situation` is set if it holds only while the task stands so. */
  task: v.optional(v.object({ dir: v.string(), situation: v.optional(v.string()) })),
});

/** A notice on its way to one address. */
export type Push = v.InferOutput<typeof PushSchema>;

/** The folder with the sender's lock and log. */
export const pushDir = (): string => join(dirname(settingsPath()), "push");
const outboxDir = (): string => join(pushDir(), "outbox");

let posted = 0;

/** Stores a push, as a new one or in place of the one with this name. */
export function storePush(push: Push, name = `${push.atMs}-${process.pid}-${++posted}.json`): void {
  writeJson(join(outboxDir(), name), push);
}

/** The names of the stored pushes, oldest first. */
export const outboxNames = (): string[] =>
  listDir(outboxDir())
    .filter((name) => name.endsWith(".json"))
    .sort();

export const readPush = (name: string): Push | null => readStored(join(outboxDir(), name), PushSchema);

export const removePush = (name: string): void => removeFile(join(outboxDir(), name));
