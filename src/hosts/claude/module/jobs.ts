// What the plugin's module and the guard's are built from: Claude Code's module API, the messages that our Node jobs print,
// and the way to run those jobs through that API.

import * as v from "valibot";
import { chatCommandOf } from "../../../core/chat-command.ts";
import { SCRIPT } from "../names.ts";

// The part of Claude Code's module API that we use. Its own declarations are not published as a package.

/** The `$` that each hook of a module gets. */
export interface Engine {
  plugin: { root: string };
  session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    info(): Promise<{ transcriptPath: string }>;
    append(row: { message: { type: "user"; content: { type: "text"; text: string }[] } }): Promise<unknown>;
    usage(): Promise<{ rateLimits: { kind: string; percentUsed: number; resetsAt?: string }[] }>;
    /** Has `claude -p` wait for this before it exits. */
    waitUntil(work: Promise<unknown>): void;
  };
  settings: { read(setting: { key: string }): Promise<unknown> };
  turn: { abort(turn: { turnId: string }): Promise<void> };
  env: { set(name: string, value: string): Promise<unknown> };
  clock: { sleep(durationMs: number): Promise<void> };
  prompt: {
    submit(prompt: { text: string }): Promise<unknown>;
    read(): Promise<{ text: string }>;
    fill(draft: { text: string }): Promise<unknown>;
  };
  command: {
    register(command: { name: string; description: string; argumentHint: string; immediate: true }): Promise<unknown>;
  };
  ui: { status(text: string | undefined): void; log(text: string, options?: { to: "debug" }): void };
  fs: {
    read(path: string): Promise<string>;
    write(path: string, text: string): Promise<unknown>;
    rename(from: string, to: string): Promise<void>;
    remove(path: string): Promise<void>;
    stat(path: string): Promise<{ mtimeMs: number }>;
  };
  process: {
    run(argv: string[], init: { stdin: string }): Promise<{ stdout: string }>;
    spawn(request: {
      argv: string[];
      input: string;
    }): AsyncIterator<{ stream: "stdout" | "stderr"; text: string }, { code: number | null }>;
  };
}

/** What each hook of a module is told. */
export interface Events {
  "session.start": object;
  "session.load": { id?: string; messages?: unknown[] };
  "session.end": { sessionId: string; reason: string };
  "classic.SessionStart": { session_id: string; transcript_path: string; cwd: string; source: string };
  "classic.StopFailure": { session_id: string; transcript_path: string; cwd: string; agent_id?: string };
  "classic.UserPromptSubmit": { prompt: string };
  "session.append": { agentId?: string; origin?: { kind: string } };
  "turn.start": { agentId?: string; turnId: string };
  "turn.complete": { agentId?: string; turnId: string; reason: string; answer: string };
  "session.state": { status: string };
  "prompt.submit": { text: string; origin?: { kind: string; name?: string }; turnId?: string; command?: object };
  "command.run": { args: string };
}

/** One request to the model. */
export interface Step {
  turnId: string;
  index: number;
  agentId?: string;
}

/** How a request ended. `usage` is null if no reply came. */
export interface StepResult {
  toolUses: unknown[];
  usage: object | null;
}

/** Sends the request. `signal` aborts when the user presses Esc. */
interface SendRequest {
  (event: Step): AsyncGenerator<{ kind: string }, StepResult> & { result: Promise<StepResult> };
  signal: { aborted: boolean };
}

type StepHook = ($: Engine, event: Step, next: SendRequest) => AsyncGenerator;

type Hook<Event> = ($: Engine, event: Event, next: (event: Event) => Promise<unknown>) => unknown;

/** Registers a hook. */
export interface On {
  <Name extends keyof Events>(name: Name, hook: Hook<Events[Name]>): void;
  (name: "turn.step", hook: StepHook): void;
  (name: "session.append", matcher: { door: string }, hook: Hook<Events["session.append"]>): void;
  (name: "command.run", matcher: { command: string }, hook: Hook<Events["command.run"]>): void;
}

// The messages that the plugin's Node jobs print for its module.

/** Where our files are, and the module's words in the user's language. The module does nothing until it has these. */
const HelloSchema = v.object({
  type: v.literal("hello"),
  tasksDir: v.string(),
  commandDescription: v.string(),
  menuHint: v.string(),
  answered: v.string(),
  unwatched: v.string(),
  staleContinuation: v.string(),
  unfinishedWork: v.string(),
});

const ViewSchema = v.object({
  type: v.literal("view"),
  /** The line under the prompt. Null when nothing waits. */
  status: v.nullable(v.string()),
  /** The last failure that has been decided on, and whether it armed a wait. */
  failedAtMs: v.number(),
  armed: v.optional(v.boolean()),
  /** Why the task is dead, if it is. */
  stop: v.optional(v.object({ atMs: v.number(), text: v.string() })),
});

/** A line from one of our Node processes to the module. */
const ModuleMessageSchema = v.variant("type", [
  HelloSchema,
  ViewSchema,
  v.object({ type: v.literal("send"), text: v.string() }),
  v.object({ type: v.literal("interrupt") }),
]);

export type Hello = v.InferOutput<typeof HelloSchema>;
export type View = v.InferOutput<typeof ViewSchema>;
export type ModuleMessage = v.InferOutput<typeof ModuleMessageSchema>;

/** The file in a task's folder that the module touches while a reply streams. */
export const STREAMED_FILE = "streamed";

// How a module runs our Node jobs and answers chat commands.

/** What the module's hooks know of the Claude Code that they run in. */
export const session = {
  /** Null while the plugin is switched off, or Node cannot be run. */
  hello: null as Hello | null,
  isTurnRunning: false,
  isDialogOpen: false,
  /** When we ended a stalled turn, until the next prompt. */
  interruptedAtMs: 0,
};

/** The fields by which a hook's input names its session. */
export interface SessionInput {
  session_id: string;
  transcript_path: string;
  cwd: string;
}

/** The open session, as a job's input. */
export async function sessionInput($: Engine): Promise<SessionInput> {
  const [session_id, info, cwd] = await Promise.all([$.session.id(), $.session.info(), $.session.cwd()]);
  return { session_id, transcript_path: info.transcriptPath, cwd };
}

/** Runs one of `main.cjs`'s short jobs, and returns what it printed: nothing, if it could not run. */
export async function runJob($: Engine, job: string, input: object): Promise<string> {
  try {
    const { stdout } = await $.process.run(["node", `${$.plugin.root}/${SCRIPT}`, job], {
      stdin: JSON.stringify(input),
    });
    return stdout;
  } catch (error) {
    $.ui.log(`${job} could not run: ${error}`, { to: "debug" });
    return "";
  }
}

/** The value on a line of JSON, if it fits the schema. */
export function parseLine<Value>(schema: v.GenericSchema<unknown, Value>, line: string): Value | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line);
  return result.success ? result.output : null;
}

/** The message on a line, if there is one. */
export const parseMessage = (line: string): ModuleMessage | null => parseLine(ModuleMessageSchema, line);

/** Runs one of `main.cjs`'s long jobs to its end, handing over each line that it prints. Says whether it ended well. */
export async function streamJob(
  $: Engine,
  job: string,
  input: object,
  onLine: (line: string) => void,
): Promise<boolean> {
  try {
    const output = $.process.spawn({ argv: ["node", `${$.plugin.root}/${SCRIPT}`, job], input: JSON.stringify(input) });
    for (let partial = ""; ; ) {
      const piece = await output.next();
      if (piece.done) return piece.value.code === 0;
      if (piece.value.stream !== "stdout") continue;
      const lines = (partial + piece.value.text).split("\n");
      partial = lines.pop() ?? "";
      for (const line of lines) onLine(line);
    }
  } catch (error) {
    $.ui.log(`${job} could not run: ${error}`, { to: "debug" });
    return false;
  }
}

/** Runs a watcher to its end, handing over each of its messages. Says whether it ended well. */
export function runWatcher($: Engine, input: object, onMessage: (message: ModuleMessage) => void): Promise<boolean> {
  return streamJob($, "watch", input, (line) => {
    const message = parseMessage(line);
    if (message) onMessage(message);
  });
}

const DRAFT_POLL_MS = 50;
const DRAFT_POLLS = 40;

/**
 * Empties the input box once Claude Code has put a dropped prompt back in it. The user's next message would be added to
 * that.
 */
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
