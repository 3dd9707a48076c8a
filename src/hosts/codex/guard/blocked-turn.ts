// Continues a turn that the guard's hook ended by blocking a chat command. The main plugin's watcher does that where it
// is installed. Alone, the guard has no watcher, so it uses Codex's queue, which reaches the terminal and Desktop alike.
import { setTimeout as sleep } from "node:timers/promises";
import { BLOCKED_DELAY_MS } from "../../../core/policy/turns.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { readGuardState } from "../../../guard/observer.ts";
import { claimForGuard } from "../../../runtime/claims.ts";
import { loadSettings } from "../../../store/settings.ts";
import { linesFromEnd } from "../../../system/lines.ts";
import { runHelper } from "../app-server/helper.ts";
import { dequeue, enqueue, textInput } from "../app-server/requests.ts";
import { GUARDED_CODEX } from "../info.ts";
import { lastTurnRecord, parseRecord } from "../transcript/records.ts";
import { hasAnswered, newTracker, OUR_CLIENT_ID, track } from "../transcript/turns.ts";

const POLL_MS = 250;
/** How long the turn may take to end, and our message to start. Codex looks at its queue only every ten seconds. */
const WAIT_TIMEOUT_MS = 30 * SECOND_MS;
const END_BYTES = 256 * 1024;

async function waitFor(condition: () => boolean): Promise<void> {
  for (let waitedMs = 0; waitedMs < WAIT_TIMEOUT_MS && !condition(); waitedMs += POLL_MS) await sleep(POLL_MS);
}

/** Replays the transcript's end to tell whether the model had given its final reply when the last turn ended. */
function wasAnswered(path: string): boolean {
  const tracker = newTracker();
  // Open a placeholder turn, because the real turn's start may lie before the part that is read.
  track(tracker, { type: "turn-start", turnId: "", trigger: null, atMs: 0 }, false);
  for (const record of [...linesFromEnd(path, END_BYTES)].reverse().flatMap((line) => parseRecord(line) ?? []))
    if (record.type !== "turn-end") track(tracker, record, false);
  return hasAnswered(tracker.turn);
}

/** Queues one continuation if the turn ends unfinished, and takes it back if another turn starts first. */
export async function continueBlockedTurn(taskId: string, turnId: string, path: string): Promise<void> {
  const endsTranscript = (): boolean => {
    const last = lastTurnRecord(path);
    return last?.type === "turn-end" && last.turnId === turnId && !last.error && !last.replied;
  };
  await waitFor(endsTranscript);
  await sleep(BLOCKED_DELAY_MS);
  if (!endsTranscript() || wasAnswered(path) || !claimForGuard(GUARDED_CODEX, turnId)) return;
  await runHelper(readGuardState(GUARDED_CODEX).codexBinary, async (rpc) => {
    if (!endsTranscript()) return;
    await enqueue(rpc, taskId, OUR_CLIENT_ID + turnId, textInput(loadSettings().settings["retry.message"]));
    await waitFor(() => !endsTranscript());
    await dequeue(rpc, taskId, OUR_CLIENT_ID + turnId);
  });
}
