import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { isHeld } from "../../../guard/held-tasks.ts";
import type { RunSupport } from "../../../runtime/host.ts";
import { listDir, readStored, statOf } from "../../../store/files.ts";
import { GUARDED_CLAUDE } from "../guard/paths.ts";
import { claudeHome } from "../info.ts";
import { newTermsReader } from "./terms.ts";

const projectsDir = (): string => join(claudeHome(), "projects");
/** Each running Claude Code has a `<pid>.json` here. */
const processesDir = (): string => join(claudeHome(), "sessions");

const sessionIn = (file: string): string | undefined =>
  readStored(join(processesDir(), file), v.object({ sessionId: v.string() }))?.sessionId;

/** The one session of this folder that has changed and is no longer open. If there are more, we do not guess. */
function onlySessionSince(sinceMs: number): string | undefined {
  const dir = join(projectsDir(), process.cwd().replace(/[^a-zA-Z0-9]/g, "-"));
  const open = listDir(processesDir()).map(sessionIn);
  const changed = listDir(dir)
    .filter((name) => name.endsWith(".jsonl") && (statOf(join(dir, name))?.mtimeMs ?? 0) >= sinceMs)
    .map((name) => basename(name, ".jsonl"))
    .filter((id) => !open.includes(id));
  return changed.length === 1 ? changed[0] : undefined;
}

/** `claude -p`. After `--continue` or `--resume <name>`, only Claude Code knows which session it has chosen. */
export const CLAUDE_RUNS: RunSupport = {
  transcriptOf: (taskId) =>
    listDir(projectsDir())
      .map((project) => join(projectsDir(), project, `${taskId}.jsonl`))
      .find((path) => existsSync(path)),
  // The process's file is gone once it exits, and is under another pid if a wrapper script started it.
  taskOf: (pid, startedAtMs) => (pid === null ? onlySessionSince(startedAtMs) : sessionIn(`${pid}.json`)),
  newTermsReader,
  isHeld: (taskId, nowMs) => isHeld(GUARDED_CLAUDE, taskId, nowMs),
};
