import { existsSync, renameSync } from "node:fs";
import { decide } from "../core/policy/decide.ts";
import type { Effect, LogEntry, Notice, PolicyEvent, Send } from "../core/policy/events.ts";
import { INITIAL_STATE, type PolicyState } from "../core/policy/state.ts";
import type { ParsedSettings } from "../core/settings/parse.ts";
import type { Settings } from "../core/settings/schema.ts";
import { claim, releaseClaim } from "../store/claims.ts";
import { appendEvent } from "../store/event-log.ts";
import { writeJson } from "../store/files.ts";
import { type HostInfo, taskDir } from "../store/paths.ts";
import { isPaused } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { readTaskRecord, recordPath, type TaskRecord } from "../store/task-record.ts";
import { isUnfinished, markUnfinished } from "../store/tasks.ts";
import { announce } from "./announce.ts";

export interface TaskOptions {
  host: HostInfo;
  id: string;
  cwd?: string;
  /** Lets a host put its own limits over the user's settings. */
  adjustSettings?: (settings: Settings) => Settings;
}

/** One task's policy, joined to its stored state, claims, log and notifications. Only the lock's holder opens it. */
export class Task {
  readonly host: HostInfo;
  readonly dir: string;
  /** An adapter may change `cwd`, `queued` and `adapter`; `save` stores them. */
  readonly record: TaskRecord;
  readonly #options: TaskOptions;
  #effects: Effect[] = [];
  #saved = "";
  #reported: ParsedSettings | undefined;

  constructor(options: TaskOptions) {
    const { host, id, cwd = "" } = options;
    this.#options = options;
    this.host = host;
    this.dir = taskDir(host, id);
    const stored = readTaskRecord(this.dir);
    if (!stored && existsSync(recordPath(this.dir))) {
      renameSync(recordPath(this.dir), `${recordPath(this.dir)}.unreadable`);
      this.log({ event: "state-unreadable", detail: "state.json was set aside; a wait in it is dropped" });
    }
    this.record = stored ?? { version: 1, id, agent: host.id, cwd, updatedAtMs: 0, policy: INITIAL_STATE, queued: 0 };
  }

  get state(): PolicyState {
    return this.record.policy;
  }

  /** The settings as they are now. A problem in the file is logged once for each change. */
  get settings(): Settings {
    const parsed = loadSettings();
    if (parsed !== this.#reported) {
      for (const { key, cause } of parsed.problems) this.log({ event: "settings-problem", key, detail: cause });
    }
    this.#reported = parsed;
    return this.#options.adjustSettings?.(parsed.settings) ?? parsed.settings;
  }

  log(entry: LogEntry): void {
    appendEvent(this.dir, entry);
  }

  /** Runs an event through the policy, in memory. Nothing is stored, logged or shown until `save`. */
  apply(event: PolicyEvent, nowMs: number = Date.now()): void {
    const { phase } = this.state;
    if (event.type === "not-sent" && phase.type === "sending") releaseClaim(this.dir, phase.wait.turnId);
    const context = { nowMs, settings: this.settings, paused: isPaused(), jitter: Math.random() };
    const { state, effects } = decide(this.state, event, context);
    this.record.policy = state;
    this.#effects.push(...effects);
  }

  /** Stores the state if it has changed, then logs and announces what was decided. Throws if it cannot be stored. */
  save(): void {
    const content = JSON.stringify({ ...this.record, updatedAtMs: 0 });
    if (content !== this.#saved) {
      this.record.updatedAtMs = Date.now();
      // In this order, a crash leaves a marker too many, never one too few.
      if (isUnfinished(this.state)) markUnfinished(this.host, this.record.id, true);
      writeJson(recordPath(this.dir), this.record);
      if (!isUnfinished(this.state)) markUnfinished(this.host, this.record.id, false);
      this.#saved = content;
    }
    for (const effect of this.#effects.splice(0)) {
      if (effect.type === "log") this.log(effect.entry);
      if (effect.type === "notify") this.announce(effect.notice);
    }
  }

  /** Applies an event and saves. */
  dispatch(event: PolicyEvent): void {
    this.apply(event);
    this.save();
  }

  /**
   * Lets the clock act. A continuation that comes back is already claimed on disk: send it once, then dispatch `sent`
   * or `not-sent`.
   */
  tick(nowMs: number = Date.now()): Send | null {
    this.save();
    const stored = this.state;
    for (let before: PolicyState | undefined; before !== this.state; ) {
      before = this.state;
      this.apply({ type: "tick" }, nowMs);
    }
    const send = this.#effects.find((effect) => effect.type === "send");
    try {
      this.save();
    } catch (error) {
      // What cannot be stored has not been decided. The wait stands until the disk takes writes again.
      this.record.policy = stored;
      this.#effects = [];
      throw error;
    }
    if (!send || claim(this.dir, send.wait.turnId)) return send ?? null;
    this.log({ event: "already-claimed", turnId: send.wait.turnId });
    return null;
  }

  /** Tells the user. */
  announce(notice: Notice): void {
    announce(notice, { ...this.record, host: this.host }, (entry) => this.log(entry));
  }
}
