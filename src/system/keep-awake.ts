import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { HOUR_MS } from "../core/time.ts";
import { helperEnv } from "./detach.ts";
import { errorText } from "./errors.ts";
import { startProgram } from "./programs.ts";

/** After a refusal the system is left alone for this long. */
const ASK_AGAIN_MS = HOUR_MS;
const WHY = "A coding agent's task is running or waiting";

// SetThreadExecutionState does not hold on Modern Standby once the screen is off, so this makes power requests:
// 1 is PowerRequestSystemRequired, and 3 is PowerRequestExecutionRequired.
const WINDOWS_SOURCE = `using System; using System.Runtime.InteropServices;
public static class Awake {
  [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode)]
  struct Reason { public uint Version, Flags; public string Text; public uint Id, Count; public IntPtr Strings; }
  [DllImport("kernel32.dll", SetLastError = true)] static extern IntPtr PowerCreateRequest(ref Reason reason);
  [DllImport("kernel32.dll", SetLastError = true)] static extern bool PowerSetRequest(IntPtr request, int type);
  public static void Hold() {
    Reason reason = new Reason { Flags = 1, Text = "auto-continue: ${WHY}" };
    IntPtr request = PowerCreateRequest(ref reason);
    if (!PowerSetRequest(request, 1)) throw new System.ComponentModel.Win32Exception();
    PowerSetRequest(request, 3);
  }
}`;

const WINDOWS_SCRIPT =
  "$ErrorActionPreference = 'Stop'; Add-Type -TypeDefinition $env:AUTO_CONTINUE_SOURCE; [Awake]::Hold(); " +
  "[Console]::Out.WriteLine('held'); $null = [Console]::In.ReadToEnd()";

/** A program that keeps the machine awake until our process, or the input that we give it, ends. */
export interface HolderCall {
  command: string[];
  env?: Record<string, string>;
  /** It prints once it holds. Otherwise it holds from its start. */
  confirms: boolean;
}

/** The holder for a platform. */
export function holderCall(platform: string, pid: number): HolderCall {
  if (platform === "darwin") return { command: ["caffeinate", "-i", "-w", String(pid)], confirms: false };
  if (platform === "win32") {
    const command = ["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT];
    return { command, env: { AUTO_CONTINUE_SOURCE: WINDOWS_SOURCE }, confirms: true };
  }
  const command = ["systemd-inhibit", "--what=sleep", "--mode=block", "--who=auto-continue", `--why=${WHY}`, "cat"];
  return { command, confirms: true };
}

/** Keeps the machine from sleeping while that is wanted, and never longer than this process lives. */
export class KeepAwake {
  readonly #onAnswer: (refusal: string | null) => void;
  #holder: ChildProcess | null = null;
  #askAgainAtMs = 0;

  /** `onAnswer` hears what the system says to each request: null if it holds, else the cause of its refusal. */
  constructor(onAnswer: (refusal: string | null) => void) {
    this.#onAnswer = onAnswer;
  }

  /** Starts or ends the hold. It is cheap to call on every step, and never throws. */
  set(wanted: boolean): void {
    if (!wanted) this.#release();
    else if (!this.#holder && Date.now() >= this.#askAgainAtMs) {
      try {
        this.#hold();
      } catch (error) {
        this.#refused(errorText(error));
      }
    }
  }

  #hold(): void {
    const { command, env, confirms } = holderCall(process.platform, process.pid);
    const [program] = command;
    // Not detached: a detached PowerShell exits without running anything.
    const holder = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "pipe", "pipe"] });
    this.#holder = holder;
    let [complaint, held] = ["", false];
    const onHeld = (): void => {
      held = true;
      if (this.#holder === holder) this.#onAnswer(null);
    };
    holder.on("error", (error) => this.#holder === holder && this.#refused(errorText(error)));
    holder.on("close", (code, signal) => {
      if (this.#holder !== holder) return;
      // A holder that worked and was then killed is no refusal. The next `set` starts another.
      if (held && signal) this.#release();
      else this.#refused(errorText(`${program}: ${complaint.trim() || (signal ?? `exit code ${code}`)}`));
    });
    holder.stderr.on("data", (text) => {
      complaint ||= String(text);
    });
    if (confirms) holder.stdout.once("data", onHeld);
    else holder.once("spawn", onHeld);
    // `cat` runs only once the lock is taken, and then echoes this.
    holder.stdin.on("error", () => {}).write("\n");
    holder.unref();
    // Bun's pipes have no `unref`.
    for (const pipe of holder.stdio) (pipe as Partial<Socket> | null)?.unref?.();
  }

  #release(): void {
    this.#holder?.stdin?.destroy();
    this.#holder?.kill();
    this.#holder = null;
  }

  #refused(cause: string): void {
    this.#release();
    this.#askAgainAtMs = Date.now() + ASK_AGAIN_MS;
    this.#onAnswer(cause);
  }
}
