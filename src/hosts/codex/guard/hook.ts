// The guard's one hook, for all of its events. It reads files and looks nothing up.

import { chatCommandOf } from "../../../core/chat-command.ts";
import { type GuardReading, guardBlock, isFresh, windowsToWrapUp } from "../../../core/guard.ts";
import { isCancelled, isWindowMarked, quickSettings } from "../../../guard/hook-files.ts";
import type { ObserverMessage } from "../../../guard/observer.ts";
import { unlessMissing } from "../../../store/files.ts";
import { post } from "../../../store/inbox.ts";
import { ensureOwner, liveOwner } from "../../../store/owner.ts";
import { latestQuota } from "../../../store/quota.ts";
import { appScript, loadApp } from "../../../system/app.ts";
import type { HookAnswer, HookInput } from "../hooks/run.ts";
import { CODEX, GUARDED_CODEX, guardDir } from "../info.ts";
import { eventsFromEnd, readTail, toMeter } from "../transcript/peek.ts";
import type * as Enforce from "./enforce.ts";

/** How many meters `transcriptReading` tries. Behind a relay all are empty, so looking further would find nothing. */
const MAX_METERS = 6;

/** The meter of a task's last reply that had one. */
export function transcriptReading(path: string): GuardReading | null {
  const tail = unlessMissing(() => readTail(path), null);
  if (!tail) return null;
  let seen = 0;
  for (const { timestamp, payload } of eventsFromEnd(tail.bytes, "token_count")) {
    const meter = toMeter(payload.rate_limits, Date.parse(String(timestamp)));
    // Accept only the "codex" limit, which is the account's. Any other belongs to one model.
    if (meter?.limitId === "codex" && meter.atMs > 0) return meter;
    if (++seen === MAX_METERS) break;
  }
  return null;
}

/** The newer of the stored reading and the last reply's meter, which catches a burst between two polls. */
export const latestReading = (transcriptPath: string | null): GuardReading | null =>
  latestQuota(CODEX, transcriptPath === null ? [] : [transcriptReading(transcriptPath)]);

const lazyHandlers = (): typeof Enforce => loadApp<{ lazyHandlers(): typeof Enforce }>().lazyHandlers();

function ensureObserver({ event }: HookInput): void {
  const dir = guardDir();
  if (event === "SessionStart" || !liveOwner(dir))
    post<ObserverMessage>(dir, { type: "hook", parentPid: process.ppid });
  ensureOwner(dir, appScript(), ["observe"]);
}

/** False when it is certain that the guard has nothing to do, which is nearly always and has to be quick. */
function mayAct({ transcriptPath, taskId }: HookInput): boolean {
  const reading = latestReading(transcriptPath);
  if (!reading || !isFresh(reading, Date.now())) return false;
  const settings = quickSettings(GUARDED_CODEX);
  if (!settings || guardBlock(reading, settings, Date.now())) return true;
  return windowsToWrapUp(reading, settings, Date.now()).some((near) => !isWindowMarked(GUARDED_CODEX, near, taskId));
}

/** Deals with one hook event. */
export function handleGuardHook(input: HookInput): Promise<HookAnswer> | null {
  const command = input.subagent ? null : chatCommandOf(input.prompt);
  if (command) return lazyHandlers().answerIfAlone(command, input);
  if (process.env.QUOTA_SENTRY_DISABLE === "1") return null;
  if (["SessionStart", "UserPromptSubmit", "Interrupt"].includes(input.event)) ensureObserver(input);
  const guarded = input.event === "UserPromptSubmit" || input.event === "PreToolUse";
  return guarded && (mayAct(input) || isCancelled(GUARDED_CODEX, input.turnId)) ? lazyHandlers().enforce(input) : null;
}
