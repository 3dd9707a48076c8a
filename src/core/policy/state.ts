import * as v from "valibot";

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
  // We gave up.
  "max-attempts",
  "max-backoff",
  "max-resumes",
  "no-reset",
  "reset-too-far",
  "limited-again",
  "overdue",
  "undelivered",
  "unconfirmed",
  "storage",
  "held-message",
  // A person is needed.
  "credits",
  "billing",
  "spend-cap",
  "plan",
  "auth",
] as const;
export type Reason = (typeof REASONS)[number];

const time = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

const waitEntries = {
  /** The failed turn: with the task, the key of the claim. */
  turnId: v.string(),
  failedAtMs: time,
  /** When the work first stopped. Earlier than `failedAtMs` once a queued message has failed too. */
  stoppedAtMs: time,
  dueAtMs: time,
  /** The user asked to retry now. */
  forced: v.boolean(),
};

const RetryWaitSchema = v.object({ type: v.literal("retry"), ...waitEntries, transient: v.boolean() });

const LimitWaitSchema = v.object({
  type: v.literal("limit"),
  ...waitEntries,
  reset: v.object({
    atMs: time,
    window: v.nullable(v.picklist(["5-hour", "weekly"])),
    source: v.picklist(["meter", "message", "quota", "estimate"]),
  }),
  /** When a quota read found usage open, if it did. */
  openAtMs: v.nullable(time),
  quotaReadAtMs: v.nullable(time),
  sawBlocked: v.boolean(),
  resetCredits: v.number(),
  /** The deadline has passed: the user's queued messages run, and then our continuation. */
  released: v.boolean(),
});

const WaitSchema = v.variant("type", [RetryWaitSchema, LimitWaitSchema]);

/** All that the policy remembers about one task. It is stored, so a change here is a change of format. */
export const PolicyStateSchema = v.object({
  phase: v.variant("type", [
    v.object({ type: v.literal("idle") }),
    v.object({ type: v.literal("waiting"), wait: WaitSchema }),
    v.object({ type: v.literal("sending"), wait: WaitSchema, confirmByMs: time }),
    v.object({ type: v.literal("stopped"), reason: v.picklist(REASONS), atMs: time }),
  ]),
  /** The open turn, if any. `by` is null until the turn shows whose it is. */
  turn: v.nullable(v.object({ by: v.nullable(v.picklist(["us", "user", "queue", "host"])) })),
  lastFailedTurnId: v.nullable(v.string()),
  chain: v.object({
    attempts: v.number(),
    /** Like `attempts`, but progress does not reset it. */
    total: v.number(),
    startedAtMs: v.nullable(time),
    lastSentAtMs: v.nullable(time),
  }),
  resumes: v.object({
    count: v.number(),
    lastDeadlineMs: v.nullable(time),
    /** The last resume went before its reset on the word of a quota read. */
    wentEarly: v.boolean(),
  }),
});

export type PolicyState = v.InferOutput<typeof PolicyStateSchema>;
export type Wait = v.InferOutput<typeof WaitSchema>;
export type RetryWait = v.InferOutput<typeof RetryWaitSchema>;
export type LimitWait = v.InferOutput<typeof LimitWaitSchema>;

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
export function closedLimit({ phase }: PolicyState): LimitWait | null {
  return phase.type === "waiting" && phase.wait.type === "limit" && !phase.wait.released ? phase.wait : null;
}
