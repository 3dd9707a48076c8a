// The guard's one hook, for all of its events. It reads files and looks nothing up.

import { chatCommandOf } from "../../../core/chat-command.ts";
import { guardBlock, isFresh, windowsToWrapUp } from "../../../core/guard.ts";
import { isCancelled, isWindowMarked } from "../../../guard/marks.ts";
import type { ObserverMessage } from "../../../guard/observer.ts";
import { quickSettings } from "../../../guard/quick-settings.ts";
import { post } from "../../../store/inbox.ts";
import { ensureOwner, liveOwner } from "../../../store/owner.ts";
import { appScript, loadApp } from "../../../system/app.ts";
import type { HookInput } from "../hooks/input.ts";
import type { HookAnswer } from "../hooks/run.ts";
import type * as Enforce from "./enforce.ts";
import { GUARDED_CODEX, guardDir } from "./paths.ts";
import { latestReading } from "./reading.ts";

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
