import type { Failure } from "../failure.ts";
import type { Settings } from "../settings/schema.ts";
import type { QuotaReading, Reset } from "../windows.ts";
import type { PolicyState, Reason, Wait } from "./state.ts";

/** Who started a turn. `host` is the agent itself: a goal, or its own retry. */
export type TurnAuthor = "us" | "user" | "queue" | "host";

/** What a host tells the policy. */
export type PolicyEvent =
  /** A turn has begun, but it may yet be a chat command. Nothing is sent while it is open. */
  | { type: "turn-opened" }
  | { type: "turn-started"; by: TurnAuthor }
  /** The open turn did real work. */
  | { type: "progress" }
  /** `atMs` is the record's own time, where the host has one. */
  | { type: "turn-succeeded"; atMs?: number }
  /** The turn closed with no model request: neither a takeover nor a success. */
  | { type: "turn-skipped" }
  | { type: "turn-interrupted" }
  /** `stale` marks a failure from before we were asked to watch. With `holdOnly`, a limit is waited out with no continuation. */
  | { type: "turn-failed"; turnId: string; atMs: number; failure: Failure; stale?: boolean; holdOnly?: boolean }
  /** The result of a quota read, null if it failed. `reset` is when the quota says that usage opens. */
  | { type: "quota"; reading: QuotaReading | null; reset: Reset | null }
  /** The open turn has come to an approval prompt, or has left it. */
  | { type: "approval"; pending: boolean }
  /** The user's `retry`: end the wait now, or continue a task that has none and whose last turn failed. */
  | { type: "retry-now"; staggered?: boolean }
  /** `holding` says that the host holds the user's queued messages back from a usage limit. */
  | { type: "cancel"; reason: Reason; holding?: boolean }
  | { type: "undo-cancel" }
  /** The host finds that the wait cannot be seen through. With `always`, its turn has died, with or without a wait. */
  | { type: "give-up"; reason: Reason; always?: boolean }
  /** The continuation went out, or may have. */
  | { type: "sent"; confirmWithinMs: number }
  /** It is certain that nothing went out. It was `called-off` by us, or it `failed` on every route. */
  | { type: "not-sent"; cause: "called-off" | "failed" }
  /** With `hostUnasked`, nobody has checked that the host is ready, so the tick does all but send. */
  | { type: "tick"; hostUnasked?: boolean };

/** One line of a task's event log. It never holds prompt or reply text. */
export interface LogEntry {
  event: string;
  [detail: string]: string | number | boolean | null | undefined;
}

/** Something that the user should hear of. */
export type Notice =
  | { type: "armed"; wait: Wait }
  | { type: "resumed" }
  | { type: "finished" }
  | { type: "approval" }
  | { type: "stopped"; reason: Reason };

/** The order to continue a task. */
export interface Send {
  type: "send";
  wait: Wait;
  message: string;
}

export type Effect = { type: "log"; entry: LogEntry } | { type: "notify"; notice: Notice } | Send;

/** All that a decision depends on besides the state and the event. */
export interface Context {
  nowMs: number;
  settings: Settings;
  paused: boolean;
  /** A random number from 0 to 1. */
  jitter: number;
}

export interface Decision {
  state: PolicyState;
  effects: Effect[];
}
