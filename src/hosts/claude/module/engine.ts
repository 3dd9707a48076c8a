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
