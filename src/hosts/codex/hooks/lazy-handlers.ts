// The main hook's rare paths: holding a queued prompt, answering a chat command, and reporting a broken data folder.
// They ship in `app.cjs`, which the hook loads on demand.

import { setTimeout as sleep } from "node:timers/promises";
import type { ChatCommand, ChatModule } from "../../../core/chat-command.ts";
import { activeLimitWait } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { COMMAND_NOTE, describeUnfinishedWork, HELD_WORDS, TURN_GOES_ON } from "../../../messages/chat.ts";
import { describeWithdrawn } from "../../../messages/notices.ts";
import { reportStorageTrouble } from "../../../runtime/error-reporter.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/tasks.ts";
import { loadApp } from "../../../system/app.ts";
import { CODEX } from "../info.ts";
import { type CodexMessage, hasKeptPrompt, isOurMessage, keepPrompt, keptPrompt, readOutbox } from "../mailbox.ts";
import { type CodexMemory, codexMemoryOf } from "../memory.ts";
import { watchHookParent } from "../process.ts";
import { codexTaskDir, ensureWatcher } from "../task-files.ts";
import type { Handling, HookAnswer, HookInput } from "./run.ts";

const ASK_POLL_MS = 20;
const HOLD_POLL_MS = 500;
/**
 * How long the hook waits for a silent watcher. It is counted in polls, so that a machine's sleep does not use it up.
 */
const ANSWER_TIMEOUT_MS = 30 * SECOND_MS;
const RESTART_EVERY_MS = 5 * SECOND_MS;
/** A watcher that has not ended a wait this long after its deadline is stuck. */
const STUCK_MS = 5 * MINUTE_MS;

/** Waits until the watcher lets the turn go or stops it. Null if the watcher stays silent, or Codex is gone. */
async function awaitAnswer({ taskId, turnId }: HookInput): Promise<CodexMemory["gate"]> {
  const dir = codexTaskDir(taskId);
  let codexGone: (() => boolean) | undefined;
  let sinceStartMs = 0;
  for (let silentMs = 0; silentMs < ANSWER_TIMEOUT_MS && !codexGone?.(); ) {
    const record = readTaskRecord(dir);
    const answer = codexMemoryOf(record)?.gate ?? null;
    const hookAnswer = answer?.turnId === turnId && answer.hookPid === process.pid ? answer.verdict : null;
    if (hookAnswer === "allow" || hookAnswer === "block") return answer;

    const wait = hookAnswer === "hold" && record ? activeLimitWait(record.policy) : null;
    if (wait) codexGone ??= watchHookParent();
    const watched = liveOwner(dir) !== null;
    if (!watched && sinceStartMs >= RESTART_EVERY_MS) {
      ensureWatcher(taskId);
      sinceStartMs = 0;
    }
    const pollMs = wait ? HOLD_POLL_MS : ASK_POLL_MS;
    silentMs = wait && watched && Date.now() < wait.dueAtMs + STUCK_MS ? 0 : silentMs + pollMs;
    sinceStartMs += pollMs;
    await sleep(pollMs);
  }
  return null;
}

/**
 * Puts interrupted work ahead of a queued prompt. If it comes from Codex's `stored` queue, this also holds it while a
 * usage limit lasts, or stops it if it is our own message and no longer wanted. The terminal's queue is never held: it
 * would be lost with the terminal, whereas a message that meets the limit stays in the conversation with its images.
 */
export async function decidePrompt(input: HookInput, stored: boolean): Promise<HookAnswer> {
  const { taskId, turnId, prompt } = input;
  // Let a second prompt pass: it was typed into the turn, and must not replace our copy of the first.
  if (hasKeptPrompt(taskId, turnId)) return null;
  const likeOurs = stored && isOurMessage(taskId, prompt);
  const expiresAtMs = (likeOurs && readOutbox(taskId)?.expiresAtMs) || Number.POSITIVE_INFINITY;
  if (stored && !likeOurs) keepPrompt(taskId, turnId, prompt);
  post<CodexMessage>(codexTaskDir(taskId), { type: "gate", turnId, hookPid: process.pid, likeOurs });

  const answer = await awaitAnswer(input);
  if (!answer) appendEvent(codexTaskDir(taskId), { event: "gate-unanswered", turnId });
  const expired = Date.now() > expiresAtMs + ANSWER_TIMEOUT_MS;
  const language = currentLanguage();
  if (answer ? answer.verdict === "block" : expired) {
    return likeOurs
      ? describeWithdrawn(language)
      : HELD_WORDS[language][answer?.setAside ? "setAside" : "startedAgain"];
  }
  return answer?.finishFirst ? { context: describeUnfinishedWork(language) } : null;
}

/** Says where a held message goes after Esc. The terminal does not show Codex's queue. */
export const explainInterrupt = ({ taskId, turnId }: HookInput): HookAnswer => ({
  warning: HELD_WORDS[currentLanguage()][keptPrompt(taskId, turnId) === null ? "lost" : "putBack"],
});

/** Carries out a chat command, and returns the hook's answer. */
export async function answerChatCommand(command: ChatCommand, taskId: string, handling: Handling): Promise<HookAnswer> {
  const answer = await loadApp<ChatModule>().answerInChat(command, taskId, CODEX.id);
  if (handling === "pass") return { warning: answer, context: COMMAND_NOTE };
  return handling === "block" ? answer : `${answer}\n${TURN_GOES_ON[currentLanguage()]}`;
}

/** How long the hook stays for its notifier. It is short, because Codex waits for the hook. */
const NOTIFIER_WAIT_MS = 2 * SECOND_MS;

/** Tells the user that a task cannot be watched, if `error` is the data folder's fault. */
export function reportUnwatched(error: unknown, { taskId, cwd }: HookInput): void {
  reportStorageTrouble(error, { host: CODEX, id: taskId, cwd, queued: 0 });
  setTimeout(() => process.exit(0), NOTIFIER_WAIT_MS).unref();
}
