import * as v from "valibot";
import type { PolicyEvent, Send } from "../../../core/policy/events.ts";
import { pendingWait } from "../../../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { FileWatcher } from "../../../runtime/file-watcher.ts";
import type { AttachedTask, CommitSend, Host, SendResult, TaskLoop } from "../../../runtime/host.ts";
import type { Task } from "../../../runtime/task.ts";
import { isWorthWatching } from "../../../runtime/worth-watching.ts";
import { fileStamp } from "../../../store/files.ts";
import { inboxDir } from "../../../store/inbox.ts";
import { isAlive } from "../../../system/process.ts";
import { asksUser, hostStatusPath, readHostStatus } from "../host-status.ts";
import { EndedSchema, PromptedSchema } from "../inbox-messages.ts";
import { CLAUDE } from "../info.ts";
import { type ClaudeTaskState, ClaudeTaskStateSchema, newClaudeState } from "../task-state.ts";
import { sizeOf } from "../transcript/look-back.ts";
import { followTranscript } from "./follow.ts";

const CONFIRM_MS = MINUTE_MS;
/** Claude Code reports a failure before it writes the record, and a busy machine starts us late. */
const RECORD_LAG_MS = 10 * SECOND_MS;

/**
 * Why a process holds a task: to send through the `module` or the `rewake` hook, to `follow` a turn to its end, or only to
 * bring the `record` up to date.
 */
export type Role = "module" | "rewake" | "follow" | "record";

/** A session as Claude Code describes it. Without a transcript, only a task that was watched before can be followed. */
export interface Session {
  id: string;
  cwd?: string;
  transcriptPath?: string;
  /** When Claude Code reported the failure that this watcher is started for, if there is one. */
  failedAtMs?: number;
  /** When the turn that this watcher is to follow was under way, or about to be. */
  turnAtMs?: number;
  /** The conversation has just been opened again. */
  reopened?: boolean;
}

/** How one watcher reaches its Claude Code. */
export interface Route {
  role: Role;
  hostPid?: number;
  /** Delivers a continuation. The rewake hook can do so only by ending its process. */
  send?(message: string): void;
  /** Hears of the task after each step. */
  show?(task: Task<ClaudeTaskState>, cannotStore: boolean): void;
}

/** Claude Code for the task loop. */
export const claudeHost = (session: Session, route: Route): Host<ClaudeTaskState> => ({
  ...CLAUDE,
  stateSchema: ClaudeTaskStateSchema,
  newState: () => newClaudeState(session.transcriptPath ?? ""),
  attach: (task, loop) => new AttachedClaudeTask(task, loop, session, route),
});

class AttachedClaudeTask implements AttachedTask {
  readonly watchesInbox = true;
  readonly #task: Task<ClaudeTaskState>;
  readonly #session: Session;
  readonly #route: Route;
  readonly #files: FileWatcher;
  /** A failure from before this starts nothing. */
  readonly #sinceMs: number;
  /** Until then, the record of the failure that we were started for may be yet to come, or a queued turn. */
  #stayUntilMs: number;
  #sent = false;

  constructor(task: Task<ClaudeTaskState>, loop: TaskLoop, session: Session, route: Route) {
    const { hostState, clock } = task;
    const calledAtMs = session.failedAtMs ?? session.turnAtMs;
    this.#task = task;
    this.#session = session;
    this.#route = route;
    this.#files = new FileWatcher(loop);
    this.#sinceMs = calledAtMs === undefined ? clock.now() : calledAtMs - RECORD_LAG_MS;
    this.#stayUntilMs = session.failedAtMs === undefined ? 0 : clock.now() + RECORD_LAG_MS;
    // A transcript moves when its session changes to another worktree.
    hostState.transcriptPath = session.transcriptPath || hostState.transcriptPath;
    task.log({ event: "watching", route: route.role });
  }

  read(messages: unknown[]): void {
    const task = this.#task;
    const { hostState } = task;
    followTranscript(task, this.#sinceMs);
    for (const body of messages)
      if (v.is(EndedSchema, body)) hostState.ended = { reason: body.reason, atMs: body.atMs };
    const prompted = messages.some((body) => v.is(PromptedSchema, body));
    if (prompted && task.state.phase.type === "stopped") task.apply({ type: "cancel", reason: "newer-turn" });
    const ended = this.#ended();
    if (ended) {
      task.apply({ type: "cancel", reason: ended.reason });
      task.apply({ type: "turn-skipped" });
    }
    if (this.#session.reopened) this.#reopen();
    this.#readHostStatus();
  }

  /** Word that the conversation has ended, unless it has gone on since. */
  #ended(): ClaudeTaskState["ended"] {
    const { ended, failedAtMs } = this.#task.hostState;
    return ended && ended.atMs >= Math.max(failedAtMs, this.#session.turnAtMs ?? 0) ? ended : undefined;
  }

  #reopen(): void {
    const task = this.#task;
    // Whoever reopens a conversation is at the keyboard, and would have no moment in which to cancel a missed wait.
    const wait = pendingWait(task.state);
    if (wait && wait.dueAtMs <= task.clock.now()) task.apply({ type: "cancel", reason: "host-gone" });
    task.hostState.ended = undefined;
    // Only once, although the loop attaches again after a sleep has cost it the lock.
    this.#session.reopened = false;
  }

  /** What the transcript does not show: a permission prompt, a background agent, and a turn that Esc or a crash ended. */
  #readHostStatus(): void {
    const task = this.#task;
    const { hostPid } = this.#route;
    const host = hostPid ? readHostStatus(hostPid, task.id) : null;
    if (!host) return;
    const { turn, phase } = task.state;
    const isWorking = host.status === "busy" || asksUser(host);
    if (task.settings.keepAwake) {
      if (isWorking && !turn && phase.type === "idle") task.apply({ type: "turn-opened" });
      // No hook runs as a queued message starts, so nothing would start a watcher for it.
      this.#stayUntilMs = Math.max(this.#stayUntilMs, host.statusUpdatedAt + RECORD_LAG_MS);
    }
    task.apply({ type: "approval", pending: asksUser(host) });
    // A turn that has records gets time for its last one to be written.
    const isSettled = turn?.by === null || task.clock.now() - host.statusUpdatedAt >= RECORD_LAG_MS;
    if (turn && host.status === "idle" && isSettled) task.apply({ type: "turn-skipped" });
  }

  onCommand({ type }: PolicyEvent): void {
    const { hostState } = this.#task;
    if (type === "cancel") hostState.standing = "barred";
    else if (hostState.standing === "barred") hostState.standing = "shared";
  }

  endReason(): string | null {
    const { role, hostPid, send } = this.#route;
    if (role === "record") return "recorded";
    if (this.#sent && role === "rewake") return "sent";
    // The wait stays on disk, for when the conversation is reopened.
    if (hostPid && !isAlive(hostPid)) return "host-gone";
    if (this.#task.clock.now() < this.#stayUntilMs) return null;
    if (this.#ended()) return "session-ended";
    return isWorthWatching(this.#task, send !== undefined) ? null : "idle";
  }

  isReady(): boolean {
    return this.#route.send !== undefined;
  }

  async send({ wait, message }: Send, commit: CommitSend): Promise<SendResult> {
    if (!(await commit(CONFIRM_MS))) return "called-off";
    this.#task.log({ event: "sent", route: this.#route.role, turnId: wait.turnId });
    this.#sent = true;
    this.#route.send?.(message);
    return "sent";
  }

  settle(last: boolean): void {
    if (!last) this.#files.watch([inboxDir(this.#task.dir), this.#task.hostState.transcriptPath]);
  }

  show(cannotStore: boolean): void {
    this.#route.show?.(this.#task, cannotStore);
  }

  changeStamp(): string {
    const { hostState, clock } = this.#task;
    const { hostPid } = this.#route;
    const host = hostPid && isAlive(hostPid) && fileStamp(hostStatusPath(hostPid));
    return `${sizeOf(hostState.transcriptPath)}:${host}:${clock.now() < this.#stayUntilMs}`;
  }

  close(): Promise<void> {
    return this.#files.close();
  }
}
