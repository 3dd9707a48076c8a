import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { listDir, statOf } from "../../../store/files.ts";
import { homeDir } from "../../../store/paths.ts";
import { pathDirs } from "../../../system/environment.ts";

const PROGRAM = process.platform === "win32" ? "codex.exe" : "codex";

/** Where Desktop keeps its Codex on macOS, the newest layout first. */
export const macBinaries = (home: string): string[] =>
  ["codex-cli/bin/codex", "codex"].flatMap((binary) =>
    ["", home].flatMap((root) =>
      ["ChatGPT", "Codex"].map((app) => `${root}/Applications/${app}.app/Contents/Resources/${binary}`),
    ),
  );

/** The places where Desktop may keep its Codex on this machine, best first. */
export function desktopBinaries(): string[] {
  if (process.platform === "darwin") return macBinaries(homeDir());
  if (process.platform !== "win32" || !process.env.LOCALAPPDATA) return [];
  // Each Desktop update adds a folder named by a hash.
  const bin = join(process.env.LOCALAPPDATA, "OpenAI", "Codex", "bin");
  const writtenMs = (path: string): number => statOf(path)?.mtimeMs ?? 0;
  return ["", ...listDir(bin).filter((name) => !name.includes("."))]
    .map((hash) => join(bin, hash, PROGRAM))
    .sort((a, b) => writtenMs(b) - writtenMs(a));
}

/** The ways to run Codex on this machine, best first. `running` is the binary of the Codex that has the task. */
export function codexCommands(running: string | null): string[][] {
  const dirs = pathDirs();
  const binaries = [
    ...(running ? [running] : []),
    // Codex puts this folder of its own package on its hooks' PATH.
    ...dirs.filter((dir) => basename(dir) === "codex-path").map((dir) => join(dir, "..", "bin", PROGRAM)),
    ...desktopBinaries(),
    ...dirs.map((dir) => join(dir, PROGRAM)),
  ];
  // On Windows npm's `codex` is a .cmd file, which only a shell can run.
  const scripts = dirs.map((dir) => join(dir, "node_modules", "@openai", "codex", "bin", "codex.js"));
  return [
    ...[...new Set(binaries)].filter(existsSync).map((binary) => [binary]),
    ...scripts.filter(existsSync).map((script) => [process.execPath, script]),
  ];
}
