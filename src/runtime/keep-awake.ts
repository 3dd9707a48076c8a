// Decides when a task keeps the machine awake, and tells the user if the system refuses.

import { join } from "node:path";
import * as v from "valibot";
import type { LogEntry } from "../core/policy/events.ts";
import { type PolicyState, pendingWait } from "../core/policy/state.ts";
import type { Settings } from "../core/settings/schema.ts";
import { HOUR_MS, SECOND_MS } from "../core/time.ts";
import { describeSleepRefusal } from "../messages/notices.ts";
import { createExclusively, readStored, removeFile } from "../store/files.ts";
import { sharedDir } from "../store/paths.ts";
import { currentLanguage } from "../store/settings.ts";
import { SleepInhibitor } from "../system/sleep-inhibitor.ts";
import { eventually } from "./clock.ts";
import { tell } from "./tell.ts";

/** A wait that is further off than this lets the machine sleep. */
const AWAKE_AHEAD_MS = 12 * HOUR_MS;

/**
 * How long `testSleepInhibitor` waits for an answer. PowerShell takes a second or two. A later refusal is still
 * reported, by the first task that meets it.
 */
const SYSTEM_ANSWER_MS = 3 * SECOND_MS;

const SleepRefusalSchema = v.object({ version: v.literal(1), cause: v.string() });

/**
 * The file that exists from a refusal until the system next agrees, so that all tasks and hosts together report it
 * once.
 */
const refusalPath = (): string => join(sharedDir(), "keep-awake-refused.json");

/** Why the system last refused to stay awake, or null if it has agreed since. */
export const lastSleepRefusal = (): string | null => readStored(refusalPath(), SleepRefusalSchema)?.cause ?? null;

/** Stores the system's answer to a request to stay awake. True for a refusal that the user has not heard of. */
function noteAnswer(cause: string | null): boolean {
  try {
    if (cause !== null) return createExclusively(refusalPath(), `${JSON.stringify({ version: 1, cause })}\n`);
    removeFile(refusalPath());
  } catch {
    // A refusal that cannot be stored is still reported.
  }
  return cause !== null;
}

/** Whether a task keeps the machine awake: it is at work, or has a wait that is due within 12 hours and may go. */
export function wantsAwake(state: PolicyState, settings: Settings, paused: boolean, nowMs: number): boolean {
  if (!settings.keepAwake) return false;
  const wait = pendingWait(state);
  if (wait) return wait.dueAtMs - nowMs <= AWAKE_AHEAD_MS && (!paused || wait.forced);
  return state.turn !== null && !state.turn.awaitsApproval;
}

/** A task's sleep inhibitor. A refusal goes to `log`, and to the user unless they have been told. */
export function createSleepInhibitor(log: (entry: LogEntry) => void): SleepInhibitor {
  return new SleepInhibitor((refusal) => {
    if (refusal !== null) log({ event: "keep-awake-refused", detail: refusal });
    if (!noteAnswer(refusal) || refusal === null) return;
    const notification = { event: "keep-awake-refused", ...describeSleepRefusal(refusal, currentLanguage()) };
    tell(notification, log);
  });
}

/**
 * Asks the system to stay awake for a moment, so that the user hears of a refusal before they leave. Gives the refusal's
 * cause, null if the system agrees, and undefined if it does not answer in time.
 */
export async function testSleepInhibitor(): Promise<string | null | undefined> {
  let answer: string | null | undefined;
  const trial = new SleepInhibitor((refusal) => {
    answer = refusal;
  });
  trial.set(true);
  await eventually(() => answer !== undefined, SYSTEM_ANSWER_MS);
  trial.set(false);
  if (answer !== undefined) noteAnswer(answer);
  return answer;
}
