// Whether the conversation stands still. The transcript cannot tell: it is written a moment after a turn starts, and a
// prompt can spend seconds in hooks before that.
import { session } from "./session.ts";

let promptsOnTheWay = 0;
let moves = 0;

/** Runs one stage of a prompt's way to the model. No turn has started yet, but one is about to. */
export async function carryPrompt<Result>(stage: () => Promise<Result>): Promise<Result> {
  promptsOnTheWay++;
  moves++;
  try {
    return await stage();
  } finally {
    promptsOnTheWay--;
  }
}

/** Whether a prompt is inside `carryPrompt` now. Our own continuation never is as its prompt hooks run. */
export const isCarryingPrompt = (): boolean => promptsOnTheWay > 0;

/** Notes the start of a turn. */
export function noteTurnStarted(): void {
  session.isTurnRunning = true;
  moves++;
}

/** Makes a function that says whether the conversation has stood still from now until it is called. */
export function watchStillness(): () => boolean {
  const wasStill = !session.isTurnRunning && promptsOnTheWay === 0;
  const movesBefore = moves;
  return () => wasStill && moves === movesBefore;
}
