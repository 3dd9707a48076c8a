// Keeps a watcher running, and is its eyes and hands in Claude Code: sees a prompt on its way and a reply stream, which the
// transcript shows too late, sends the continuation, and ends a turn that hangs.

import * as v from "valibot";
import { SECOND_MS } from "../../../core/time.ts";
import type { EndReason } from "../memory.ts";
import type { Continuation } from "../names.ts";
import {
  type Engine,
  type ModuleMessage,
  runJob,
  runWatcher,
  type SessionInput,
  STREAMED_FILE,
  type Step,
  session,
  sessionInput,
  type View,
} from "./jobs.ts";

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
const isCarryingPrompt = (): boolean => promptsOnTheWay > 0;

/** Notes the start of a turn. */
export function noteTurnStarted(): void {
  session.isTurnRunning = true;
  moves++;
}

/** Makes a function that says whether the conversation has stood still from now until it is called. */
function watchStillness(): () => boolean {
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
async function interruptTurn($: Engine, sessionId: string): Promise<void> {
  if ((await $.session.id()) !== sessionId || !requestingTurnId || isJustNoted()) return;
  session.interruptedAtMs = Date.now();
  await $.turn.abort({ turnId: requestingTurnId });
  await leaveMessage($, sessionId, { type: "interrupted" });
}

/** How long a hook waits for a watcher's first view of the task. */
const ANSWER_MS = 5 * SECOND_MS;
/** How much earlier than we hear of a failure its record can be stamped. */
const STAMP_SKEW_MS = SECOND_MS;
const POLL_MS = 100;
const FOLLOW_POLL_MS = 2 * SECOND_MS;
const WATCHER_STARTS = 4;
const HEALTHY_RUN_MS = 10 * SECOND_MS;

const BlockSchema = v.pipe(v.string(), v.parseJson(), v.object({ reason: v.string() }));

let view: View | null = null;
let watchers = 0;
let shownStopAtMs = 0;
let deliveries = 0;
let openHooks = 0;
/** The continuation that we have submitted, until it starts. */
let submitted: { text: string; hasStoodStill(): boolean } | null = null;

/** Whether a watcher of ours runs, or is about to be started again. */
export const isWatching = (): boolean => watchers > 0;

/**
 * Runs the rest of a hook that has started a watcher, and keeps `deliver` waiting meanwhile. The rest includes the user's
 * own hooks, which can be slow, and Claude Code refuses a prompt that comes from a hook that has not ended.
 */
export async function finishHook<Result>(rest: () => Promise<Result>): Promise<Result> {
  openHooks++;
  try {
    return await rest();
  } finally {
    openHooks--;
  }
}

/** Why a continuation must not reach the model now, if there is a reason. */
export async function refusalOf($: Engine, continuation: Continuation): Promise<string | null> {
  const block = v.safeParse(BlockSchema, await runJob($, "gate", { session_id: await $.session.id(), continuation }));
  return block.success ? block.output.reason : null;
}

async function deliver($: Engine, sessionId: string, text: string): Promise<void> {
  const delivery = ++deliveries;
  // Wait for an open dialog to close. A submitted prompt would queue behind it, and start whenever the user closed it.
  while (session.isDialogOpen || openHooks > 0) await $.clock.sleep(POLL_MS);
  const hasStoodStill = watchStillness();
  const refusal = await refusalOf($, "ours");
  if (refusal) return $.ui.log(refusal);
  // Send nothing if a prompt has come since the check began, because ours would run after that prompt's turn. Of
  // several deliveries that have waited, send only the last.
  if ((await $.session.id()) !== sessionId || !hasStoodStill() || delivery !== deliveries) return;
  submitted = { text, hasStoodStill };
  await $.prompt.submit({ text });
}

/**
 * Why a prompt that is about to start must not, if it is our continuation. Claude Code takes the user's message a moment
 * before we hear of it, so ours can have queued behind one. The same words from the user pass.
 */
export async function recheckContinuation($: Engine, prompt: string): Promise<string | null> {
  if (!session.hello || submitted?.text.trim() !== prompt.trim() || isCarryingPrompt()) return null;
  const { hasStoodStill } = submitted;
  submitted = null;
  return hasStoodStill() ? refusalOf($, "ours") : session.hello.staleContinuation;
}

async function show($: Engine, sessionId: string, next: View): Promise<void> {
  view = next;
  $.ui.status(next.status ?? undefined);
  const { stop } = next;
  if (!stop || stop.atMs === shownStopAtMs || (await $.session.id()) !== sessionId) return;
  if (stop.atMs !== shownStopAtMs) $.ui.log(stop.text);
  shownStopAtMs = stop.atMs;
}

async function obey($: Engine, sessionId: string, message: ModuleMessage): Promise<void> {
  try {
    if (message.type === "view") await show($, sessionId, message);
    if (message.type === "send") await deliver($, sessionId, message.text);
    if (message.type === "interrupt") await interruptTurn($, sessionId);
  } catch (error) {
    $.ui.log(`could not ${message.type}: ${error}`, { to: "debug" });
  }
}

/** Runs a watcher, and again if it is killed. With no failure or turn to follow, it ends at once unless a task waits. */
export async function keepWatching(
  $: Engine,
  input: SessionInput & { turnAtMs?: number },
  failedAtMs?: number,
): Promise<void> {
  if (!session.hello) return;
  watchers++;
  const askedAtMs = Date.now();
  let endedWell = false;
  for (let start = 1; start <= WATCHER_STARTS && !endedWell; start++) {
    if (start > 1) await $.clock.sleep((start - 1) * SECOND_MS);
    const startedAtMs = Date.now();
    const job = { ...input, askedAtMs, failedAtMs, restarted: start > 1 };
    endedWell = await runWatcher($, job, (message) => void obey($, input.session_id, message));
    // Reset the count after a watcher that ran for a while, and so was killed. Only starts that fail at once count against
    // the cap.
    if (Date.now() - startedAtMs > HEALTHY_RUN_MS) start = 1;
  }
  if (--watchers > 0) return;
  if (!endedWell) $.ui.log(session.hello.unwatched);
  view = null;
  $.ui.status(undefined);
}

/** Makes sure that a turn has a watcher. A running one takes it, and if that ends first, this starts another. */
export async function followTurn($: Engine, isRunning: () => boolean): Promise<void> {
  const turnAtMs = Date.now();
  while (isWatching() && isRunning()) await $.clock.sleep(FOLLOW_POLL_MS);
  if (isRunning()) await keepWatching($, { ...(await sessionInput($)), turnAtMs });
}

async function waitFor($: Engine, isDone: () => boolean): Promise<void> {
  const untilMs = Date.now() + ANSWER_MS;
  while (!isDone() && isWatching() && Date.now() < untilMs) await $.clock.sleep(POLL_MS);
}

/** Makes sure that a task which needs a watcher has one, so that a command finds it. */
export async function ensureWatching($: Engine): Promise<void> {
  if (!isWatching()) void keepWatching($, await sessionInput($));
  await waitFor($, () => view !== null);
}

/** The view once a watcher has read the failure that we heard of at `failedAtMs`. Null if none does in time. */
export async function viewAfter($: Engine, failedAtMs: number): Promise<View | null> {
  const isDecided = (): boolean => (view?.failedAtMs ?? 0) >= failedAtMs - STAMP_SKEW_MS;
  await waitFor($, isDecided);
  return isDecided() ? view : null;
}
