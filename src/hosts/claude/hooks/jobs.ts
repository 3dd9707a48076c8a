// The Node jobs that the plugin's hooks, its module and its watchers start. `JOBS`, at the end, lists them by name.

import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { failureInReply } from "../../../core/failures/endings.ts";
import { reopens } from "../../../core/policy/context.ts";
import { nextTickAtMs } from "../../../core/policy/deadline.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { describeUnfinishedWork } from "../../../messages/chat.ts";
import { CLAUDE_WORDS } from "../../../messages/claude.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { reportStorageTrouble } from "../../../runtime/error-reporter.ts";
import { reopeningOf } from "../../../runtime/host.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { makeDir } from "../../../store/files.ts";
import { runSingleton } from "../../../store/lock.ts";
import { buildOf, liveOwner } from "../../../store/owner.ts";
import { taskDir, tasksDir } from "../../../store/paths.ts";
import { currentLanguage, loadSettings } from "../../../store/settings.ts";
import { readTaskRecord, type TaskRecord, tidyTasks } from "../../../store/tasks.ts";
import { CLAUDE_HOST } from "../host.ts";
import { CLAUDE } from "../info.ts";
import { claudeMemoryOf, needsWatcher, postEnded, storedState } from "../memory.ts";
import type { ModuleMessage } from "../module/jobs.ts";
import { isOurBackground, processWith } from "../processes.ts";
import { standbyDir, stopBackground } from "../reopen/reopener.ts";
import { viewOf } from "../session/follow.ts";
import type { Route } from "../session/session.ts";
import { isHeldBy, updateRecord, watch } from "../session/watch.ts";
import { lastEntries, subagentFailureAt } from "../transcript/look-back.ts";
import {
  conversationOf,
  hostPid,
  type Input,
  InputSchema,
  jobRunner,
  meterPlace,
  printAnswer,
  tellModule,
} from "./job-kit.ts";
import { detachJob, follow, handlePrompt, startFollower } from "./prompt.ts";

/** How long `noteCompaction` waits, because the hooks run before the compaction's outcome is in the transcript. */
const RECORD_LAG_MS = 1500;

/** Stores that a `/compact` has failed, or has since succeeded. Its failure comes to a hook as a subagent's does. */
async function noteCompaction(input: Input): Promise<void> {
  const { session_id: id, transcript_path: path = "" } = input;
  await sleep(RECORD_LAG_MS);
  const isNews =
    lastEntries(path).at(-1)?.type === "compact-failed" || storedState(id)?.failure?.cause === "compact-failed";
  if (isNews && !liveOwner(taskDir(CLAUDE, id))) await updateRecord(conversationOf(input));
}

/** The end reasons after which Claude Code keeps running, as does a watcher that a failure has only just started. */
const SWITCHES = ["clear", "resume"];

/**
 * Whether `endWait` must store the end itself. On exit the watcher is killed too, on Windows without warning, so it may
 * never read the message.
 */
const needsRecording = (id: string): boolean => needsWatcher(id) || !!storedState(id)?.turn;

/** Stores what the end of a conversation means for its task, and tells the user. */
const recordEnd = ({ session_id: id }: Input): Promise<void> => updateRecord({ id });

/** Ends the wait of a conversation that is closed, cleared or rewound. */
export async function endWait(input: Input): Promise<void> {
  const { session_id: id, hook_event_name: event, reason = "", endReason } = input;
  const dir = taskDir(CLAUDE, id);
  const isSwitch = SWITCHES.includes(reason);
  if (existsSync(dir) || isSwitch) postEnded(dir, endReason, reason === "other");
  if (needsRecording(id)) {
    // As it exits, Claude Code gives this hook 1.5 s, and then kills it with all its descendants, such as the notifier or
    // a push on its way. A detached process is no longer one of those once this hook has ended.
    if (event === "SessionEnd" && !isSwitch) detachJob("record-end", { session_id: id });
    else await recordEnd(input);
  }
  tidyTasks(CLAUDE);
}

/**
 * How long `rewake` lets the module's watcher take the task first. That starts at the same moment, and is the better
 * route.
 */
const HEAD_START_MS = 1500;
/** The exit code that makes Claude Code start a turn with what the hook wrote to stderr. */
const WAKE_EXIT_CODE = 2;

const endedWell = ({ last_assistant_message: reply, transcript_path: path }: Input): boolean =>
  !!reply && !failureInReply(reply) && !(path && subagentFailureAt(path, Date.now()));

/** The fallback where modules are off: waits inside the hook, then wakes the session by exiting. */
export async function rewake(input: Input): Promise<void> {
  const { session_id: id, hook_event_name: event, cwd = "" } = input;
  const reopened = event === "SessionStart";
  if (reopened ? !needsWatcher(id, input.transcript_path) : event === "Stop" && endedWell(input)) return;
  try {
    // Create the task's folder now, because `endWait` leaves its message only for a task that has one.
    makeDir(taskDir(CLAUDE, id));
  } catch (error) {
    reportStorageTrouble(error, { host: CLAUDE, id, cwd, queued: 0 });
    throw error;
  }
  await sleep(HEAD_START_MS);
  if (isHeldBy(id, "module")) return;

  let continuation: string | undefined;
  const send = (message: string): void => {
    continuation = message;
  };
  const session = { ...conversationOf(input), reopened, failedAtMs: reopened ? undefined : performance.timeOrigin };
  await watch(session, { role: "rewake", hostPid: hostPid(input), send });
  if (continuation === undefined) return;
  startFollower(input);
  // Exit explicitly, so that a notifier that is still running does not delay the turn.
  process.stderr.write(continuation, () => process.exit(WAKE_EXIT_CODE));
}

const tell = tellModule<ModuleMessage>;

/** Makes a function that tells the module of each change in a task. */
function createReporter(): Route["show"] {
  let shown = "";
  return (task, cannotStore) => {
    const view = viewOf(task, cannotStore);
    if (JSON.stringify(view) !== shown) tell(view);
    shown = JSON.stringify(view);
  };
}

/** Gives a module that has just loaded what it cannot work out without Node. */
function greetModule(): void {
  const language = currentLanguage();
  const { commandDescription, menuHint, answered, unwatched, staleContinuation } = CLAUDE_WORDS[language];
  const words = { commandDescription, menuHint, answered, unwatched, staleContinuation };
  tell({ type: "hello", tasksDir: tasksDir(CLAUDE), ...words, unfinishedWork: describeUnfinishedWork(language) });
  // Create the folder now, private to the user. The module's first message would create it open to others.
  makeDir(tasksDir(CLAUDE));
}

/** Watches a task for the module, which has no Node of its own, and tells it what to show and when to send or interrupt. */
async function serveModule(input: Input): Promise<void> {
  const { failedAtMs, turnAtMs, restarted } = input;
  const isOpening = failedAtMs === undefined && turnAtMs === undefined;
  if (isOpening && !needsWatcher(input.session_id, input.transcript_path)) return;
  const send = (text: string): void => tell({ type: "send", text });
  const interrupt = (): boolean => {
    tell({ type: "interrupt" });
    return true;
  };
  await watch(
    { ...conversationOf(input), failedAtMs, turnAtMs, reopened: isOpening && !restarted },
    { role: "module", hostPid: process.ppid, send, interrupt, show: createReporter() },
  );
}

const STANDBY_POLL_MS = 2 * SECOND_MS;

const waitsToReopen = (record: TaskRecord): boolean =>
  pendingWait(record.policy) !== null &&
  reopens(record.policy, { settings: loadSettings().settings, ...reopeningOf(CLAUDE_HOST, record) });

/** Stops our background session if it has nothing more to do and nobody is attached. Says whether one still runs. */
async function stopBackgroundIfIdle(record: TaskRecord): Promise<boolean> {
  const { id, policy } = record;
  const [memory, host] = [claudeMemoryOf(record), processWith(id)];
  if (!memory?.launch || !host || !isOurBackground(memory.background, host.pid)) return false;
  const dir = taskDir(CLAUDE, id);
  const hasWork = liveOwner(dir) && (policy.turn || nextTickAtMs(policy) !== null) && !pendingWait(policy)?.notReopened;
  if (hasWork || waitsToReopen(record) || host.status !== "idle" || !host.unwatched) return true;
  if (await stopBackground(id, memory.launch)) appendEvent(dir, { event: "background-stopped" });
  return false;
}

/**
 * The standby process of a task that is to go on without its terminal. Claude Code's watchers end with it, so this one
 * watches the task whenever it is closed, and stops the background session that it has opened once the work is done.
 */
async function standBy({ session_id: id }: Input): Promise<void> {
  const dir = taskDir(CLAUDE, id);
  await runSingleton({ dir: standbyDir(id), build: buildOf(process.argv[1] ?? "") }, async (lock) => {
    for (; !lock.takenOver(); await systemClock.sleep(STANDBY_POLL_MS)) {
      if (!processWith(id) && !liveOwner(dir)) await watch({ id }, { role: "standby" });
      const record = readTaskRecord(dir);
      if (!record || !((await stopBackgroundIfIdle(record)) || waitsToReopen(record))) break;
    }
  });
}

const JOBS: Record<string, (input: Input) => unknown> = {
  hello: greetModule,
  "meter-place": () => process.stdout.write(JSON.stringify(meterPlace())),
  watch: serveModule,
  rewake: (input) => (input.agent_id ? noteCompaction(input) : rewake(input)),
  compacted: noteCompaction,
  approval: startFollower,
  follow,
  standby: standBy,
  end: endWait,
  "record-end": recordEnd,
  command: printAnswer,
  async gate(input) {
    const output = await handlePrompt(input);
    if (output) process.stdout.write(JSON.stringify(output));
  },
};

/** Runs a job. A subagent's events are ignored, except by `rewake`, because a failed `/compact` is reported as one. */
export const runJob = jobRunner(
  InputSchema,
  (job, input) => (!input.agent_id || job === "rewake") && JOBS[job]?.(input),
);
