// What only the module can know and do about a turn: see a prompt on its way, see a reply stream, and end a turn that
// hangs. The transcript is written too late to show the first two.

import { SECOND_MS } from "../../../core/time.ts";
import type { EndReason } from "../memory.ts";
import type { Engine, Step } from "./engine.ts";
import { STREAMED_FILE, session } from "./jobs.ts";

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

/**
 * Whether a prompt is inside `carryPrompt` now. Our own continuation is not while its prompt hooks run, which tells it
 * from the user's.
 */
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

/**
 * Leaves a message in a task's inbox, without Node. Claude Code gives a session's end 1.5 s, and a busy machine can take
 * longer than that to start it.
 */
export async function leaveMessage(
  $: Engine,
  sessionId: string,
  body: { type: "ended"; reason: EndReason; terminalLost: boolean } | { type: "interrupted" },
): Promise<void> {
  if (!session.hello) return;
  const atMs = Date.now();
  const path = `${session.hello.tasksDir}/${sessionId}/inbox/${atMs}-module.json`;
  try {
    await $.fs.write(path, JSON.stringify({ version: 1, atMs, ...body }));
  } catch (error) {
    $.ui.log(`could not leave a message: ${error}`, { to: "debug" });
  }
}

/** A reply that streams is noted at most this often. One that is over sooner is not noted at all. */
const NOTE_EVERY_MS = SECOND_MS;

/** The turn whose own request is on its way, if there is one. */
let requestingTurnId: string | undefined;
let notedAtMs = 0;

const isJustNoted = (): boolean => Math.abs(Date.now() - notedAtMs) < NOTE_EVERY_MS;

async function noteStreaming($: Engine): Promise<void> {
  notedAtMs = Date.now();
  if (session.hello) await $.fs.write(`${session.hello.tasksDir}/${await $.session.id()}/${STREAMED_FILE}`, "");
}

/** Passes a request's reply on unchanged. A subagent's reply is a sign of life too. */
export async function* watchRequest(
  $: Engine,
  { turnId, agentId }: Step,
  reply: AsyncIterable<{ kind: string }>,
): AsyncGenerator<{ kind: string }> {
  if (!agentId) [requestingTurnId, notedAtMs] = [turnId, Date.now()];
  try {
    for await (const piece of reply) {
      // Skip the engine's own pieces, which include the marker of each new try and so are no sign of life.
      if (piece.kind !== "engine" && !isJustNoted()) noteStreaming($).catch(() => {});
      yield piece;
    }
  } finally {
    if (!agentId && requestingTurnId === turnId) requestingTurnId = undefined;
  }
}

/** Ends the stalled turn, unless it has got on since the watcher looked. That leaves no record, so the watcher is told. */
export async function interruptTurn($: Engine, sessionId: string): Promise<void> {
  if ((await $.session.id()) !== sessionId || !requestingTurnId || isJustNoted()) return;
  session.interruptedAtMs = Date.now();
  await $.turn.abort({ turnId: requestingTurnId });
  await leaveMessage($, sessionId, { type: "interrupted" });
}
