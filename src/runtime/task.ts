// The only code that writes a task's state. It runs events through the policy, and carries out the effects.

import { existsSync, renameSync } from "node:fs";
import * as v from "valibot";
import { reopens } from "../core/policy/context.ts";
import { decide } from "../core/policy/decide.ts";
import type { CommandEvent, Effect, LogEntry, Notice, PolicyEvent, Send } from "../core/policy/events.ts";
import { INITIAL_STATE, isRevivable, type PolicyState } from "../core/policy/state.ts";
import type { ParsedSettings } from "../core/settings/file.ts";
import type { Settings } from "../core/settings/schema.ts";
import { MINUTE_MS } from "../core/time.ts";
import { describeProblem } from "../messages/settings.ts";
import { claim, releaseClaim } from "../store/claims.ts";
import { pendingCommand } from "../store/commands.ts";
import { appendEvent } from "../store/event-log.ts";
import { listDir, writeJson } from "../store/files.ts";
import { type InboxMessage, inboxDir } from "../store/inbox.ts";
import type { Lock } from "../store/lock.ts";
import { recordPath, taskDir } from "../store/paths.ts";
import { isPaused, readPauses } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { isUnfinished, markUnfinished, readTaskRecord, type TaskRecord } from "../store/tasks.ts";
import { announce, type Subject } from "./announce.ts";
import type { Clock } from "./clock.ts";
import { type Host, reopeningOf } from "./host.ts";
import { reportToAlarm, resumePushes } from "./push/post.ts";
import type { ReadonlyTask, SessionKind, Update } from "./session.ts";
import { tellOfSettingsPause } from "./tell.ts";

/** Thrown when another process has taken the task over. This one must write and send nothing more. */
export class LockLost extends Error {}

/**
 * Whether an event releases the failed turn's claim: its wait is armed again, or the user asks to retry a stopped task.
 */
function freesClaim(before: PolicyState, after: PolicyState, { type }: PolicyEvent): boolean {
  if (before.phase.type === "sending") return after.phase.type === "waiting";
  return (type === "retry-now" || type === "undo-cancel") && isRevivable(before);
}

/** What a `Task` is made from. */
export interface TaskOptions<Memory> {
  host: Host;
  /** Left out by a process that only changes the policy's state. The stored memory then stays as it is. */
  session?: Omit<SessionKind<Memory>, "open">;
  id: string;
  cwd?: string;
  clock: Clock;
  lock: Pick<Lock, "held">;
}

/** One task's policy, joined to its stored state, claims, log and notifications. Only the lock's holder opens it. */
export class Task<Memory = unknown> {
  readonly host: Host;
  readonly id: string;
  readonly dir: string;
  readonly clock: Clock;
  readonly record: TaskRecord;
  /** The latest deadline that the session can wait for. */
  latestDeadlineMs: number | undefined;
  readonly #session: TaskOptions<Memory>["session"];
  readonly #lock: TaskOptions<Memory>["lock"];
  #effects: (Effect | { type: "release-claim"; turnId: string })[] = [];
  #saved = "";
  #reported: ParsedSettings | undefined;

  constructor({ host, session, id, cwd = "", clock, lock }: TaskOptions<Memory>) {
    this.host = host;
    this.id = id;
    this.dir = taskDir(host, id);
    this.clock = clock;
    this.#session = session;
    this.#lock = lock;
    // Restart the push sender, in case a reboot has left pushes in the outbox.
    resumePushes();
    const stored = readTaskRecord(this.dir);
    if (!stored && existsSync(recordPath(this.dir))) {
      renameSync(recordPath(this.dir), `${recordPath(this.dir)}.unreadable`);
      this.log({ event: "state-unreadable", detail: "state.json was set aside; a wait in it is dropped" });
    }
    this.record = stored ?? { version: 1, id, agent: host.id, cwd, updatedAtMs: 0, policy: INITIAL_STATE, queued: 0 };
    if (!session) return;
    const memory = v.safeParse(session.memorySchema, this.record.adapter);
    // Give up if the memory is unreadable. Without its place in the conversation, a session cannot tell whether the
    // user has gone on since.
    if (!memory.success) this.apply({ type: "give-up", reason: "before-hook" });
    const adapter = memory.success ? memory.output : session.newMemory();
    if (adapter !== undefined) this.record.adapter = adapter;
  }

  /** The session's memory. It is stored under the name `adapter`. */
  get memory(): Memory {
    return this.record.adapter as Memory;
  }

  /** This task without the means to change it. */
  get view(): ReadonlyTask<Memory> {
    return this as ReadonlyTask as ReadonlyTask<Memory>;
  }

  get state(): PolicyState {
    return this.record.policy;
  }

  /** The task as a notification names it. */
  get subject(): Subject {
    return { ...this.record, host: this.host };
  }

  /** The settings as they are now. A problem in the file is logged once for each change, and told if it pauses. */
  get settings(): Settings {
    const parsed = loadSettings();
    if (parsed !== this.#reported) {
      for (const problem of parsed.problems)
        this.log({ event: "settings-problem", key: problem.key, detail: describeProblem(problem, "en") });
      tellOfSettingsPause((entry) => this.log(entry));
    }
    this.#reported = parsed;
    return this.#session?.adjustSettings?.(parsed.settings) ?? parsed.settings;
  }

  /** Whether the task goes on without its terminal. */
  get reopens(): boolean {
    return reopens(this.state, { settings: this.settings, ...reopeningOf(this.host, this.record) });
  }

  /** Whether the continuation of this failed turn is being delivered. */
  isSending(failedTurnId: string): boolean {
    const { phase } = this.state;
    return phase.type === "sending" && phase.wait.turnId === failedTurnId;
  }

  /** Whether this process still has the task. */
  get hasLock(): boolean {
    return this.#lock.held();
  }

  /** Throws `LockLost` once another process has taken the task over. */
  assertHeld(): void {
    if (!this.hasLock) throw new LockLost();
  }

  log(entry: LogEntry): void {
    appendEvent(this.dir, entry, this.clock.now());
  }

  /** Runs an event through the policy, in memory. Nothing is stored, logged or shown until `save`. */
  apply(event: PolicyEvent, nowMs: number = this.clock.now()): void {
    const { state: before, settings, latestDeadlineMs } = this;
    const { hostAbsent } = this.record;
    const context = {
      nowMs,
      settings,
      paused: isPaused(),
      pauses: readPauses(),
      jitter: Math.random(),
      hostAbsent,
      latestDeadlineMs,
    };
    const { state, effects } = decide(before, event, { ...context, ...reopeningOf(this.host, this.record) });
    if (state !== before && before.lastFailedTurnId && freesClaim(before, state, event))
      this.#effects.push({ type: "release-claim", turnId: before.lastFailedTurnId });
    this.record.policy = state;
    this.#effects.push(...effects);
  }

  /**
   * Returns the user's command in an inbox message, and adds the message to `takenCommands`. That is stored with the
   * command's effect, so a command whose file cannot be removed does not run again.
   */
  takeCommand(message: InboxMessage): CommandEvent | null {
    const command = pendingCommand(message, this.record, this.clock.now());
    if (!command) return null;
    const leftOver = listDir(inboxDir(this.dir)).filter((name) => this.record.takenCommands?.includes(name));
    this.record.takenCommands = [...leftOver, message.name];
    return command;
  }

  /** Applies a command of the user's, and says whether the policy accepted it. */
  obey(command: CommandEvent): boolean {
    const before = this.state;
    this.apply(command);
    return this.state !== before;
  }

  /** Takes in what the session has found out. If any of it throws, none of it is taken. */
  update({ events = [], memory, record }: Update<Memory>): void {
    const [before, effectCount] = [{ ...this.record }, this.#effects.length];
    try {
      Object.assign(this.record, record, memory && { adapter: { ...this.memory, ...memory } });
      for (const event of events) this.apply(event);
    } catch (error) {
      Object.assign(this.record, before);
      this.#effects.length = effectCount;
      throw error;
    }
  }

  /** Stores the state if it has changed, then logs and announces what was decided. Throws if it cannot be stored. */
  save(): void {
    this.assertHeld();
    const content = JSON.stringify({ ...this.record, updatedAtMs: 0 });
    if (content !== this.#saved) {
      this.record.updatedAtMs = this.clock.now();
      // Set the marker before the write and remove it after, so that a crash never leaves an unfinished task unmarked.
      if (isUnfinished(this.state)) markUnfinished(this.host, this.id, true);
      writeJson(recordPath(this.dir), this.record);
      if (!isUnfinished(this.state)) markUnfinished(this.host, this.id, false);
      this.#saved = content;
    }
    if (this.#session) reportToAlarm(this);
    // Release a claim only now that the state which frees it is stored, so that a failed write cannot allow a second send.
    for (const effect of this.#effects) if (effect.type === "release-claim") releaseClaim(this.dir, effect.turnId);
    for (const effect of this.#effects.splice(0)) {
      if (effect.type === "log") this.log(effect.entry);
      if (effect.type === "notify" && this.#stillHolds(effect.notice))
        announce(effect.notice, this.subject, (entry) => this.log(entry));
    }
  }

  /**
   * Whether a notice is still true. Several records can be read between two saves, and a later one may have resumed a
   * stopped task.
   */
  #stillHolds(notice: Notice): boolean {
    const { phase, turn } = this.state;
    if (notice.type !== "stopped" || notice.waitStands) return true;
    // Also drop the notice if a new turn is opening. A new watcher first reads the turn before the prompt that started
    // it, and the user has already moved on from that failure.
    return phase.type === "stopped" && phase.reason === notice.reason && !(turn && turn.by === null && this.#session);
  }

  /** Applies an event and saves. */
  dispatch(event: PolicyEvent): void {
    this.apply(event);
    this.save();
  }

  /**
   * Applies `tick` events until the state settles, and saves. Returns the continuation to send, if any, already claimed
   * on disk.
   */
  tick(nowMs: number, readinessUnchecked: boolean = false): Send | null {
    this.save();
    const stored = this.state;
    for (let before: PolicyState | undefined; before !== this.state; ) {
      before = this.state;
      this.apply({ type: "tick", readinessUnchecked }, nowMs);
    }
    const send = this.#effects.find((effect) => effect.type === "send");
    try {
      this.save();
      if (!send || claim(this.dir, send.wait.turnId)) return send ?? null;
    } catch (error) {
      // Undo a decision that could not be stored. The wait stands until the disk can be written again.
      this.record.policy = stored;
      this.#effects = [];
      throw error;
    }
    // Another process has the claim and is sending, so record the continuation as sent and wait for its turn to start.
    this.log({ event: "already-claimed", turnId: send.wait.turnId });
    this.dispatch({ type: "sent", confirmWithinMs: MINUTE_MS });
    return null;
  }
}
