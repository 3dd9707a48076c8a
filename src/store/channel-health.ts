// Keeps the last failure of each channel, until that channel next delivers.

import { dirname, join } from "node:path";
import * as v from "valibot";
import type { ChannelFailure } from "../core/push.ts";
import type { PushEntry } from "../core/settings/push.ts";
import { removeFile, writeJson } from "./files.ts";
import { settingsPath } from "./paths.ts";
import { readStored } from "./read-stored.ts";

const FailureSchema = v.object({
  version: v.literal(1),
  kind: v.picklist(["refused", "redirect", "unexpected", "too-large", "timeout", "network", "proxy", "program"]),
  detail: v.string(),
  atMs: v.number(),
});

/** A way to reach the user: the value of `notify`, or one entry of `push`. */
export type Channel = true | string[] | PushEntry;

/** A channel's name in our files. It is a checksum, far too short to give an address away, and loads no node:crypto. */
export function channelId(channel: Channel): string {
  const text = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text].reduce((sum, char) => (Math.imul(sum, 131) + char.charCodeAt(0)) >>> 0, 0).toString(16);
}

const failurePath = (channel: Channel): string =>
  join(dirname(settingsPath()), "failing", `${channelId(channel)}.json`);

/** How a channel's last attempt failed, or null if it did not. */
export const lastFailure = (channel: Channel): (ChannelFailure & { atMs: number }) | null =>
  readStored(failurePath(channel), FailureSchema);

/** Stores how an attempt went. It never throws. */
export function noteAttempt(channel: Channel, failure: ChannelFailure | null, atMs: number): void {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
    // The caller logs the failure too, or tells it to the user.
  }
}
