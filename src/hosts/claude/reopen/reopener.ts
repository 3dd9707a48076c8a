// Reopens a closed conversation in a background session, and checks that it came out as it was. The user's `claude
// --resume` joins that session.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import * as v from "valibot";
import { NotReopened, type Reopening } from "../../../core/policy/context.ts";
import { pendingWait, type Wait } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { eventually } from "../../../runtime/clock.ts";
import { ensureOwner } from "../../../store/owner.ts";
import { taskDir } from "../../../store/paths.ts";
import type { TaskRecord } from "../../../store/tasks.ts";
import { helperEnv, isAlive } from "../../../system/app.ts";
import { findInLines, findLastLine, linesFromEnd } from "../../../system/lines.ts";
import { findProgram, startProgram } from "../../../system/programs.ts";
import { changedVariables } from "../../../system/variables.ts";
import { CLAUDE } from "../info.ts";
import { isPluginOff } from "../installation.ts";
import { claudeMemoryOf } from "../memory.ts";
import { isOurBackground, processOf, processWith } from "../processes.ts";
import type { ClaudeTask, ClaudeUpdate } from "../session/follow.ts";
import { parseEntry } from "../transcript/entries.ts";
import { backgroundOptions, type Launch, noteLaunch, providerVariables, variablesUnlike } from "./launch.ts";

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

const ofMainAgent = { isSidechain: v.optional(v.literal(false)) };
const ModeSchema = v.object({ ...ofMainAgent, permissionMode: v.string() });
/** The record of entering plan mode, which the model can do in the middle of a turn. */
const PlanSchema = v.object({ ...ofMainAgent, attachment: v.object({ type: v.literal("plan_mode") }) });
const ModelSchema = v.object({ ...ofMainAgent, attachment: v.object({ identity: v.object({ modelId: v.string() }) }) });

function modeIn(line: string): string | null {
  if (findInLines([line], '"plan_mode"', PlanSchema)) return "plan";
  return findInLines([line], '"permissionMode"', ModeSchema)?.permissionMode ?? null;
}

const ModelCommandSchema = v.object({
  type: v.literal("user"),
  message: v.object({ content: v.pipe(v.string(), v.startsWith("<command-name>/model<")) }),
});

/**
 * The model that the user has chosen since the last prompt, if any. The transcript has only what was typed after
 * `/model`, which `--model` takes too. So a choice from the menu is an empty string.
 */
function chosenModel(transcriptPath: string): string | undefined {
  let switched = false;
  for (const line of linesFromEnd(transcriptPath)) {
    const type = parseEntry(line)?.type;
    if (type === "prompt" || (switched && type === "model-switched")) break;
    switched ||= type === "model-switched";
    const command = switched && findInLines([line], "<command-name>/model<", ModelCommandSchema)?.message.content;
    if (command) return /<command-args>(.*)<\/command-args>/.exec(command)?.[1]?.trim() ?? "";
  }
  return switched ? "" : undefined;
}

/** The permission mode and the model that a conversation had last. */
export function readTerms(transcriptPath: string): { mode: string; model: string } {
  const mode = findLastLine(transcriptPath, modeIn);
  const used = findInLines(linesFromEnd(transcriptPath), '"modelId"', ModelSchema);
  if (!mode || !used) throw new NotReopened("reopen-unknown", mode ? "model" : "permission mode");
  const model = chosenModel(transcriptPath) ?? used.attachment.identity.modelId;
  if (!model) throw new NotReopened("reopen-changed", "model");
  return { mode, model };
}

/** Runs `claude` as the task's own shell would have, and returns what it printed. Null if it failed. */
async function runClaude({ program, cwd, path }: Launch, args: string[]): Promise<string | null> {
  if (path) process.env.PATH = path;
  const env = Object.fromEntries(Object.entries(helperEnv()).filter(([name]) => !OF_THE_PARENT.test(name)));
  // Prefer the `claude` on PATH, because an update removes the very file that ran.
  const command = [findProgram("claude") ?? program, ...args];
  const child = startProgram(command, { cwd, env, stdio: ["ignore", "pipe", "ignore"], timeout: MINUTE_MS });
  const [printed, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return code === 0 ? printed : null;
}

/** Opens a conversation in the background, with no prompt. False if it has been opened by someone else. */
async function openInBackground(id: string, launch: Launch, terms: ReturnType<typeof readTerms>): Promise<boolean> {
  const options = backgroundOptions(launch);
  if (!options) throw new NotReopened("reopen-unknown", "command line");
  if (!(await runClaude(launch, ["auth", "status"]))) throw new NotReopened("reopen-variable", "not signed in");
  // Wait until the killed process has been collected. Until then Claude Code counts the conversation as open, and would
  // start a copy.
  await eventually(() => isAlive(launch.pid) || !existsSync(`/proc/${launch.pid}`), COLLECT_MS);
  if (processWith(id)) return false;
  const args = ["--bg", "--resume", id, ...options, "--permission-mode", terms.mode, "--model", terms.model];
  const printed = await runClaude(launch, args);
  if (printed === null) throw new Error("claude --bg --resume failed");
  const started = /claude stop ([\da-f]{8})/.exec(printed)?.[1];
  if (!started || id.startsWith(started)) return true;
  await stopBackground(started, launch);
  throw new Error("Claude Code took the conversation for open, and started a copy");
}

/** Stops a background session. Its conversation is kept. */
export const stopBackground = async (id: string, launch: Launch): Promise<boolean> =>
  (await runClaude(launch, ["stop", id.slice(0, 8)])) !== null;

/** How long the plugin in a background session may take to start its watcher. */
const TAKEOVER_MS = MINUTE_MS;

/** For a watcher inside Claude Code: notes how that was started or, if we started it, checks that it came out the same. */
export async function* checkLaunch(task: ClaudeTask, hostPid: number): AsyncGenerator<ClaudeUpdate> {
  const { launch, background } = task.memory;
  const host = processOf(hostPid);
  if (!host) return;
  yield { record: { hostAbsent: undefined } };
  if (launch?.pid === hostPid) return;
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
