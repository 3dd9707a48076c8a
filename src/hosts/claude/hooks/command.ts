import { join } from "node:path";
import { type ChatCommand, type ChatModule, chatCommandOf, slashCommandOf } from "../../../core/chat-command.ts";
import { CLAUDE } from "../info.ts";
import { storedState } from "../stored.ts";
import type { Input } from "./input.ts";

/** Carries out a command and returns its answer. That takes a bundle of its own, which other prompts do not load. */
export async function answerCommand(command: ChatCommand, input: Input): Promise<string> {
  const { answerInChat }: ChatModule = require(join(__dirname, "chat.cjs"));
  const answer = await answerInChat(command, input.session_id, CLAUDE.id);
  // Over a running turn, Claude Code shows only the last line of a hook's answer. The first says what was done.
  return input.hook_event_name && storedState(input.session_id)?.turn?.by ? answer.replaceAll("\n", " ") : answer;
}

/** Answers a message that the module has found to be a command, or else `/auto-continue`. */
export const answerModule = (input: Input): Promise<string> =>
  answerCommand(chatCommandOf(input.prompt) ?? slashCommandOf(input.commandArgs), input);
