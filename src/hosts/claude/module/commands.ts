// Our commands in Claude Code's chat, for the plugin's module and the guard's: `/auto-continue`, or a typed message.
import { chatCommandOf } from "../../../core/chat-command.ts";
import type { Engine, Events } from "./engine.ts";
import { runJob } from "./node.ts";
import { session, sessionInput } from "./session.ts";

const DRAFT_POLL_MS = 50;
const DRAFT_POLLS = 40;

/** Claude Code puts a dropped prompt back in the box, where the user's next message would be added to it. */
async function clearDraft($: Engine, dropped: string): Promise<void> {
  for (let poll = 0; poll < DRAFT_POLLS; poll++) {
    await $.clock.sleep(DRAFT_POLL_MS);
    if ((await $.prompt.read()).text.trim() === dropped.trim()) return void (await $.prompt.fill({ text: "" }));
  }
}

/** Logs each line of an answer by itself, since a notice holds only one. */
function logLines($: Engine, answer: string): void {
  for (const line of answer.split("\n")) $.ui.log(line);
}

/** Adds `/auto-continue` to Claude Code's commands. It runs at once, even over a running turn. */
export async function registerCommand($: Engine, description: string, argumentHint: string): Promise<void> {
  await $.command.register({ name: "auto-continue", description, argumentHint, immediate: true });
}

/**
 * Carries out `/auto-continue`, and returns its result. In a running turn the answer is logged instead, because Claude Code
 * would show a result only at that turn's end, and would then send it to the model.
 */
export async function answerSlashCommand($: Engine, commandArgs: string): Promise<object> {
  const answer = await runJob($, "command", { ...(await sessionInput($)), commandArgs });
  if (!session.isTurnRunning) return { text: answer, isTextDisplayOnly: true };
  logLines($, answer);
  return {};
}

/** Whether the user has typed one of our commands as a message. */
export const isTypedCommand = ({ origin, command, text }: Events["prompt.submit"]): boolean =>
  origin?.kind === "composer" && !command && chatCommandOf(text) !== null;

/** Carries out a command that was typed as a message, and shows its answer. The caller then drops the message. */
export async function answerTypedCommand($: Engine, prompt: string): Promise<void> {
  logLines($, await runJob($, "command", { ...(await sessionInput($)), prompt }));
  clearDraft($, prompt).catch(() => {});
}
