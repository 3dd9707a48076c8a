import type { ChatCommand, ChatModule } from "../../../core/chat-command.ts";
import { COMMAND_NOTE, TURN_GOES_ON } from "../../../messages/chat.ts";
import { currentLanguage } from "../../../store/settings.ts";
import { loadApp } from "../../../system/app.ts";
import { CODEX } from "../info.ts";
import type { Handling } from "./chat-answer.ts";
import type { HookAnswer } from "./run.ts";

/** Carries out a chat command, and returns the hook's answer. */
export async function answerChatCommand(command: ChatCommand, taskId: string, handling: Handling): Promise<HookAnswer> {
  const answer = await loadApp<ChatModule>().answerInChat(command, taskId, CODEX.id);
  if (handling === "pass") return { warning: answer, context: COMMAND_NOTE };
  return handling === "block" ? answer : `${answer}\n${TURN_GOES_ON[currentLanguage()]}`;
}
