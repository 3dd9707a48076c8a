// The `Session` for Codex, which connects the other files of this folder to the task loop.

import * as v from "valibot";
import { waitToTakeUp } from "../../../core/policy/decide.ts";
import type { Send } from "../../../core/policy/events.ts";
import { pendingWait, type Reason, type Wait } from "../../../core/policy/state.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { FileWatcher } from "../../../runtime/file-watcher.ts";
import {
  type Chore,
  type CommitSend,
  quotaChore,
  type Readiness,
  type SendResult,
  type Session,
  type SessionKind,
  type SessionStatus,
  type Stage,
  type TaskLoop,
  type Waits,
  type Work,
} from "../../../runtime/session.ts";
import { fileStamp } from "../../../store/files.ts";
import { inboxDir } from "../../../store/inbox.ts";
import { quotaPath } from "../../../store/quota.ts";
import { tidyTasks } from "../../../store/tasks.ts";
import { liveSize } from "../../../system/lines.ts";
import { ApprovalCheck } from "../approval-check.ts";
import { CODEX } from "../info.ts";
import { type CodexMessage, CodexMessageSchema, readOutbox } from "../mailbox.ts";
import { type CodexMemory, CodexMemorySchema, type CodexUpdate, newCodexMemory, type WatchedTask } from "../memory.ts";
import { isPluginOff, watchOtherTasks } from "../presence.ts";
import { hasEnded } from "../process.ts";
import { quotaNewsFor } from "../quota.ts";
import { Reopener } from "../reopen/reopener.ts";
import { failureOfSubagents } from "../transcript/classify.ts";
import { subagentsAtWork } from "../transcript/tools.ts";
import { Follower } from "./follower.ts";
import { HostMonitor } from "./host-monitor.ts";
import { abandonTurn, Intake } from "./intake.ts";
import {
  answerPromptHook,
  forgetIfDeleted,
  forgetSpent,
  hasQueuedMessages,
  QueueView,
  restoreDropped,
} from "./queued-messages.ts";
import { Sender, undoGoalRestart, withdraw } from "./sender.ts";
import { TaskLoader } from "./task-loader.ts";
import { checkApprovalPrompt, noteApprovalAsked, TurnWaits } from "./turn-waits.ts";

/** How long to wait after SessionEnd to tell archiving from closing. Archiving moves the transcript a moment later. */
const ARCHIVE_LAG_MS = SECOND_MS;
/** How long a watcher that is to end stays for a chore that keeps failing. */
const OVERTIME_MS = 10 * MINUTE_MS;
/** After one queued message is set aside, the next one starts within this time, if there is one. */
const NEXT_MESSAGE_MS = 1.5 * SECOND_MS;

/** Why a Codex task's watcher ends. */
type EndReason = Extract<Reason, "archived" | "plugin-off" | "host-gone" | "session-ended"> | "idle" | "state-lost";

/** Codex for the task loop. */
export const CODEX_SESSION: SessionKind<CodexMemory> = {
  memorySchema: CodexMemorySchema,
  newMemory: newCodexMemory,
  open: (task, loop) => new CodexSession(task, loop),
};

/** Joins the parts that follow one Codex task, and that deliver to it. */
class CodexSession implements Session<CodexMemory> {
  readonly #task: WatchedTask;
  readonly #loop: TaskLoop;
  readonly #files: FileWatcher;
  readonly #follower: Follower;
  readonly #monitor: HostMonitor;
  readonly #loader: TaskLoader;
  readonly #reopener: Reopener;
  readonly #sender: Sender;
  readonly #intake: Intake;
  readonly #queue: QueueView;
  readonly #turnWaits: TurnWaits;
  readonly #quota: Chore<CodexMemory>;
  readonly #hookApproval = new ApprovalCheck((entry) => this.#task.log(entry));
  /** The turn that was open when the last watcher stopped, if its Codex has ended since. */
  #orphanTurnId: string | undefined;
  /** When there first was a reason to end. */
  #endingSinceMs: number | undefined;

  constructor(task: WatchedTask, loop: TaskLoop) {
    const { host, watched, tracker } = task.memory;
    this.#task = task;
    this.#loop = loop;
    this.#files = new FileWatcher(loop);
    this.#follower = new Follower(task, watched === true && !hasEnded(host));
    this.#monitor = new HostMonitor(task, loop.wake);
    this.#loader = new TaskLoader(task, this.#monitor, loop.wake);
    this.#queue = new QueueView(task, loop);
    this.#sender = new Sender(task, this.#loader, (id) => this.#queue.noteOurs(id));
    this.#intake = new Intake(task);
    this.#reopener = new Reopener(task);
    this.#turnWaits = new TurnWaits(task, loop);
    this.#quota = quotaChore(quotaNewsFor(task));
    if (hasEnded(host)) this.#orphanTurnId = tracker.turn?.id;
  }

  async *read(bodies: unknown[]): AsyncGenerator<CodexUpdate> {
    const task = this.#task;
    const awaitsOurs = task.state.phase.type === "sending" && !this.#sender.routeRefused;
    // Forget the background work of a task that has been closed since the last watcher, because it ended then.
    if (!task.memory.watched || hasEnded(task.memory.host))
      yield { memory: { tracker: { ...task.memory.tracker, leftRunning: undefined } } };
    yield { memory: { watched: true, route: awaitsOurs ? task.memory.route : null } };
    const messages = bodies.filter((body) => v.is(CodexMessageSchema, body));
    for (const message of messages) yield* this.#open(message);
    const closed = messages.some(({ type }) => type === "session-end");
    if (closed && task.state.phase.type !== "idle") await task.clock.sleep(ARCHIVE_LAG_MS);
    yield* this.#intake.take(this.#follower.read());
    if (this.#orphanTurnId && task.memory.tracker.turn?.id === this.#orphanTurnId) yield abandonTurn(task);
    this.#orphanTurnId = undefined;
    yield this.#checkBackgroundSubagents();
    for (const message of messages) if (message.type === "approval") yield noteApprovalAsked(task, message);
    if (this.#follower.missing) yield { events: [{ type: "moved-on", cause: "archived" }] };
    // Set `mayReopen` for an app, which unloads idle tasks and restarts by itself. For a terminal set `terminalLost`,
    // because `/quit` looks the same as a dropped connection.
    const { terminal } = task.memory.host;
    if (closed)
      yield { events: [{ type: "closed", cause: "session-ended", mayReopen: !terminal, terminalLost: terminal }] };
  }

  async *#open(message: CodexMessage): AsyncGenerator<CodexUpdate> {
    if (message.type === "session-end") {
      this.#monitor.sessionEnded = true;
    } else if (message.type === "gate") {
      const { turnId, hookPid, likeOurs } = message;
      yield { memory: { gate: { turnId, hookPid, likeOurs, verdict: null } } };
    } else if (message.type !== "approval") {
      yield { record: { cwd: message.cwd } };
      yield* this.#intake.take(this.#follower.follow(message));
      yield this.#monitor.learn(message);
      if (message.type === "hook") yield { memory: { changedLock: undefined } };
      if (message.type === "hook" && message.prompt) this.#loop.agentRuns(this.#watchOthers(message.sinceMs));
    }
  }

  /** Has the other open tasks watched. It is called after a prompt, which shows that Codex runs. */
  async #watchOthers(sinceMs: number): Promise<void> {
    const host = await this.#monitor.identified;
    tidyTasks(CODEX);
    watchOtherTasks(this.#task.id, { ...this.#task.memory, host }, sinceMs);
  }

  async *checkPresence(fresh: boolean): AsyncGenerator<CodexUpdate> {
    if (isPluginOff()) {
      yield { events: [{ type: "closed", cause: "plugin-off" }] };
    } else if (!this.#follower.missing) {
      yield* this.#monitor.check(fresh);
      if (!this.#task.record.hostAbsent) yield* this.#loader.checkLink();
      const isOpen = !this.#task.record.hostAbsent && this.#monitor.loaded && !this.#monitor.sessionEnded;
      if (isOpen && this.#keepsClosedWait()) yield { events: [{ type: "reopened" }] };
    }
    this.#endingSinceMs = this.#reasonToEnd() ? (this.#endingSinceMs ?? this.#task.clock.now()) : undefined;
  }

  /** Whether the task would take up a wait if it were opened. No hook runs as that happens, so we stay to see it. */
  #keepsClosedWait(): boolean {
    const { state, clock, settings } = this.#task;
    return waitToTakeUp(state, { nowMs: clock.now(), settings }) !== null;
  }

  #reasonToEnd(): EndReason | null {
    const { state, record, memory, clock, settings } = this.#task;
    if (this.#follower.missing) return "archived";
    if (pendingWait(state)) return null;
    if (isPluginOff()) return "plugin-off";
    if (this.#keepsClosedWait()) return null;
    if (record.hostAbsent) return this.#monitor.gone ? "host-gone" : "session-ended";
    if (this.#monitor.sessionEnded || !this.#monitor.loaded) return "session-ended";
    // With no stored transcript there is nothing to follow, so exit. The next hook starts a new watcher.
    if (memory.transcriptPath === null) return "state-lost";
    return clock.now() - this.#follower.lastActivityMs >= settings["watcher.idleExitHours"] * HOUR_MS ? "idle" : null;
  }

  status(): SessionStatus {
    return { endReason: this.#endReason(), holdsMessages: hasQueuedMessages(this.#task), watchesInbox: true };
  }

  #endReason(): EndReason | null {
    const { id, memory, clock } = this.#task;
    const reason = this.#reasonToEnd();
    if (reason === null || reason === "archived") return reason;
    const hasChores = readOutbox(id) !== null || memory.goalStatus !== null || memory.dropped.length > 0;
    return hasChores && clock.now() - (this.#endingSinceMs ?? clock.now()) < OVERTIME_MS ? null : reason;
  }

  chores(stage: Stage): Chore<CodexMemory>[] {
    const task = this.#task;
    const { missing } = this.#follower;
    const approval: Chore<CodexMemory> = { name: "approval", run: () => checkApprovalPrompt(task, this.#loop.wake) };
    const byStage: Record<Stage, Chore<CodexMemory>[]> = {
      before: [approval, this.#quota],
      after: [approval, { name: "background", run: () => this.#startBackgroundWork() }],
      last: [{ name: "leave", run: () => this.#leave() }],
    };
    return [
      { name: "withdraw", costly: true, run: () => withdraw(task) },
      { name: "hold", run: () => answerPromptHook(task, this.#queue) },
      { name: "goal", costly: true, run: () => undoGoalRestart(task) },
      {
        name: "restore",
        costly: true,
        run: () => (missing ? forgetIfDeleted(task) : restoreDropped(task, this.#queue)),
      },
      { name: "keep-open", costly: true, run: () => this.#reopener.keepLoaded() },
      { name: "forget", run: () => forgetSpent(task) },
      { name: "queue", run: () => this.#queue.update(stage === "last") },
      ...byStage[stage],
    ];
  }

  *#leave(): Generator<CodexUpdate> {
    const lost = this.#task.memory.dropped.length > 0 && !this.#follower.missing;
    yield { events: lost ? [{ type: "message-lost", reason: "held-message" }] : [], memory: { watched: undefined } };
  }

  /** Starts what is to run between the steps, unless it runs already. */
  #startBackgroundWork(): undefined {
    const { memory, dir, state } = this.#task;
    void this.#hookApproval.poll(memory);
    this.#files.watch([inboxDir(dir), memory.transcriptPath].filter((path) => path !== null));
    const wait = pendingWait(state);
    if (wait) this.#sender.readGoalEarly(wait, this.#monitor.identified);
  }

  waitsOn(lookCloser: boolean): Promise<Waits> {
    return this.#turnWaits.current(lookCloser);
  }

  /** Once the subagents that the last turn left running have ended, reports one that died. Its parent records nothing. */
  #checkBackgroundSubagents(): CodexUpdate {
    const { memory, state, clock } = this.#task;
    const { turn, leftRunning, lastEndAtMs = 0 } = memory.tracker;
    const ids = leftRunning?.subagents;
    if (turn || !ids || state.finishedAtMs === undefined || subagentsAtWork(ids).length > 0) return {};
    const failure = failureOfSubagents(ids, lastEndAtMs, Number.POSITIVE_INFINITY);
    return {
      events: failure ? [{ type: "turn-failed", turnId: `subagent-${lastEndAtMs}`, atMs: clock.now(), failure }] : [],
      memory: { tracker: { ...memory.tracker, leftRunning: { ...leftRunning, subagents: undefined } } },
    };
  }

  async *prepare(wait: Wait, nowMs: number): AsyncGenerator<CodexUpdate, Readiness> {
    if (this.#task.record.hostAbsent) {
      yield* this.#reopener.reopen();
      this.#monitor.sessionEnded = false;
      yield* this.#monitor.check(true);
      return "busy";
    }
    const { dropped, tracker } = this.#task.memory;
    const nextMayStart = dropped.length > 0 && Math.abs(nowMs - (tracker.lastEndAtMs ?? 0)) < NEXT_MESSAGE_MS;
    return nextMayStart ? "busy" : yield* this.#loader.load(wait, nowMs);
  }

  send(order: Send, commit: CommitSend<CodexMemory>): Work<CodexMemory, SendResult> {
    return this.#sender.send(order, commit);
  }

  changeStamp(): string {
    const { memory, state } = this.#task;
    const size = memory.transcriptPath && liveSize(memory.transcriptPath);
    return `${size}:${pendingWait(state) && fileStamp(quotaPath(CODEX))}:${this.#queue.changeStamp()}`;
  }

  async close(): Promise<void> {
    this.#reopener.letGo();
    await Promise.all([this.#files.close(), this.#sender.idle(), this.#queue.idle(), this.#turnWaits.close()]);
  }
}
