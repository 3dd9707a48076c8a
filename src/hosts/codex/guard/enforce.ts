// The hook's rare paths: waiting, the wrap-up, and deciding who answers a chat command.

import type { ChatCommand } from "../../../core/chat-command.ts";
import { holdTurn } from "../../../guard/hold.ts";
import { isCancelled, unmarkCancelled } from "../../../guard/marks.ts";
import { wrapUp } from "../../../guard/wrap-up.ts";
import { systemClock } from "../../../runtime/clock.ts";
import type { tell } from "../../../runtime/tell.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { unlessMissing } from "../../../store/files.ts";
import { latestQuota } from "../../../store/quota.ts";
import { appScript, detachNode } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { isOnAccount } from "../account.ts";
import { pluginConfig } from "../config.ts";
import { handlingOf, tellDetached } from "../hooks/chat-answer.ts";
import { answerChatCommand } from "../hooks/chat-command.ts";
import type { HookInput } from "../hooks/input.ts";
import type { HookAnswer } from "../hooks/run.ts";
import { CODEX, CODEX_PLUGIN } from "../info.ts";
import { watchHookParent } from "../process/hook-parent.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import { denyToolCall, dropContinuation, isOurContinuation } from "./continuation.ts";
import { GUARDED_CODEX, guardDir } from "./paths.ts";
import { latestReading, transcriptReading } from "./reading.ts";
import { watchRemoval } from "./removal.ts";

/** Answers a chat command, unless the main plugin's hook runs too. That then answers, and the guard lets it by. */
export async function answerIfAlone(command: ChatCommand, input: HookInput): Promise<HookAnswer> {
  const { enabled, promptHookApproved } = pluginConfig(CODEX_PLUGIN);
  if (enabled === true && promptHookApproved) return null;
  const { taskId, turnId, transcriptPath } = input;
  const handling = handlingOf(command, input);
  const answer = await answerChatCommand(command, taskId, handling);
  if (handling === "block-steered" && transcriptPath)
    detachNode(appScript(), ["continue", taskId, turnId, transcriptPath], (error) =>
      appendEvent(guardDir(), { event: "hook-error", detail: errorText(error) }),
    );
  return answer;
}

/** Whether the task spends the account that the guard reads. */
function isGuarded({ transcriptPath }: HookInput): boolean {
  const provider = transcriptPath ? unlessMissing(() => readSessionMeta(transcriptPath).provider, "") : "";
  const ownWindows = (transcriptPath && transcriptReading(transcriptPath)?.windows) || [];
  const resetsMs = ownWindows.map(({ resetsAtMs }) => resetsAtMs);
  return isOnAccount({ provider, resetsMs }, latestQuota(CODEX)?.windows ?? []);
}

/** Makes a check of whether Codex has ended or the guard is removed. It looks nothing up until a turn is really held. */
function watchAbandonment(event: string): () => boolean {
  let checks: (() => boolean)[] | undefined;
  return () => {
    checks ??= [watchHookParent(), watchRemoval(event)];
    return checks.some((check) => check());
  };
}

/** Sends the wrap-up's notification, which has to outlive the hook. */
const tellOfWrapUp: typeof tell = (notification, log) =>
  tellDetached(notification, (error) => log({ event: "notify-failed", detail: errorText(error) }));

/**
 * Holds a prompt or a tool call for as long as the guard blocks. The user's own are never denied: only a continuation of
 * ours that they have called off is, and the reason for that is returned. A tool call shows that a turn is running, so the
 * wrap-up goes with one.
 */
export async function enforce(input: HookInput): Promise<HookAnswer> {
  const { transcriptPath, taskId, turnId, cwd, event } = input;
  if (isCancelled(GUARDED_CODEX, turnId)) {
    if (event === "PreToolUse") return denyToolCall(turnId);
    // What the user types into a turn makes it theirs.
    unmarkCancelled(GUARDED_CODEX, turnId);
  }
  if (!isGuarded(input)) return null;
  const turn = {
    taskId,
    turnId,
    cwd,
    hook: event,
    latestReading: () => latestReading(transcriptPath),
    isOurs: () => isOurContinuation(input),
    isAbandoned: watchAbandonment(event),
  };
  const outcome = await holdTurn(GUARDED_CODEX, turn, systemClock);
  const reason = outcome === "cancelled" ? await dropContinuation(input) : null;
  const mayWrapUp = outcome === "passed" && event === "PreToolUse" && !input.subagent;
  const context = mayWrapUp && wrapUp(GUARDED_CODEX, taskId, turn.latestReading(), Date.now(), tellOfWrapUp);
  // A notifier that is still running must not keep Codex waiting. The hook prints its answer before this runs.
  setImmediate(() => process.exit(0));
  return context ? { context } : reason;
}
