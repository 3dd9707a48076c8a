import { isHeldByPause } from "../../../core/policy/state.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { claimForBuiltIn } from "../../../runtime/claims.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { post } from "../../../store/inbox.ts";
import { taskDir } from "../../../store/paths.ts";
import { isPaused } from "../../../store/pause.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/tasks.ts";
import { CLAUDE } from "../info.ts";
import { type ClaudeMemory, claudeMemoryOf, isCancelled, standingAfter } from "../memory.ts";
import { recognise } from "../prompts.ts";
import type { Entry } from "../transcript/entries.ts";
import { entriesFrom } from "../transcript/look-back.ts";
import type { Input } from "./input.ts";

type Refusal = "alreadyContinued" | "waitCancelled" | "staleContinuation" | "paused";

/** What no watcher has told the policy yet. */
function unreadEntries({ transcriptPath, readBytes }: ClaudeMemory): Entry[] {
  return [...entriesFrom(transcriptPath, readBytes)].flatMap(({ entry }) => entry ?? []);
}

function judgeBuiltIn(dir: string): Refusal | null {
  const record = readTaskRecord(dir);
  const memory = record && claudeMemoryOf(record);
  const turnId = record?.policy.lastFailedTurnId;
  if (!memory || !turnId) return null;
  const unread = unreadEntries(memory);
  const standing = unread.reduce(standingAfter, isCancelled(record.policy) ? "barred" : memory.standing);
  if (standing === "barred") return "waitCancelled";
  if (standing === "free" || unread.some(({ type }) => type === "failure")) return null;
  return claimForBuiltIn(dir, turnId) ? null : "alreadyContinued";
}

function judgeOurs(dir: string, mode: string | undefined): Refusal | null {
  const record = readTaskRecord(dir);
  const memory = record && claudeMemoryOf(record);
  const { phase } = record?.policy ?? {};
  const claimed = memory && phase?.type === "sending" && Date.now() < phase.confirmByMs;
  if (!claimed || unreadEntries(memory).some(({ type }) => type !== "built-in-chosen" && type !== "built-in-armed"))
    return "staleContinuation";
  const { turnId } = phase.wait;
  if (mode && memory.background?.turnId === turnId && memory.background.mode !== mode) {
    post(dir, { type: "dropped", turnId, modeChanged: true });
    return "staleContinuation";
  }
  if (!isHeldByPause(phase.wait, isPaused())) return null;
  post(dir, { type: "dropped", turnId });
  return "paused";
}

/**
 * The last check before a continuation reaches the model, ours or Claude Code's own. Either can sit in the queue behind
 * a dialog or a turn while the reason for it goes away. Returns why it must be dropped; every other prompt passes.
 */
export function refusePrompt({
  session_id,
  prompt,
  permission_mode,
  continuation = recognise(prompt),
}: Input): string | null {
  if (!continuation) return null;
  const dir = taskDir(CLAUDE, session_id);
  const refusal = continuation === "ours" ? judgeOurs(dir, permission_mode) : judgeBuiltIn(dir);
  if (!refusal) return null;
  appendEvent(dir, { event: "dropped", continuation, cause: refusal });
  return CLAUDE_WORDS[currentLanguage()][refusal];
}
