// The guard's module. It runs inside Claude Code, where there is no Node, and sees by itself that nearly every request may go.
// For the others it runs a job, and does what that says.
import { fieldsOf } from "../../../core/fields.ts";
import { guardBlock, windowsToWrapUp } from "../../../core/guard.ts";
import { SECOND_MS } from "../../../core/time.ts";
import {
  answerSlashCommand,
  answerTypedCommand,
  type Engine,
  isTypedCommand,
  type On,
  parseLine,
  registerCommand,
  runJob,
  type Step,
  session,
  sessionInput,
  streamJob,
} from "../module/jobs.ts";
import { forgetMeter, type MeterPlace, noteMeter, ownMeter, readStore } from "../module/meter.ts";
import { PLUGIN, recognise } from "../names.ts";
import { type GuardHello, GuardHelloSchema, GuardMessageSchema, readingFor, type Spender } from "./protocol.ts";

const JUST_REPLIED_MS = 10 * SECOND_MS;
const ARGUMENT_HINT = "[status | bypass | pause | resume | doctor | help]";

/** Null while the guard is switched off, or Node cannot be run. */
let hello: GuardHello | null = null;
let settingsWrittenAtMs = 0;
/** Whether this module answers chat commands. It does not when the main plugin is enabled, since that one does. */
let answersCommands = false;
let nextTurnIsOurs = false;
/** The running turns that are our continuation or its subagents, each with the continuation's own turn. */
const continuations = new Map<string, string>();
let mainTurnId = "";
let holds = 0;
/** The conversation and windows that the `wrap-up` job last dealt with. */
let wrappedUp = "";
/** The last look at the meter and the settings. It runs beside a reply's tool calls, to delay no request, and never rejects. */
let afterReply: Promise<unknown> = Promise.resolve();

const findPlace = async (): Promise<MeterPlace | null> => hello?.place ?? null;
const spenderOf = ({ place, onKey }: GuardHello): Spender => ({ meter: ownMeter(), server: place.server, onKey });

function writtenAtMs($: Engine, path: string): Promise<number> {
  return $.fs.stat(path).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  );
}

async function greet($: Engine): Promise<void> {
  const hasKeyHelper = !!(await $.settings.read({ key: "apiKeyHelper" }));
  hello = parseLine(GuardHelloSchema, await runJob($, "hello", { session_id: await $.session.id(), hasKeyHelper }));
}

/** Runs a job, and returns the text of its `done` message. That is null if the job failed, or Esc has killed it. */
async function ask($: Engine, job: string, input: object): Promise<string | null> {
  const whole = { ...(await sessionInput($)), ...input };
  return new Promise((resolve) => {
    const onLine = (line: string): void => {
      const message = parseLine(GuardMessageSchema, line);
      if (message?.type === "status") $.ui.status(message.text);
      if (message?.type === "done") resolve(message.text);
    };
    void streamJob($, job, whole, onLine).then(() => resolve(null));
  });
}

async function followSettings($: Engine): Promise<void> {
  const atMs = hello ? await writtenAtMs($, hello.settingsPath) : settingsWrittenAtMs;
  if (atMs === settingsWrittenAtMs) return;
  settingsWrittenAtMs = atMs;
  await greet($).catch((error: unknown) => logFailure($, error));
}

/** Waits for as long as the guard blocks. Resolves to whether the user has cancelled the turn meanwhile. */
async function holdStep($: Engine, { turnId, index }: Step): Promise<boolean> {
  await afterReply;
  if (!hello) return false;
  // Read no file straight after a reply: the store has nothing newer than that reply's meter, and `afterReply` has the
  // settings. Each read is a round trip to Claude Code.
  const followsReply = index > 0 && Date.now() - (ownMeter()?.atMs ?? 0) < JUST_REPLIED_MS;
  const [stored] = followsReply ? [null] : await Promise.all([readStore($, hello.place), followSettings($)]);
  if (!hello || !guardBlock(readingFor(spenderOf(hello), stored), hello.settings, Date.now())) return false;

  const continuation = continuations.get(turnId);
  const input = { turnId: continuation ?? turnId, ours: continuation === mainTurnId, spender: spenderOf(hello) };
  holds++;
  const cancelled = await ask($, "hold", input).finally(() => --holds === 0 && $.ui.status(undefined));
  if (cancelled === null) return false;
  $.ui.log(cancelled);
  // Ignore a failed abort, because a subagent's hold may have ended the turn already.
  await $.turn.abort({ turnId: input.turnId }).catch(() => {});
  return true;
}

/**
 * Appends the wrap-up text after a reply. `turn.step` would be too late, because its request has been put together
 * already.
 */
async function wrapUp($: Engine): Promise<void> {
  // Return before `afterReply` if there is no wrap-up, so that the reply's tools start at once.
  if (hello?.settings["guard.wrapUpPercent"] === null) return;
  await afterReply;
  const windows = hello ? windowsToWrapUp(ownMeter(), hello.settings, Date.now()) : [];
  if (!hello || windows.length === 0) return;
  const subject = [await $.session.id(), ...windows.map(({ resetsAtMs }) => resetsAtMs)].join();
  const text = subject === wrappedUp ? null : await ask($, "wrap-up", { spender: spenderOf(hello) });
  if (text !== null) wrappedUp = subject;
  if (text) await $.session.append({ message: { type: "user", content: [{ type: "text", text }] } });
}

function logFailure($: Engine, error: unknown): false {
  $.ui.log(`the guard failed: ${error}`, { to: "debug" });
  return false;
}

/** The module's entry point. */
export function register(on: On): void {
  on("session.start", async ($, event, next) => {
    await greet($);
    if (!hello) return next(event);
    settingsWrittenAtMs = await writtenAtMs($, hello.settingsPath);
    const plugins = Object.entries(fieldsOf(await $.settings.read({ key: "enabledPlugins" })));
    answersCommands = !plugins.some(([id, enabled]) => enabled && id.startsWith(`${PLUGIN}@`));
    if (answersCommands) await registerCommand($, hello.commandDescription, ARGUMENT_HINT);
    return next(event);
  });

  on("prompt.submit", async ($, event, next) => {
    const { origin, text } = event;
    nextTurnIsOurs = origin?.kind === "plugin" ? origin.name === PLUGIN : recognise(text) === "ours";
    if (!hello || !answersCommands || !isTypedCommand(event)) return next(event);
    await answerTypedCommand($, text);
    return { drop: hello.answered };
  });

  on("command.run", { command: "auto-continue" }, ($, event, next) =>
    answersCommands ? answerSlashCommand($, event.args) : next(event),
  );

  on("command.run", { command: "login" }, ($, event, next) => {
    forgetMeter($, findPlace);
    return next(event);
  });

  on("turn.start", (_, event, next) => {
    if (!event.agentId) [mainTurnId, session.isTurnRunning] = [event.turnId, true];
    if (event.agentId ? continuations.has(mainTurnId) : nextTurnIsOurs) continuations.set(event.turnId, mainTurnId);
    if (!event.agentId) nextTurnIsOurs = false;
    return next(event);
  });

  on("turn.complete", (_, event, next) => {
    if (!event.agentId) session.isTurnRunning = false;
    continuations.delete(event.turnId);
    return next(event);
  });

  on("turn.step", async function* ($, event, next) {
    const { turnId, index, agentId } = event;
    const cancelled = await holdStep($, event).catch((error: unknown) => logFailure($, error));
    if (cancelled || next.signal.aborted)
      return { turnId, index, answer: "", toolUses: [], stopReason: null, usage: null };
    const result = yield* next(event);
    const metered = noteMeter($, result, findPlace);
    // Only a reply that calls a tool is followed by another request. After any other, `claude -p` may exit.
    if (result.toolUses.length === 0) return metered.then(() => result);
    afterReply = Promise.all([metered, followSettings($)]);
    if (!agentId) await wrapUp($).catch((error: unknown) => logFailure($, error));
    return result;
  });
}
