// The observer: the process that polls an agent's quota, and stores the reading and the guard's `state.json`. It holds
// no turn itself; the agent's hook does that.

import { join } from "node:path";
import * as v from "valibot";
import { fieldsOf } from "../core/fields.ts";
import { guardBlock, isFresh, pollIntervalMs } from "../core/guard.ts";
import { type QuotaReading, type UsageWindow, windowName } from "../core/quota.ts";
import { HOUR_MS, SECOND_MS } from "../core/time.ts";
import type { Clock } from "../runtime/clock.ts";
import type { GuardedAgent } from "../runtime/host.ts";
import { appendEvent } from "../store/event-log.ts";
import { readJson, writeJson } from "../store/files.ts";
import { readInbox } from "../store/inbox.ts";
import { type Lock, runSingleton } from "../store/lock.ts";
import { forgetQuota, latestQuota, storeQuota } from "../store/quota.ts";
import { loadSettings } from "../store/settings.ts";
import { errorText } from "../system/errors.ts";
import { cacheSettings, quickSettings, settingsStamp } from "./hook-files.ts";

/** The guard's `state.json`. Times are ISO 8601. The fields above `windows` sum it up for people and scripts. */
export interface GuardState {
  version: 1;
  status: "open" | "blocked" | "unknown";
  /** When the reading was taken. */
  updatedAt: string;
  usedPercent: number | null;
  resetsAt: string | null;
  blockedUntil: string | null;
  source: string | null;
  windows: UsageWindow[];
  /** Why the last poll gave no reading. */
  error: string | null;
  nextPollAt: string;
  /**
   * The path of the agent's program that was polled. It is stored because a terminal's PATH may not have that program.
   */
  codexBinary: string | null;
}

const statePath = (guard: GuardedAgent): string => join(guard.dataDir(), "state.json");

const writeGuardState = (guard: GuardedAgent, state: GuardState): void => writeJson(statePath(guard), state);

const textOf = (value: unknown): string | null => (typeof value === "string" ? value : null);
/** What the observer last stored about its polls. The reading itself comes from the quota store. */
export function readGuardState(guard: GuardedAgent): {
  source: string | null;
  error: string | null;
  nextPollAtMs: number;
  codexBinary: string | null;
} {
  const stored = fieldsOf(readJson(statePath(guard)));
  const fields = stored.version === 1 ? stored : {};
  return {
    source: textOf(fields.source),
    error: textOf(fields.error),
    nextPollAtMs: Date.parse(textOf(fields.nextPollAt) ?? "") || 0,
    codexBinary: textOf(fields.codexBinary),
  };
}

/** The ways to read an agent's quota, by name and best first. Each is given the agent's program, where that is known. */
export type QuotaSources = Record<string, (binary: string | null) => Promise<QuotaReading>>;

const NO_PLAN_REST_MS = HOUR_MS;
const NO_WINDOWS = "the account has no usage window";
// Matches the errors of an account with no plan. An API key gets "chatgpt authentication required to read rate limits".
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

/**
 * Reads the quota and stores the result. If the read fails, the last reading stands until it is stale, so that one
 * failure ends no hold.
 */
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

const ObserverMessageSchema = v.variant("type", [
  v.object({ type: v.literal("hook"), parentPid: v.number() }),
  v.object({ type: v.literal("stop"), pid: v.number() }),
]);

/** What hooks and `guard stop` post to the observer. */
export type ObserverMessage = v.InferOutput<typeof ObserverMessageSchema>;

/** What the observer needs of its agent. */
export interface Observed {
  /** Called when a hook has run, with the pid of the hook's parent process. */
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
    // Poll when the stored time is due, so that the pace holds across a sleep and a restart. A time over an hour ahead
    // means that the clock was set back, so poll then too.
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
