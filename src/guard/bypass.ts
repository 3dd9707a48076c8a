import { rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { type GuardReading, guardBlock } from "../core/guard.ts";
import { HOUR_MS, SECOND_MS } from "../core/time.ts";
import { windowName } from "../core/windows.ts";
import { writeJson } from "../store/files.ts";
import { readStored } from "../store/read-stored.ts";
import { loadSettings } from "../store/settings.ts";
import { guardDir } from "./paths.ts";

const BypassSchema = v.object({ version: v.literal(1), untilMs: v.number() });

const bypassPath = (): string => join(guardDir(), "bypass.json");

/** When the user's bypass ends, or null if there is none now. */
export function bypassUntilMs(): number | null {
  const untilMs = readStored(bypassPath(), BypassSchema)?.untilMs ?? 0;
  return untilMs > Date.now() ? untilMs : null;
}

/** Lets everything through until the reset, or for one window's length when no reset is known. Returns the end. */
export function startBypass(reading: GuardReading | null): number {
  const { settings } = loadSettings();
  const nowMs = Date.now();
  const resetsAtMs = reading?.windows.find(({ minutes }) => windowName(minutes) === "5-hour")?.resetsAtMs ?? 0;
  const windowEndMs =
    resetsAtMs > nowMs ? resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS : nowMs + 5 * HOUR_MS;
  const untilMs = Math.max(windowEndMs, guardBlock(reading, settings, nowMs)?.untilMs ?? 0);
  writeJson(bypassPath(), { version: 1, untilMs });
  return untilMs;
}

export const endBypass = (): void => rmSync(bypassPath(), { force: true });
