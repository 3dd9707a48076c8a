// The guard's one hook, for all of its events. It reads files and looks nothing up.

import { guardBlock, isFresh } from "../core/guard.ts";
import { answerChatCommand, chatCommandOf } from "../hosts/codex/hook/chat-command.ts";
import type { HookInput } from "../hosts/codex/hook/input.ts";
import { loadSibling, runHook, siblingPath } from "../hosts/codex/hook/run.ts";
import { post } from "../store/inbox.ts";
import { liveOwner } from "../store/owner.ts";
import { ensureOwner } from "../store/spawn-owner.ts";
import type * as Enforce from "./enforce.ts";
import type { ObserverMessage } from "./observer.ts";
import { guardDir, isCancelled } from "./paths.ts";
import { quickSettings } from "./quick-settings.ts";
import { latestReading } from "./reading.ts";

const lazyHandlers = (): typeof Enforce => loadSibling("enforce.cjs");

function ensureObserver({ event }: HookInput): void {
  const dir = guardDir();
  if (event === "SessionStart" || !liveOwner(dir))
    post<ObserverMessage>(dir, { type: "hook", parentPid: process.ppid });
  ensureOwner(dir, siblingPath("observer.cjs"), []);
}

/** False when it is certain that the guard allows, which is nearly always and has to be quick. */
function mayBlock({ transcriptPath }: HookInput): boolean {
  const reading = latestReading(transcriptPath);
  if (!reading || !isFresh(reading, Date.now())) return false;
  const settings = quickSettings();
  return !settings || guardBlock(reading, settings, Date.now()) !== null;
}

function handle(input: HookInput): Promise<string | null> | null {
  const command = input.subagent ? null : chatCommandOf(input.prompt);
  if (command) return lazyHandlers().mainPluginAnswers() ? null : answerChatCommand(command, input.taskId);
  if (process.env.QUOTA_SENTRY_DISABLE === "1") return null;
  if (["SessionStart", "UserPromptSubmit", "Interrupt"].includes(input.event)) ensureObserver(input);
  const guarded = input.event === "UserPromptSubmit" || input.event === "PreToolUse";
  return guarded && (mayBlock(input) || isCancelled(input.turnId)) ? lazyHandlers().enforce(input) : null;
}

void runHook(guardDir, handle);
