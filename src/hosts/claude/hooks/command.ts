import { type ChatCommand, type ChatModule, chatCommandOf, slashCommandOf } from "../../../core/chat-command.ts";
import { loadApp } from "../../../system/app.ts";
import { CLAUDE } from "../info.ts";
import { storedState } from "../stored.ts";
import type { Input } from "./input.ts";

/** Carries out a command and returns its answer. */
export async function answerCommand(command: ChatCommand, input: Input): Promise<string> {
  const answer = await loadApp<ChatModule>().answerInChat(command, input.session_id, CLAUDE.id);
  // Over a running turn, Claude Code shows only the last line of a hook's answer. The first says what was done.
  return input.hook_event_name && storedState(input.session_id)?.turn?.by ? answer.replaceAll("\n", " ") : answer;
}

/** Answers a message that the module has found to be a command, or else `/auto-continue`. */
export const answerModule = (input: Input): Promise<string> =>
  answerCommand(chatCommandOf(input.prompt) ?? slashCommandOf(input.commandArgs), input);
