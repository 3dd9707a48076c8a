// Runs inside Claude Code, where there is no Node. It decides nothing: it starts a watcher and does what that says.
import { SECOND_MS } from "../../../core/time.ts";
import {
  answerSlashCommand,
  answerTypedCommand,
  type Engine,
  isTypedCommand,
  type On,
  parseMessage,
  registerCommand,
  runJob,
  session,
  sessionInput,
} from "./jobs.ts";
import { findPlace, noteMeter } from "./meter.ts";
import {
  carryPrompt,
  ensureWatching,
  finishHook,
  followTurn,
  isWatching,
  keepWatching,
  leaveMessage,
  noteTurnStarted,
  recheckContinuation,
  refusalOf,
  viewAfter,
  watchRequest,
} from "./watchers.ts";

/** The limit menu opens by itself within this long of the failure, looking as if the user had typed its command. */
const MENU_MS = 5 * SECOND_MS;
const ARGUMENT_HINT = "[status | overnight | retry | cancel | pause | resume | help]";

/** The times of the latest failures, each of which may yet open the limit menu. */
let menusDue: number[] = [];
/** The user has typed a message over the running turn. */
let hasQueuedMessage = false;
/** When a turn failed with a message queued, until the next prompt. */
let overtakenAtMs = 0;
let runningTurnId = "";

/** Whether a prompt from `origin` was queued behind a turn that we would have continued, and now starts in our place. */
async function overtakesContinuation($: Engine, origin: string | undefined): Promise<boolean> {
  const [failedAtMs, interruptedAtMs] = [overtakenAtMs, session.interruptedAtMs];
  overtakenAtMs = session.interruptedAtMs = 0;
  if (Date.now() < interruptedAtMs + MENU_MS) return origin === "composer" ? hasQueuedMessage : origin !== "plugin";
  // Ask the watcher whether the failure is continued. If it does not answer, assume so: the work is unfinished either way.
  return Date.now() < failedAtMs + MENU_MS && ((await viewAfter($, failedAtMs))?.armed ?? true);
}

/** The module's entry point. */
export function register(on: On): void {
  on("session.start", async ($, event, next) => {
    const input = await sessionInput($);
    const hello = parseMessage(await runJob($, "hello", input));
    if (hello?.type === "hello") {
      session.hello = hello;
      await registerCommand($, hello.commandDescription, ARGUMENT_HINT);
      void keepWatching($, input);
    }
    return next(event);
  });

  on("classic.SessionStart", ($, event, next) => {
    const { session_id, transcript_path, cwd, source } = event;
    if (source !== "resume") return next(event);
    void keepWatching($, { session_id, transcript_path, cwd });
    return finishHook(() => next(event));
  });

  on("classic.StopFailure", ($, event, next) => {
    const { session_id, transcript_path, cwd, agent_id } = event;
    if (agent_id) return next(event);
    const failedAtMs = Date.now();
    menusDue = [...menusDue.filter((atMs) => failedAtMs < atMs + MENU_MS), failedAtMs];
    overtakenAtMs = hasQueuedMessage ? failedAtMs : 0;
    void keepWatching($, { session_id, transcript_path, cwd }, failedAtMs);
    return finishHook(() => next(event));
  });

  on("turn.start", ($, event, next) => {
    if (!event.agentId) {
      noteTurnStarted();
      hasQueuedMessage = false;
      runningTurnId = event.turnId;
      followTurn($, () => session.isTurnRunning && runningTurnId === event.turnId).catch(() => {});
    }
    return next(event);
  });

  on("turn.step", async function* ($, event, next) {
    const reply = next(event);
    yield* watchRequest($, event, reply);
    await noteMeter($, await reply.result, () => findPlace($));
  });

  on("turn.complete", async ($, event, next) => {
    if (event.agentId) return next(event);
    session.isTurnRunning = false;
    // Start a watcher after an empty answer, which raises no StopFailure. It finds in the transcript whether the reply was
    // empty.
    if (event.reason === "answer" && !event.answer.trim()) void keepWatching($, await sessionInput($), Date.now());
    return next(event);
  });

  on("session.state", (_, event, next) => {
    session.isDialogOpen = event.status === "waiting";
    return next(event);
  });

  on("prompt.submit", async ($, event, next) => {
    const kind = event.origin?.kind;
    if (session.hello && isTypedCommand(event)) {
      await ensureWatching($);
      await answerTypedCommand($, event.text);
      return { drop: session.hello.answered };
    }
    if (kind === "composer" && event.turnId) hasQueuedMessage = true;
    // The command hook knows Claude Code's own continuation only by its wording, which a new version can change.
    // Follow-ups to other actions of the user have this origin too.
    const isBuiltIn = kind === "auto-continuation" && /limit/i.test(event.text);
    const refusal = isBuiltIn ? await refusalOf($, "built-in") : null;
    if (refusal) return { drop: refusal };
    // Set `FOLLOWED_ENV`. Its name is spelt out, because Claude Code takes only a literal here.
    if (session.hello) await $.env.set("AUTO_CONTINUE_FOLLOWED_SESSION", await $.session.id());
    // Do not count a command as a prompt on its way, since one such as our own `retry` need not start a turn.
    return event.command ? next(event) : carryPrompt(() => next(event));
  });

  // Check our continuation again as it leaves the queue. A module's `prompt.submit` does not hear its own prompts, but
  // this hook does.
  on("classic.UserPromptSubmit", async ($, event, next) => {
    const refusal = await recheckContinuation($, event.prompt);
    return refusal ? { block: refusal, suppressOriginalPrompt: true } : next(event);
  });

  // Tell the model to finish the failed work before a queued message. That message passed the prompt hooks before the
  // failure, so this is the only hook left.
  on("session.append", { door: "prompt" }, ($, event, next) => {
    if (event.agentId) return next(event);
    return carryPrompt(async () => {
      const text = session.hello?.unfinishedWork;
      if (text && (await overtakesContinuation($, event.origin?.kind)))
        await $.session.append({ message: { type: "user", content: [{ type: "text", text }] } });
      return next(event);
    });
  });

  on("command.run", { command: "rate-limit-options" }, async ($, event, next) => {
    const failedAtMs = menusDue.at(-1) ?? 0;
    menusDue.shift();
    if (!session.hello || Date.now() > failedAtMs + MENU_MS) return next(event);
    const view = await viewAfter($, failedAtMs);
    // If unsure, suppress the menu: it blocks the continuation.
    if (view ? !view.status : !isWatching()) return next(event);
    $.ui.log(session.hello.menuHint);
    return {};
  });

  on("command.run", { command: "auto-continue" }, async ($, event) => {
    await ensureWatching($);
    return answerSlashCommand($, event.args);
  });

  // End the wait at a rewind, which names both a session and the messages to keep. It leaves no record in the transcript.
  on("session.load", async ($, event, next) => {
    if (event.id && event.messages) await runJob($, "end", { session_id: event.id, endReason: "edited" });
    return next(event);
  });

  on("session.end", async ($, event, next) => {
    const endReason = event.reason === "unload" ? "plugin-off" : "session-ended";
    if (isWatching())
      await leaveMessage($, event.sessionId, {
        type: "ended",
        reason: endReason,
        terminalLost: event.reason === "other",
      });
    // Run the `end` job only when the plugin is unloaded. For every other reason the SessionEnd hook runs it.
    if (event.reason === "unload") await runJob($, "end", { session_id: event.sessionId, endReason });
    return next(event);
  });
}
