// Finds and follows the session of a `claude -p` run. A resume is a new process, which would start its budget afresh and
// lose a command's model and tools, so `newTermsReader` keeps track of those.

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import type { JobTerms } from "../../../core/headless.ts";
import { isHeld } from "../../../guard/held-tasks.ts";
import type { RunSupport, TermsReader } from "../../../runtime/host.ts";
import { listDir, readStored, statOf } from "../../../store/files.ts";
import { findInLines, linesFromEnd } from "../../../system/lines.ts";
import { claudeHome, GUARDED_CLAUDE } from "../info.ts";
import { commandSettingsIn, parseEntry } from "../transcript/entries.ts";

/** The record that a process writes as it exits. Its cost covers the whole session, which began at `startTime`. */
const CostSchema = v.object({ type: v.literal("cost-state"), totalCostUSD: v.number(), startTime: v.number() });
/** The record of the budget left. It is written before each request, so even a killed process has one. */
const ReminderSchema = v.object({ attachment: v.object({ type: v.literal("budget_usd"), remaining: v.number() }) });
const EffortSchema = v.object({ isSidechain: v.optional(v.literal(false)), perTurnEffort: v.string() });

const merged = (earlier: string[] | undefined, more: string[]): string[] => [...new Set([...(earlier ?? []), ...more])];

/** Follows the terms of a job that began at `sinceMs`. */
export function newTermsReader(initial: JobTerms, sinceMs: number): TermsReader {
  let { budgetUsd } = initial;
  /** What a command has set, once there is one. */
  let set: JobTerms | undefined;
  let begun = false;
  /** What the session had cost when the job began. */
  let earlierUsd: number | undefined;

  function lowerBudget(leftUsd: number): void {
    if (budgetUsd !== undefined) budgetUsd = Math.min(budgetUsd, Number(leftUsd.toFixed(6)));
  }

  function readCost(line: string): void {
    const cost = findInLines([line], '"cost-state"', CostSchema);
    if (!cost) return;
    if (!begun) earlierUsd = cost.totalCostUSD;
    else if (cost.startTime >= sinceMs) earlierUsd ??= 0;
    if (earlierUsd !== undefined) lowerBudget((initial.budgetUsd ?? 0) - (cost.totalCostUSD - earlierUsd));
  }

  function readSettings(line: string): void {
    const command = commandSettingsIn(line);
    if (command) {
      const before = { ...initial, ...set };
      set = {
        model: command.model ?? before.model,
        allowedTools: merged(before.allowedTools, command.allowedTools),
        disallowedTools: merged(before.disallowedTools, command.disallowedTools),
      };
    }
    if (set) set.effort = findInLines([line], '"perTurnEffort"', EffortSchema)?.perTurnEffort ?? set.effort;
  }

  return (line, resumed) => {
    // Each line is also parsed for its events, so it is parsed here only while a prompt would change something.
    const entry = !begun || (set && !resumed) ? parseEntry(line) : null;
    if (entry?.type === "prompt" && entry.atMs >= sinceMs) {
      begun = true;
      // Forget the last command's settings at a new prompt. With streamed input, one process takes several prompts.
      if (entry.headless && !resumed) set = undefined;
    }
    readCost(line);
    if (begun) {
      lowerBudget(
        findInLines([line], '"budget_usd"', ReminderSchema)?.attachment.remaining ?? Number.POSITIVE_INFINITY,
      );
      readSettings(line);
    }
    return { ...initial, ...set, budgetUsd };
  };
}

/** The name of the folder under `projectsDir` that has the transcripts of work in `cwd`. */
const projectNameOf = (cwd: string): string => cwd.replace(/[^a-zA-Z0-9]/g, "-");
const projectsDir = (): string => join(claudeHome(), "projects");
/** Each running Claude Code has a `<pid>.json` here. */
const processesDir = (): string => join(claudeHome(), "sessions");

const sessionIn = (file: string): string | undefined =>
  readStored(join(processesDir(), file), v.object({ sessionId: v.string() }))?.sessionId;

/** The one session of this folder that has changed and is no longer open. If there are more, we do not guess. */
function onlySessionSince(sinceMs: number): string | undefined {
  const dir = join(projectsDir(), projectNameOf(process.cwd()));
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
  // Take only a `cwd` that the transcript is filed under, since an entry's follows each `cd` of the agent's shell.
  folderIn(path) {
    const cwd = v.pipe(
      v.string(),
      v.check((each) => projectNameOf(each) === basename(dirname(path))),
    );
    return findInLines(linesFromEnd(path), '"cwd"', v.object({ cwd }))?.cwd;
  },
  // `taskOf` reads the process's status file. That is gone once it exits, and is under another pid if a wrapper script
  // started it, so it then looks for the one session that changed.
  taskOf: (pid, startedAtMs) => (pid === null ? onlySessionSince(startedAtMs) : sessionIn(`${pid}.json`)),
  newTermsReader,
  isHeld: (taskId, nowMs) => isHeld(GUARDED_CLAUDE, taskId, nowMs),
};
