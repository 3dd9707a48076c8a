// Keeps the machine from sleeping, by running the program that each platform has for that.

import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { HOUR_MS } from "../core/time.ts";
import { helperEnv } from "./app.ts";
import { desktopPlatform } from "./environment.ts";
import { errorText } from "./errors.ts";
import { findProgram, LANGUAGE_MODE, powerShellCall, startProgram } from "./programs.ts";

const WHY = "A coding agent is running or waiting";

// This script makes power requests, and holds them until its input ends. `SetThreadExecutionState` would not hold on
// Modern Standby once the screen is off. It declares the two functions through reflection, because `Add-Type` would run
// a C# compiler, which is reported to fail on Chinese systems and under a TEMP that is not ASCII.
const WINDOWS_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  `if (${LANGUAGE_MODE} -ne 'FullLanguage') { throw 'Constrained Language Mode' }`,
  "$assembly = [Reflection.Emit.AssemblyBuilder]::DefineDynamicAssembly([Reflection.AssemblyName]'Power', 'Run')",
  "$type = $assembly.DefineDynamicModule('Power').DefineType('Power', 'Public')",
  "function Declare($name, [Type]$result, [Type[]]$parameters) { $type.DefinePInvokeMethod($name, 'kernel32.dll', " +
    "'Public, Static', 'Standard', $result, $parameters, 'Winapi', 'Unicode').SetImplementationFlags('PreserveSig') }",
  "Declare PowerCreateRequest ([IntPtr]) @([long[]])",
  "Declare PowerSetRequest ([bool]) @([IntPtr], [int])",
  "$power = $type.CreateType()",
  `$text = [Runtime.InteropServices.Marshal]::StringToHGlobalUni('auto-continue: ${WHY}')`,
  // A REASON_CONTEXT: version 0 and flag 1 (a simple string) in its first eight bytes, and then the string's address.
  "$request = $power::PowerCreateRequest([long[]]@(4294967296, $text.ToInt64(), 0, 0))",
  // 1 is PowerRequestSystemRequired, and 3 is PowerRequestExecutionRequired.
  "if (-not $power::PowerSetRequest($request, 1)) { throw 'PowerSetRequest failed' }",
  "$null = $power::PowerSetRequest($request, 3)",
  "[Console]::Out.WriteLine('awake')",
  "$null = [Console]::In.ReadToEnd()",
].join("; ");

/** A program that keeps the machine awake until our process, or the input that we give it, ends. */
interface SleepInhibitorCall {
  command: string[];
  env?: NodeJS.ProcessEnv;
  /** True if the program prints something once the system has agreed. If false, its start counts as agreement. */
  confirms: boolean;
}

/** The Linux desktop that is running, if it is one that we know how to keep awake. */
export function knownDesktop(): "gnome" | "kde" | null {
  const names = (process.env.XDG_CURRENT_DESKTOP ?? "").split(":");
  if (names.includes("GNOME") && findProgram("gnome-session-inhibit")) return "gnome";
  return names.includes("KDE") ? "kde" : null;
}

/**
 * Builds the `systemd-inhibit` command. On GNOME it also runs `gnome-session-inhibit`, because before systemd 257 a
 * sleep lock does not stop the user's own desktop from suspending. KDE respects the sleep lock by itself. No desktop
 * gets an idle lock, which would keep its screen from locking.
 */
function linuxCommand(): string[] {
  const gnome = ["gnome-session-inhibit", "--app-id", "auto-continue", "--reason", WHY, "--inhibit", "suspend"];
  const lock = ["--what=sleep", "--mode=block", "--who=auto-continue", `--why=${WHY}`];
  return ["systemd-inhibit", ...lock, ...(knownDesktop() === "gnome" ? gnome : []), "cat"];
}

/** The sleep inhibitor of a platform, for the process `pid`. In WSL it is Windows that sleeps. */
export function sleepInhibitorCall(platform: string, pid: number): SleepInhibitorCall {
  if (platform === "darwin") return { command: ["caffeinate", "-i", "-w", String(pid)], confirms: false };
  if (platform === "win32" || platform === "wsl") return { ...powerShellCall(WINDOWS_SCRIPT), confirms: true };
  return { command: linuxCommand(), confirms: true };
}

/** How long to wait after a refusal before asking the system again. */
const ASK_AGAIN_MS = HOUR_MS;

/** Keeps the machine from sleeping while that is wanted, and never longer than this process lives. */
export class SleepInhibitor {
  readonly #onAnswer: (refusal: string | null) => void;
  #child: ChildProcess | null = null;
  #askAgainAtMs = 0;

  /** `onAnswer` is called for each request: with null if the system agrees, or else with the cause of its refusal. */
  constructor(onAnswer: (refusal: string | null) => void) {
    this.#onAnswer = onAnswer;
  }

  /** Starts or ends the inhibitor. It is cheap to call on every step, and never throws. */
  set(wanted: boolean): void {
    if (!wanted) this.#release();
    else if (!this.#child && Date.now() >= this.#askAgainAtMs) {
      try {
        this.#start();
      } catch (error) {
        this.#refused(errorText(error));
      }
    }
  }

  #start(): void {
    const { command, env, confirms } = sleepInhibitorCall(desktopPlatform(), process.pid);
    const [program] = command;
    // Do not detach the child: a detached PowerShell exits without running anything.
    const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "pipe", "pipe"] });
    this.#child = child;
    let [complaint, agreed] = ["", false];
    const onAgreed = (): void => {
      agreed = true;
      if (this.#child === child) this.#onAnswer(null);
    };
    child.on("error", (error) => this.#child === child && this.#refused(errorText(error)));
    child.on("close", (code, signal) => {
      if (this.#child !== child) return;
      // Do not report a refusal for an inhibitor that worked and was then killed. The next `set` starts another.
      if (agreed && signal) this.#release();
      else this.#refused(errorText(`${program}: ${complaint.trim() || (signal ?? `exit code ${code}`)}`));
    });
    child.stderr.on("data", (text) => {
      complaint ||= String(text);
    });
    if (confirms) child.stdout.once("data", onAgreed);
    else child.once("spawn", onAgreed);
    // Write a line for `cat` to echo. It runs only once the lock is taken, so the echo confirms the lock.
    child.stdin.on("error", () => {}).write("\n");
    child.unref();
    // Keep the pipes from holding this process open. The call is optional, because Bun's pipes have no `unref`.
    for (const pipe of child.stdio) (pipe as Partial<Socket> | null)?.unref?.();
  }

  #release(): void {
    this.#child?.stdin?.destroy();
    this.#child?.kill();
    this.#child = null;
  }

  #refused(cause: string): void {
    this.#release();
    this.#askAgainAtMs = Date.now() + ASK_AGAIN_MS;
    this.#onAnswer(cause);
  }
}
