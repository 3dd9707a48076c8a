// How a chat command's answer reaches the user. Codex ends a running turn when a hook blocks a message that was typed
// into it, so there a command is blocked only if it may hold a secret.
import type { ChatCommand } from "../../../core/chat-command.ts";
import { appScript, detachNode } from "../../../system/app.ts";
import type { Notification } from "../../../system/notify.ts";
import { isDesktop } from "../desktop/detect.ts";
import { CODEX } from "../info.ts";
import { isSteered, readTail } from "../transcript/peek.ts";
import type { HookInput } from "./input.ts";

/** No notification shows more, and Windows limits a command line's length. */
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

/** Decides what is done with a command. One whose transcript cannot be read is blocked. */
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

/** Desktop does not show what a hook says, so there a chat command's answer is also sent as a notification. */
export function notifyOfChatAnswer(input: HookInput, answer: string, onError: (error: Error) => void): void {
  if (!isDesktop(input.transcriptPath)) return;
  const message = [...answer].slice(0, MAX_CHARACTERS).join("");
  tellDetached({ event: "answer", title: "auto-continue", message, agent: CODEX.id, taskId: input.taskId }, onError);
}
