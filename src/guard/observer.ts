// The process that polls an agent's quota. It only observes; the agent's hook enforces.
import * as v from "valibot";
import { HOUR_MS, SECOND_MS } from "../core/time.ts";
import type { Clock } from "../runtime/clock.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { appendEvent } from "../store/event-log.ts";
import { readInbox } from "../store/inbox.ts";
import { type Lock, runSingleton } from "../store/lock.ts";
import { loadSettings } from "../store/settings.ts";
import { errorText } from "../system/errors.ts";
import { cacheSettings, quickSettings, settingsStamp } from "./quick-settings.ts";
import { readGuardState } from "./state.ts";

const ObserverMessageSchema = v.variant("type", [
  v.object({ type: v.literal("hook"), parentPid: v.number() }),
  v.object({ type: v.literal("stop"), pid: v.number() }),
]);

/** What hooks and `guard stop` post to the observer. */
export type ObserverMessage = v.InferOutput<typeof ObserverMessageSchema>;

/** What the observer needs of its agent. */
export interface Observed {
  /** Hears that a hook has run under this process. */
  noteHook(parentPid: number): Promise<unknown>;
  /** Why there is nothing left to observe, or null to go on. */
  endReason(): Promise<string | null>;
  poll(): Promise<unknown>;
}

const STEP_MS = 2 * SECOND_MS;

async function observeWhileHeld(guard: GuardedAgent, observed: Observed, lock: Lock, clock: Clock): Promise<string> {
  for (; lock.held(); await clock.sleep(STEP_MS)) {
    for (const { body, remove } of readInbox(guard.dataDir())) {
      remove();
      if (!v.is(ObserverMessageSchema, body)) continue;
      if (body.type === "hook") await observed.noteHook(body.parentPid);
      else if (body.pid === process.pid) return "stopped";
    }
    const reason = await observed.endReason();
    if (reason) return reason;
    if (!quickSettings(guard)) cacheSettings(guard, settingsStamp(), loadSettings().settings);
    // The time is on disk, so that it holds across a sleep and a restart. One far ahead is from before a clock change.
    const dueInMs = readGuardState(guard).nextPollAtMs - clock.now();
    if (dueInMs <= 0 || dueInMs > HOUR_MS) await observed.poll();
  }
  return "replaced";
}

/** Observes the quota, unless a live process of the same `build` already does. */
export async function observe(guard: GuardedAgent, observed: Observed, build: string, clock: Clock): Promise<void> {
  const dir = guard.dataDir();
  await runSingleton({ dir, build }, async (lock) => {
    appendEvent(dir, { event: "observer-started", pid: process.pid });
    const reason = await observeWhileHeld(guard, observed, lock, clock).catch(errorText);
    appendEvent(dir, { event: "observer-ended", reason });
  });
}
