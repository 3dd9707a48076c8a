// The plugin's one hook, for SessionStart, UserPromptSubmit and SessionEnd. It runs on every prompt, so it only leaves
// a message for the watcher, which does the rest.

import { existsSync } from "node:fs";
import { unlessMissing } from "../../../store/files.ts";
import { post } from "../../../store/inbox.ts";
import { liveOwner } from "../../../store/owner.ts";
import type { CodexMessage } from "../inbox-messages.ts";
import { CODEX } from "../info.ts";
import { codexTaskDir, ensureWatcher, markChatTurn, outboxPath } from "../task-files.ts";
import { eventsFromEnd, fieldsOf, readSessionMeta, readTail } from "../transcript/peek.ts";
import { answerChatCommand, chatCommandOf } from "./chat-command.ts";
import type { HookInput } from "./input.ts";
import type * as LazyHandlers from "./lazy-handlers.ts";
import { loadSibling, runHook } from "./run.ts";

const lazyHandlers = (): typeof LazyHandlers => loadSibling("lazy-handlers.cjs");

function endSession({ taskId }: HookInput): void {
  const dir = codexTaskDir(taskId);
  if (!existsSync(dir)) return;
  post<CodexMessage>(dir, { type: "session-end", sinceMs: Date.now() });
  if (!liveOwner(dir)) ensureWatcher(taskId);
}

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

function isFromQueue(tail: Buffer, turnId: string): boolean {
  const [started] = eventsFromEnd(tail, "task_started");
  return started?.payload.turn_id === turnId && fieldsOf(started.payload.turn_attribution).turn_trigger === "queue";
}

function startSession(input: HookInput): void {
  try {
    watch(input);
  } catch (error) {
    lazyHandlers().reportUnwatched(error, input);
    throw error;
  }
}

function handle(input: HookInput): Promise<string | null> | null {
  if (input.subagent) return null;
  if (input.event === "SessionStart") startSession(input);
  if (input.event === "SessionEnd") endSession(input);
  // On Windows, Esc kills a waiting hook together with any watcher that it started.
  if (input.event === "Interrupt" && existsSync(codexTaskDir(input.taskId))) ensureWatcher(input.taskId);
  if (input.event !== "UserPromptSubmit") return null;
  const command = chatCommandOf(input.prompt);
  if (command) {
    try {
      if (watch(input)) markChatTurn(input.taskId, input.turnId);
    } catch {
      // The answer matters most when the data folder is broken: `doctor` says what is wrong with it.
    }
    return answerChatCommand(command, input.taskId);
  }
  const tail = watch(input);
  if (!tail) return null;
  const fromQueue = isFromQueue(tail, input.turnId);
  if (!fromQueue && !existsSync(outboxPath(input.taskId))) return null;
  return lazyHandlers().passGate(input, fromQueue);
}

void runHook(() => CODEX.dataDir(), handle);
