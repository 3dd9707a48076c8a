import { setTimeout as sleep } from "node:timers/promises";
import { closedLimit } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { describeWithdrawn } from "../../../messages/notices.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { readTaskRecord } from "../../../store/task-record.ts";
import { keepPrompt } from "../held-prompts.ts";
import type { CodexMessage } from "../inbox-messages.ts";
import { readOutbox } from "../outbox.ts";
import { watchHookParent } from "../process/hook-parent.ts";
import { codexTaskDir, ensureWatcher } from "../task-files.ts";
import { codexStateOf } from "../task-state.ts";
import type { HookInput } from "./input.ts";

const ASK_POLL_MS = 20;
const HOLD_POLL_MS = 500;
/** Counted in polls rather than by the clock, so that a machine's sleep does not use it up. */
const PATIENCE_MS = 30 * SECOND_MS;
const RESTART_EVERY_MS = 5 * SECOND_MS;
/** A watcher that has not ended a wait this long after its deadline is stuck. */
const STUCK_MS = 5 * MINUTE_MS;

/** Waits until the watcher lets the turn go or stops it. Null if the watcher stays silent, or Codex is gone. */
async function awaitVerdict({ taskId, turnId }: HookInput): Promise<"allow" | "block" | null> {
  const dir = codexTaskDir(taskId);
  let codexGone: (() => boolean) | undefined;
  for (let silentMs = 0; silentMs < PATIENCE_MS && !codexGone?.(); ) {
    const record = readTaskRecord(dir);
    const gate = codexStateOf(record)?.gate;
    const verdict = gate?.turnId === turnId && gate.hookPid === process.pid ? gate.verdict : null;
    if (verdict === "allow" || verdict === "block") return verdict;

    const wait = verdict === "hold" && record ? closedLimit(record.policy) : null;
    if (wait) codexGone ??= watchHookParent();
    const watched = liveOwner(dir) !== null;
    if (!watched && silentMs % RESTART_EVERY_MS === HOLD_POLL_MS) ensureWatcher(taskId);
    const pollMs = wait ? HOLD_POLL_MS : ASK_POLL_MS;
    silentMs = wait && watched && Date.now() < wait.dueAtMs + STUCK_MS ? 0 : silentMs + pollMs;
    await sleep(pollMs);
  }
  return null;
}

/**
 * Holds a queued prompt while a usage limit lasts, and stops a message of our own that is no longer wanted. Returns the
 * reason when the prompt must not run.
 */
export async function passGate(input: HookInput, fromQueue: boolean): Promise<string | null> {
  const { taskId, turnId, prompt } = input;
  const outbox = readOutbox(taskId);
  const likeOurs = outbox?.text === prompt;
  if (!fromQueue && !likeOurs) return null;
  if (!likeOurs) keepPrompt(taskId, turnId, prompt);
  post<CodexMessage>(codexTaskDir(taskId), { type: "gate", turnId, hookPid: process.pid, likeOurs });

  const verdict = await awaitVerdict(input);
  if (verdict === null) appendEvent(codexTaskDir(taskId), { event: "gate-unanswered", turnId });
  const expired = likeOurs && fromQueue && Date.now() > outbox.expiresAtMs + PATIENCE_MS;
  return verdict === "block" || (verdict === null && expired) ? describeWithdrawn(currentLanguage()) : null;
}
