import * as v from "valibot";
import { nextTickAtMs } from "../../../core/policy/deadline.ts";
import type { PolicyEvent, Send } from "../../../core/policy/events.ts";
import { isRevivable, pendingWait } from "../../../core/policy/state.ts";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../../../core/time.ts";
import { FileWatcher } from "../../../runtime/file-watcher.ts";
import type { AttachedTask, CommitSend, Host, SendResult, TaskLoop } from "../../../runtime/host.ts";
import type { Task } from "../../../runtime/task.ts";
import { unlessMissing } from "../../../store/files.ts";
import { inboxDir } from "../../../store/inbox.ts";
import { liveSize } from "../../../system/lines.ts";
import { isAlive } from "../../../system/process.ts";
import { EndedSchema, PromptedSchema } from "../inbox-messages.ts";
import { CLAUDE } from "../info.ts";
import { type ClaudeTaskState, ClaudeTaskStateSchema, newClaudeState } from "../task-state.ts";
import { followTranscript } from "./follow.ts";

const CONFIRM_MS = MINUTE_MS;
/** Claude Code reports a failure before it writes the record, and a busy machine starts us late. */
const RECORD_LAG_MS = 10 * SECOND_MS;

/**
 * Why a process holds a task: to send through the `module` or the `rewake` hook, to `confirm` what the hook has sent, or
 * only to bring the `record` up to date.
 */
export type Role = "module" | "rewake" | "confirm" | "record";

/** A session as Claude Code describes it. Without a transcript, only a task that was watched before can be followed. */
export interface Session {
  id: string;
  cwd?: string;
  transcriptPath?: string;
  /** When Claude Code reported the failure that this watcher is started for, if there is one. */
  failedAtMs?: number;
}

/** How one watcher reaches its Claude Code. */
export interface Route {
  role: Role;
  hostPid?: number;
  /** Delivers a continuation. The rewake hook can do so only by ending its process. */
  send?(message: string): void;
  /** Hears of the task after each step. */
  show?(task: Task<ClaudeTaskState>): void;
}

/** Claude Code for the task loop. */
export const claudeHost = (session: Session, route: Route): Host<ClaudeTaskState> => ({
  ...CLAUDE,
  stateSchema: ClaudeTaskStateSchema,
  newState: () => newClaudeState(session.transcriptPath ?? ""),
  attach: (task, loop) => new AttachedClaudeTask(task, loop, session, route),
});

class AttachedClaudeTask implements AttachedTask {
  readonly #task: Task<ClaudeTaskState>;
  readonly #route: Route;
  readonly #files: FileWatcher;
  /** A failure from before this starts nothing. */
  readonly #sinceMs: number;
  /** Until then, the record of the failure that we were started for may be yet to come. */
  readonly #stayUntilMs: number;
  #reopened: boolean;
  #sent = false;

  constructor(task: Task<ClaudeTaskState>, loop: TaskLoop, { transcriptPath, failedAtMs }: Session, route: Route) {
    const { hostState, clock } = task;
    this.#task = task;
    this.#route = route;
    this.#files = new FileWatcher(loop);
    this.#reopened = failedAtMs === undefined && route.send !== undefined;
    const lastSeenMs = route.role === "confirm" ? hostState.failedAtMs : clock.now();
    this.#sinceMs = failedAtMs === undefined ? lastSeenMs : failedAtMs - RECORD_LAG_MS;
    this.#stayUntilMs = failedAtMs === undefined ? 0 : clock.now() + RECORD_LAG_MS;
    // A transcript moves when its session changes to another worktree.
    hostState.transcriptPath = transcriptPath ?? hostState.transcriptPath;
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
    const { ended } = hostState;
    if (ended && hostState.failedAtMs > 0 && ended.atMs >= hostState.failedAtMs) {
      task.apply({ type: "cancel", reason: ended.reason });
    }
    // Whoever reopens a conversation is at the keyboard, and would have no moment in which to cancel a missed wait.
    const missed = this.#reopened && (pendingWait(task.state)?.dueAtMs ?? Number.POSITIVE_INFINITY) <= task.clock.now();
    if (missed) task.apply({ type: "cancel", reason: "host-gone" });
    if (this.#reopened) hostState.ended = undefined;
    this.#reopened = false;
  }

  onCommand({ type }: PolicyEvent): void {
    const { hostState } = this.#task;
    if (type === "cancel") hostState.standing = "barred";
    else if (hostState.standing === "barred") hostState.standing = "shared";
  }

  endReason(): string | null {
    const { state, hostState, clock, settings, record } = this.#task;
    const { role, hostPid, send } = this.#route;
    if (role === "record") return "recorded";
    if (this.#sent && role === "rewake") return "sent";
    // The wait stays on disk, for when the conversation is reopened.
    if (hostPid && !isAlive(hostPid)) return "host-gone";
    if (clock.now() < this.#stayUntilMs) return null;
    if ((hostState.ended?.atMs ?? 0) >= Math.max(hostState.failedAtMs, 1)) return "session-ended";
    if (state.phase.type === "waiting") return send ? null : "idle";
    // A turn of ours is followed to its end, and a dead task stays within reach of `retry`.
    const busy = nextTickAtMs(state) !== null || (state.turn && state.continuations) || (send && isRevivable(state));
    return busy && clock.now() - record.updatedAtMs < settings["watcher.idleExitHours"] * HOUR_MS ? null : "idle";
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
    const task = this.#task;
    if (!last) this.#files.watch([inboxDir(task.dir), task.hostState.transcriptPath]);
    this.#route.show?.(task);
  }

  changeStamp(): string {
    const { hostState, clock } = this.#task;
    return `${unlessMissing(() => liveSize(hostState.transcriptPath), 0)}:${clock.now() < this.#stayUntilMs}`;
  }

  close(): Promise<void> {
    return this.#files.close();
  }
}
