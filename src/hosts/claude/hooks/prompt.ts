// Starts a watcher that only follows a turn. With modules off, a turn that has no failure behind it would otherwise have
// none.

import { type ChatCommand, chatCommandOf } from "../../../core/chat-command.ts";
import { isHeldByPause } from "../../../core/policy/state.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { claimForBuiltIn } from "../../../runtime/claims.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import { isPaused } from "../../../store/pause.ts";
import { currentLanguage, loadSettings } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/tasks.ts";
import { detachNode, siblingPath } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { CLAUDE } from "../info.ts";
import { type ClaudeMemory, claudeMemoryOf, isCancelled, standingAfter, storedState } from "../memory.ts";
import { FOLLOWED_ENV, recognise } from "../names.ts";
import { updateRecord, watch } from "../session/watch.ts";
import type { Entry } from "../transcript/entries.ts";
import { endsInFailure, entriesFrom } from "../transcript/look-back.ts";
import { answerCommand, conversationOf, hostPid, type Input } from "./job-kit.ts";

/** Runs another job of `main.cjs` in a process that outlives the hook. */
export function detachJob(job: string, input: Partial<Input> & Pick<Input, "session_id">): void {
  detachNode(siblingPath("main.cjs"), [job, JSON.stringify(input)], (error) =>
    appendEvent(taskDir(CLAUDE, input.session_id), { event: "error", detail: errorText(error) }),
  );
}

/** Starts a process that follows the open turn to its end. It outlives the hook, and sends nothing. */
export function startFollower(input: Input): void {
  const { session_id, transcript_path, cwd } = input;
  if (liveOwner(taskDir(CLAUDE, session_id))) return;
  detachJob("follow", { session_id, transcript_path, cwd, turnAtMs: Date.now(), hostPid: hostPid(input) });
}

/** Has the turn of a prompt followed, unless the module does that. Its watcher reports a stall, and holds the machine awake. */
function followPrompt(input: Input): void {
  if (process.env[FOLLOWED_ENV] !== input.session_id) startFollower(input);
}

/** The process that `startFollower` starts. */
export async function follow(input: Input): Promise<void> {
  if (liveOwner(taskDir(CLAUDE, input.session_id))) return;
  await watch({ ...conversationOf(input), turnAtMs: input.turnAtMs }, { role: "follow", hostPid: input.hostPid });
}

// The prompt hook: drops a continuation that is no longer wanted, answers chat commands, and has the turn followed.

type DropReason = "alreadyContinued" | "waitCancelled" | "staleContinuation" | "paused";

/** The transcript's entries that no watcher has read yet. */
function unreadEntries({ transcriptPath, readBytes }: ClaudeMemory): Entry[] {
  return [...entriesFrom(transcriptPath, readBytes)].flatMap(({ entry }) => entry ?? []);
}

function judgeBuiltIn(dir: string): DropReason | null {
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

function judgeOurs(dir: string, mode: string | undefined): DropReason | null {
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

const hookEventName = "UserPromptSubmit";

/** Takes back "needs you" at the next prompt, if no watcher is left to see the task go on. */
async function noteMovedOn(input: Input): Promise<void> {
  const dir = taskDir(CLAUDE, input.session_id);
  if (storedState(input.session_id)?.phase.type !== "stopped" || liveOwner(dir)) return;
  post(dir, { type: "prompted" });
  await updateRecord(conversationOf(input));
}

/**
 * Whether to let a `retry` through as the continuation itself. With modules off, a prompt cannot start a watcher that can
 * send.
 */
function isOwnContinuation(command: ChatCommand, { session_id, transcript_path = "" }: Input): boolean {
  const retriesThisTask = command.verb === "retry" && command.operands.length + command.options.length === 0;
  return retriesThisTask && !liveOwner(taskDir(CLAUDE, session_id)) && endsInFailure(transcript_path);
}

/** The UserPromptSubmit hook. Returns its output, or null for a prompt that passes as it is. */
export async function handlePrompt(input: Input): Promise<object | null> {
  const refusal = refusePrompt(input);
  if (refusal) return { decision: "block", reason: refusal };
  // Stop here if the module was only asking about a continuation. The hook itself runs next.
  if (input.continuation) return null;
  const command = chatCommandOf(input.prompt);
  if (command && !isOwnContinuation(command, input)) {
    const answer = await answerCommand(command, input.session_id);
    // Join the answer's lines during a turn. Claude Code then shows only the last line, and the first says what was done.
    const reason =
      input.hook_event_name && storedState(input.session_id)?.turn?.by ? answer.replaceAll("\n", " ") : answer;
    return { decision: "block", reason, hookSpecificOutput: { hookEventName, suppressOriginalPrompt: true } };
  }
  await noteMovedOn(input);
  followPrompt(input);
  return (
    command && { hookSpecificOutput: { hookEventName, additionalContext: loadSettings().settings["limit.message"] } }
  );
}
