// The hook's rare paths: waiting, and deciding who answers a chat command.

import type { Block } from "../core/guard.ts";
import { MINUTE_MS } from "../core/time.ts";
import { isOnAccount } from "../hosts/codex/account.ts";
import { pluginConfig } from "../hosts/codex/config.ts";
import type { HookInput } from "../hosts/codex/hook/input.ts";
import { CODEX_PLUGIN } from "../hosts/codex/info.ts";
import { watchHookParent } from "../hosts/codex/process/hook-parent.ts";
import { readSessionMeta } from "../hosts/codex/transcript/peek.ts";
import { describeBlock, GUARD_WORDS } from "../messages/guard.ts";
import { claim, releaseClaim } from "../store/claims.ts";
import { appendEvent } from "../store/event-log.ts";
import { unlessMissing } from "../store/files.ts";
import { isPaused } from "../store/pause.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import { notify } from "../system/notify.ts";
import { denyToolCall, dropContinuation, isOurContinuation } from "./continuation.ts";
import { forgetHold, HOLD_STALE_MS, recordHold } from "./held-tasks.ts";
import { cancelledTurnsDir, guardDir, isCancelled } from "./paths.ts";
import { transcriptReading } from "./reading.ts";
import { watchRemoval } from "./removal.ts";
import { readGuardState } from "./state.ts";
import { currentBlock, whileBlocked } from "./wait.ts";

const RENEW_MS = HOLD_STALE_MS / 4;

/** Whether the main plugin's hook runs too. It then answers chat commands, and the guard only lets them by. */
export function mainPluginAnswers(): boolean {
  const { enabled, promptHookApproved } = pluginConfig(CODEX_PLUGIN);
  return enabled === true && promptHookApproved;
}

function announce(block: Block, taskId: string): void {
  // Every task's hooks wait for the same reset, and one notification is enough.
  if (!claim(guardDir(), `reset-${Math.round(block.resetsAtMs / (10 * MINUTE_MS))}`)) return;
  const language = currentLanguage();
  const { title, howTo } = GUARD_WORDS[language];
  const message = `${describeBlock(block, Date.now(), language)}\n${howTo}`;
  const notification = {
    event: "guard",
    title,
    message,
    agent: "codex",
    taskId,
    resumesAt: new Date(block.untilMs).toISOString(),
  };
  notify(loadSettings().settings.notify, notification, (detail) =>
    appendEvent(guardDir(), { event: "notify-failed", detail }),
  );
}

/** Whether the task spends the account that the guard reads. */
function isGuarded({ transcriptPath }: HookInput): boolean {
  const provider = transcriptPath ? unlessMissing(() => readSessionMeta(transcriptPath).provider, "") : "";
  const ownWindows = (transcriptPath && transcriptReading(transcriptPath)?.windows) || [];
  const resetsMs = ownWindows.map(({ resetsAtMs }) => resetsAtMs);
  return isOnAccount({ provider, resetsMs }, readGuardState().reading?.windows ?? []);
}

/** Waits for as long as the guard blocks, with a record of the hold. Resolves to whether the turn is our continuation. */
async function hold(input: HookInput): Promise<boolean> {
  const { transcriptPath, taskId, turnId, cwd, event } = input;
  const sinceMs = Date.now();
  const [codexGone, guardRemoved] = [watchHookParent(), watchRemoval(event)];
  let ours = false;
  let recorded: { untilMs: number; ours: boolean; atMs: number } | undefined;
  for await (const block of whileBlocked(transcriptPath)) {
    // The task's watcher may learn only a moment later whose turn this is.
    ours ||= isOurContinuation(input);
    if (codexGone() || guardRemoved() || (ours && isCancelled(turnId))) break;
    const { untilMs, usedPercent } = block;
    if (recorded?.untilMs === untilMs && recorded.ours === ours && Date.now() - recorded.atMs < RENEW_MS) continue;
    recordHold({ taskId, turnId, cwd, sinceMs, untilMs, ours });
    if (!recorded) {
      const dueAt = new Date(untilMs).toISOString();
      appendEvent(guardDir(), { event: "guard-waiting", hook: event, taskId, usedPercent, dueAt });
      announce(block, taskId);
    }
    recorded = { untilMs, ours, atMs: Date.now() };
  }
  forgetHold();
  return ours;
}

/**
 * Holds a prompt or a tool call for as long as the guard blocks. The user's own are never denied: only a continuation of
 * ours that they have called off is, and the reason for that is returned.
 */
export async function enforce(input: HookInput): Promise<string | null> {
  const { transcriptPath, taskId, turnId, event } = input;
  if (isCancelled(turnId)) {
    if (event === "PreToolUse") return denyToolCall(turnId);
    // What the user types into a turn makes it theirs.
    releaseClaim(cancelledTurnsDir(), turnId);
  }
  if (!currentBlock(transcriptPath) || !isGuarded(input)) return null;
  const ours = await hold(input);
  // A pause lets the user's prompt go, and must not start ours.
  const calledOff = ours && (isCancelled(turnId) || (event === "UserPromptSubmit" && isPaused()));
  appendEvent(guardDir(), { event: calledOff ? "guard-cancelled" : "guard-released", hook: event, taskId });
  const reason = calledOff ? await dropContinuation(input) : null;
  // A notifier that is still running must not keep Codex waiting. The hook prints its answer before this runs.
  setImmediate(() => process.exit(0));
  return reason;
}
