// Reopens a closed conversation in a background session, and checks that it came out as it was. The user's `claude
// --resume` joins that session.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { NotReopened, type Reopening } from "../../../core/policy/context.ts";
import { pendingWait, type Wait } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { eventually } from "../../../runtime/clock.ts";
import { ensureOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import type { TaskRecord } from "../../../store/tasks.ts";
import { helperEnv, isAlive } from "../../../system/app.ts";
import { findProgram, startProgram } from "../../../system/programs.ts";
import { changedVariables } from "../../../system/variables.ts";
import { CLAUDE } from "../info.ts";
import { isPluginOff } from "../installation.ts";
import { claudeMemoryOf } from "../memory.ts";
import { isOurBackground, processOf, processWith } from "../processes.ts";
import type { ClaudeTask, ClaudeUpdate } from "../session/follow.ts";
import {
  backgroundOptions,
  type Launch,
  noteLaunch,
  optionsUnder,
  providerVariables,
  readTerms,
  type Terms,
  variablesUnlike,
} from "./launch.ts";

/** The folder with the lock of a task's standby process. */
export const standbyDir = (id: string): string => join(taskDir(CLAUDE, id), "standby");

/** Makes sure that a task has a standby process, which runs the plugin's `script`. */
export const ensureStandby = (id: string, script: string): void =>
  ensureOwner(standbyDir(id), script, ["standby", JSON.stringify({ session_id: id })]);

/** Whether a conversation can be reopened, or why not. It needs its old command line, its folder and the plugin's script. */
export function reopening(record: TaskRecord): Reopening {
  const launch = claudeMemoryOf(record)?.launch;
  if (!launch || !backgroundOptions(launch)) return "reopen-unknown";
  if (!existsSync(launch.cwd) || !existsSync(record.cwd)) return "reopen-folder";
  return existsSync(launch.script) ? "possible" : "reopen-failed";
}

/** The variables that a conversation would lack if this process, or one that a login starts, reopened it. */
export function differingVariables(record: TaskRecord, atLogin = false): string[] {
  const launch = claudeMemoryOf(record)?.launch;
  return launch ? variablesUnlike(launch, atLogin ? {} : providerVariables()) : [];
}

/** Makes sure that a stored task has a standby process, from the plugin that its Claude Code was started with. */
export function startStandby(record: TaskRecord): void {
  const launch = claudeMemoryOf(record)?.launch;
  if (launch) ensureStandby(record.id, launch.script);
}

/**
 * The variables that are kept from the new session. Claude Code sets them for its children, and a session that got them
 * would take itself for one.
 */
const OF_THE_PARENT =
  /^(CLAUDECODE|CLAUDE_(PID|EFFORT|PROJECT_DIR|JOB_DIR|PLUGIN_\w+)|CLAUDE_CODE_(ENTRYPOINT|SESSION_(ID|ATTENDED)|(MESSAGING|CHILD|LAUNCHED|STARTER)_\w+)|AUTO_CONTINUE_FOLLOWED_SESSION|TMUX(_PANE)?)$/;

/** How long the parent of a killed Claude Code may take to collect it. */
const COLLECT_MS = 20 * SECOND_MS;

/** Runs `claude` as the task's own shell would have. Returns whether it succeeded, and all that it printed. */
async function runClaude({ program, cwd, path }: Launch, args: string[]): Promise<{ ok: boolean; printed: string }> {
  if (path) process.env.PATH = path;
  const env = Object.fromEntries(Object.entries(helperEnv()).filter(([name]) => !OF_THE_PARENT.test(name)));
  // Prefer the `claude` on PATH, because an update removes the very file that ran.
  const command = [findProgram("claude") ?? program, ...args];
  const child = startProgram(command, { cwd, env, stdio: ["ignore", "pipe", "pipe"], timeout: MINUTE_MS });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { ok: code === 0, printed: stdout + stderr };
}

/** Opens a conversation in the background, with no prompt. False if it has been opened by someone else. */
async function openInBackground(id: string, launch: Launch, terms: Terms): Promise<boolean> {
  const options = backgroundOptions(launch);
  if (!options) throw new NotReopened("reopen-unknown", "command line");
  const args = ["--bg", "--resume", id, ...optionsUnder(terms, options, launch.cwd)];
  if (!(await runClaude(launch, ["auth", "status"])).ok) throw new NotReopened("reopen-variable", "not signed in");
  // Wait until the killed process has been collected. Until then Claude Code counts the conversation as open, and would
  // start a copy.
  await eventually(() => isAlive(launch.pid) || !existsSync(`/proc/${launch.pid}`), COLLECT_MS);
  if (processWith(id)) return false;
  const { ok, printed } = await runClaude(launch, args);
  // Leave the conversation closed if a folder was trusted only for its last session. That answer is the user's to give.
  if (!ok && printed.includes("Added folder not trusted"))
    throw new NotReopened("reopen-changed", "an added folder is not trusted");
  if (!ok) throw new Error("claude --bg --resume failed");
  const started = /claude stop ([\da-f]{8})/.exec(printed)?.[1];
  if (!started || id.startsWith(started)) return true;
  await stopBackground(started, launch);
  throw new Error("Claude Code took the conversation for open, and started a copy");
}

/** Stops a background session. Its conversation is kept. */
export const stopBackground = async (id: string, launch: Launch): Promise<boolean> =>
  (await runClaude(launch, ["stop", id.slice(0, 8)])).ok;

/** How long the plugin in a background session may take to start its watcher. */
const TAKEOVER_MS = MINUTE_MS;

/**
 * For a watcher inside Claude Code: notes how that was started or, if we started it, checks that it came out the same. It
 * ends a wait once the plugin is disabled or removed, because a running Claude Code does not stop a hook that waits.
 */
export async function* checkLaunch(task: ClaudeTask, hostPid: number): AsyncGenerator<ClaudeUpdate> {
  const { launch, background } = task.memory;
  const host = processOf(hostPid);
  if (!host) return;
  yield { record: { hostAbsent: undefined } };
  if (launch?.pid === hostPid) {
    if (task.state.phase.type === "waiting" && isPluginOff(launch)) {
      const ended = { reason: "plugin-off", atMs: task.clock.now() } as const;
      yield { events: [{ type: "closed", cause: ended.reason }], memory: { ended } };
    }
    return;
  }
  if (!launch || !background || !isOurBackground(background, hostPid)) {
    yield { memory: { launch: await noteLaunch(hostPid), background: undefined } };
    return;
  }
  // Compare the variables here, inside the new session, because Claude Code adds those of its settings files.
  const detail =
    host.cwd === launch.cwd ? changedVariables(launch.variables, providerVariables()).join(", ") : "folder";
  if (!detail) yield { memory: { launch: { ...launch, pid: hostPid }, background: { ...background, pid: hostPid } } };
  else if (!pendingWait(task.state)?.notReopened)
    yield {
      events: [{ type: "not-reopened", reason: detail === "folder" ? "reopen-changed" : "reopen-variable", detail }],
    };
}

/** For the watcher outside Claude Code: reports whether the conversation is still closed. */
export function* checkClosed(task: ClaudeTask): Generator<ClaudeUpdate> {
  const { background, launch } = task.memory;
  const isOpen = processWith(task.id) !== undefined;
  // Clear `ended`. It has been reported, and would otherwise cancel a later retry.
  yield { record: { hostAbsent: !isOpen || undefined }, memory: { ended: undefined } };
  if (!isOpen && isPluginOff(launch)) yield { events: [{ type: "closed", cause: "plugin-off" }] };
  const isOpening = background && background.turnId === pendingWait(task.state)?.turnId;
  if (isOpening && Math.abs(task.clock.now() - background.atMs) > TAKEOVER_MS) {
    const detail = "the plugin did not start in the background session";
    yield { events: [{ type: "not-reopened", reason: "reopen-failed", detail }] };
  }
}

/** Opens the conversation in the background, once for a wait. The watcher in it then takes the task over. */
export async function* reopen(task: ClaudeTask, { turnId }: Wait): AsyncGenerator<ClaudeUpdate> {
  const { launch, background, transcriptPath } = task.memory;
  if (background?.turnId === turnId) return;
  if (!launch) throw new NotReopened("reopen-unknown", "command line");
  const terms = readTerms(transcriptPath);
  yield { memory: { background: { turnId, atMs: task.clock.now(), mode: terms.mode } } };
  if (await openInBackground(task.id, launch, terms)) task.log({ event: "reopened" });
}
