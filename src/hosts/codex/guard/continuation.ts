// Tells a continuation that the main plugin sent from the user's own turn, and stops one that the user has called off.
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND_MS } from "../../../core/time.ts";
import { countDenial, unmarkCancelled } from "../../../guard/marks.ts";
import { readGuardState } from "../../../guard/observer.ts";
import { GUARD_WORDS } from "../../../messages/guard.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { currentLanguage, loadSettings } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/tasks.ts";
import { errorText } from "../../../system/errors.ts";
import { readGoal, setGoalStatus } from "../app-server/goals.ts";
import { runHelper } from "../app-server/helper.ts";
import type { HookInput } from "../hooks/input.ts";
import { codexMemoryOf } from "../memory.ts";
import { watchHookParent } from "../process/hook-parent.ts";
import { codexTaskDir } from "../task-files.ts";
import { GUARDED_CODEX, guardDir } from "./paths.ts";

/** Whether a hook's prompt is our message, or its tool call is in a turn that we started and the user has not joined. */
export function isOurContinuation({ taskId, turnId, event, prompt }: HookInput): boolean {
  const record = readTaskRecord(codexTaskDir(taskId));
  const memory = codexMemoryOf(record);
  const turn = memory?.tracker.turn;
  if (turn?.id !== turnId) return false;
  const ourTurn = record?.policy.turn?.by === "us";
  if (event === "PreToolUse") return ourTurn;
  // A later prompt in the turn was typed into it.
  if (turn.recorded) return false;
  // A queued message shows whose it is only once it is recorded, so this goes by the main plugin's hook.
  if (turn.trigger === "queue") return memory?.gate?.turnId === turnId && memory.gate.likeOurs;
  const { settings } = loadSettings();
  return ourTurn && [settings["retry.message"], settings["limit.message"]].includes(prompt);
}

/** Denies a tool call of a cancelled continuation. A hook cannot end a turn, so the reason asks the model to. */
export async function denyToolCall(turnId: string): Promise<string> {
  if (!countDenial(GUARDED_CODEX, turnId)) {
    // Each denial costs a model request. Standing still until the user presses Esc costs none.
    for (const codexGone = watchHookParent(); !codexGone(); ) await sleep(SECOND_MS);
  }
  return GUARD_WORDS[currentLanguage()].cancelledTool;
}

/** An active goal would start another turn as soon as the cancelled one ends. */
async function pauseGoal(taskId: string): Promise<void> {
  const binary =
    codexMemoryOf(readTaskRecord(codexTaskDir(taskId)))?.host.binary ?? readGuardState(GUARDED_CODEX).codexBinary;
  await runHelper(binary, async (rpc) => {
    if ((await readGoal(rpc, taskId))?.status === "active") await setGoalStatus(rpc, taskId, "paused");
  }).catch((error: unknown) => appendEvent(guardDir(), { event: "goal-unread", taskId, detail: errorText(error) }));
}

/** Stops the held prompt or tool call of a continuation that the user has called off. Resolves to the hook's reason. */
export async function dropContinuation({ taskId, turnId, event }: HookInput): Promise<string> {
  await pauseGoal(taskId);
  if (event === "PreToolUse") return denyToolCall(turnId);
  // The turn goes on only if the user has typed into it.
  unmarkCancelled(GUARDED_CODEX, turnId);
  return GUARD_WORDS[currentLanguage()].cancelledPrompt;
}
