// What both Codex plugins' hooks share: reading the input, printing the answer, and getting a chat command's answer to
// the user.

import { readFileSync, writeSync } from "node:fs";
import { type ChatCommand, chatCommandOf } from "../../../core/chat-command.ts";
import { fieldsOf } from "../../../core/fields.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { isDisabled, isSafeId } from "../../../store/paths.ts";
import { appScript, detachNode } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import type { Notification } from "../../../system/notify.ts";
import { anchorSqliteVariable, CODEX } from "../info.ts";
import { isDesktop, isSteered, readTail } from "../transcript/peek.ts";

/** What Codex tells a hook. */
export interface HookInput {
  event: string;
  taskId: string;
  transcriptPath: string | null;
  subagent: boolean;
  cwd: string;
  turnId: string;
  prompt: string;
}

/** Reads a hook's stdin. It is checked by hand, because loading a schema library would be a fifth of a hook's time. */
export function readHookInput(): HookInput {
  const text = new TextDecoder().decode(readFileSync(0));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // Throw our own error, because the parser's would quote the prompt into the log.
    throw new Error("The hook's input is not JSON");
  }
  const fields = fieldsOf(json);
  const field = (name: string): string => (typeof fields[name] === "string" ? fields[name] : "");
  if (!isSafeId(field("session_id"))) throw new Error("The hook's input has no usable session_id");
  return {
    event: field("hook_event_name"),
    taskId: field("session_id"),
    transcriptPath: field("transcript_path") || null,
    subagent: field("agent_id") !== "",
    cwd: field("cwd"),
    turnId: field("turn_id"),
    prompt: field("prompt"),
  };
}

type Output =
  | { decision: "block"; reason: string }
  | { systemMessage?: string; hookSpecificOutput?: { hookEventName: string; additionalContext: string } };

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Serialises a hook's output as ASCII, which alone survives the console's code page in Windows PowerShell. */
export const hookOutput = (output: Output): string => JSON.stringify(output).replace(/[^ -~]/g, escaped);

/** Where an answer is cut for a notification. None shows more, and Windows limits a command line's length. */
const MAX_CHARACTERS = 2000;

/** The commands that take no more than a task's name. Any other may hold a push address or a key. */
const PLAIN_VERBS: ChatCommand["verb"][] = [
  "status",
  "overnight",
  "retry",
  "cancel",
  "pause",
  "resume",
  "bypass",
  "doctor",
  "help",
  "menu",
];

/** What is done with a command: it is blocked before its turn has begun, blocked in a running turn, or let through. */
export type Handling = "block" | "block-steered" | "pass";

/**
 * Decides whether to block a chat command. Codex ends a running turn when a message typed into it is blocked, so there
 * a command is blocked only if it may hold a secret. If the transcript cannot be read, it is blocked.
 */
export function handlingOf({ verb }: ChatCommand, { transcriptPath, turnId, prompt }: HookInput): Handling {
  try {
    if (!transcriptPath || !isSteered(readTail(transcriptPath).bytes, turnId)) return "block";
  } catch {
    return "block";
  }
  return PLAIN_VERBS.includes(verb) && !prompt.includes("://") ? "pass" : "block-steered";
}

/** Sends a notification from a process of its own: Codex waits for the hook, and on Windows a hook's children end with it. */
export function tellDetached(notification: Notification, onError: (error: Error) => void): void {
  detachNode(appScript(), ["notify", JSON.stringify(notification)], onError);
}

/** In Desktop, also sends a chat command's answer as a notification, because Desktop does not show a hook's output. */
export function notifyOfChatAnswer(input: HookInput, answer: string, onError: (error: Error) => void): void {
  if (!isDesktop(input.transcriptPath)) return;
  const message = [...answer].slice(0, MAX_CHARACTERS).join("");
  tellDetached({ event: "answer", title: "auto-continue", message, agent: CODEX.id, taskId: input.taskId }, onError);
}

/**
 * Text stops the prompt and is shown to the user. An object lets it run: `context` reaches the model after it, and
 * `warning` is shown to the user.
 */
export type HookAnswer = string | { context?: string; warning?: string } | null;

function outputFor(answer: NonNullable<HookAnswer>, hookEventName: string): string {
  if (typeof answer === "string") return hookOutput({ decision: "block", reason: answer });
  const { warning, context } = answer;
  const hookSpecificOutput = context ? { hookEventName, additionalContext: context } : undefined;
  return hookOutput({ systemMessage: warning, hookSpecificOutput });
}

/** Runs a hook. Whatever goes wrong it exits 0 and prints nothing, and the cause goes to the log in `logDir`. */
export async function runHook(
  logDir: () => string,
  handle: (input: HookInput) => Promise<HookAnswer> | HookAnswer,
): Promise<void> {
  if (isDisabled()) return;
  const fail = (error: unknown): void => appendEvent(logDir(), { event: "hook-error", detail: errorText(error) });
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit(0);
  });
  try {
    const input = readHookInput();
    anchorSqliteVariable(input.cwd);
    const answer = await handle(input);
    if (answer === null) return;
    writeSync(1, outputFor(answer, input.event));
    const shown = typeof answer === "string" ? answer : answer.warning;
    if (shown && chatCommandOf(input.prompt)) notifyOfChatAnswer(input, shown, fail);
  } catch (error) {
    fail(error);
  }
}
