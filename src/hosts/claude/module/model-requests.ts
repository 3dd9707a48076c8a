// What only the module can know and do about a request to the model: see its reply stream, and end it when it hangs.
import { SECOND_MS } from "../../../core/time.ts";
import type { Engine, Step } from "./engine.ts";
import { leaveMessage } from "./leave-message.ts";
import { STREAMED_FILE } from "./protocol.ts";
import { session } from "./session.ts";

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
      // The engine's own pieces include the marker of each new try.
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
