// What goes into the policy, which is events, and what comes out of it, which is a new state and effects.
import type { Failure } from "../failure.ts";
import type { QuotaReading, Reset } from "../quota.ts";
import type { DialogKind, PolicyState, Reason, ReopenObstacle, Stall, Steps, ToolWait, Wait } from "./state.ts";

/** Who started a turn. `host` is the agent itself: a goal, or its own retry. */
export type TurnAuthor = "us" | "user" | "queue" | "host";

/** A fact that a host reports about a task. What follows from it is for the policy to decide. */
export type HostEvent =
  /** A turn has begun, but it may yet be a chat command. Nothing is sent while it is open. */
  | { type: "turn-opened" }
  | { type: "turn-started"; by: TurnAuthor /** The user ran a command, and sent no message. */; byRun?: boolean }
  /** The open turn did real work. */
  | { type: "progress" }
  /** The agent has written its plan or to-do list. */
  | { type: "plan"; steps: Steps }
  /**
   * `atMs` is the record's own time, where the host has one. With `final`, no other turn can follow by itself. With
   * `asks`, the reply ends in a question.
   */
  | { type: "turn-succeeded"; atMs?: number; final?: boolean; asks?: boolean }
  /** The turn closed with no model request. With `movedOn`, it was still someone else's doing, such as a shell command. */
  | { type: "turn-skipped"; movedOn?: boolean }
  /** A queued message has entered the conversation, but its turn ended before the model was asked about it. */
  | { type: "turn-unanswered" }
  /** `turnId` is for a host that knows an ended turn by an id of its own. */
  | { type: "turn-interrupted"; turnId?: string }
  /** The open turn will get no end of its own: its agent was killed, or quit without the user having interrupted it. */
  | { type: "turn-cut-off" }
  /** The task has been set to another model, so earlier answers no longer show that requests work. */
  | { type: "model-switched" }
  /** `stale` marks a failure from before we were asked to watch. With `holdOnly`, a limit is waited out with no continuation. */
  | { type: "turn-failed"; turnId: string; atMs: number; failure: Failure; stale?: boolean; holdOnly?: boolean }
  /** A headless run's process ended with its work unfinished, and its transcript shows no failed request. */
  | { type: "process-ended"; cause: "exited" | "terminated" | "check-failed" | "check-unchanged" }
  /** The result of a quota read, null if it failed. `reset` is when the quota says that usage opens. */
  | { type: "quota"; reading: QuotaReading | null; reset: Reset | null }
  /** The open turn has come to an approval prompt or a question, or has left it. */
  | { type: "approval"; pending: boolean }
  /** The conversation is no longer the one that failed. */
  | { type: "moved-on"; cause: "newer-turn" | "edited" | "archived" | "model-changed" }
  /**
   * The task is out of reach. With `mayReopen`, that is the work of its app or of a crash, and not the user leaving it.
   * With `terminalLost`, its terminal has gone, and nothing says whether the user meant to leave.
   */
  | {
      type: "closed";
      cause: "session-ended" | "host-gone" | "plugin-off" | "unloaded";
      mayReopen?: boolean;
      terminalLost?: boolean;
    }
  /** The closed task could not be opened again as it was. `detail` is for the log. */
  | { type: "not-reopened"; reason: ReopenObstacle; detail: string }
  /** The user has just opened the conversation again. */
  | { type: "reopened" }
  /** The user has cancelled the wait in the agent's own interface. */
  | { type: "user-cancelled" }
  /** The agent has a wait of its own, and expects to continue by itself at about this time. */
  | { type: "agent-waits"; untilMs: number }
  /** Whether a dialog in the agent is in the way of a continuation that is due, and which, if the agent says. */
  | { type: "dialog"; open: boolean; kind?: DialogKind | undefined }
  /** Our continuation was taken back before its turn started. It is certain that it will not run. */
  | { type: "withdrawn" }
  /** All or part of a message that we held for the user could not be given back. */
  | { type: "message-lost"; reason: Extract<Reason, `held-${string}`> };

/** What the user's `retry`, `cancel` and its undo ask for. */
export type CommandEvent =
  /** End the wait now, interrupt and continue a stalled turn, or continue a task whose last turn failed. */
  | { type: "retry-now"; staggered?: boolean }
  /**
   * `holding` says that the user's queued messages are being held back from a usage limit. `guarded` says that the quota
   * guard holds the open turn, which is our continuation, and is about to drop it.
   */
  | { type: "cancel"; holding?: boolean; guarded?: boolean }
  | { type: "undo-cancel" };

/** Everything that the policy is told: by a host, by the user, and by the task loop. */
export type PolicyEvent =
  | HostEvent
  | CommandEvent
  /** The runtime cannot carry the wait through, so the task is to be stopped. */
  | { type: "give-up"; reason: Reason }
  /** The runtime finds that the wait cannot go on until the user opens the task. */
  | { type: "needs-opening" }
  /** How long the open turn has waited on the model with no sign of life. Null while it waits on anything else. */
  | { type: "silence"; silence: Pick<Stall, "sinceMs" | "stamp" | "hasRoute" | "mayBeStreaming"> | null }
  /** The tool that the task waits on, if any. `silentSinceMs` is set while a subagent waits on its own model. */
  | { type: "tool-wait"; wait: (Pick<ToolWait, "on" | "sinceMs" | "background"> & { silentSinceMs?: number }) | null }
  /** It is certain that our interrupt did not reach the turn. */
  | { type: "interrupt-failed" }
  /** The continuation went out, or may have. */
  | { type: "sent"; confirmWithinMs: number }
  /** It is certain that nothing went out. It was `called-off` by us, or it `failed` on every route. */
  | { type: "not-sent"; cause: "called-off" | "failed" }
  /**
   * Time has passed. With `readinessUnchecked`, nobody has checked that the host is ready, so the tick does everything
   * except send.
   */
  | { type: "tick"; readinessUnchecked?: boolean };

/** One line of a task's event log. It never holds prompt or reply text. */
export interface LogEntry {
  event: string;
  [detail: string]: string | number | boolean | null | undefined;
}

/** Something that the user should be notified of. */
export type Notice =
  | { type: "armed"; wait: Wait }
  | { type: "resumed" }
  | { type: "finished" }
  | { type: "unfinished" }
  | { type: "approval" }
  | { type: "stalled" }
  /** With `waitStands`, the user has something to do although the task's wait, if it has one, goes on. */
  | { type: "stopped"; reason: Reason; waitStands?: boolean; dialogKind?: DialogKind | undefined };

/** The order to continue a task. */
export interface Send {
  type: "send";
  wait: Wait;
  message: string;
}

/** Something that the runtime is to do after a decision. */
export type Effect = { type: "log"; entry: LogEntry } | { type: "notify"; notice: Notice } | Send;

/** The policy's answer to one event. */
export interface Decision {
  state: PolicyState;
  effects: Effect[];
}
