// The detached process that polls the quota for one Codex home. It only observes; the hook enforces.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { HOUR_MS, SECOND_MS } from "../core/time.ts";
import { appendEvent } from "../store/event-log.ts";
import { readInbox } from "../store/inbox.ts";
import { acquireLock, type Lock } from "../store/lock.ts";
import { loadSettings } from "../store/settings.ts";
import { buildOf, clearStarting } from "../store/spawn-owner.ts";
import { errorText } from "../system/errors.ts";
import { CodexPresence } from "./codex-presence.ts";
import { guardDir } from "./paths.ts";
import { poll } from "./poll.ts";
import { cacheSettings, quickSettings, settingsStamp } from "./quick-settings.ts";
import { watchRemoval } from "./removal.ts";
import { readGuardState } from "./state.ts";

const ObserverMessageSchema = v.variant("type", [
  v.object({ type: v.literal("hook"), parentPid: v.number() }),
  v.object({ type: v.literal("stop"), pid: v.number() }),
]);

/** What hooks and `guard stop` post to the observer. */
export type ObserverMessage = v.InferOutput<typeof ObserverMessageSchema>;

const STEP_MS = 2 * SECOND_MS;

async function observe(dir: string, lock: Lock): Promise<string> {
  const codex = new CodexPresence();
  const guardRemoved = watchRemoval();
  for (; lock.held(); await sleep(STEP_MS)) {
    for (const { body, remove } of readInbox(dir)) {
      remove();
      if (!v.is(ObserverMessageSchema, body)) continue;
      if (body.type === "hook") await codex.add(body.parentPid);
      else if (body.pid === process.pid) return "stopped";
    }
    if (await codex.noneLeft()) return "host-gone";
    if (!existsSync(__filename) || guardRemoved()) return "plugin-off";
    if (!quickSettings()) cacheSettings(settingsStamp(), loadSettings().settings);
    // The time is on disk, so that it holds across a sleep and a restart. One far ahead is from before a clock change.
    const dueInMs = readGuardState().nextPollAtMs - Date.now();
    if (dueInMs <= 0 || dueInMs > HOUR_MS) await poll(codex.binary);
  }
  return "replaced";
}

async function main(dir: string): Promise<void> {
  const lock = await acquireLock(dir, buildOf(__filename));
  if (!lock) return;
  appendEvent(dir, { event: "observer-started", pid: process.pid });
  const reason = await observe(dir, lock).catch(errorText);
  appendEvent(dir, { event: "observer-ended", reason });
  clearStarting(dir);
  await lock.release();
}

main(guardDir()).catch((error: unknown) =>
  appendEvent(guardDir(), { event: "observer-ended", reason: errorText(error) }),
);
