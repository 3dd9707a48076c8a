// Runs inside Claude Code, where there is no Node. It decides nothing: it starts a watcher and does what that says.
import * as v from "valibot";
import { SECOND_MS } from "../../../core/time.ts";
import type { Continuation } from "../prompts.ts";
import { leaveEnded } from "./end-message.ts";
import type { Engine, On } from "./engine.ts";
import { parseMessage, runJob, runWatcher } from "./node.ts";
import type { Message } from "./protocol.ts";

/** The limit menu opens by itself within this long of the failure, looking as if the user had typed its command. */
const MENU_MS = 5 * SECOND_MS;
/** A failure's record is stamped a moment before we hear of it. */
const STAMP_SKEW_MS = SECOND_MS;
const POLL_MS = 200;
const WATCHER_STARTS = 4;
const HEALTHY_RUN_MS = 10 * SECOND_MS;

const BlockSchema = v.pipe(v.string(), v.parseJson(), v.object({ reason: v.string() }));

/** Null while the plugin is switched off, or Node cannot be run. */
let words: Extract<Message, { type: "hello" }> | null = null;
let view: Extract<Message, { type: "view" }> | null = null;
let menuDueSinceMs = 0;
let watchers = 0;
let isTurnRunning = false;
let isDialogOpen = false;

/** Why a continuation must not reach the model now, if there is a reason. */
async function refusalOf($: Engine, continuation: Continuation): Promise<string | null> {
  const block = v.safeParse(BlockSchema, await runJob($, "gate", { session_id: await $.session.id(), continuation }));
  return block.success ? block.output.reason : null;
}

async function deliver($: Engine, sessionId: string, text: string): Promise<void> {
  // A submitted prompt would queue behind a dialog, and could no longer be taken back.
  while (isDialogOpen) await $.clock.sleep(POLL_MS);
  const refusal = await refusalOf($, "ours");
  if (refusal) return $.ui.log(refusal);
  // The transcript, which is all that the watcher sees, is written a moment after a turn starts.
  if ((await $.session.id()) === sessionId && !isTurnRunning) await $.prompt.submit({ text });
}

function obey($: Engine, sessionId: string, message: Message): void {
  if (message.type === "view") {
    view = message;
    $.ui.status(message.status ?? undefined);
  } else if (message.type === "note") {
    $.ui.log(message.text);
  } else if (message.type === "send") {
    deliver($, sessionId, message.text).catch((error) => $.ui.log(`could not send: ${error}`, { to: "debug" }));
  }
}

async function keepWatching($: Engine, input: { session_id: string; [field: string]: unknown }): Promise<void> {
  if (!words) return;
  watchers++;
  for (let start = 1; start <= WATCHER_STARTS; start++) {
    const startedAtMs = Date.now();
    if (await runWatcher($, input, (message) => obey($, input.session_id, message))) break;
    // One that ran for a while was killed. Only starts that fail at once count against the cap.
    if (Date.now() - startedAtMs > HEALTHY_RUN_MS) start = 1;
    await $.clock.sleep(start * SECOND_MS);
  }
  if (--watchers > 0) return;
  view = null;
  $.ui.status(undefined);
}

/** Whether the failure at `failedAtMs` has armed a wait. The menu asks before the watcher has read the record. */
async function isWaitedOut($: Engine, failedAtMs: number): Promise<boolean> {
  const isDecided = (): boolean => (view?.failedAtMs ?? 0) >= failedAtMs - STAMP_SKEW_MS;
  while (!isDecided() && Date.now() < failedAtMs + MENU_MS) await $.clock.sleep(POLL_MS);
  // If unsure, suppress the menu: it blocks the continuation.
  return isDecided() ? Boolean(view?.status) : watchers > 0;
}

/** The module's entry point. */
export function register(on: On): void {
  on("session.start", async ($, event, next) => {
    const session_id = await $.session.id();
    const hello = parseMessage(await runJob($, "hello", { session_id }));
    if (hello?.type === "hello") {
      words = hello;
      const argumentHint = "[status | retry | cancel]";
      await $.command.register({ name: "auto-continue", description: hello.commandDescription, argumentHint });
      void keepWatching($, { session_id });
    }
    return next(event);
  });

  on("classic.SessionStart", ($, event, next) => {
    if (event.source === "resume") void keepWatching($, { session_id: event.session_id });
    return next(event);
  });

  on("classic.StopFailure", ($, event, next) => {
    const { session_id, transcript_path, cwd, agent_id } = event;
    if (!agent_id) {
      menuDueSinceMs = Date.now();
      void keepWatching($, { session_id, transcript_path, cwd, failedAtMs: menuDueSinceMs });
    }
    return next(event);
  });

  on("turn.start", (_, event, next) => {
    if (!event.agentId) isTurnRunning = true;
    return next(event);
  });

  on("turn.complete", (_, event, next) => {
    if (!event.agentId) isTurnRunning = false;
    return next(event);
  });

  on("session.state", (_, event, next) => {
    isDialogOpen = event.status === "waiting";
    return next(event);
  });

  // The command hook knows Claude Code's own continuation only by its wording, which a new version can change.
  on("prompt.submit", async ($, event, next) => {
    // Follow-ups to other actions of the user have this origin too.
    const isBuiltIn = event.origin?.kind === "auto-continuation" && /limit/i.test(event.text);
    const refusal = isBuiltIn ? await refusalOf($, "built-in") : null;
    return refusal ? { drop: refusal } : next(event);
  });

  on("command.run", { command: "rate-limit-options" }, async ($, event, next) => {
    const failedAtMs = menuDueSinceMs;
    menuDueSinceMs = 0;
    if (!words || Date.now() > failedAtMs + MENU_MS || !(await isWaitedOut($, failedAtMs))) return next(event);
    $.ui.log(words.menuHint);
    return {};
  });

  on("command.run", { command: "auto-continue" }, async ($, event) => {
    const text = await runJob($, "command", { session_id: await $.session.id(), commandArgs: event.args });
    return { text, isTextDisplayOnly: true };
  });

  // A rewind, which names both a session and the messages to keep, leaves no record in the transcript.
  on("session.load", async ($, event, next) => {
    if (event.id && event.messages) await runJob($, "end", { session_id: event.id, endReason: "edited" });
    return next(event);
  });

  on("session.end", async ($, event, next) => {
    const endReason = event.reason === "unload" ? "plugin-off" : "session-ended";
    if (words && watchers > 0) await leaveEnded($, `${words.tasksDir}/${event.sessionId}`, endReason);
    // For every other reason the SessionEnd hook runs this job.
    if (event.reason === "unload") await runJob($, "end", { session_id: event.sessionId, endReason });
    return next(event);
  });
}
