// Finds and starts other programs. Every program that we start is looked up by `findProgram`, because Windows, or a
// relative entry in PATH, would search the working folder, which is often a project that the user has only cloned.

import { type ChildProcess, type ChildProcessByStdio, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { SECOND_MS } from "../core/time.ts";
import { helperEnv } from "./app.ts";
import { pathDirs } from "./environment.ts";
import libraries from "./windows-libraries.cts";

const WINDOWS = process.platform === "win32";

function posixProgramAt(path: string): string | null {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return null;
    accessSync(path, constants.X_OK);
    return path;
  } catch {
    return null;
  }
}

/** A program's full path, or null. A bare name is looked up on PATH, and a relative path starts at the user's home. */
export function findProgram(name: string): string | null {
  const places = basename(name) === name ? pathDirs().map((dir) => join(dir, name)) : [resolve(homedir(), name)];
  for (const place of places) {
    const path = WINDOWS ? windowsProgramAt(place) : posixProgramAt(place);
    if (path) return path;
  }
  return null;
}

type Stream<Mode, Piped> = Mode extends "pipe" ? Piped : null;
type Mode = "pipe" | "ignore" | "inherit";

/**
 * Starts a program, found by `findProgram`. Its arguments reach it as they are. It throws `ENOENT` if there is no such
 * program. By default it runs in the user's home with `helperEnv()`; an agent's own run passes `cwd` and `env`.
 */
export function startProgram<In extends Mode, Out extends Mode, Err extends Mode>(
  command: string[],
  options: SpawnOptions & { stdio: [In, Out, Err] },
): ChildProcessByStdio<Stream<In, Writable>, Stream<Out, Readable>, Stream<Err, Readable>>;
export function startProgram(command: string[], options?: SpawnOptions): ChildProcess;
export function startProgram([name = "", ...args]: string[], options: SpawnOptions = {}): ChildProcess {
  const path = findProgram(name);
  if (!path) throw Object.assign(new Error(`${name} was not found (ENOENT)`), { code: "ENOENT" });
  const env = options.env ?? helperEnv();
  return (WINDOWS ? startOnWindows : spawn)(path, args, { cwd: homedir(), windowsHide: true, ...options, env });
}

/** How `programOutput` runs a program. */
interface OutputOptions {
  /** Variables to set on top of our own environment. */
  env?: NodeJS.ProcessEnv;
  /** The exit codes that count as success. The default is 0 alone. */
  exitCodes?: number[];
}

/**
 * Runs a program and returns its output. It rejects if the program is missing, fails or takes too long, with an error
 * that never quotes the output.
 */
export async function programOutput(
  command: string[],
  timeoutMs: number,
  { env, exitCodes = [0] }: OutputOptions = {},
): Promise<string> {
  const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["ignore", "pipe", "ignore"] });
  const timer = setTimeout(() => {
    child.kill("SIGKILL");
    // Destroy the pipe too, because a child of the killed program may keep it open.
    child.stdout.destroy(new Error(`${command[0]} timed out`));
  }, timeoutMs);
  try {
    const [output, [code, signal]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    if (!exitCodes.includes(code)) throw new Error(`${command[0]} ended with ${signal ?? `exit code ${code}`}`);
    return output;
  } finally {
    clearTimeout(timer);
  }
}

/** The version that a program prints for `--version`, or null if it does not run. */
export async function versionOf(command: string[]): Promise<string | null> {
  const output = await programOutput([...command, "--version"], 15 * SECOND_MS).catch(() => "");
  return /\d+\.\d+\.\d+/.exec(output)?.[0] ?? null;
}

/** The Windows program at this path, with one of the extensions in `PATHEXT`, or null. */
const windowsProgramAt = (path: string): string | null => libraries.which().sync(path, { nothrow: true });

/**
 * Returns the command that one of npm's `.cmd` shims would run, or null for any other file. We start that command
 * directly, because cmd cuts an argument at a line break.
 */
function commandBehindShim(path: string): string[] | null {
  if (!/\.cmd$/i.test(path)) return null;
  try {
    const target = resolve(dirname(path), libraries.readCmdShim().sync(path.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test(readFileSync(target, "utf8")) ? [process.execPath, target] : null;
  } catch {
    // It is a batch file of another kind.
    return null;
  }
}

/** Starts the program at a full path on Windows, and passes its arguments unchanged, even to a batch file. */
function startOnWindows(path: string, args: string[], options: SpawnOptions): ChildProcess {
  const [program = path, ...script] = commandBehindShim(path) ?? [];
  // Stop a batch file from searching the working folder for the programs that it runs.
  const forCmd = /\.(cmd|bat)$/i.test(program) && { NoDefaultCurrentDirectoryInExePath: "1" };
  return libraries.crossSpawn()(program, [...script, ...args], { ...options, env: { ...options.env, ...forCmd } });
}

/**
 * Inherited variables that break Windows PowerShell, and are unset for it. PowerShell 7's `PSModulePath` makes it load
 * modules of the wrong version, and a stale `LIB` makes any `Add-Type` fail. Without `PSModulePath`, it works out its
 * own.
 */
const HARMFUL_VARIABLE = /^(PSModulePath|LIB)$/i;

/**
 * The PowerShell expression for the language mode. A policy on a managed PC can make that `ConstrainedLanguage`, which
 * forbids calls into Windows.
 */
export const LANGUAGE_MODE = "$ExecutionContext.SessionState.LanguageMode";

/**
 * Builds the call that runs a script in Windows PowerShell 5.1, which every Windows has. The script must hold no double
 * quote. Set `env` on top of our own environment.
 */
export function powerShellCall(script: string): { command: string[]; env: NodeJS.ProcessEnv } {
  const harmful = Object.keys(process.env).filter((name) => HARMFUL_VARIABLE.test(name));
  return {
    command: ["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", script],
    env: Object.fromEntries(harmful.map((name) => [name, undefined])),
  };
}
