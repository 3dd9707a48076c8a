import { join } from "node:path";
import * as v from "valibot";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { claim } from "../../../store/claims.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { writeJson } from "../../../store/files.ts";
import { taskDir } from "../../../store/paths.ts";
import { readStored } from "../../../store/read-stored.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/task-record.ts";
import { CLAUDE } from "../info.ts";
import { recognise } from "../prompts.ts";
import { type ClaudeTaskState, claudeStateOf, standingAfter } from "../task-state.ts";
import type { Entry } from "../transcript/entries.ts";
import { entriesFrom } from "../transcript/look-back.ts";
import type { Input } from "./input.ts";

type Refusal = "alreadyContinued" | "waitCancelled" | "staleContinuation";

const BuiltInClaimSchema = v.object({ version: v.literal(1), turnId: v.string() });

/** What no watcher has told the policy yet. */
function unreadEntries({ transcriptPath, readBytes }: ClaudeTaskState): Entry[] {
  return [...entriesFrom(transcriptPath, readBytes)].flatMap(({ entry }) => entry ?? []);
}

/** Takes the claim on Claude Code's behalf. The module and the hook both ask about one prompt, so a win is noted. */
function claimForBuiltIn(dir: string, turnId: string): boolean {
  const path = join(dir, "built-in.json");
  if (readStored(path, BuiltInClaimSchema)?.turnId === turnId) return true;
  if (!claim(dir, turnId)) return false;
  writeJson(path, { version: 1, turnId });
  return true;
}

function judgeBuiltIn(dir: string): Refusal | null {
  const record = readTaskRecord(dir);
  const hostState = record && claudeStateOf(record);
  const turnId = record?.policy.lastFailedTurnId;
  if (!hostState || !turnId) return null;
  const unread = unreadEntries(hostState);
  const standing = unread.reduce(standingAfter, hostState.standing);
  if (standing === "barred") return "waitCancelled";
  if (standing === "free" || unread.some(({ type }) => type === "failure")) return null;
  return claimForBuiltIn(dir, turnId) ? null : "alreadyContinued";
}

function judgeOurs(dir: string): Refusal | null {
  const record = readTaskRecord(dir);
  const hostState = record && claudeStateOf(record);
  const { phase } = record?.policy ?? {};
  const claimed = hostState && phase?.type === "sending" && Date.now() < phase.confirmByMs;
  return claimed && unreadEntries(hostState).every(({ type }) => type === "built-in-chosen")
    ? null
    : "staleContinuation";
}

/**
 * The last check before a continuation reaches the model, ours or Claude Code's own. Either can sit in the queue behind
 * a dialog or a turn while the reason for it goes away. Returns why it must be dropped; every other prompt passes.
 */
export function refusePrompt({ session_id, prompt, continuation = recognise(prompt) }: Input): string | null {
  if (!continuation) return null;
  const dir = taskDir(CLAUDE, session_id);
  const refusal = continuation === "ours" ? judgeOurs(dir) : judgeBuiltIn(dir);
  if (!refusal) return null;
  appendEvent(dir, { event: "dropped", continuation, cause: refusal });
  return CLAUDE_WORDS[currentLanguage()][refusal];
}
