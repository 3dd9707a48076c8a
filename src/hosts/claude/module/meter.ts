// Puts each reply's quota meter in the quota store. Both plugins' modules do this, with no process of ours.

import * as v from "valibot";
import type { GuardReading } from "../../../core/guard.ts";
import { parseQuota, type StoredQuota, withReading } from "../../../core/quota.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { type Engine, parseLine, runJob, type StepResult } from "./jobs.ts";

/** The store's file, and the server that this Claude Code talks to. */
export const MeterPlaceSchema = v.object({ path: v.string(), server: v.string() });
export type MeterPlace = v.InferOutput<typeof MeterPlaceSchema>;

/** The length of each window that we follow. Any other kind is one model's own limit, or a gateway's. */
const WINDOW_MINUTES: Record<string, number> = { five_hour: 300, seven_day: 10_080 };

/** A meter that has not moved is stored again after this long, to keep it fresh. */
const RENEW_MS = 30 * SECOND_MS;

let storedAtMs = 0;
let lastMeter: GuardReading | null = null;
let writes: Promise<unknown> = Promise.resolve();

/** The meter of this Claude Code's last reply. It has no window on an API key, and is null before the first reply. */
export const ownMeter = (): GuardReading | null => lastMeter;

/** The quota store, or null if it cannot be read. */
export function readStore($: Engine, { path }: MeterPlace): Promise<StoredQuota | null> {
  return $.fs
    .read(path)
    .then((text) => parseQuota(JSON.parse(text)))
    .catch(() => null);
}

/** Changes the store in the background, one change at a time. A reader sees the old file or the new. */
function changeStore(
  $: Engine,
  findPlace: () => Promise<MeterPlace | null>,
  change: (stored: StoredQuota | null, server: string) => StoredQuota,
): void {
  writes = writes
    .then(async () => {
      const place = await findPlace();
      if (!place) return;
      const temporary = `${place.path}.${Math.random().toString(36).slice(2)}.tmp`;
      await $.fs.write(temporary, JSON.stringify(change(await readStore($, place), place.server)));
      await $.fs.rename(temporary, place.path).catch(() => $.fs.remove(temporary));
    })
    .catch((error: unknown) => $.ui.log(`could not store the quota: ${error}`, { to: "debug" }));
  $.session.waitUntil(writes);
}

/** Reads and stores the meter, once a model request has ended. It never rejects. */
export async function noteMeter(
  $: Engine,
  step: StepResult,
  findPlace: () => Promise<MeterPlace | null>,
): Promise<void> {
  try {
    const windows = (await $.session.usage()).rateLimits.flatMap(({ kind, percentUsed, resetsAt = "" }) => {
      const minutes = WINDOW_MINUTES[kind];
      return minutes ? [{ usedPercent: percentUsed, minutes, resetsAtMs: Date.parse(resetsAt) || null }] : [];
    });
    // Ignore an unchanged meter after a request that got no reply. It is the last reply's, and only a refusal for the
    // limit brings its own.
    const known = JSON.stringify(lastMeter?.windows ?? []);
    if (!step.usage && windows.every((window) => known.includes(JSON.stringify(window)))) return;
    const reading = { atMs: Date.now(), allowed: null, windows, resetCredits: 0 };
    lastMeter = reading;
    const isStored = known === JSON.stringify(windows) && Math.abs(reading.atMs - storedAtMs) < RENEW_MS;
    if (windows.length === 0 || isStored) return;
    storedAtMs = reading.atMs;
    changeStore($, findPlace, (stored, server) => withReading(stored, reading, server));
  } catch (error) {
    $.ui.log(`could not read the quota: ${error}`, { to: "debug" });
  }
}

/** Forgets the readings, because the user is changing accounts. */
export function forgetMeter($: Engine, findPlace: () => Promise<MeterPlace | null>): void {
  lastMeter = null;
  changeStore($, findPlace, () => ({ version: 1, triedAtMs: 0, reading: null }));
}

let place: Promise<MeterPlace | null> | undefined;

/** Where the meter is stored. Node is asked once, at the first reply that has one, since under `-p` there is no hello. */
export function findPlace($: Engine): Promise<MeterPlace | null> {
  place ??= $.session
    .id()
    .then((session_id) => runJob($, "meter-place", { session_id }))
    .then((line) => parseLine(MeterPlaceSchema, line));
  return place;
}
