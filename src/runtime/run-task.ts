// The one task loop. It owns the lock, the stored state, the claim, crash recovery, the user's commands, stagger, pause,
// storage trouble, keep-awake and timers. A host's session only reports facts and delivers a continuation: see session.ts.

import { NotReopened } from "../core/policy/context.ts";
import { deadlineMs, isOverdue, nextTickAtMs } from "../core/policy/deadline.ts";
import type { Send } from "../core/policy/events.ts";
import { nextQuotaReadAtMs } from "../core/policy/limit.ts";
import { activeLimitWait, isHeldByPause, pendingWait, type Wait } from "../core/policy/state.ts";
import { MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { fileStamp, listDir, makeDir } from "../store/files.ts";
import { inboxDir, isNothingSent, postNothingSent, readInbox } from "../store/inbox.ts";
import { settingsPath } from "../store/paths.ts";
import { isPaused, readPauses } from "../store/pause.ts";
import { errorText } from "../system/errors.ts";
import { ChangeWaiter } from "./clock.ts";
import { ErrorReporter, isStorageError } from "./error-reporter.ts";
import { createSleepInhibitor, wantsAwake } from "./keep-awake.ts";
import type {
  CommitSend,
  ReadonlyTask,
  SendResult,
  Session,
  SessionKind,
  Stage,
  TaskLoop,
  Update,
  Updates,
  Work,
} from "./session.ts";
import { WaitMeter } from "./silence.ts";
import { Stagger } from "./stagger.ts";
import { needsSupervisor } from "./supervisor.ts";
import { LockLost, type Task } from "./task.ts";
import { type LockedTask, type LockOptions, withTaskLock } from "./task-lock.ts";
import { reconcileTasks } from "./unwatched.ts";

/**
 * The usual pace. It is shorter than the default delay, so that a failure that raises no file event is still continued
 * on time.
 */
const POLL_MS = 2 * SECOND_MS;
/** The pace while a wait has over a minute to go, and no turn runs that could fail. */
const WAITING_POLL_MS = 5 * SECOND_MS;
/** A poll only compares stamps. This often, a whole step is taken although nothing seems to have changed. */
const STEP_EVERY_MS = 10 * SECOND_MS;
/** The pace while a due wait is held back by its host. */
const QUICK_POLL_MS = SECOND_MS / 2;

/** What `runTask` needs to watch one task. */
interface RunOptions<Memory> extends LockOptions<Memory> {
  session: SessionKind<Memory>;
  /** Shows the task to its user after each step, also one that failed. With `cannotStore`, nothing can be sent. */
  show?(task: ReadonlyTask<Memory>, cannotStore: boolean): void;
  /** Called at each step of a long wait, once that is stored, for a host whose killed watchers can be restarted. */
  ensureSupervisor?(): void;
}

/** Watches one task until its session says that it is over, and returns the reason: also `busy` and `replaced`. */
export function runTask<Memory>(options: RunOptions<Memory>): Promise<string> {
  return withTaskLock(options, (locked) => new Loop(options, locked).run());
}

class Loop<Memory> implements TaskLoop {
  readonly errors: ErrorReporter;
  readonly wake: () => void;
  readonly #task: Task<Memory>;
  readonly #session: Session<Memory>;
  readonly #options: RunOptions<Memory>;
  readonly #waiter: ChangeWaiter;
  readonly #waits: WaitMeter;
  readonly #stagger = new Stagger();
  /**
   * The time at which the step began. The whole step uses it, so that no wait comes due between its checks and its
   * send.
   */
  #stepAtMs = 0;
  #heldBack = false;
  #watchesInbox = false;
  #reconciling: Promise<void> | undefined;

  constructor(options: RunOptions<Memory>, { task, handedOver }: LockedTask<Memory>) {
    this.#task = task;
    this.#options = options;
    this.#waiter = new ChangeWaiter(task.clock);
    this.wake = this.#waiter.wake;
    this.errors = new ErrorReporter(task);
    this.#waits = new WaitMeter(task.state.turn?.stall, task.settings, task.clock.now());
    const { phase } = task.state;
    // Call off a send whose process died between its claim and its send. After a handover, that process still runs and
    // may yet send.
    if (phase.type === "sending" && phase.unsent && !handedOver) task.apply({ type: "not-sent", cause: "called-off" });
    this.#session = options.session.open(task.view, this);
  }

  async run(): Promise<string> {
    const task = this.#task;
    const awake = createSleepInhibitor((entry) => task.log(entry));
    try {
      for (;;) {
        const stamp = this.#changeStamp();
        this.errors.cannotStore = false;
        const reason = await this.errors.survive("step", () => this.#step());
        await this.errors.survive("show", () => this.#options.show?.(task.view, this.errors.cannotStore));
        if (reason) return reason;
        awake.set(wantsAwake(task.state, task.settings, isPaused(), task.clock.now()));
        await this.#rest(stamp);
      }
    } finally {
      awake.set(false);
      await Promise.all([this.#session.close?.(), this.#reconciling]);
    }
  }

  agentRuns(adopted: Promise<void>): void {
    const { host, clock } = this.#options;
    this.#reconciling = adopted
      .then(() => reconcileTasks(host, clock))
      .catch((error: unknown) => this.errors.report("other-tasks", error));
  }

  /** Brings the policy up to date with the session and the inbox, and stores the result. */
  async #catchUp(): Promise<void> {
    const task = this.#task;
    task.assertHeld();
    const messages = readInbox(task.dir);
    await this.#read(this.#session.read(messages.map(({ body }) => body)));
    for (const message of messages) {
      const { phase } = task.state;
      if (phase.type === "sending" && phase.unsent && isNothingSent(message.body, phase.wait.turnId))
        task.apply({ type: "not-sent", cause: "called-off" });
      const command = task.takeCommand(message);
      if (!command) continue;
      // Check presence afresh before a retry, because whether it is accepted depends on where the task is now.
      if (command.type === "retry-now") await this.#checkPresence(true);
      const holding = command.type === "cancel" && { holding: this.#session.status().holdsMessages };
      if (task.obey({ ...command, ...holding })) await this.#read(this.#session.read([], command));
    }
    task.save();
    for (const message of messages) message.remove();
    // Create the inbox. If that fails, nothing is sent, because the user would have no way to cancel.
    makeDir(inboxDir(task.dir));
  }

  /** Takes the updates of `Session.read`, and stores them only at a `checkpoint`. */
  async #read(updates: Updates<Memory>): Promise<void> {
    for await (const update of updates) {
      this.#task.update(update);
      if (update.checkpoint) await this.errors.survive("step", () => this.#task.save());
    }
  }

  async #checkPresence(fresh: boolean): Promise<void> {
    for await (const update of this.#session.checkPresence?.(fresh) ?? []) this.#task.update(update);
    const { host, record } = this.#task;
    // Store `lackingVariables` for the commands and the views, whose own environment says nothing of the watcher's.
    const lacking = host.differingVariables?.(record) ?? [];
    record.lackingVariables = lacking.length > 0 ? lacking : undefined;
  }

  /** Takes a session's updates, and stores each one before the session goes on. */
  async #store(updates: Updates<Memory> = []): Promise<void> {
    for await (const update of updates) {
      this.#task.update(update);
      this.#task.save();
    }
  }

  /** Stores the updates of `work` as `#store` does, and returns its result. */
  async #finish<Result extends string>(work: Work<Memory, Result>): Promise<Result> {
    if (typeof work === "string" || work instanceof Promise) return work;
    let result!: Result;
    const updates = async function* (): AsyncGenerator<Update<Memory>> {
      result = yield* work;
    };
    await this.#store(updates());
    return result;
  }

  async #step(): Promise<string | null> {
    const task = this.#task;
    this.#stepAtMs = task.clock.now();
    this.#heldBack = false;
    // Go on to the end reason even if `#catchUp` fails, so that a loop that cannot write still ends with its host.
    const caughtUp = await this.errors.survive("step", () => this.#catchUp().then(() => true));
    await this.#checkPresence(false);
    const wait = pendingWait(task.state);
    if (!caughtUp && wait && isOverdue(wait, this.#stepAtMs, task.settings, readPauses()))
      task.apply({ type: "give-up", reason: "overdue" });
    if (caughtUp && !this.#session.status().endReason) {
      const quotaReadAtMs = activeLimitWait(task.state)?.quotaReadAtMs;
      await this.#runChores("before");
      // Catch up again after a quota reading, which can take long enough for the user to have acted.
      if (activeLimitWait(task.state)?.quotaReadAtMs !== quotaReadAtMs) await this.#catchUp();
      await this.errors.survive("stall", () => this.#checkWaits());
      await this.#advance();
    }
    const { endReason: reason, watchesInbox = false } = this.#session.status();
    this.#watchesInbox = watchesInbox;
    if (!reason && !caughtUp) return null;
    await this.#runChores(reason ? "last" : "after");
    await this.errors.survive("step", () => task.save());
    const armed = !reason && pendingWait(task.state);
    if (armed && needsSupervisor(armed))
      await this.errors.survive("supervisor", () => this.#options.ensureSupervisor?.());
    return reason;
  }

  async #runChores(stage: Stage): Promise<void> {
    for (const { name, costly, run } of this.#session.chores?.(stage) ?? []) {
      const work = async (): Promise<void> => this.#store(await run(this.#stepAtMs));
      await (costly ? this.errors.retrying(name, stage === "last", work) : this.errors.survive(name, work));
    }
  }

  /** Tells the policy how long the task has waited on its model or a tool, and interrupts the turn if it says so. */
  async #checkWaits(): Promise<void> {
    const task = this.#task;
    const { turn, interrupting } = task.state;
    this.#waits.noteTime(task.clock.now());
    const lookCloser = !!turn && this.#waits.wantsCloserLook(task.settings);
    const { model, tool } = (await this.#session.waitsOn?.(lookCloser)) ?? {};
    const { silence, toolWait } = this.#waits.measure({ model: turn && model, tool }, task.clock.now());
    if (turn || interrupting) task.apply({ type: "silence", silence });
    if (toolWait || task.state.toolWait) task.apply({ type: "tool-wait", wait: toolWait });
    if (interrupting || !task.state.interrupting) return;
    // Save `interrupting` before the interrupt, so that even a new watcher does not take the turn's end for the user's
    // doing.
    task.save();
    if (!(await model?.interrupt?.())) task.dispatch({ type: "interrupt-failed" });
  }

  /** Applies the passing of time, and sends the continuation if it is due. */
  async #advance(): Promise<void> {
    const task = this.#task;
    const nowMs = this.#stepAtMs;
    const { phase } = task.state;
    const clearance = phase.type === "waiting" ? await this.#clear(phase.wait, nowMs) : "unasked";
    if (clearance === "held") return;
    task.latestDeadlineMs = this.#session.status().latestDeadlineMs;
    // Tell the policy if the host's readiness was not checked. A changed setting or the end of a pause can have made
    // the wait due since `#clear`, and it must then go in the next step.
    const order = task.tick(nowMs, clearance === "unasked");
    if (order) await this.#send(order);
  }

  /** Holds a due wait back until the host is ready and the task's turn among the waking tasks has come. */
  async #clear(wait: Wait, nowMs: number): Promise<"cleared" | "held" | "unasked"> {
    const task = this.#task;
    const dueAtMs = deadlineMs(wait, task.settings);
    if (nowMs < dueAtMs || isOverdue({ ...wait, dueAtMs }, nowMs, task.settings, readPauses())) return "unasked";
    if (task.record.hostAbsent && task.reopens && !isHeldByPause(wait, isPaused())) {
      await this.#reopen(wait, nowMs);
      return "held";
    }
    // The policy sends nothing to a closed app or during a pause, so the host is not asked to get ready.
    if (task.record.hostAbsent || isHeldByPause(wait, isPaused())) {
      // Take a slot before releasing the user's queued messages, which go at the deadline even in a pause.
      const releasesQueue = !task.record.hostAbsent && wait.type === "limit" && !wait.released;
      if (releasesQueue && !(await this.#stagger.isTurnOf(task, wait, nowMs))) return "held";
      this.#stagger.noteHeldUp();
      return "unasked";
    }
    this.#heldBack = (await this.#finish(this.#session.prepare?.(wait, nowMs) ?? "ready")) === "busy";
    return !this.#heldBack && (await this.#stagger.isTurnOf(task, wait, nowMs)) ? "cleared" : "held";
  }

  /** Has a closed task opened. A later step finds it open, and sends the continuation under the usual claim. */
  async #reopen(wait: Wait, nowMs: number): Promise<void> {
    this.#heldBack = true;
    this.#stagger.noteHeldUp();
    try {
      await this.#finish(this.#session.prepare?.(wait, nowMs) ?? "ready");
    } catch (error) {
      if (error instanceof LockLost || isStorageError(error, this.#task.host)) throw error;
      const reason = error instanceof NotReopened ? error.reason : "reopen-failed";
      this.#task.dispatch({ type: "not-reopened", reason, detail: errorText(error) });
    }
  }

  async #send(order: Send): Promise<void> {
    const task = this.#task;
    const { wait } = order;
    let committed = false;
    const commit: CommitSend<Memory> = async (confirmWithinMs, prepare) => {
      await this.#catchUp();
      if (!task.isSending(wait.turnId) || task.state.turn || isHeldByPause(wait, isPaused())) return false;
      // Check the deadline again, because the machine may have slept since the claim.
      if (isOverdue(wait, task.clock.now(), task.settings, readPauses())) return false;
      task.update({ memory: prepare?.() });
      task.dispatch({ type: "sent", confirmWithinMs });
      committed = true;
      return true;
    };
    const deliver = (): Promise<SendResult> => this.#finish(this.#session.send(order, commit));
    const result = await this.errors.survive("send", deliver).finally(() => {
      if (!committed && !task.hasLock) postNothingSent(task.dir, wait.turnId);
    });
    task.assertHeld();
    const { phase } = task.state;
    // After an error, only a claim that was never committed is certain to have sent nothing.
    const cause = result ?? (phase.type === "sending" && phase.unsent ? "failed" : "sent");
    if (cause !== "sent" && task.isSending(wait.turnId)) task.dispatch({ type: "not-sent", cause });
    if (cause !== "sent") this.#heldBack = true;
    else {
      this.#stagger.noteSent();
      this.wake();
    }
  }

  /**
   * A summary of all that can call for a step. Null if it cannot be taken: the step then meets the same error, and
   * handles it.
   */
  #changeStamp(): string | null {
    try {
      const host = this.#session.changeStamp();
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
    if (state.turn) deadlines.push(...this.#waits.deadlines(this.#task.settings));
    const nextAtMs = Math.min(...deadlines.filter((atMs) => atMs > this.#stepAtMs));
    const farOff = (pendingWait(state)?.dueAtMs ?? 0) - clock.now() > MINUTE_MS;
    const waitsLong = farOff && !state.turn && this.#watchesInbox;
    const pollMs = this.#heldBack ? QUICK_POLL_MS : waitsLong ? WAITING_POLL_MS : POLL_MS;
    for (let restedMs = pollMs; ; restedMs += pollMs) {
      const woken = await this.#waiter.sleep(Math.max(1, Math.min(pollMs, nextAtMs - clock.now())));
      this.#waits.noteTime(clock.now());
      if (woken || this.#heldBack || stamp === null || restedMs >= STEP_EVERY_MS) return;
      if (clock.now() >= nextAtMs || this.#changeStamp() !== stamp) return;
    }
  }
}
