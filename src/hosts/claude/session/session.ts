// Claude Code's session: what the task loop reads from one conversation, and how it sends to it.

import * as v from "valibot";
import type { CommandEvent, HostEvent, Send } from "../../../core/policy/events.ts";
import { type DialogKind, pendingWait, type Wait } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { FileWatcher } from "../../../runtime/file-watcher.ts";
import {
  type AwaitedTool,
  type Chore,
  type CommitSend,
  isWorthWatching,
  noQuotaReading,
  quotaChore,
  type Readiness,
  type SendResult,
  type Session,
  type SessionKind,
  type SessionStatus,
  type Stage,
  type TaskLoop,
  type Updates,
  type Waits,
} from "../../../runtime/session.ts";
import { fileStamp } from "../../../store/files.ts";
import { inboxDir } from "../../../store/inbox.ts";
import { isAlive } from "../../../system/app.ts";
import { isPluginOff } from "../installation.ts";
import {
  type ClaudeMemory,
  ClaudeMemorySchema,
  DroppedSchema,
  EndedSchema,
  InterruptedSchema,
  isCancelled,
  newClaudeMemory,
  PromptedSchema,
} from "../memory.ts";
import { hasUnendedTurn } from "../presence.ts";
import { asksUser, hostStatusPath, isOurBackground, isRunning, readHostStatus } from "../processes.ts";
import { checkClosed, checkLaunch, ensureStandby, reopen } from "../reopen/reopener.ts";
import { earliestSubagentSignAtMs, sizeOf } from "../transcript/look-back.ts";
import { awaitedCall } from "../transcript/reader.ts";
import { type ClaudeTask, type ClaudeUpdate, followTranscript, modelWaitOf } from "./follow.ts";

const SKIPPED: HostEvent = { type: "turn-skipped" };
const MODE_CHANGED: HostEvent = { type: "not-reopened", reason: "reopen-changed", detail: "permission mode" };
const CUT_OFF: HostEvent = { type: "turn-cut-off" };
const CONFIRM_MS = MINUTE_MS;
/** How late a record may be. Claude Code reports a failure before it writes the record, and a busy machine starts us late. */
const RECORD_LAG_MS = 10 * SECOND_MS;

/** The kind of dialog that each `waitingFor` in Claude Code's status stands for. Any other stays unnamed. */
const DIALOG_KINDS = new Map<string | undefined, DialogKind>([
  ["permission prompt", "permission"],
  ["input needed", "question"],
  ["dialog open", "menu"],
]);

/**
 * Why a process holds a task: to send through the `module` or the `rewake` hook, to `follow` a turn to its end, or only to
 * bring the `record` up to date. The `standby` has it while it is closed, to reopen it.
 */
export type Role = "module" | "rewake" | "follow" | "record" | "standby";

/** A conversation as Claude Code describes it. Without a transcript, only a task that was watched before can be followed. */
export interface Conversation {
  id: string;
  cwd?: string;
  transcriptPath?: string;
  /** When Claude Code reported the failure that this watcher is started for, if there is one. */
  failedAtMs?: number;
  /** When the turn that this watcher is to follow was under way, or about to be. */
  turnAtMs?: number;
  /** When this watcher was asked for. A failure since then is news, however late the watcher gets to read it. */
  askedAtMs?: number;
  /** The conversation has just been opened again. */
  reopened?: boolean;
}

/** How one watcher reaches its Claude Code. */
export interface Route {
  role: Role;
  hostPid?: number;
  /** Delivers a continuation. The rewake hook can do so only by ending its process. */
  send?(message: string): void;
  /** Asks the module to end a stalled turn. */
  interrupt?(): boolean;
  /** Hears of the task after each step. */
  show?(task: ClaudeTask, cannotStore: boolean): void;
}

/** Claude Code for the task loop. */
export const claudeSession = (conversation: Conversation, route: Route): SessionKind<ClaudeMemory> => ({
  memorySchema: ClaudeMemorySchema,
  newMemory: () => newClaudeMemory(conversation.transcriptPath ?? ""),
  open: (task, loop) => new ClaudeSession(task, loop, conversation, route),
});

class ClaudeSession implements Session<ClaudeMemory> {
  readonly #task: ClaudeTask;
  readonly #conversation: Conversation;
  readonly #route: Route;
  readonly #files: FileWatcher;
  /** A failure from before this starts nothing. */
  readonly #sinceMs: number;
  /** The watcher stays until this time, because the record of its failure, or a queued turn, may be yet to come. */
  #stayUntilMs: number;
  #sent = false;

  constructor(task: ClaudeTask, loop: TaskLoop, conversation: Conversation, route: Route) {
    const { clock } = task;
    const calledAtMs = conversation.failedAtMs ?? conversation.turnAtMs;
    this.#task = task;
    this.#conversation = conversation;
    this.#route = route;
    this.#files = new FileWatcher(loop);
    // Treat a recent failure as news in a `record` watcher too. It can get ahead of the watcher that was following the
    // open turn.
    const newsAtMs = calledAtMs ?? (route.role === "record" && task.state.turn ? clock.now() : undefined);
    this.#sinceMs = newsAtMs === undefined ? (conversation.askedAtMs ?? clock.now()) : newsAtMs - RECORD_LAG_MS;
    this.#stayUntilMs = conversation.failedAtMs === undefined ? 0 : clock.now() + RECORD_LAG_MS;
    task.log({ event: "watching", route: route.role });
  }

  *read(messages: unknown[], accepted?: CommandEvent): Generator<ClaudeUpdate> {
    const task = this.#task;
    if (accepted && accepted.type !== "cancel") yield this.#revive();
    // Store the transcript's path each time, because it moves when its conversation changes to another worktree.
    yield { memory: { transcriptPath: this.#conversation.transcriptPath || task.memory.transcriptPath } };
    // Bar Claude Code's own continuation after a cancel, also one that came while no watcher ran.
    if (accepted?.type === "cancel" || isCancelled(task.state)) yield { memory: { standing: "barred" } };
    const { launch } = task.memory;
    if (this.#conversation.reopened && launch && !isRunning(launch.pid) && hasUnendedTurn(task.record))
      yield { events: [CUT_OFF] };
    yield* followTranscript(task, this.#sinceMs);
    for (const body of messages) {
      if (v.is(EndedSchema, body)) yield { memory: { ended: v.parse(ClaudeMemorySchema.entries.ended, body) } };
      if (v.is(DroppedSchema, body) && task.isSending(body.turnId))
        yield { events: [{ type: "withdrawn" }, ...(body.modeChanged ? [MODE_CHANGED] : [])] };
      const expectsInterrupt = task.state.interrupting || task.state.turn?.cancelled;
      if (v.is(InterruptedSchema, body) && expectsInterrupt) yield { events: [{ type: "turn-interrupted" }] };
    }
    const prompted = messages.some((body) => v.is(PromptedSchema, body));
    if (prompted && task.state.phase.type === "stopped") yield { events: [{ type: "moved-on", cause: "newer-turn" }] };
    yield { events: this.#endEvents() };
    if (this.#conversation.reopened) {
      const byUs = isOurBackground(task.memory.background, this.#route.hostPid);
      // Do not report the reopening if a turn has failed since. That wait was not missed while the conversation was
      // closed.
      const hasFailedSince = task.memory.failedAtMs > this.#sinceMs;
      yield { events: byUs || hasFailedSince ? [] : [{ type: "reopened" }], memory: { ended: undefined } };
      // Clear `reopened`, so that it is reported once. The loop opens a session again after a sleep has cost it the lock.
      this.#conversation.reopened = false;
    }
    yield* this.#readHostStatus();
  }

  /** What the end of the conversation, or of its Claude Code, means. */
  #endEvents(): HostEvent[] {
    const { hostPid } = this.#route;
    const ended = this.#ended();
    if (!ended) return hostPid && !isAlive(hostPid) && hasUnendedTurn(this.#task.record) ? [CUT_OFF] : [];
    const { reason: cause, terminalLost } = ended;
    if (cause === "edited") return [{ type: "moved-on", cause }, SKIPPED];
    // Do not count a background session's turn as cut off. It has no terminal to lose, so the signal was the user's
    // `claude stop`.
    const cutOff = terminalLost && !this.#task.memory.background;
    return [{ type: "closed", cause, terminalLost }, cutOff ? CUT_OFF : SKIPPED];
  }

  /** The message that the conversation has ended, unless a later turn exists. */
  #ended(): ClaudeMemory["ended"] {
    const { ended, failedAtMs } = this.#task.memory;
    return ended && ended.atMs >= Math.max(failedAtMs, this.#conversation.turnAtMs ?? 0) ? ended : undefined;
  }

  /**
   * Reports from Claude Code's status file what the transcript does not show: a permission prompt, a background agent, and
   * a turn that Esc or a crash ended.
   */
  *#readHostStatus(): Generator<ClaudeUpdate> {
    const task = this.#task;
    const { hostPid } = this.#route;
    const host = hostPid ? readHostStatus(hostPid, task.id) : null;
    if (!host) return;
    const { turn, phase } = task.state;
    const isWorking = host.status === "busy" || asksUser(host);
    if (isWorking && !turn && phase.type === "idle") yield { events: [{ type: "turn-opened" }] };
    // Stay a while after each change of status. No hook runs as a queued message starts, so nothing would start a watcher
    // for it.
    this.#stayUntilMs = Math.max(this.#stayUntilMs, host.statusUpdatedAt + RECORD_LAG_MS);
    yield {
      events: [{ type: "approval", pending: asksUser(host, turn?.by ? task.memory.model?.signAtMs : undefined) }],
    };
    // Before closing a turn that has records, give its last one time to be written.
    const isSettled = turn?.by === null || task.clock.now() - host.statusUpdatedAt >= RECORD_LAG_MS;
    if (turn && ["idle", "shell"].includes(host.status) && isSettled) yield { events: [SKIPPED] };
  }

  waitsOn(): Waits {
    return { model: modelWaitOf(this.#task, this.#route.interrupt), tool: this.#awaitedTool() };
  }

  #awaitedTool(): AwaitedTool | null {
    const { id, state, memory } = this.#task;
    const { hostPid } = this.#route;
    if (state.turn?.by) return awaitedCall(memory.model, memory.transcriptPath, state.workingSinceMs);
    const status = hostPid && readHostStatus(hostPid, id)?.status;
    if (status === "shell") return { on: "command", stamp: status, background: true };
    if (status !== "busy" || !memory.leftSubagent) return null;
    const subagentSignAtMs = earliestSubagentSignAtMs(memory.transcriptPath, state.workingSinceMs);
    return { on: "subagent", stamp: status, background: true, subagentSignAtMs };
  }

  /** Lets the task be continued again, after the user's `retry` or an undone cancel. */
  #revive(): ClaudeUpdate {
    const { standing, background } = this.#task.memory;
    // Forget the last background session if the conversation is closed, so that a retry opens it anew.
    const opened = this.#task.record.hostAbsent ? undefined : background;
    return { memory: { standing: standing === "barred" ? "shared" : standing, background: opened } };
  }

  checkPresence(): Updates<ClaudeMemory> {
    const { role, hostPid } = this.#route;
    if (role === "standby") return checkClosed(this.#task);
    return hostPid && !this.#ended() ? checkLaunch(this.#task, hostPid) : [];
  }

  #waitsToReopen(): boolean {
    return pendingWait(this.#task.state) !== null && this.#task.reopens;
  }

  status(): SessionStatus {
    return { endReason: this.#endReason(), watchesInbox: true };
  }

  #endReason(): string | null {
    const { role, hostPid, send } = this.#route;
    if (role === "record") return "recorded";
    if (role === "standby") return this.#waitsToReopen() ? null : "host-gone";
    if (this.#sent && role === "rewake") return "sent";
    // End with Claude Code. The wait stays on disk, for when the conversation is reopened.
    if (hostPid && !isAlive(hostPid) && !hasUnendedTurn(this.#task.record)) return "host-gone";
    // Leave a cancelled task once the plugin is removed. A running Claude Code can start a watcher after `uninstall`.
    const { state, memory } = this.#task;
    if (isCancelled(state) && !state.turn && isPluginOff(memory.launch)) return "plugin-off";
    if (this.#task.clock.now() < this.#stayUntilMs) return null;
    if (this.#ended()) return "session-ended";
    return isWorthWatching(this.#task, send !== undefined) ? null : "idle";
  }

  chores(stage: Stage): Chore<ClaudeMemory>[] {
    if (stage === "before") return [quotaChore((nowMs) => noQuotaReading(this.#task, nowMs))];
    return [{ name: "background", run: () => this.#startBackgroundWork(stage) }];
  }

  /** Watches the task's files until the next step, and has a standby ready for a wait that is to outlast Claude Code. */
  #startBackgroundWork(stage: Stage): undefined {
    const { id, dir, memory } = this.#task;
    if (stage !== "last") this.#files.watch([inboxDir(dir), memory.transcriptPath]);
    if (this.#waitsToReopen() && this.#route.role !== "standby") ensureStandby(id, process.argv[1] ?? "");
  }

  async *prepare(wait: Wait): AsyncGenerator<ClaudeUpdate, Readiness> {
    if (this.#route.role === "standby" && this.#task.record.hostAbsent) yield* reopen(this.#task, wait);
    const { hostPid, send } = this.#route;
    // Keep the wait while a dialog is open. A continuation would queue behind it, and not start.
    const status = hostPid && !this.#task.state.turn ? readHostStatus(hostPid, this.#task.id) : null;
    const open = status?.status === "waiting";
    if (open || wait.dialog) yield { events: [{ type: "dialog", open, kind: DIALOG_KINDS.get(status?.waitingFor) }] };
    return send && !open ? "ready" : "busy";
  }

  async send({ wait, message }: Send, commit: CommitSend<ClaudeMemory>): Promise<SendResult> {
    if (!(await commit(CONFIRM_MS))) return "called-off";
    this.#task.log({ event: "sent", route: this.#route.role, turnId: wait.turnId });
    this.#sent = true;
    this.#route.send?.(message);
    return "sent";
  }

  changeStamp(): string {
    const { memory, clock } = this.#task;
    const { hostPid } = this.#route;
    const host = hostPid && isAlive(hostPid) && fileStamp(hostStatusPath(hostPid));
    return `${sizeOf(memory.transcriptPath)}:${host}:${clock.now() < this.#stayUntilMs}`;
  }

  close(): Promise<void> {
    return this.#files.close();
  }
}
