import type { Engine } from "./engine.ts";
import { session } from "./session.ts";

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

/**
 * The result of our slash command. In a running turn the answer is logged instead, because Claude Code would show a result
 * only at that turn's end, and would then send it to the model.
 */
export function commandResult($: Engine, answer: string): object {
  if (!session.isTurnRunning) return { text: answer, isTextDisplayOnly: true };
  logLines($, answer);
  return {};
}

/** Shows the answer to a command that was typed as a message, which the caller then drops. */
export function showAnswer($: Engine, typed: string, answer: string): void {
  logLines($, answer);
  clearDraft($, typed).catch(() => {});
}
