// The guard hook's rare paths, loaded on demand: holding a turn, the wrap-up, stopping a continuation that the user has
// cancelled, and answering a chat command.

import { setTimeout as sleep } from "node:timers/promises";
import type { ChatCommand } from "../../../core/chat-command.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { holdTurn } from "../../../guard/hold.ts";
import { countDenial, isCancelled, unmarkCancelled } from "../../../guard/hook-files.ts";
import { readGuardState } from "../../../guard/observer.ts";
import { wrapUp } from "../../../guard/wrap-up.ts";
import { GUARD_WORDS } from "../../../messages/guard.ts";
import { systemClock } from "../../../runtime/clock.ts";
import type { tell } from "../../../runtime/tell.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { unlessMissing } from "../../../store/files.ts";
import { latestQuota } from "../../../store/quota.ts";
import { currentLanguage, loadSettings } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/tasks.ts";
import { appScript, detachNode } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { runHelper } from "../app-server/helper.ts";
import { readGoal, setGoalStatus } from "../app-server/requests.ts";
import { pluginConfig } from "../config.ts";
import { answerChatCommand } from "../hooks/lazy-handlers.ts";
import { type HookAnswer, type HookInput, handlingOf, tellDetached } from "../hooks/run.ts";
import { CODEX, CODEX_PLUGIN, GUARDED_CODEX, guardDir } from "../info.ts";
import { codexMemoryOf } from "../memory.ts";
import { watchHookParent } from "../process.ts";
import { isOnAccount } from "../quota.ts";
import { codexTaskDir } from "../task-files.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import { watchRemoval } from "./global-hooks.ts";
import { latestReading, transcriptReading } from "./hook.ts";

/** Whether a hook's prompt is our message, or its tool call is in a turn that we started and the user has not joined. */
function isOurContinuation({ taskId, turnId, event, prompt }: HookInput): boolean {
  const record = readTaskRecord(codexTaskDir(taskId));
  const memory = codexMemoryOf(record);
  const turn = memory?.tracker.turn;
  if (turn?.id !== turnId) return false;
  const ourTurn = record?.policy.turn?.by === "us";
  if (event === "PreToolUse") return ourTurn;
  // If the turn already has a prompt, the user typed this one into it.
  if (turn.recorded) return false;
  // Use the main plugin's `gate`, because the transcript shows whose a queued message is only once it is recorded.
  if (turn.trigger === "queue") return memory?.gate?.turnId === turnId && memory.gate.likeOurs;
  const { settings } = loadSettings();
  return ourTurn && [settings["retry.message"], settings["limit.message"]].includes(prompt);
}

/** Denies a tool call of a cancelled continuation. A hook cannot end a turn, so the reason asks the model to. */
async function denyToolCall(turnId: string): Promise<string> {
  if (!countDenial(GUARDED_CODEX, turnId)) {
    // After too many denials, wait until the user presses Esc or Codex ends. Each denial costs a model request.
    for (const codexGone = watchHookParent(); !codexGone(); ) await sleep(SECOND_MS);
  }
  return GUARD_WORDS[currentLanguage()].cancelledTool;
}

/** Pauses the task's goal, which would otherwise start another turn as soon as the cancelled one ends. */
async function pauseGoal(taskId: string): Promise<void> {
  const binary =
    codexMemoryOf(readTaskRecord(codexTaskDir(taskId)))?.host.binary ?? readGuardState(GUARDED_CODEX).codexBinary;
  await runHelper(binary, async (rpc) => {
    if ((await readGoal(rpc, taskId))?.status === "active") await setGoalStatus(rpc, taskId, "paused");
  }).catch((error: unknown) => appendEvent(guardDir(), { event: "goal-unread", taskId, detail: errorText(error) }));
}

/** Stops the held prompt or tool call of a continuation that the user has called off. Resolves to the hook's reason. */
async function dropContinuation({ taskId, turnId, event }: HookInput): Promise<string> {
  await pauseGoal(taskId);
  if (event === "PreToolUse") return denyToolCall(turnId);
  // Clear the mark: with our prompt blocked, the turn goes on only if the user has typed into it.
  unmarkCancelled(GUARDED_CODEX, turnId);
  return GUARD_WORDS[currentLanguage()].cancelledPrompt;
}

/** Answers a chat command, unless the main plugin's hook also runs and so will answer it. */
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

/** Sends the wrap-up's notification from a detached process, so that it outlives the hook. */
const notifyOfWrapUp: typeof tell = (notification, log) =>
  tellDetached(notification, (error) => log({ event: "notify-failed", detail: errorText(error) }));

/**
 * Holds a prompt or a tool call for as long as the guard blocks. It denies only a continuation of ours that the user
 * has cancelled, and returns the reason. The wrap-up is added only to a tool call, which shows that a turn is running.
 */
export async function enforce(input: HookInput): Promise<HookAnswer> {
  const { transcriptPath, taskId, turnId, cwd, event } = input;
  if (isCancelled(GUARDED_CODEX, turnId)) {
    if (event === "PreToolUse") return denyToolCall(turnId);
    // Clear the mark, because a prompt that the user types into a cancelled turn makes the turn theirs.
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
  const context = mayWrapUp && wrapUp(GUARDED_CODEX, taskId, turn.latestReading(), Date.now(), notifyOfWrapUp);
  // Exit once the answer is printed, so that a notifier that still runs does not keep Codex waiting.
  setImmediate(() => process.exit(0));
  return context ? { context } : reason;
}
