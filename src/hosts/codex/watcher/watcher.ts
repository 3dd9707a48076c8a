import * as v from "valibot";
import { nextTickAtMs } from "../../../core/policy/deadline.ts";
import { isLong } from "../../../core/policy/outcomes.ts";
import { pendingWait, type Reason } from "../../../core/policy/state.ts";
import { HOUR_MS, SECOND_MS } from "../../../core/time.ts";
import { ChangeWaiter } from "../../../runtime/change-waiter.ts";
import { ErrorReporter } from "../../../runtime/error-reporter.ts";
import { commandEvent } from "../../../store/commands.ts";
import { makeDir } from "../../../store/files.ts";
import { inboxDir, readInbox } from "../../../store/inbox.ts";
import { type CodexMessage, CodexMessageSchema } from "../inbox-messages.ts";
import { hasEnded } from "../process/identify.ts";
import { Follower } from "./follower.ts";
import { undoGoalRestart } from "./goal.ts";
import { answerGate, queueCounter, restoreDropped } from "./hold.ts";
import { HostMonitor } from "./host-monitor.ts";
import { abandonTurn, takeIn } from "./intake.ts";
import { sweep } from "./other-tasks.ts";
import { type QuotaNews, quotaNewsFor } from "./quota.ts";
import { Readiness } from "./readiness.ts";
import { Sender } from "./sender.ts";
import type { WatchedTask } from "./watched-task.ts";
import { withdraw } from "./withdraw.ts";

/** Shorter than the default delay, so that a failure that raises no event is still continued on time. */
const IDLE_POLL_MS = 2 * SECOND_MS;
/** An idle poll only looks for news. Every so many, a whole step also looks at Codex, the plugin and the lock. */
const IDLE_POLLS_PER_STEP = 5;
const WAITING_POLL_MS = SECOND_MS / 2;

/** Why a watcher ends. After `unloaded`, and after `host-gone` for an app, a long wait stays stored for the next one. */
export type Ending =
  Extract<Reason, "archived" | "plugin-off" | "host-gone" | "session-ended"> | "unloaded" | "idle" | "state-lost";

/** One task's watcher: it reads what has happened, lets the policy decide, and carries that out. */
export class Watcher {
  readonly #task: WatchedTask;
  readonly #troubles: ErrorReporter;
  readonly #alarm: ChangeWaiter;
  readonly #follower: Follower;
  readonly #presence: HostMonitor;
  readonly #readiness: Readiness;
  readonly #sender: Sender;
  readonly #quotaNews: QuotaNews;
  readonly #countQueue: () => Promise<void>;
  /** The turn that was open when the last watcher stopped, if its Codex has ended since. */
  #orphanTurnId: string | undefined;
  #sweeping: Promise<void> = Promise.resolve();
  /** One reading of the clock serves a whole step, so that no wait comes due between its checks and its send. */
  #stepAtMs = 0;

  /** `handedOver` says that the last watcher was still running when this one took the lock. */
  constructor(task: WatchedTask, handedOver: boolean) {
    this.#task = task;
    this.#troubles = new ErrorReporter(task);
    this.#alarm = new ChangeWaiter((error) => this.#troubles.report("watch", error));
    this.#follower = new Follower(task, handedOver);
    this.#presence = new HostMonitor(task);
    this.#readiness = new Readiness(task, this.#presence);
    this.#sender = new Sender(task, () => this.#catchUp());
    this.#quotaNews = quotaNewsFor(task);
    this.#countQueue = queueCounter(task);
    const { host, tracker, route } = task.hostState;
    if (hasEnded(host)) this.#orphanTurnId = tracker.turn?.id;
    // The last watcher died between its claim and its send.
    if (!handedOver && route === null) task.apply({ type: "not-sent", cause: "called-off" });
  }

  /** Watches until there is no reason to. Throws `LockLost` when another watcher has taken over. */
  async run(): Promise<Ending> {
    const task = this.#task;
    makeDir(inboxDir(task.dir));
    try {
      for (;;) {
        const ending = await this.#troubles.survive(() => this.#step());
        if (ending) return ending;
        const { transcriptPath } = task.hostState;
        this.#alarm.watch([inboxDir(task.dir), ...(transcriptPath ? [transcriptPath] : [])]);
        await this.#rest();
      }
    } finally {
      await Promise.all([this.#alarm.close(), this.#sweeping, this.#sender.idle()]);
    }
  }

  /** Sleeps until the next step is worth its cost. */
  async #rest(): Promise<void> {
    for (let poll = 1; ; poll++) {
      const rung = await this.#alarm.sleep(this.#sleepMs());
      if (rung || poll === IDLE_POLLS_PER_STEP || !this.#isQuiet()) return;
    }
  }

  #isQuiet(): boolean {
    const { state, dir } = this.#task;
    try {
      return !pendingWait(state) && this.#follower.isUnchanged() && readInbox(dir).length === 0;
    } catch {
      // The step meets the same error, and deals with it.
      return false;
    }
  }

  #sleepMs(): number {
    const { state } = this.#task;
    const soon = [nextTickAtMs(state) ?? 0, this.#readiness.notBeforeMs]
      .filter((atMs) => atMs > this.#stepAtMs)
      .map((atMs) => Math.max(atMs - Date.now(), 1));
    return Math.min(pendingWait(state) ? WAITING_POLL_MS : IDLE_POLL_MS, ...soon);
  }

  async #step(): Promise<Ending | null> {
    this.#stepAtMs = Date.now();
    // A watcher that cannot write must still end with its Codex.
    const unsaved = await this.#catchUp().then(
      () => null,
      (error: unknown) => ({ error }),
    );
    let ending = await this.#ending();
    if (unsaved && !ending) throw unsaved.error;
    if (!ending) {
      await this.#tidy();
      ending = await this.#advance();
    }
    if (ending) this.#wrapUp(ending);
    await this.#troubles.survive(() => this.#tidy(ending !== null));
    return ending;
  }

  /** Brings the policy up to date with the inbox and the transcript, and stores the result. */
  async #catchUp(): Promise<void> {
    const task = this.#task;
    task.assertHeld();
    const messages = readInbox(task.dir);
    const ownMessages = messages.map(({ body }) => body).filter((body) => v.is(CodexMessageSchema, body));
    for (const message of ownMessages) this.#open(message);
    for (const followed of this.#follower.read()) await takeIn(task, followed);
    if (this.#orphanTurnId && task.hostState.tracker.turn?.id === this.#orphanTurnId) abandonTurn(task);
    this.#orphanTurnId = undefined;
    for (const { body } of messages) {
      const event = commandEvent(body, task.state, Date.now());
      if (event) task.apply(event);
    }
    if (this.#follower.missing) task.apply({ type: "cancel", reason: "archived" });
    if (ownMessages.some(({ type }) => type === "session-end") && !this.#outlastsSession())
      task.apply({ type: "cancel", reason: "session-ended" });
    if (task.state.phase.type !== "sending") task.hostState.route = null;
    task.save();
    for (const message of messages) message.remove();
  }

  #open(message: CodexMessage): void {
    const task = this.#task;
    if (message.type === "session-end") {
      this.#presence.sessionEnded = true;
    } else if (message.type === "gate") {
      task.hostState.gate = {
        turnId: message.turnId,
        hookPid: message.hookPid,
        likeOurs: message.likeOurs,
        verdict: null,
      };
    } else {
      task.record.cwd = message.cwd;
      this.#follower.follow(message);
      this.#presence.learn(message);
      if (message.type !== "hook" || !message.prompt) return;
      this.#sweeping = this.#presence.identified
        .then(() => sweep(task, message.sinceMs))
        .catch((error: unknown) => this.#troubles.report("sweep", error));
    }
  }

  /** An app unloads idle tasks and restarts by itself. Leaving a terminal is the user's own act. */
  #outlastsSession(): boolean {
    const { state, hostState } = this.#task;
    return state.phase.type === "waiting" && isLong(state.phase.wait) && !hostState.host.terminal;
  }

  async #ending(): Promise<Ending | null> {
    const task = this.#task;
    const presence = this.#presence;
    if (this.#follower.missing) return "archived";
    if (presence.isPluginOff()) return "plugin-off";
    if (await presence.hostGone()) return "host-gone";
    const loaded = presence.isLoaded();
    if (pendingWait(task.state)) return null;
    if (presence.sessionEnded || !loaded) return "session-ended";
    // Until the next hook, there is no transcript to follow and no Codex to end with.
    if (task.hostState.transcriptPath === null) return "state-lost";
    const idleMs = Date.now() - this.#follower.lastActivityMs;
    return idleMs >= task.settings["watcher.idleExitHours"] * HOUR_MS ? "idle" : null;
  }

  #wrapUp(ending: Ending): void {
    if (ending === "idle" || ending === "state-lost") return;
    const task = this.#task;
    if (ending === "host-gone") abandonTurn(task);
    const stays = (ending === "host-gone" || ending === "unloaded") && this.#outlastsSession();
    if (!stays) task.apply({ type: "cancel", reason: ending === "unloaded" ? "session-ended" : ending });
  }

  /** Lets the clock act, and sends what is due. */
  async #advance(): Promise<Ending | null> {
    const task = this.#task;
    this.#sender.prepare(this.#presence.identified);
    const nowMs = this.#stepAtMs;
    const quota = await this.#quotaNews(nowMs);
    if (quota) {
      task.apply(quota);
      await this.#catchUp();
    }
    const verdict = await this.#readiness.check(nowMs);
    if (verdict !== "ready") return verdict === "unreachable" ? "unloaded" : null;
    const send = task.tick(nowMs);
    if (send) await this.#sender.send(send);
    return null;
  }

  /** Makes Codex's queue and goal, and the waiting hook, agree with the policy's state. */
  async #tidy(last = false): Promise<void> {
    const task = this.#task;
    const chores = this.#troubles;
    await chores.retrying("withdraw", last, () => withdraw(task, () => this.#catchUp()));
    answerGate(task);
    await chores.retrying("goal", last, () => undoGoalRestart(task));
    await chores.retrying("restore", last, () => restoreDropped(task));
    if (last && task.hostState.dropped.length > 0) task.announce({ type: "stopped", reason: "held-message" });
    await chores.retrying("count", false, this.#countQueue);
    task.save();
  }
}
