// The check of `run --until`: runs the user's command, and decides whether the agent gets another round.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { fstatSync } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { RunPlan } from "../core/headless.ts";
import { SECOND_MS } from "../core/time.ts";
import { durationText } from "../messages/clock.ts";
import { CHECK_WORDS } from "../messages/headless.ts";
import type { RunHost } from "../runtime/host.ts";
import { currentLanguage } from "../store/settings.ts";
import { errorText } from "../system/errors.ts";
import { programOutput } from "../system/programs.ts";
import { exitCodeFor } from "./agent.ts";
import type { CheckRequest } from "./request.ts";

/** How much of the end of the check's output the agent is sent. */
const TAIL_CHARS = 8000;
/** A folder with more files than this is not compared, and counts as changed. */
const MAX_FILES = 50_000;
const SKIPPED_FOLDERS = [".git", "node_modules"];
/** Matches the durations and clock times in a test runner's output, which differ in every run. */
const TIMES = /\d[\d.]* ?(?:[mµn]?s|sec(?:ond)?s?)\b|duration_ms:? [\d.]+|\d\d:\d\d:\d\d[\d.]*/g;
const WINDOWS = process.platform === "win32";

const words = (): (typeof CHECK_WORDS)["en"] => CHECK_WORDS[currentLanguage()];

/** Why `--until` gives up. */
export type CheckStop = "check-failed" | "check-unchanged";

/** What follows from a check: the run is over, or the agent is sent `feedback`. */
export type Verdict = { type: "passed" } | { type: CheckStop } | { type: "failed"; feedback: string };

/** Where a check tells of itself. `say` takes our own lines, and `log` the command's output. */
export interface CheckAudience {
  say(text: string): void;
  log(text: string): void;
}

/** The folder that a task works in. Only its transcript knows that of a worktree which the agent has made. */
export const folderOfTask = (plan: RunPlan, host: RunHost, transcriptPath?: string): string =>
  (transcriptPath && host.run.folderIn(transcriptPath)) || resolve(plan.folder ?? "");

/** Kills the shell `pid`, and all that it has started. */
async function killTree(pid: number): Promise<void> {
  if (WINDOWS) await programOutput(["taskkill.exe", "/T", "/F", "/PID", String(pid)], 10 * SECOND_MS);
  else process.kill(-pid, "SIGKILL");
}

/** Runs the command in the system's shell. Resolves with the end of its output and, unless it passed, how it failed. */
function runCommand(
  { command, timeoutMs }: CheckRequest,
  cwd: string,
  log: CheckAudience["log"],
  stopped?: AbortSignal,
) {
  return new Promise<{ failure: string | undefined; output: string }>((settle) => {
    // Give the shell a process group of its own, which `killTree` needs.
    const child = spawn(command, { shell: true, cwd, detached: !WINDOWS, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    let failure: string | undefined;
    const pipes = [child.stdout, child.stderr];
    for (const pipe of pipes)
      pipe.setEncoding("utf8").on("data", (text: string) => {
        output = (output + text).slice(-TAIL_CHARS);
        try {
          log(text);
        } catch {
          // Go on without the log, as on a full disk. The verdict does not depend on it.
        }
      });
    const kill = (): void => void (child.pid && killTree(child.pid).catch(() => child.kill("SIGKILL")));
    const timer = setTimeout(
      () => {
        failure = words().timedOut(durationText(timeoutMs, currentLanguage()));
        kill();
      },
      Math.min(timeoutMs, 2 ** 31 - 1),
    );
    stopped?.addEventListener("abort", kill);
    child.on("error", (error) => {
      failure ??= errorText(error);
    });
    child.once("exit", () => {
      clearTimeout(timer);
      // Close the pipes soon after the exit, since a server that the command left behind can keep them open.
      for (const pipe of pipes) setTimeout(() => pipe.destroy(), SECOND_MS).unref();
    });
    child.once("close", (code, signal) => {
      clearTimeout(timer);
      stopped?.removeEventListener("abort", kill);
      if (code !== 0) failure ??= words().exitCode(exitCodeFor({ code, signal }));
      settle({
        failure,
        output: stripVTControlCharacters(output)
          .replace(/[^\P{Cc}\n\t]/gu, "")
          .trimEnd(),
      });
    });
  });
}

/**
 * A hash of the names, sizes and times of the files under `folder`, or undefined if there are too many. It leaves out
 * the folder `results` and our own stdout and stderr, as `nohup.out` changes in every round.
 */
async function stampFiles(folder: string, results: string | undefined): Promise<string | undefined> {
  const statOf = (path: string) => lstat(path, { bigint: true }).catch(() => undefined);
  const ours = [
    fstatSync(1, { bigint: true }),
    fstatSync(2, { bigint: true }),
    results ? await statOf(results) : undefined,
  ];
  const [hash, folders] = [createHash("sha256"), [folder]];
  let count = 0;
  for (const dir of folders) {
    const names = (await readdir(dir).catch(() => [])).filter((name) => !SKIPPED_FOLDERS.includes(name));
    count += names.length;
    if (count > MAX_FILES) return undefined;
    for (const path of names.sort().map((name) => join(dir, name))) {
      const stats = await statOf(path);
      if (!stats || ours.some((each) => each?.ino === stats.ino && each.dev === stats.dev)) continue;
      if (stats.isDirectory()) folders.push(path);
      else hash.update(`${path}\0${stats.size}:${stats.mtimeNs}:${stats.mode}\0`);
    }
  }
  return hash.digest("hex");
}

/** Puts `text` in a Markdown code block, with a fence that nothing in it can close. */
function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}\n${text}\n${fence}`;
}

/** The rounds of one task. A round is a turn of the agent's, and the check that follows it. */
export class Check {
  /** Whether the last check passed. */
  passed = false;
  /** How many checks have been started. */
  round = 0;
  readonly #request: CheckRequest;
  readonly #audience: CheckAudience;
  readonly #results: string | undefined;
  /** How the last check failed, and the files as it left them. */
  #last: { outcome: string; files: string | undefined } | undefined;

  /** `results` is a folder of ours, whose changes are not the agent's. */
  constructor(request: CheckRequest, audience: CheckAudience, results?: string) {
    this.#request = request;
    this.#audience = audience;
    this.#results = results;
  }

  /** Runs the check in `folder`. It is killed when `stopped` aborts. */
  async run(folder: string, stopped?: AbortSignal): Promise<Verdict> {
    const [{ command, rounds }, audience] = [this.#request, this.#audience];
    // Stamp the files between two checks, so that what the check itself writes is not taken for the agent's work.
    const untouched = !!this.#last?.files && this.#last.files === (await stampFiles(folder, this.#results));
    if (stopped?.aborted) return { type: "check-failed" };
    audience.say(words().checking(++this.round, rounds, command));
    const { failure, output } = await runCommand(this.#request, folder, audience.log, stopped).catch((error) => ({
      failure: errorText(error),
      output: "",
    }));
    if (stopped?.aborted) return { type: "check-failed" };
    audience.say(failure ? words().failed(failure) : words().passed);
    this.passed = !failure;
    if (!failure) return { type: "passed" };
    const outcome = `${failure}\n${output.replace(TIMES, "")}`;
    if (untouched && outcome === this.#last?.outcome) return { type: "check-unchanged" };
    if (this.round >= rounds) return { type: "check-failed" };
    this.#last = { outcome, files: await stampFiles(folder, this.#results) };
    return { type: "failed", feedback: words().feedback(failure, fenced(command), fenced(output)) };
  }

  /** Says that the next round waits for the end of a pause. */
  sayPaused(): void {
    this.#audience.say(words().paused);
  }
}
