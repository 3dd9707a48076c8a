// The one task loop. It owns the lock, the claim, crash recovery, the user's commands, stagger, pause, storage trouble,
// keep-awake and timers. A host only reads what has happened and delivers a continuation: see host.ts.

import { deadlineMs, isOverdue, nextTickAtMs } from "../core/policy/deadline.ts";
import type { Send } from "../core/policy/events.ts";
import { nextQuotaReadAtMs } from "../core/policy/limit.ts";
import { pendingWait, type Wait } from "../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { commandEvent } from "../store/commands.ts";
import { fileStamp, listDir, makeDir } from "../store/files.ts";
import { inboxDir, readInbox } from "../store/inbox.ts";
import { settingsPath } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { ChangeWaiter } from "./change-waiter.ts";
import { ErrorReporter } from "./error-reporter.ts";
import type { AttachedTask, CommitSend, Host, QuotaEvent, TaskLoop } from "./host.ts";
import { keepAwakeFor, wantsAwake } from "./keep-awake.ts";
import { Stagger } from "./stagger.ts";
import type { Task } from "./task.ts";
import { type LockedTask, type LockOptions, withTaskLock } from "./task-lock.ts";

/** Shorter than the default delay, so that a failure that raises no file event is still continued on time. */
const POLL_MS = 2 * SECOND_MS;
/** The pace while a wait has over a minute to go, and no turn runs that could fail. */
const WAITING_POLL_MS = 5 * SECOND_MS;
/** A poll only compares stamps. This often, a whole step is taken although nothing seems to have changed. */
const STEP_EVERY_MS = 10 * SECOND_MS;
/** The pace while a due wait is held back by its host. */
const QUICK_POLL_MS = SECOND_MS / 2;

/** Watches one task until its host says that it is over, and returns the reason: also `busy` and `replaced`. */
export function runTask<State>(options: LockOptions<State> & { host: Host<State> }): Promise<string> {
  return withTaskLock(options, (locked) => new Loop(options.host, locked).run());
}

class Loop<State> implements TaskLoop {
  readonly errors: ErrorReporter;
  readonly wake: () => void;
  readonly #task: Task<State>;
  readonly #attached: AttachedTask;
  readonly #waiter: ChangeWaiter;
  readonly #stagger = new Stagger();
  /** One reading of the clock serves a whole step, so that no wait comes due between its checks and its send. */
  #stepAtMs = 0;
  #heldBack = false;

  constructor(host: Host<State>, { task, handedOver }: LockedTask<State>) {
    this.#task = task;
    this.#waiter = new ChangeWaiter(task.clock);
    this.wake = this.#waiter.wake;
    this.errors = new ErrorReporter(task);
    makeDir(inboxDir(task.dir));
    const { phase } = task.state;
    // The last process died between its claim and its send. One that still runs may be about to send.
    if (phase.type === "sending" && phase.unsent && !handedOver) task.apply({ type: "not-sent", cause: "called-off" });
    this.#attached = host.attach(task, this);
  }

  async run(): Promise<string> {
    const task = this.#task;
    const awake = keepAwakeFor((entry) => task.log(entry));
    try {
      for (;;) {
        const stamp = this.#changeStamp();
        this.errors.cannotStore = false;
        const reason = await this.errors.survive("step", () => this.#step());
        await this.errors.survive("show", () => this.#attached.show?.(this.errors.cannotStore));
        if (reason) return reason;
        awake.set(wantsAwake(task.state, task.settings, isPaused(), task.clock.now()));
        await this.#rest(stamp);
      }
    } finally {
      awake.set(false);
      await this.#attached.close?.();
    }
  }

  async catchUp(): Promise<void> {
    const task = this.#task;
    task.assertHeld();
    const messages = readInbox(task.dir);
    await this.#attached.read(messages.map(({ body }) => body));
    for (const { body } of messages) {
      const event = commandEvent(body, task.state, task.clock.now());
      if (!event) continue;
      task.apply(event.type === "cancel" ? { ...event, holding: this.#attached.holdsMessages?.() } : event);
      this.#attached.onCommand?.(event);
    }
    task.save();
    for (const message of messages) message.remove();
  }

  async #step(): Promise<string | null> {
    this.#stepAtMs = this.#task.clock.now();
    this.#heldBack = false;
    // A loop that cannot write must still end with its host.
    const caughtUp = await this.errors.survive("step", () => this.catchUp().then(() => true));
    const reason = await this.#attached.endReason();
    if (!reason && !caughtUp) return null;
    if (!reason) {
      await this.#attached.settle?.(false);
      await this.#advance();
    }
    await this.errors.survive("step", async () => {
      await this.#attached.settle?.(reason !== null);
      this.#task.save();
    });
    return reason;
  }

  /** Lets the clock act, and sends what is due. */
  async #advance(): Promise<void> {
    const task = this.#task;
    const nowMs = this.#stepAtMs;
    const quota = await this.#readQuota(nowMs);
    if (quota) {
      task.apply(quota);
      await this.catchUp();
    }
    const { phase } = task.state;
    const clearance = phase.type === "waiting" ? await this.#clear(phase.wait, nowMs) : "unasked";
    if (clearance === "held") return;
    // A changed setting or the end of a pause can have made the wait due since. It then goes in the next step.
    const order = task.tick(nowMs, clearance === "unasked");
    if (order) await this.#send(order);
  }

  #readQuota(nowMs: number): QuotaEvent | null | Promise<QuotaEvent | null> {
    if (this.#attached.readQuota) return this.#attached.readQuota(nowMs);
    const due = nowMs >= (nextQuotaReadAtMs(this.#task.state) ?? Number.POSITIVE_INFINITY);
    return due ? { type: "quota", reading: null, reset: null } : null;
  }

  /** Holds a due wait back until the host is ready and the task's turn among the waking tasks has come. */
  async #clear(wait: Wait, nowMs: number): Promise<"cleared" | "held" | "unasked"> {
    const task = this.#task;
    const dueAtMs = deadlineMs(wait, task.settings);
    if (nowMs < dueAtMs || isOverdue({ ...wait, dueAtMs }, nowMs, task.settings)) return "unasked";
    // The policy sends nothing during a pause, so the host is not asked to get ready.
    if (isPaused() && !wait.forced) return (await this.#stagger.isTurnOf(task, wait, nowMs)) ? "unasked" : "held";
    const ready = (await this.#attached.isReady?.(wait, nowMs)) ?? true;
    this.#heldBack = !ready && !task.record.hostAbsent;
    return ready && (await this.#stagger.isTurnOf(task, wait, nowMs)) ? "cleared" : "held";
  }

  async #send(order: Send): Promise<void> {
    const task = this.#task;
    const { wait } = order;
    const commit: CommitSend = async (confirmWithinMs, record) => {
      await this.catchUp();
      if (!task.isSending(wait.turnId) || task.state.turn || (isPaused() && !wait.forced)) return false;
      // The machine may have slept since the claim.
      if (isOverdue(wait, task.clock.now(), task.settings)) return false;
      record?.();
      task.dispatch({ type: "sent", confirmWithinMs });
      return true;
    };
    const result = await this.errors.survive("send", () => this.#attached.send(order, commit));
    task.assertHeld();
    const { phase } = task.state;
    // After an error, only a claim that was never committed is certain to have sent nothing.
    const cause = result ?? (phase.type === "sending" && phase.unsent ? "failed" : "sent");
    if (cause !== "sent" && task.isSending(wait.turnId)) task.dispatch({ type: "not-sent", cause });
    if (cause === "sent") this.wake();
    else this.#heldBack = true;
  }

  /** Null when the stamp cannot be taken: the step then meets the same error, and deals with it. */
  #changeStamp(): string | null {
    try {
      const host = this.#attached.changeStamp();
      const user = pendingWait(this.#task.state) && `${isPaused()}:${fileStamp(settingsPath())}`;
      return `${host}:${user}:${listDir(inboxDir(this.#task.dir))}`;
    } catch {
      return null;
    }
  }

  /** Sleeps until the next step is worth its cost. `stamp` is from before the last step. */
  async #rest(stamp: string | null): Promise<void> {
    const { state, clock } = this.#task;
    const deadlines = [nextTickAtMs(state) ?? 0, nextQuotaReadAtMs(state) ?? 0, this.#stagger.slotAtMs];
    const nextAtMs = Math.min(...deadlines.filter((atMs) => atMs > this.#stepAtMs));
    const farOff = (pendingWait(state)?.dueAtMs ?? 0) - clock.now() > MINUTE_MS;
    const waitsLong = farOff && !state.turn && this.#attached.watchesInbox;
    const pollMs = this.#heldBack ? QUICK_POLL_MS : waitsLong ? WAITING_POLL_MS : POLL_MS;
    for (let restedMs = pollMs; ; restedMs += pollMs) {
      const woken = await this.#waiter.sleep(Math.max(1, Math.min(pollMs, nextAtMs - clock.now())));
      if (woken || this.#heldBack || stamp === null || restedMs >= STEP_EVERY_MS) return;
      if (clock.now() >= nextAtMs || this.#changeStamp() !== stamp) return;
    }
  }
}
