import * as v from "valibot";
import type { Send } from "../../../core/policy/events.ts";
import { isLong } from "../../../core/policy/outcomes.ts";
import { pendingWait, type Reason, type Wait } from "../../../core/policy/state.ts";
import { HOUR_MS, SECOND_MS } from "../../../core/time.ts";
import { FileWatcher } from "../../../runtime/file-watcher.ts";
import type { AttachedTask, CommitSend, Host, SendResult, TaskLoop } from "../../../runtime/host.ts";
import { fileStamp } from "../../../store/files.ts";
import { inboxDir } from "../../../store/inbox.ts";
import { liveSize } from "../../../system/lines.ts";
import { ApprovalCheck } from "../approval-check.ts";
import { type CodexMessage, CodexMessageSchema } from "../inbox-messages.ts";
import { CODEX } from "../info.ts";
import { hasEnded } from "../process/identify.ts";
import { quotaPath } from "../stored-quota.ts";
import { type CodexTaskState, CodexTaskStateSchema, newCodexState } from "../task-state.ts";
import { ApprovalPrompts } from "./approval-prompts.ts";
import { Chores } from "./chores.ts";
import { Follower } from "./follower.ts";
import { closeArchived, hasQueuedMessages } from "./hold.ts";
import { HostMonitor } from "./host-monitor.ts";
import { abandonTurn, Intake } from "./intake.ts";
import { watchOtherTasks } from "./other-tasks.ts";
import { QueueView } from "./queue-view.ts";
import { type QuotaNews, quotaNewsFor } from "./quota.ts";
import { Sender } from "./sender.ts";
import { TaskLoader } from "./task-loader.ts";
import type { WatchedTask } from "./watched-task.ts";

/** Archiving closes a task a moment before it moves the transcript. Only a task that is merely closed is left dead. */
const ARCHIVE_LAG_MS = SECOND_MS;

/** Why a Codex task's watcher ends. */
type EndReason = Extract<Reason, "archived" | "plugin-off" | "host-gone" | "session-ended"> | "idle" | "state-lost";

/** Codex for the task loop. `ensureSupervisor` is called at each step of a long wait. */
export const codexHost = (ensureSupervisor: () => void): Host<CodexTaskState> => ({
  ...CODEX,
  stateSchema: CodexTaskStateSchema,
  newState: newCodexState,
  attach: (task, loop) => new AttachedCodexTask(task, loop, ensureSupervisor),
});

/** Joins the parts that follow one Codex task, and that deliver to it. */
class AttachedCodexTask implements AttachedTask {
  readonly watchesInbox = true;
  readonly readQuota: QuotaNews;
  readonly #task: WatchedTask;
  readonly #loop: TaskLoop;
  readonly #ensureSupervisor: () => void;
  readonly #files: FileWatcher;
  readonly #follower: Follower;
  readonly #monitor: HostMonitor;
  readonly #loader: TaskLoader;
  readonly #sender: Sender;
  readonly #chores: Chores;
  readonly #intake: Intake;
  readonly #queue: QueueView;
  readonly #approvalPrompts: ApprovalPrompts;
  readonly #hookApproval = new ApprovalCheck((entry) => this.#task.log(entry));
  #watchingOthers: Promise<void> = Promise.resolve();

  constructor(task: WatchedTask, loop: TaskLoop, ensureSupervisor: () => void) {
    const { host, watched } = task.hostState;
    this.#task = task;
    this.#loop = loop;
    this.#ensureSupervisor = ensureSupervisor;
    this.#files = new FileWatcher(loop);
    this.#follower = new Follower(task, watched === true && !hasEnded(host));
    this.#monitor = new HostMonitor(task);
    this.#loader = new TaskLoader(task, this.#monitor, loop.wake);
    this.#sender = new Sender(task, this.#loader);
    this.#intake = new Intake(task, loop);
    this.#queue = new QueueView(task, loop);
    this.#approvalPrompts = new ApprovalPrompts(task, loop);
    this.#chores = new Chores(task, loop, this.#queue);
    this.readQuota = quotaNewsFor(task);
    task.hostState.watched = true;
  }

  async read(bodies: unknown[]): Promise<void> {
    const task = this.#task;
    const messages = bodies.filter((body) => v.is(CodexMessageSchema, body));
    for (const message of messages) this.#open(message);
    const closed = messages.some(({ type }) => type === "session-end");
    if (closed && task.state.phase.type !== "idle") await task.clock.sleep(ARCHIVE_LAG_MS);
    await this.#intake.take(this.#follower.read());
    for (const message of messages) if (message.type === "approval") this.#approvalPrompts.asked(message);
    if (this.#follower.missing) closeArchived(task);
    if (closed && !this.#waitOutlastsSession()) task.apply({ type: "cancel", reason: "session-ended" });
    if (task.state.phase.type !== "sending") task.hostState.route = null;
  }

  #open(message: CodexMessage): void {
    const task = this.#task;
    if (message.type === "session-end") {
      this.#monitor.sessionEnded = true;
    } else if (message.type === "gate") {
      const { turnId, hookPid, likeOurs } = message;
      task.hostState.gate = { turnId, hookPid, likeOurs, verdict: null };
    } else if (message.type !== "approval") {
      task.record.cwd = message.cwd;
      this.#follower.follow(message);
      this.#monitor.learn(message);
      if (message.type !== "hook" || !message.prompt) return;
      this.#watchingOthers = this.#monitor.identified
        .then(() => watchOtherTasks(task, message.sinceMs))
        .catch((error: unknown) => this.#loop.errors.report("other-tasks", error));
    }
  }

  /** An app unloads idle tasks and restarts by itself. Leaving a terminal is the user's own act. */
  #waitOutlastsSession(): boolean {
    const { state, hostState } = this.#task;
    return state.phase.type === "waiting" && isLong(state.phase.wait) && !hostState.host.terminal;
  }

  async endReason(): Promise<EndReason | null> {
    const task = this.#task;
    const reason = await this.#findEndReason();
    if (reason && reason !== "idle" && reason !== "state-lost") task.apply({ type: "cancel", reason });
    if (!reason || (reason !== "archived" && (await this.#chores.needMoreTime()))) return null;
    task.hostState.watched = undefined;
    return reason;
  }

  async #findEndReason(): Promise<EndReason | null> {
    const task = this.#task;
    const monitor = this.#monitor;
    if (this.#follower.missing) return "archived";
    if (monitor.isPluginOff()) return "plugin-off";
    const host = await monitor.check();
    task.record.hostAbsent = (host.type === "gone" && this.#waitOutlastsSession()) || undefined;
    if (host.type === "gone" && !task.record.hostAbsent) {
      abandonTurn(task);
      return "host-gone";
    }
    // A restarted Desktop can open a turn before we have noticed the restart. That turn stays open.
    if (host.type !== "running" && (task.hostState.tracker.turn?.openedAtMs ?? 0) <= host.endedAtMs) abandonTurn(task);
    if (host.type === "gone") return null;
    const loaded = monitor.isLoaded();
    this.#loader.checkLink();
    if (pendingWait(task.state)) return null;
    if (monitor.sessionEnded || !loaded) return "session-ended";
    // Until the next hook, there is no transcript to follow and no Codex to end with.
    if (task.hostState.transcriptPath === null) return "state-lost";
    const idleMs = task.clock.now() - this.#follower.lastActivityMs;
    return idleMs >= task.settings["watcher.idleExitHours"] * HOUR_MS ? "idle" : null;
  }

  isReady(wait: Wait, nowMs: number): Promise<boolean> {
    return this.#loader.isReady(wait, nowMs);
  }

  send(order: Send, commit: CommitSend): Promise<SendResult> {
    return this.#sender.send(order, commit);
  }

  holdsMessages(): boolean {
    return hasQueuedMessages(this.#task);
  }

  async settle(last: boolean): Promise<void> {
    const task = this.#task;
    await this.#chores.run(last);
    if (last) return;
    void this.#hookApproval.poll(task.hostState);
    await this.#approvalPrompts.check();
    this.#files.watch([inboxDir(task.dir), task.hostState.transcriptPath].filter((path) => path !== null));
    const wait = pendingWait(task.state);
    if (!wait) return;
    this.#sender.prepare(wait, this.#monitor.identified);
    // The supervisor goes by what is stored.
    task.save();
    if (isLong(wait)) await this.#loop.errors.survive("supervisor", this.#ensureSupervisor);
  }

  changeStamp(): string {
    const { hostState, state } = this.#task;
    const size = hostState.transcriptPath && liveSize(hostState.transcriptPath);
    return `${size}:${pendingWait(state) && fileStamp(quotaPath())}:${this.#queue.changeStamp()}`;
  }

  async close(): Promise<void> {
    await Promise.all([this.#files.close(), this.#watchingOthers, this.#sender.idle(), this.#queue.idle()]);
  }
}
