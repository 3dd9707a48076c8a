import { existsSync, renameSync } from "node:fs";
import * as v from "valibot";
import { decide } from "../core/policy/decide.ts";
import type { Effect, LogEntry, Notice, PolicyEvent, Send } from "../core/policy/events.ts";
import { INITIAL_STATE, isRevivable, type PolicyState } from "../core/policy/state.ts";
import type { ParsedSettings } from "../core/settings/parse.ts";
import type { Settings } from "../core/settings/schema.ts";
import { MINUTE_MS } from "../core/time.ts";
import { claim, releaseClaim } from "../store/claims.ts";
import { appendEvent } from "../store/event-log.ts";
import { writeJson } from "../store/files.ts";
import type { Lock } from "../store/lock.ts";
import { taskDir } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { readTaskRecord, recordPath, type TaskRecord } from "../store/task-record.ts";
import { isUnfinished, markUnfinished } from "../store/tasks.ts";
import { announce, type Subject } from "./announce.ts";
import type { Clock } from "./clock.ts";
import type { Host } from "./host.ts";

/** Another process has the task now. This one must write and send nothing more. */
export class LockLost extends Error {}

export interface TaskOptions<State> {
  host: Omit<Host<State>, "attach">;
  id: string;
  cwd?: string;
  clock: Clock;
  lock: Pick<Lock, "held">;
}

/** One task's policy, joined to its stored state, claims, log and notifications. Only the lock's holder opens it. */
export class Task<State = unknown> {
  readonly host: TaskOptions<unknown>["host"];
  readonly id: string;
  readonly dir: string;
  readonly clock: Clock;
  /** A host may change `cwd`, `queued` and `hostAbsent`; `save` stores them. */
  readonly record: TaskRecord;
  /** What the host remembers of the task. It changes this in place; `save` stores it. */
  readonly hostState: State;
  readonly #lock: TaskOptions<State>["lock"];
  #effects: Effect[] = [];
  #saved = "";
  #reported: ParsedSettings | undefined;

  constructor({ host, id, cwd = "", clock, lock }: TaskOptions<State>) {
    this.host = host;
    this.id = id;
    this.dir = taskDir(host, id);
    this.clock = clock;
    this.#lock = lock;
    const stored = readTaskRecord(this.dir);
    if (!stored && existsSync(recordPath(this.dir))) {
      renameSync(recordPath(this.dir), `${recordPath(this.dir)}.unreadable`);
      this.log({ event: "state-unreadable", detail: "state.json was set aside; a wait in it is dropped" });
    }
    this.record = stored ?? { version: 1, id, agent: host.id, cwd, updatedAtMs: 0, policy: INITIAL_STATE, queued: 0 };
    const hostState = v.safeParse(host.stateSchema, this.record.adapter);
    // Without its place in the conversation, a host cannot tell whether the user has gone on since.
    if (!hostState.success) this.apply({ type: "give-up", reason: "before-hook" });
    this.hostState = hostState.success ? hostState.output : host.newState();
    if (this.hostState !== undefined) this.record.adapter = this.hostState;
  }

  get state(): PolicyState {
    return this.record.policy;
  }

  /** The task as a notification names it. */
  get subject(): Subject {
    const { record, host } = this;
    return { ...record, host, title: () => host.readTitles?.([record]).get(record.id) };
  }

  /** The settings as they are now. A problem in the file is logged once for each change. */
  get settings(): Settings {
    const parsed = loadSettings();
    if (parsed !== this.#reported) {
      for (const { key, cause } of parsed.problems) this.log({ event: "settings-problem", key, detail: cause });
    }
    this.#reported = parsed;
    return this.host.adjustSettings?.(parsed.settings) ?? parsed.settings;
  }

  /** Whether the continuation of this failed turn is being delivered. */
  isSending(failedTurnId: string): boolean {
    const { phase } = this.state;
    return phase.type === "sending" && phase.wait.turnId === failedTurnId;
  }

  /** Throws `LockLost` once another process has taken the task over. */
  assertHeld(): void {
    if (!this.#lock.held()) throw new LockLost();
  }

  log(entry: LogEntry): void {
    appendEvent(this.dir, entry, this.clock.now());
  }

  /** Runs an event through the policy, in memory. Nothing is stored, logged or shown until `save`. */
  apply(event: PolicyEvent, nowMs: number = this.clock.now()): void {
    const { phase, lastFailedTurnId } = this.state;
    // The turn can be claimed again if nothing was sent, or if the user sees it dead and asks for another try.
    const unclaims =
      event.type === "not-sent"
        ? phase.type === "sending"
        : (event.type === "retry-now" || event.type === "undo-cancel") && isRevivable(this.state);
    if (unclaims && lastFailedTurnId) releaseClaim(this.dir, lastFailedTurnId);
    const context = { nowMs, settings: this.settings, paused: isPaused(), jitter: Math.random() };
    const { state, effects } = decide(this.state, event, context);
    this.record.policy = state;
    this.#effects.push(...effects);
  }

  /** Stores the state if it has changed, then logs and announces what was decided. Throws if it cannot be stored. */
  save(): void {
    this.assertHeld();
    const content = JSON.stringify({ ...this.record, updatedAtMs: 0 });
    if (content !== this.#saved) {
      this.record.updatedAtMs = this.clock.now();
      // In this order, a crash leaves a marker too many, never one too few.
      if (isUnfinished(this.state)) markUnfinished(this.host, this.id, true);
      writeJson(recordPath(this.dir), this.record);
      if (!isUnfinished(this.state)) markUnfinished(this.host, this.id, false);
      this.#saved = content;
    }
    for (const effect of this.#effects.splice(0)) {
      if (effect.type === "log") this.log(effect.entry);
      if (effect.type === "notify" && this.#stillHolds(effect.notice)) this.announce(effect.notice);
    }
  }

  /** Several records can be read between two saves, and a verdict on one can be overtaken by the next. */
  #stillHolds(notice: Notice): boolean {
    const { phase, turn } = this.state;
    if (notice.type !== "stopped") return true;
    // A new watcher reads the turn before the prompt that started it. That failure is history to the user.
    return phase.type === "stopped" && phase.reason === notice.reason && !(turn && turn.by === null);
  }

  /** Applies an event and saves. */
  dispatch(event: PolicyEvent): void {
    this.apply(event);
    this.save();
  }

  /** Lets the clock act. A continuation that comes back is already claimed on disk. */
  tick(nowMs: number, hostUnasked: boolean = false): Send | null {
    this.save();
    const stored = this.state;
    for (let before: PolicyState | undefined; before !== this.state; ) {
      before = this.state;
      this.apply({ type: "tick", hostUnasked }, nowMs);
    }
    const send = this.#effects.find((effect) => effect.type === "send");
    try {
      this.save();
      if (!send || claim(this.dir, send.wait.turnId)) return send ?? null;
    } catch (error) {
      // What cannot be stored has not been decided. The wait stands until the disk takes writes again.
      this.record.policy = stored;
      this.#effects = [];
      throw error;
    }
    // Whoever has the claim is sending, so all that is left is to see the turn start.
    this.log({ event: "already-claimed", turnId: send.wait.turnId });
    this.dispatch({ type: "sent", confirmWithinMs: MINUTE_MS });
    return null;
  }

  /** Tells the user. */
  announce(notice: Notice): void {
    announce(notice, this.subject, (entry) => this.log(entry));
  }
}
