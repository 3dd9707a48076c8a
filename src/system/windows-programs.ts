// What programs.ts needs on Windows, where a program's name leaves out its extension and may be a batch file's.
import type { ChildProcess, SpawnOptions } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import libraries from "./windows-libraries.cts";

/** The program at this path, with one of the extensions in `PATHEXT`, or null. */
export const windowsProgramAt = (path: string): string | null => libraries.which().sync(path, { nothrow: true });

/** What one of npm's `.cmd` files would run. Starting that ourselves keeps cmd from cutting an argument at a line break. */
function behindShim(path: string): string[] | null {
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

/** Starts the program at a full path, and gives it its arguments as they are. */
export function startOnWindows(path: string, args: string[], options: SpawnOptions): ChildProcess {
  const [program = path, ...script] = behindShim(path) ?? [];
  // A batch file would look for its own programs in the working folder.
  const forCmd = /\.(cmd|bat)$/i.test(program) && { NoDefaultCurrentDirectoryInExePath: "1" };
  return libraries.crossSpawn()(program, [...script, ...args], { ...options, env: { ...options.env, ...forCmd } });
}
