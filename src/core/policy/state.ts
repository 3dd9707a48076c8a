// What the policy stores about a task, with the reasons for which it can stop, and simple questions about that state.
import * as v from "valibot";
import { PERSON_CAUSES } from "../failure.ts";
import { MINUTE_MS } from "../time.ts";

/** Why a closed task is not reopened. */
const REOPEN_OBSTACLES = [
  "reopen-unknown",
  "reopen-changed",
  "reopen-variable",
  "reopen-folder",
  "reopen-failed",
] as const;
export type ReopenObstacle = (typeof REOPEN_OBSTACLES)[number];

/** Why a wait ended without a continuation, or why a failure armed none. */
export const REASONS = [
  // The user, or the host, went on without us.
  "user-message",
  "newer-turn",
  "interrupted",
  "cancelled",
  "paused",
  "archived",
  "edited",
  "model-changed",
  "session-ended",
  "host-gone",
  "plugin-off",
  // The settings or the kind of failure rule it out.
  "retry-off",
  "resume-off",
  "not-429",
  "permanent",
  "before-hook",
  "empty-reply",
  "sudden-refusal",
  "cut-off",
  // We gave up.
  "max-attempts",
  "max-backoff",
  "max-resumes",
  "no-reset",
  "reset-too-far",
  "limited-again",
  "still-limited",
  "overdue",
  "undelivered",
  "unconfirmed",
  "dialog",
  "unloaded",
  "unwatchable",
  "storage",
  "held-message",
  "held-attachment",
  "held-unreadable",
  ...REOPEN_OBSTACLES,
  // A headless run ended.
  "max-wait",
  "exited",
  "terminated",
  "check-failed",
  "check-unchanged",
  // A person is needed.
  ...PERSON_CAUSES,
] as const;
export type Reason = (typeof REASONS)[number];

/** The dialogs that an agent tells apart. A `menu` is any that is not a prompt or a question. */
const DIALOG_KINDS = ["permission", "question", "menu"] as const;
export type DialogKind = (typeof DIALOG_KINDS)[number];

const time = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

const waitEntries = {
  /** The failed turn's id. Together with the task's id, it is the key of the claim. */
  turnId: v.string(),
  failedAtMs: time,
  /** When the work first stopped. Earlier than `failedAtMs` once a queued message has failed too. */
  stoppedAtMs: time,
  dueAtMs: time,
  /** The user asked to retry now, or the wait is `blocked`. No pause or setting holds it back. */
  forced: v.boolean(),
  /**
   * Our own hook ended the turn, which would otherwise have gone on. Continuing it counts neither as an attempt nor as
   * the user's retry.
   */
  blocked: v.optional(v.boolean()),
  /** The user retried several tasks at once, so they are sent a few seconds apart. */
  staggered: v.optional(v.boolean()),
  /** When the first delivery failed, while it is being tried again. */
  undeliveredSinceMs: v.optional(time),
  /** The deadline that the wait had before the user asked to retry now. A cancel and its undo go back to it. */
  plannedAtMs: v.optional(time),
  /** The failed turn was the user's own retry. */
  afterUserRetry: v.optional(v.boolean()),
  /** When the agent expects to continue by itself, if it has a wait of its own. */
  agentDueAtMs: v.optional(time),
  /** The user has been told that the wait is due, and that the task is not open. */
  toldOfAbsence: v.optional(v.boolean()),
  /** The wait is due, and a dialog in the agent is in its way. It is `told` once the user has been notified. */
  dialog: v.optional(v.picklist(["open", "told"])),
  /** Which dialog that is, if the agent says. */
  dialogKind: v.optional(v.picklist(DIALOG_KINDS)),
  /** Why the user's retry could not reopen the task. It is not tried again for this wait unless they ask. */
  notReopened: v.optional(v.picklist(REOPEN_OBSTACLES)),
};

const ResetSchema = v.object({
  atMs: time,
  window: v.nullable(v.picklist(["5-hour", "weekly"])),
  source: v.picklist(["meter", "message", "quota", "estimate"]),
});

const RetryWaitSchema = v.object({
  type: v.literal("retry"),
  ...waitEntries,
  transient: v.boolean(),
  /** The user's own rule asked for this retry, so it needs no persistent mode. */
  anyMode: v.optional(v.boolean()),
});

const LimitWaitSchema = v.object({
  type: v.literal("limit"),
  ...waitEntries,
  reset: ResetSchema,
  /** When a quota read found usage open, if it did. */
  openAtMs: v.nullable(time),
  quotaReadAtMs: v.nullable(time),
  /** A quota read during this wait said that usage was not allowed. */
  sawBlocked: v.boolean(),
  resetCredits: v.number(),
  /** The deadline has passed: the user's queued messages run, and then our continuation. */
  released: v.boolean(),
  /** No reset time is known, so the continuation is only a try. The value says what allows that. */
  probe: v.optional(v.picklist(["persistent", "wrong-guess"])),
  /** The user has cancelled our continuation. The wait goes on only to keep their queued messages from the limit. */
  holdOnly: v.optional(v.boolean()),
  /** The user's `retry` armed it, so the settings that turn waits off or cap them do not apply. */
  requested: v.optional(v.boolean()),
});

const WaitSchema = v.variant("type", [RetryWaitSchema, LimitWaitSchema]);

const StallSchema = v.object({
  /** When the model fell silent, moved on by the time that the machine has slept since. */
  sinceMs: time,
  /** The session's stamp of the model's last sign of life. By it, a new watcher knows that the stall goes on. */
  stamp: v.string(),
  /** The session has a way to interrupt the turn. */
  hasRoute: v.boolean(),
  /** The agent gives no sign of some replies while they stream, so the model may well be at work. */
  mayBeStreaming: v.optional(v.boolean()),
  interruptFailed: v.optional(v.boolean()),
  /** The user has asked for the interrupt now. */
  retryAsked: v.optional(v.boolean()),
  /** The user has taken it off the list of tasks that need them. */
  dismissed: v.optional(v.boolean()),
});

/** How many steps of the agent's plan or to-do list are done. */
const StepsSchema = v.object({ done: v.number(), total: v.number() });

/** What a turn that ended well has left open. The question's words are never stored. */
const LooseEndSchema = v.object({
  asks: v.optional(v.boolean()),
  steps: v.optional(StepsSchema),
  /** The turn ended in overnight mode, and the user has not dismissed the task since. */
  needsUser: v.optional(v.boolean()),
  /** The user has been notified. */
  told: v.optional(v.boolean()),
});

/** What a task can wait on, other than its model and its user. */
export const TOOL_KINDS = ["command", "subagent", "mcp", "tool"] as const;
export type ToolKind = (typeof TOOL_KINDS)[number];

const ToolWaitSchema = v.object({
  on: v.picklist(TOOL_KINDS),
  /** When the wait began, moved on by the time that the machine has slept since. */
  sinceMs: time,
  /** The model has given its last reply, and the tool runs on in the background. */
  background: v.optional(v.boolean()),
  /** The subagent's own model has been silent for `stall.minutes`. */
  silent: v.optional(v.boolean()),
  /** It is a silent subagent or a late MCP call in overnight mode. */
  needsUser: v.optional(v.boolean()),
});

/** All that the policy remembers about one task. It is stored, so a new field must be optional. */
export const PolicyStateSchema = v.object({
  phase: v.variant("type", [
    v.object({ type: v.literal("idle") }),
    v.object({ type: v.literal("waiting"), wait: WaitSchema }),
    // `unsent` is set by the claim, and cleared just before the step after which the continuation may have gone out.
    v.object({ type: v.literal("sending"), wait: WaitSchema, confirmByMs: time, unsent: v.optional(v.boolean()) }),
    // `closedWait` is the wait that closing the task ended. It goes on if the task is opened again in time.
    v.object({
      type: v.literal("stopped"),
      reason: v.picklist(REASONS),
      atMs: time,
      closedWait: v.optional(WaitSchema),
    }),
  ]),
  /** The open turn, if any. `by` is null until the turn shows whose it is. */
  turn: v.nullable(
    v.object({
      by: v.nullable(v.picklist(["us", "user", "queue", "host"])),
      /** The turn stands at an approval prompt or a question. */
      awaitsApproval: v.optional(v.boolean()),
      /** When persistent mode tells the user of that, until they have been told. */
      approvalNoticeAtMs: v.optional(time),
      /** The model has been silent for `stall.minutes`. */
      stall: v.optional(StallSchema),
      /** It is our automatic continuation, and has done no work yet. */
      automatic: v.optional(v.boolean()),
      /** It is the user's own retry, and has done no work yet. */
      forced: v.optional(v.boolean()),
      /** It is a continuation that the user cancelled while the quota guard held it. */
      cancelled: v.optional(v.boolean()),
    }),
  ),
  /** We are interrupting the open turn, so its end is not the user's doing. With `forced`, their `retry` asked for it. */
  interrupting: v.optional(v.object({ atMs: time, silentSinceMs: time, forced: v.boolean() })),
  /** How many stalled turns we have interrupted since the task last got on. */
  interrupts: v.optional(v.number()),
  lastFailedTurnId: v.nullable(v.string()),
  /** The latest turns that have failed since the user's last prompt. A cancel that names any of them still applies. */
  failedTurnIds: v.optional(v.array(v.string())),
  /** The last turn's failure, until another turn starts. `reset` is set for a usage limit, null if it has no time. */
  failure: v.optional(
    v.object({
      atMs: time,
      cause: v.optional(v.string()),
      empty: v.optional(v.boolean()),
      reset: v.optional(v.nullable(ResetSchema)),
      /** Why an idle task has no wait for this failure: how the wait ended, or the reason that the user dismissed. */
      endedBy: v.optional(v.picklist(REASONS)),
      /** When the task stopped, if the user has dismissed it. */
      stoppedAtMs: v.optional(time),
    }),
  ),
  /** The wait that the user cancelled, until another turn starts. It lets the cancel be undone. */
  cancelledWait: v.optional(WaitSchema),
  /** When the last turn ended well, until another starts. */
  finishedAtMs: v.optional(time),
  /** What that turn has left open, until the task moves on. */
  looseEnd: v.optional(LooseEndSchema),
  /** The last loose end that the user was notified of, while only the agent's own turns have followed. */
  toldLooseEnd: v.optional(LooseEndSchema),
  /** The plan as the agent last wrote it since the user's last prompt. */
  steps: v.optional(StepsSchema),
  /** A tool that runs in the background, or that the open turn has waited on for `stall.minutes`. */
  toolWait: v.optional(ToolWaitSchema),
  /** When a tool that ran in the background last ended. */
  backgroundEndedAtMs: v.optional(time),
  /** When the current piece of work began, until the user has been told of its end. */
  workingSinceMs: v.optional(time),
  /** When the user's last prompt started, and how long the task has since stood finished between two turns. */
  work: v.optional(v.object({ sinceMs: time, idleMs: v.number() })),
  /** How many of our continuations have run since the user's last prompt, without their refused retries. */
  continuations: v.optional(v.number()),
  /** How many of `continuations` failed before they had done any work. */
  refusedContinuations: v.optional(v.number()),
  /** We resumed the task after a long wait, or it has worked for long overnight, so the user is to hear when it finishes. */
  announceFinish: v.optional(v.boolean()),
  /** The reset that the user was last notified of, so that more failures at the same limit do not notify them again. */
  announcedResetAtMs: v.optional(time),
  /** Our last continuation followed an empty reply. A second one in a row is not continued. */
  afterEmptyReply: v.optional(v.boolean()),
  /**
   * We have continued a turn that ended on a tool's result. A second one is not continued, whatever the progress, since a
   * hook of the user's may be what ends them.
   */
  afterToolEnding: v.optional(v.boolean()),
  /** When the model last answered, and how many refusals we have tried again since. */
  answered: v.optional(v.object({ atMs: time, refusals: v.number() })),
  /** The user's `retry` found the task closed. Until their next prompt it goes on with no terminal, whatever the setting. */
  reopenAsked: v.optional(v.boolean()),
  /**
   * We have continued a turn that was cut off. A second one is not continued, since the work itself may cause the
   * crash.
   */
  afterCutOff: v.optional(v.boolean()),
  /** The current run of retries. */
  chain: v.object({
    attempts: v.number(),
    /** Like `attempts`, but progress does not reset it. */
    total: v.number(),
    startedAtMs: v.nullable(time),
    lastSentAtMs: v.nullable(time),
  }),
  /** The resumes after usage limits since the user's last prompt. */
  resumes: v.object({
    count: v.number(),
    lastDeadlineMs: v.nullable(time),
    /** The last resume went before its reset and margin had passed, because a quota read found usage open. */
    wentEarly: v.boolean(),
    /** The reset that the early resume went ahead of. It is kept because the refusal of that resume may name none. */
    earlyReset: v.optional(ResetSchema),
    /** When a window with no reset time first closed, while it is probed. */
    probingSinceMs: v.optional(time),
  }),
});

export type PolicyState = v.InferOutput<typeof PolicyStateSchema>;
export type Stall = v.InferOutput<typeof StallSchema>;
export type Steps = v.InferOutput<typeof StepsSchema>;
export type LooseEnd = v.InferOutput<typeof LooseEndSchema>;
export type ToolWait = v.InferOutput<typeof ToolWaitSchema>;
export type Wait = v.InferOutput<typeof WaitSchema>;
export type RetryWait = v.InferOutput<typeof RetryWaitSchema>;
export type LimitWait = v.InferOutput<typeof LimitWaitSchema>;

/** The state of a task that has never failed. */
export const INITIAL_STATE: PolicyState = {
  phase: { type: "idle" },
  turn: null,
  lastFailedTurnId: null,
  chain: { attempts: 0, total: 0, startedAtMs: null, lastSentAtMs: null },
  resumes: { count: 0, lastDeadlineMs: null, wentEarly: false },
};

/** The wait that is armed or being delivered. */
export function pendingWait({ phase }: PolicyState): Wait | null {
  return phase.type === "waiting" || phase.type === "sending" ? phase.wait : null;
}

/** The usage-limit wait whose deadline is still ahead. While there is one, the user's queued messages are held. */
export function activeLimitWait({ phase }: PolicyState): LimitWait | null {
  return phase.type === "waiting" && phase.wait.type === "limit" && !phase.wait.released ? phase.wait : null;
}

/** Whether the task's last turn failed and nothing is under way, so that the user's `retry` can continue it. */
export function isRevivable({ phase, failure, lastFailedTurnId }: PolicyState): boolean {
  if (lastFailedTurnId === null) return false;
  if (phase.type === "stopped") return phase.reason !== "review-failed" && phase.reason !== "compact-failed";
  return phase.type === "idle" && failure !== undefined;
}

/** A plan's steps, if some of them are still to do. */
export const openSteps = (steps: Steps | undefined): Steps | undefined =>
  steps && steps.done < steps.total ? steps : undefined;

/** How often the task has really gone on since the user's last prompt: its continuations, without the refused ones. */
export const timesContinued = ({ continuations = 0, refusedContinuations = 0 }: PolicyState): number =>
  continuations - refusedContinuations;

/** Whether the user has cancelled a wait, which goes on only to keep their queued messages from the limit. */
export const isHoldOnly = (wait: Wait | null): boolean => wait?.type === "limit" && !!wait.holdOnly;

/** Whether the user's pause holds a wait back. Their own `retry` goes through a pause. */
export const isHeldByPause = (wait: Wait, paused: boolean): boolean => paused && !wait.forced;

/**
 * Whether our continuation must run ahead of the user's queued messages. It does if the limit may still hold, since a
 * message that runs into the limit is used up, and if one of their messages has already met the limit and is
 * unanswered.
 */
export function goesAheadOfQueue(wait: Wait | null, paused: boolean): boolean {
  if (wait?.type !== "limit" || !wait.released || wait.holdOnly || isHeldByPause(wait, paused)) return false;
  return wait.forced || wait.probe !== undefined || wait.stoppedAtMs !== wait.failedAtMs;
}

/**
 * When the agent's own wait will continue the task, if that is before our deadline. Null from a minute after that time,
 * since it has then failed to.
 */
export function agentDueAtMs({ agentDueAtMs: atMs, dueAtMs }: Wait, nowMs: number): number | null {
  return atMs !== undefined && atMs < dueAtMs && nowMs < atMs + MINUTE_MS ? atMs : null;
}
