import { guardBlock, isFresh, pollIntervalMs } from "../core/guard.ts";
import { HOUR_MS } from "../core/time.ts";
import { type QuotaReading, windowName } from "../core/windows.ts";
import type { Clock } from "../runtime/clock.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { forgetQuota, latestQuota, storeQuota } from "../store/quota.ts";
import { loadSettings } from "../store/settings.ts";
import { errorText } from "../system/errors.ts";
import { type GuardState, readGuardState, writeGuardState } from "./state.ts";

/** The ways to read an agent's quota, by name and best first. Each is given the agent's program, where that is known. */
export type QuotaSources = Record<string, (binary: string | null) => Promise<QuotaReading>>;

const NO_PLAN_REST_MS = HOUR_MS;
const NO_WINDOWS = "the account has no usage window";
// "chatgpt authentication required to read rate limits", which is what an API key gets
const NO_PLAN = new RegExp(`authentication required|${NO_WINDOWS}`);

const iso = (atMs: number | null | undefined): string | null => (atMs ? new Date(atMs).toISOString() : null);

async function readSources(
  sources: QuotaSources,
  binary: string | null,
): Promise<{ reading: QuotaReading; source: string } | { error: string }> {
  const errors: string[] = [];
  for (const [source, read] of Object.entries(sources)) {
    try {
      const reading = await read(binary);
      if (reading.windows.length === 0) throw new Error(NO_WINDOWS);
      return { reading, source };
    } catch (error) {
      errors.push(`${source}: ${errorText(error)}`);
    }
  }
  return { error: errors.join("; ") };
}

/** Reads the quota and stores the result. One failed read ends no wait: the last reading stands until it is stale. */
export async function poll(
  guard: GuardedAgent,
  sources: QuotaSources,
  running: string | null,
  clock: Clock,
): Promise<GuardState> {
  const binary = running ?? readGuardState(guard).codexBinary;
  const result = await readSources(sources, binary);
  const nowMs = clock.now();
  const error = "error" in result ? result.error : null;
  const noPlan = error !== null && NO_PLAN.test(error);
  const last = "error" in result ? { ...readGuardState(guard), reading: latestQuota(guard.agent) } : result;
  const reading = last.reading && isFresh(last.reading, nowMs) && !noPlan ? last.reading : null;

  const { settings } = loadSettings();
  const block = guardBlock(reading, settings, nowMs);
  const shown = block ?? reading?.windows.find(({ minutes }) => windowName(minutes) === "5-hour");
  const state: GuardState = {
    version: 1,
    status: block ? "blocked" : reading ? "open" : "unknown",
    updatedAt: new Date(reading?.atMs ?? nowMs).toISOString(),
    usedPercent: shown?.usedPercent ?? null,
    resetsAt: iso(shown?.resetsAtMs),
    blockedUntil: iso(block?.untilMs),
    source: reading ? last.source : null,
    windows: reading?.windows ?? [],
    error,
    nextPollAt: new Date(nowMs + (noPlan ? NO_PLAN_REST_MS : pollIntervalMs(reading, settings, nowMs))).toISOString(),
    codexBinary: binary,
  };
  if ("reading" in result) storeQuota(guard.agent, result.reading);
  else if (noPlan) forgetQuota(guard.agent);
  writeGuardState(guard, state);
  return state;
}
