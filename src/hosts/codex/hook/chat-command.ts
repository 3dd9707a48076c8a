import { loadSibling } from "./run.ts";

const CHAT_COMMANDS = ["status", "retry", "cancel", "pause", "resume", "bypass", "doctor"] as const;

export type ChatCommand = (typeof CHAT_COMMANDS)[number];

/** What `chat.cjs` exports. It is built from the CLI, which a host may not import. */
export interface ChatModule {
  answerInChat(command: ChatCommand, taskId: string): Promise<string>;
}

/** The command that a prompt consists of, if it is exactly one. Desktop ends a prompt with a line break. */
export function chatCommandOf(prompt: string): ChatCommand | null {
  const text = prompt.trim();
  return CHAT_COMMANDS.find((command) => text === `auto-continue ${command}`) ?? null;
}

/** Carries out a chat command and returns its answer. */
export const answerChatCommand = (command: ChatCommand, taskId: string): Promise<string> =>
  loadSibling<ChatModule>("chat.cjs").answerInChat(command, taskId);
