// Starts the agent's processes for a run, relays their output and passes signals on to them.
import type { ChildProcess } from "node:child_process";
import { fstatSync, readSync, type WriteStream } from "node:fs";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { type JobTerms, type RunPlan, toArguments } from "../core/headless.ts";
import { SECOND_MS } from "../core/time.ts";
import { RUN_ENV } from "../store/runs.ts";
import { startProgram } from "../system/programs.ts";
import type { RunRequest } from "./request.ts";

/**
 * The most stdout that is held back. No final answer is this long, so more is relayed as it comes, to keep memory flat.
 */
const MAX_HELD_BYTES = 16 * 1024 * 1024;
/** How much of the previous chunk is searched again, in case the line with the task's id spans two chunks. */
const OVERLAP_CHARS = 200;
/** How much of what a process writes to a file is searched for the task's id. */
const HEADING_BYTES = 256 * 1024;
const KILL_AFTER_MS = 10 * SECOND_MS;

/**
 * Whether a hang-up is to be ignored, because none of our streams is a terminal, as under `nohup`. Node undoes what
 * `nohup` itself does to the signal. On Windows a hang-up cannot be survived.
 */
export const outlivesHangUp =
  process.platform !== "win32" && ![0, 1, 2].some((fd) => process.getBuiltinModule("node:tty").isatty(fd));

/** Calls `listener` for each signal that tells us to stop. Returns the function that stops listening. */
export function onStopSignal(listener: (signal: NodeJS.Signals) => void): () => void {
  const signals: NodeJS.Signals[] = outlivesHangUp ? ["SIGINT", "SIGTERM"] : ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}

/** How a process ended. `error` says why it never started. */
export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  error?: Error;
}

/** The exit code that a shell gives for a program that it cannot execute. */
export const CANNOT_EXECUTE = 126;

/** The code that a shell would report for an exit. */
export function exitCodeFor({ code, signal, error }: Exit): number {
  return error ? CANNOT_EXECUTE : (code ?? 128 + (signal ? constants.signals[signal] : 0));
}

/** Open files that take the place of our own stdout and stderr. They are readable too. */
export type Output = Record<"stdout" | "stderr", WriteStream & { fd: number }>;

/** Returns a function that looks for `pattern`'s first group in what is added to an open file from now on. */
function idFinderOf(fd: number, pattern: RegExp): () => string | undefined {
  const [{ size }, buffer] = [fstatSync(fd), Buffer.allocUnsafe(HEADING_BYTES)];
  return () => pattern.exec(buffer.toString("latin1", 0, readSync(fd, buffer, 0, HEADING_BYTES, size)))?.[1];
}

/** One process of the agent, and its output. */
class Attempt {
  readonly startedAtMs = Date.now();
  /** Resolves once the process has exited and its output has been read. */
  readonly ended: Promise<Exit>;
  /** The value of `ended`, once that has resolved. */
  exit: Exit | undefined;
  #pipedId: string | undefined;
  readonly #findIdInFile: (() => string | undefined) | undefined;
  readonly #child: ChildProcess;
  /**
   * Stdout that is held back until `release`, so that a failed attempt's output is not printed. Null when it is
   * relayed.
   */
  #held: Buffer[] | null;
  #readBytes = 0;
  readonly #output: Output | NodeJS.Process;

  /** With no `input`, the agent reads our own stdin. */
  constructor(command: string[], { streams, printsId }: RunPlan, input?: string | Buffer, output?: Output) {
    this.#output = output ?? process;
    this.#findIdInFile = output && printsId && idFinderOf(output[printsId.stream].fd, printsId.pattern);
    // Give the agent a file itself, and no pipe to it, since Codex dies in mid-turn if its pipe closes when we are killed.
    const through = (stream: keyof Output): "pipe" | "inherit" | WriteStream =>
      output?.[stream] ?? (printsId?.stream === stream ? "pipe" : "inherit");
    const child = startProgram(command, {
      cwd: process.cwd(),
      env: { ...process.env, [RUN_ENV]: "1" },
      stdio: [input === undefined ? "inherit" : "pipe", streams ? through("stdout") : "pipe", through("stderr")],
      // Do not hide the agent: on Windows it would get a console of its own, which Ctrl-C does not reach.
      windowsHide: false,
      // Take the agent out of our process group, to all of which a closing shell sends the hang-up.
      detached: outlivesHangUp,
    });
    this.#child = child;
    this.#held = streams ? null : [];
    child.stdin?.on("error", () => {}).end(input);
    if (printsId) this.#lookForId(child[printsId.stream], printsId.pattern);
    if (child.stdout) this.#relay(child.stdout, this.#output.stdout);
    if (child.stderr) this.#relay(child.stderr, this.#output.stderr);
    child.once("exit", () => this.#drain());
    this.ended = new Promise<Exit>((resolve) => {
      child.once("close", (code, signal) => resolve({ code, signal }));
      child.on("error", (error) => child.pid === undefined && resolve({ code: null, signal: null, error }));
    }).then((exit) => {
      this.exit = exit;
      return exit;
    });
  }

  /** The task's id, once the agent has printed it. */
  get printedId(): string | undefined {
    return this.#pipedId ?? this.#findIdInFile?.();
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** Passes a signal on to the process, and kills it if it still runs after `KILL_AFTER_MS`. */
  stop(signal: NodeJS.Signals): void {
    // Do not pass SIGINT on under Windows. The whole console has had the Ctrl-C, and `kill` there allows no clean exit.
    if (process.platform !== "win32" || signal !== "SIGINT") this.#child.kill(signal);
    setTimeout(() => this.#child.kill("SIGKILL"), KILL_AFTER_MS).unref();
  }

  /** Prints the stdout that was held back. */
  release(): void {
    for (const chunk of this.#held ?? []) this.#output.stdout.write(chunk);
    this.#held = null;
  }

  #lookForId(stream: Readable | null, pattern: RegExp): void {
    let text = "";
    const look = (chunk: Buffer): void => {
      text = text.slice(-OVERLAP_CHARS) + chunk.toString("latin1");
      this.#pipedId = pattern.exec(text)?.[1];
      if (this.#pipedId) stream?.off("data", look);
    };
    stream?.on("data", look);
  }

  #relay(from: Readable, to: Writable): void {
    let heldBytes = 0;
    // Close the agent's pipe when our reader has gone, as `head` does, so that the agent finds out as it would without
    // us.
    const close = (): void => void from.destroy();
    to.on("error", close);
    from.on("close", () => to.off("error", close));
    from.on("data", (chunk: Buffer) => {
      this.#readBytes += chunk.length;
      if (this.#held && from === this.#child.stdout) {
        this.#held.push(chunk);
        heldBytes += chunk.length;
        if (heldBytes > MAX_HELD_BYTES) this.release();
      } else if (!to.write(chunk)) {
        from.pause();
        to.once("drain", () => from.resume());
      }
    });
  }

  /**
   * Closes the pipes once they go quiet after the exit, since a process that the agent left behind can keep them open.
   */
  #drain(): void {
    const pipes = [this.#child.stdout, this.#child.stderr];
    let seenBytes = -1;
    const timer = setInterval(() => {
      const quiet = seenBytes === this.#readBytes && !pipes.some((pipe) => pipe?.isPaused());
      if (quiet) for (const pipe of pipes) pipe?.destroy();
      seenBytes = this.#readBytes;
    }, SECOND_MS / 2);
    this.#child.once("close", () => clearInterval(timer));
  }
}

/** The agent of a run, which is one process after another. The constructor starts the first. */
export class Agent {
  readonly request: RunRequest;
  /** The latest process. */
  attempt: Attempt;
  readonly #stop = new AbortController();
  /** Aborts when a signal tells us to stop. */
  readonly stopped = this.#stop.signal;
  /** Called when a process ends or a signal comes. */
  onChange: () => void = () => {};
  /** Called when a later process has started. */
  onResume: () => void = () => {};
  /** Stops listening for signals, once the last process has ended. */
  readonly close: () => void;

  readonly #stdin: Buffer | undefined;
  readonly #output: Output | undefined;
  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.#stop.abort(signal);
    this.attempt.stop(signal);
    this.onChange();
  };

  /** `stdin` and `output` take the place of our own streams. */
  constructor(request: RunRequest, stdin?: Buffer, output?: Output) {
    this.request = request;
    this.#stdin = stdin;
    this.#output = output;
    this.close = onStopSignal(this.#onSignal);
    this.attempt = this.#start(request.plan.args, stdin);
  }

  /** The signal that has told us to stop, if one has. */
  get signal(): NodeJS.Signals | undefined {
    return this.stopped.reason;
  }

  /**
   * Starts the process that continues the task with `message`. If `prompted` is false, the user's prompt never reached
   * the transcript, so that is sent again instead.
   */
  resume(taskId: string, message: string, prompted: boolean, terms: JobTerms): void {
    const { resume, repeat } = this.request.plan;
    const args = toArguments(resume(taskId, terms));
    const prompt = repeat?.prompt === "-" ? this.#stdin : repeat?.prompt;
    this.attempt =
      repeat && prompt && !prompted ? this.#start([...args, ...repeat.args], prompt) : this.#start(args, message);
    this.onResume();
  }

  #start(args: string[], input?: string | Buffer): Attempt {
    const attempt = new Attempt([this.request.program, ...args], this.request.plan, input, this.#output);
    void attempt.ended.then(() => this.onChange());
    return attempt;
  }
}
