// What all tasks and hosts share about notifications: each channel's last failure, the outbox of pushes that are still
// to be delivered, and the log that limits a burst of notifications.

import { appendFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { ChannelFailure } from "../core/push.ts";
import type { PushEntry } from "../core/settings/push.ts";
import { MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { FILE_MODE, listDir, makeDir, readStored, removeFile, statOf, writeJson } from "./files.ts";
import { sharedDir } from "./paths.ts";

const FailureSchema = v.object({
  version: v.literal(1),
  kind: v.picklist(["refused", "redirect", "unexpected", "too-large", "timeout", "network", "proxy", "program"]),
  detail: v.string(),
  atMs: v.number(),
});

/** A way to reach the user: the value of `notify`, or one entry of `push`. */
export type Channel = true | string[] | PushEntry;

/**
 * A channel's name in our files: a checksum that is far too short to reveal an address. It is computed by hand, to
 * avoid loading `node:crypto`.
 */
export function channelId(channel: Channel): string {
  const text = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text].reduce((sum, char) => (Math.imul(sum, 131) + char.charCodeAt(0)) >>> 0, 0).toString(16);
}

const failurePath = (channel: Channel): string => join(sharedDir(), "failing", `${channelId(channel)}.json`);

/** How a channel's last attempt failed, or null if it did not. */
export const lastFailure = (channel: Channel): (ChannelFailure & { atMs: number }) | null =>
  readStored(failurePath(channel), FailureSchema);

/** Stores a channel's failure, or clears the stored one if `failure` is null. It never throws. */
export function recordChannelResult(channel: Channel, failure: ChannelFailure | null, atMs: number): void {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
    // Drop the error: the caller also logs the failure, or shows it to the user.
  }
}

/** A file in the outbox. There is one for each notice and address, and none holds the address or a task's title. */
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
  /** The burst that it counts towards, and the text to send if it is the last of that burst. */
  burst: v.optional(v.object({ kind: v.string(), taskId: v.string(), lastMessage: v.string() })),
  /**
   * The folder of the task that it is about. With `situation`, the push is dropped once the task's situation differs.
   */
  task: v.optional(v.object({ dir: v.string(), situation: v.optional(v.string()) })),
});

/** A notice on its way to one address. */
export type Push = v.InferOutput<typeof PushSchema>;

/** The folder with the sender's lock and log. */
export const pushDir = (): string => join(sharedDir(), "push");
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

/** A stored push, or null if its file is gone or broken. */
export const readPush = (name: string): Push | null => readStored(join(outboxDir(), name), PushSchema);

export const removePush = (name: string): void => removeFile(join(outboxDir(), name));

/** A burst lasts this long from its first notification. */
export const BURST_MS = 10 * MINUTE_MS;
/** How many tasks of one burst get a notification. The last of these notifications says that there are more. */
const TASKS_TOLD = 3;
/** An attempt that has not reported after this long died with its process, and counts as not delivered. */
const ATTEMPT_MS = 30 * SECOND_MS;
const MAX_BYTES = 64 * 1024;

/**
 * What to do with a notification. `grouped` means that the burst is full, so it is not sent. `undecided` means ask
 * again: all places are taken, but some only by attempts that may yet fail.
 */
type BurstDecision = "send" | "send-last" | "grouped" | "undecided";

/** A notification's request for a place in its burst. */
interface BurstPlace {
  decide(nowMs: number): BurstDecision;
  /** Reports the outcome. A notification that was not delivered gives its place up. */
  settle(delivered: boolean): void;
}

const logPath = (): string => join(sharedDir(), "notified.log");
let asked = 0;

function append(line: string): void {
  try {
    makeDir(dirname(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES) removeFile(logPath());
    appendFileSync(logPath(), `${line}\n`, { mode: FILE_MODE });
  } catch {
    // Drop the error. A request that is not in the file is sent, as too many notifications are better than none.
  }
}

function readLines(): string[] {
  try {
    return readFileSync(logPath(), "utf8").split("\n");
  } catch {
    return [];
  }
}

/** Replays the log up to `request`, to find its task's place in the current burst. */
function decideRequest(request: string, nowMs: number): BurstDecision {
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

/**
 * Asks for a task's place among the notifications of the same `kind` in this burst. Each process appends a request to
 * one log and reads the lines before it, so twenty at once agree on their order with no lock. `settle` appends a second
 * line that says whether the notification was delivered.
 */
export function requestBurstPlace(kind: string, taskId: string, nowMs: number): BurstPlace {
  const request = `${nowMs} ${kind} ${taskId} ${process.pid}-${++asked}`;
  append(request);
  return {
    decide: (atMs) => decideRequest(request, atMs),
    settle: (delivered) => append(`${delivered ? "delivered" : "not"} ${request}`),
  };
}
