// The plugin's one hook, for every event in hooks.json. It runs on every prompt, so it only leaves a message for the
// watcher, which does the rest.

import { existsSync } from "node:fs";
import { chatCommandOf } from "../../../core/chat-command.ts";
import { fieldsOf } from "../../../core/fields.ts";
import { unlessMissing } from "../../../store/files.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import { RUN_ENV } from "../../../store/runs.ts";
import { loadApp } from "../../../system/app.ts";
import type { CodexMessage } from "../mailbox.ts";
import { codexTaskDir, ensureWatcher, heldPath, markBlockedTurn, markChatTurn } from "../task-files.ts";
import {
  eventsFromEnd,
  findTranscripts,
  isOthersTranscript,
  isSteered,
  isTabQueued,
  readSessionMeta,
  readTail,
  TERMINAL_TRIGGER,
} from "../transcript/peek.ts";
import type * as LazyHandlers from "./lazy-handlers.ts";
import type { HookAnswer, HookInput } from "./run.ts";
import { handlingOf } from "./run.ts";

const lazyHandlers = (): typeof LazyHandlers => loadApp<{ lazyHandlers(): typeof LazyHandlers }>().lazyHandlers();

/** Has the task watched. Returns the transcript's tail, or null for a task that gets no watcher. */
function watch({ taskId, transcriptPath, cwd, event }: HookInput): Buffer | null {
  const sinceMs = Date.now();
  const tail = transcriptPath && unlessMissing(() => readTail(transcriptPath), null);
  const dir = codexTaskDir(taskId);
  if (!tail || (!existsSync(dir) && !readSessionMeta(transcriptPath).interactive)) return null;
  post<CodexMessage>(dir, {
    type: "hook",
    transcriptPath,
    size: tail.size,
    sinceMs,
    cwd,
    prompt: event === "UserPromptSubmit",
    parentPid: process.ppid,
    pipePath: process.env.CODEX_APP_TOOLS_PIPE_PATH || null,
  });
  ensureWatcher(taskId);
  return tail.bytes;
}

/** The queue that a turn's prompt comes from, if any: the one that Codex stores, or the terminal's. */
function queueOf(tail: Buffer, turnId: string): "stored" | "tab" | null {
  const [started] = eventsFromEnd(tail, "task_started");
  if (started?.payload.turn_id !== turnId) return null;
  const trigger = fieldsOf(started.payload.turn_attribution).turn_trigger;
  if (trigger !== TERMINAL_TRIGGER) return trigger === "queue" ? "stored" : null;
  const [ended] = eventsFromEnd(tail, "task_complete");
  return isTabQueued(trigger, Date.parse(String(started.timestamp)), Date.parse(String(ended?.timestamp)))
    ? "tab"
    : null;
}

function startSession(input: HookInput): null {
  try {
    watch(input);
    return null;
  } catch (error) {
    lazyHandlers().reportUnwatched(error, input);
    throw error;
  }
}

function submitPrompt(input: HookInput): Promise<HookAnswer> | null {
  const command = chatCommandOf(input.prompt);
  if (command) {
    const handling = handlingOf(command, input);
    try {
      if (watch(input) && handling !== "pass")
        (handling === "block" ? markChatTurn : markBlockedTurn)(input.taskId, input.turnId);
    } catch {
      // Answer even if the data folder is broken, because the command may be `doctor`, which explains the fault.
    }
    return lazyHandlers().answerChatCommand(command, input.taskId, handling);
  }
  const tail = watch(input);
  const queue = tail && queueOf(tail, input.turnId);
  // Let a message that was typed into a queued turn pass: it is not from the queue, and blocking it would end the turn.
  if (!queue || isSteered(tail, input.turnId)) return null;
  return lazyHandlers().decidePrompt(input, queue === "stored");
}

/** Deals with one hook event. */
export function handleHook(input: HookInput): Promise<HookAnswer> | HookAnswer {
  const { event, taskId, turnId, transcriptPath } = input;
  // Ignore subagents, and a Codex started by `auto-continue run`, which continues it itself.
  if (input.subagent || process.env[RUN_ENV]) return null;
  if (event === "SessionStart" || event === "UserPromptSubmit") {
    // In a review, watch the task's own transcript, which records how the review ends. The hook names the reviewer's.
    if (transcriptPath && isOthersTranscript(transcriptPath, taskId)) {
      watch({ ...input, transcriptPath: findTranscripts([taskId]).get(taskId) ?? null });
      return null;
    }
    return event === "SessionStart" ? startSession(input) : submitPrompt(input);
  }

  const dir = codexTaskDir(taskId);
  if (!existsSync(dir)) return null;
  const wasHeld = event === "Interrupt" && existsSync(heldPath(taskId, turnId));
  if (event === "SessionEnd") post<CodexMessage>(dir, { type: "session-end", sinceMs: Date.now() });
  if (event === "PermissionRequest") post<CodexMessage>(dir, { type: "approval", turnId, sinceMs: Date.now() });
  // Restart the watcher after Esc too: on Windows, Esc kills a waiting hook and any watcher that it started.
  if (event !== "SessionEnd" || !liveOwner(dir)) ensureWatcher(taskId);
  return wasHeld ? lazyHandlers().explainInterrupt(input) : null;
}
