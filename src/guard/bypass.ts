import { join } from "node:path";
import * as v from "valibot";
import { type GuardReading, guardBlock } from "../core/guard.ts";
import { HOUR_MS, SECOND_MS } from "../core/time.ts";
import { windowName } from "../core/windows.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { removeFile, writeJson } from "../store/files.ts";
import { readStored } from "../store/read-stored.ts";
import { loadSettings } from "../store/settings.ts";
import { heldTasks } from "./held-tasks.ts";

const BypassSchema = v.object({ version: v.literal(1), untilMs: v.number() });

const bypassPath = (guard: GuardedAgent): string => join(guard.dataDir(), "bypass.json");

/** When the user's bypass ends, or null if there is none now. */
export function bypassUntilMs(guard: GuardedAgent, nowMs: number): number | null {
  const untilMs = readStored(bypassPath(guard), BypassSchema)?.untilMs ?? 0;
  return untilMs > nowMs ? untilMs : null;
}

/** Lets everything through until the reset, or for one window's length when no reset is known. Returns the end. */
export function startBypass(guard: GuardedAgent, reading: GuardReading | null, nowMs: number): number {
  const { settings } = loadSettings();
  const resetsAtMs = reading?.windows.find(({ minutes }) => windowName(minutes) === "5-hour")?.resetsAtMs ?? 0;
  const windowEndMs =
    resetsAtMs > nowMs ? resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS : nowMs + 5 * HOUR_MS;
  // A hold can outlast the reading that began it.
  const heldUntilMs = heldTasks(guard, nowMs).map((held) => held.untilMs);
  const untilMs = Math.max(windowEndMs, guardBlock(reading, settings, nowMs)?.untilMs ?? 0, ...heldUntilMs);
  writeJson(bypassPath(guard), { version: 1, untilMs });
  return untilMs;
}

export const endBypass = (guard: GuardedAgent): void => removeFile(bypassPath(guard));
