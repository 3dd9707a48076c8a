// The tracker: follows a transcript's records through each turn, and reports whose turn it is and how it ends.

import * as v from "valibot";
import type { HostEvent, TurnAuthor } from "../../../core/policy/events.ts";
import { planEvent } from "../../../core/policy/loose-ends.ts";
import { UsageWindowSchema } from "../../../core/quota-schema.ts";
import { SECOND_MS } from "../../../core/time.ts";
import type { TranscriptReader } from "../../../runtime/host.ts";
import { classify, failureOfSubagents } from "./classify.ts";
import { isTabQueued, readSessionMeta, TERMINAL_TRIGGER } from "./peek.ts";
import { parseRecord, type TranscriptRecord } from "./records.ts";
import { awaitedCall, CallSchema, commandsAfter, LeftRunningSchema, withCall } from "./tools.ts";

/** The `turnTrigger` of the turns that we start over the control socket. */
export const OUR_TRIGGER = "auto_continue";
/** How the client ids of our messages begin. */
export const OUR_CLIENT_ID = "auto-continue-";

const PIPE_TRIGGER = "app_tool_send_message";
const HOST_TRIGGERS = ["goal", "capacity_retry_automatic"];
const TYPED_TRIGGERS = [TERMINAL_TRIGGER, "composer"];
const KEPT_METERS = 8;
const KEPT_SUBAGENTS = 32;

/** What is remembered from one record to the next. */
export const TrackerSchema = v.object({
  turn: v.nullable(
    v.object({
      id: v.string(),
      trigger: v.nullable(v.string()),
      openedAtMs: v.number(),
      /** The policy has been told whose turn this is. */
      identified: v.boolean(),
      /** Its prompt is in the history, or it has gone on without one. */
      recorded: v.boolean(),
      /** It has not been set up for the model yet, so any request so far was a compaction's. */
      preparing: v.optional(v.boolean()),
      /** Its prompt comes from the terminal's own queue. */
      tabQueued: v.optional(v.boolean()),
      /** What our hook has done to its prompt. */
      prompt: v.optional(v.picklist(["held", "blocked"])),
      /** Where the model's latest reply stands. One that is `given` has a message or a tool call. */
      reply: v.optional(v.picklist(["awaited", "given", "empty", "tools-running", "compacted"])),
      /** When a message last joined it. */
      joinedAtMs: v.optional(v.number()),
      requestEndAtMs: v.optional(v.number()),
      approvalAskedAtMs: v.optional(v.number()),
      /** What it last asked was a question, which no model answers in the user's place. */
      askedQuestion: v.optional(v.boolean()),
      /** The tool calls that have no result yet. Unknown for a turn that an earlier release began to follow. */
      openCalls: v.optional(v.array(v.string())),
      /** What those calls, and the latest one, wait on. */
      calls: v.optional(v.array(CallSchema)),
      /** The last thing in it, if that is no final reply. */
      endsOn: v.optional(v.picklist(["commentary", "tool-result"])),
      /** The time of its last record that shows it getting on. */
      signAtMs: v.optional(v.number()),
      /** The model has given its last reply, so what still runs is a Stop hook. */
      answered: v.optional(v.boolean()),
      /** Its latest reply is a whole one, and no commentary. Codex drops the rest of a reply when a message is typed. */
      final: v.optional(v.boolean()),
      /** The latest subagents that it has given work. */
      subagents: v.optional(v.array(v.string())),
      /** A model answers its requests for approval, not the user. */
      autoReviewed: v.optional(v.boolean()),
    }),
  ),
  lastEndAtMs: v.optional(v.number()),
  /** The commands and subagents that the work since the user's last prompt may have left running. */
  leftRunning: v.optional(LeftRunningSchema),
  /** The task's tokens so far. A request that was dropped adds none. */
  tokens: v.optional(v.number()),
  /**
   * The last turn failed as a message joined it, which the model has not seen. The terminal sends its next queued message
   * on hearing of an error, and that can reach Codex before the failed turn has closed.
   */
  unseenMessage: v.optional(v.boolean()),
  /** The open turn is a review. It is not kept with the turn, whose start may be too far back to have been read. */
  inReview: v.optional(v.boolean()),
  /** The latest meter of each limit, newest first. */
  meters: v.array(v.object({ limitId: v.string(), atMs: v.number(), windows: v.array(UsageWindowSchema) })),
  /** The agent itself has ended or given up the goal. */
  goalEnded: v.boolean(),
  provider: v.nullable(v.string()),
  /** The model of the last turn that was set up. */
  model: v.optional(v.string()),
});

type Tracker = v.InferOutput<typeof TrackerSchema>;
export type TrackedTurn = NonNullable<Tracker["turn"]>;
export type TurnKind = "prompt" | "review" | "compaction";
type TurnEnd = Extract<TranscriptRecord, { type: "turn-end" }>;

export const newTracker = (): Tracker => ({ turn: null, meters: [], goalEnded: false, provider: null });

/** Whether a turn's prompt comes from Codex's queue or the terminal's. */
export const isQueued = (turn: TrackedTurn | null): boolean => turn?.trigger === "queue" || turn?.tabQueued === true;

/** Whether a turn has asked for an approval or an answer, and the tool calls of that reply are not over. */
export const mayAwaitApproval = (turn: TrackedTurn | null): boolean =>
  (turn?.approvalAskedAtMs ?? 0) > (turn?.requestEndAtMs ?? 0);

/** What the open turn is, as known just before its last record. `/compact` has no trigger and no prompt. */
export function kindOfTurn({ turn, inReview }: Tracker): TurnKind {
  if (inReview) return "review";
  return turn?.trigger === "unknown" && turn.preparing && !turn.recorded ? "compaction" : "prompt";
}

function identify(turn: TrackedTurn | null, by: TurnAuthor): HostEvent[] {
  if (!turn || turn.identified) return [];
  turn.identified = true;
  return [{ type: "turn-started", by }];
}

/** Identifies a turn that goes on with no message of a user's. */
function identifySilent(turn: TrackedTurn | null, expectingOurs: boolean): HostEvent[] {
  if (!turn) return [];
  turn.recorded = true;
  if (isQueued(turn)) return identify(turn, "queue");
  if (TYPED_TRIGGERS.includes(turn.trigger ?? "")) return identify(turn, "user");
  return identify(turn, expectingOurs && !HOST_TRIGGERS.includes(turn.trigger ?? "") ? "us" : "host");
}

function onMessage(turn: TrackedTurn | null, clientId: string | null, atMs: number): HostEvent[] {
  if (turn?.recorded) turn.joinedAtMs = atMs;
  // A second message in a turn was typed into it.
  if (!turn || turn.recorded) return [{ type: "turn-started", by: "user" }];
  turn.recorded = true;
  if (clientId?.startsWith(OUR_CLIENT_ID)) return identify(turn, "us");
  // If our hook has stopped the queued prompt, this message was typed into the turn.
  return identify(turn, isQueued(turn) && turn.prompt !== "blocked" ? "queue" : "user");
}

/** What the open turn's `reply` is after a record. */
function replyAfter({ reply }: TrackedTurn, record: TranscriptRecord): TrackedTurn["reply"] {
  switch (record.type) {
    case "model-output":
      return record.blank && reply !== "given" ? "empty" : "given";
    case "tool-result":
      return "tools-running";
    case "request-end":
      if (reply === "tools-running") return "awaited";
      return reply === "given" ? reply : "empty";
    case "user-message":
      return "awaited";
    case "compacted":
      return "compacted";
    default:
      return reply;
  }
}

function onEnd(tracker: Tracker, record: TurnEnd, expectingOurs: boolean): HostEvent[] {
  const { turn } = tracker;
  const { turnId, atMs, error } = record;
  const { replied, endsInQuestion } = record;
  // A question is for the user to answer, even one that is marked as commentary.
  const onCommentary = turn?.endsOn === "commentary" && !endsInQuestion && !record.inReply;
  const afterTool = turn?.endsOn === "tool-result" && turn.reply !== "empty" && !replied;
  const empty =
    ((turn?.recorded && (onCommentary || afterTool)) || (!replied && turn?.reply === "empty")) && !tracker.inReview;
  // Do not look for a false ending in a review, whose reply is about code and may well quote an error.
  const falseEnding =
    !error &&
    !tracker.inReview &&
    (record.inReply ?? failureOfSubagents(turn?.subagents ?? [], turn?.openedAtMs ?? 0, atMs));
  const ourCompaction = expectingOurs && turn?.reply === "compacted" && turn.trigger === "unknown";
  const unseenMessage = (error && turn?.reply === "awaited" && atMs - (turn.joinedAtMs ?? 0) < SECOND_MS) || undefined;
  Object.assign(tracker, { turn: null, inReview: undefined, lastEndAtMs: atMs, unseenMessage });
  if (!error && !record.replied && !turn?.recorded && !empty && !ourCompaction) return [{ type: "turn-skipped" }];
  const failure = error
    ? classify(error, tracker.meters, atMs)
    : empty
      ? ({ type: "empty-reply", ...(afterTool && { afterTool }) } as const)
      : falseEnding;
  return [
    ...identifySilent(turn, expectingOurs),
    failure
      ? { type: "turn-failed", turnId, atMs, failure }
      : { type: "turn-succeeded", atMs, ...(endsInQuestion && { asks: true }) },
  ];
}

/**
 * Advances the tracker by one record, and returns what the policy needs to hear. `expectingOurs` says that we have just
 * sent something whose turn will carry no message of ours.
 */
export function track(tracker: Tracker, record: TranscriptRecord, expectingOurs: boolean): HostEvent[] {
  const { turn } = tracker;
  if (turn) {
    turn.reply = replyAfter(turn, record);
    trackModel(turn, record);
  }
  // A version that records no trigger may not record the end of a command either.
  if (turn?.trigger !== "unknown") tracker.leftRunning = commandsAfter(tracker.leftRunning, record);
  switch (record.type) {
    case "turn-start": {
      const { turnId: id, trigger, atMs: openedAtMs } = record;
      const tabQueued = isTabQueued(trigger, openedAtMs, tracker.lastEndAtMs ?? 0) || undefined;
      tracker.turn = {
        id,
        trigger,
        openedAtMs,
        identified: false,
        recorded: false,
        preparing: true,
        tabQueued,
        openCalls: [],
      };
      Object.assign(tracker, { inReview: undefined, unseenMessage: undefined });
      if (trigger === "goal") tracker.goalEnded = false;
      const ours = trigger === OUR_TRIGGER || (trigger === PIPE_TRIGGER && expectingOurs);
      const by = ours ? "us" : trigger === "goal" && "host";
      return [{ type: "turn-opened" }, ...(by ? identify(tracker.turn, by) : [])];
    }
    case "turn-context": {
      if (turn) Object.assign(turn, { preparing: undefined, autoReviewed: !record.userApproves || undefined });
      const isSwitched = tracker.model !== undefined && record.model !== tracker.model;
      tracker.model = record.model;
      return isSwitched ? [{ type: "model-switched" }] : [];
    }
    case "subagents":
      if (!turn) return [];
      turn.subagents = [...new Set([...(turn.subagents ?? []), ...record.ids])].slice(-KEPT_SUBAGENTS);
      tracker.leftRunning = { ...tracker.leftRunning, subagents: turn.subagents };
      return [];
    case "user-message":
      // A chat command does not make a running turn the user's.
      if (record.command && turn?.identified) return [];
      if (turn && !turn.identified && !record.delegated && !record.clientId?.startsWith(OUR_CLIENT_ID))
        tracker.leftRunning = undefined;
      return record.delegated ? identifySilent(turn, expectingOurs) : onMessage(turn, record.clientId, record.atMs);
    case "model-output":
      tracker.goalEnded ||= record.endsGoal;
      if (turn) turn.final = record.phase ? record.phase === "final_answer" : undefined;
      // Note a question here, because no PermissionRequest hook runs for one.
      if (turn && record.asks) Object.assign(turn, { approvalAskedAtMs: record.atMs, askedQuestion: true });
      // Do not identify the turn while it is `preparing`: this output is a compaction's summary, and the prompt is
      // still to come.
      if (turn?.preparing) return [];
      return [...identifySilent(turn, expectingOurs), ...(record.plan ? [planEvent(record.plan)] : [])];
    case "tool-result":
      // Report no progress while an approval may be open, because another call of the same reply may be the one that
      // asks.
      return mayAwaitApproval(turn) ? [] : [{ type: "progress" }];
    case "request-end": {
      const { meter, atMs, tokens } = record;
      if (turn) turn.final ??= tokens > (tracker.tokens ?? 0);
      tracker.tokens = tokens;
      const others = tracker.meters.filter(({ limitId }) => limitId !== meter?.limitId);
      if (meter) tracker.meters = [meter, ...others].slice(0, KEPT_METERS);
      const asked = mayAwaitApproval(turn);
      if (turn) turn.requestEndAtMs = atMs;
      return asked && !mayAwaitApproval(turn) ? [{ type: "approval", pending: false }, { type: "progress" }] : [];
    }
    case "review-end":
      tracker.inReview = true;
      return [];
    case "turn-abort":
      tracker.turn = null;
      return [{ type: "turn-interrupted" }];
    case "turn-end":
      return onEnd(tracker, record, expectingOurs);
    case "goal-active":
      tracker.goalEnded = false;
      return [];
    case "provider":
      tracker.provider = record.provider;
      return [];
    case "command-end":
    case "compacted":
    case "other":
      return [];
  }
}

/** The records that show the turn getting on. A request that only fails and is tried again leaves none of them. */
const SIGNS_OF_LIFE: TranscriptRecord["type"][] = ["user-message", "model-output", "tool-result", "compacted"];

/** Notes what a record of the open turn says about the model and its tool calls. */
function trackModel(turn: TrackedTurn, record: TranscriptRecord): void {
  if (SIGNS_OF_LIFE.includes(record.type)) Object.assign(turn, { signAtMs: record.atMs, answered: undefined });
  if (record.type === "request-end" && turn.reply === "given") turn.answered = true;
  if (record.type === "compacted") turn.endsOn = undefined;
  if (record.type === "tool-result") turn.endsOn = "tool-result";
  if (record.type === "model-output" && !record.blank)
    turn.endsOn = record.phase === "commentary" ? "commentary" : undefined;
  if (record.type === "model-output" && record.callId) {
    turn.calls = withCall(turn, record.callId, record.tool, record.polls);
    turn.openCalls &&= [...turn.openCalls, record.callId];
  }
  if (record.type === "tool-result") turn.openCalls &&= turn.openCalls.filter((id) => id !== record.callId);
}

/** Whether the model has given its final reply. */
export const hasAnswered = (turn: TrackedTurn | null): boolean => !!turn?.answered && !!turn.final;

/**
 * The stamp of the model's last sign of life, or null if the turn waits on anything else. A turn that is still
 * `preparing` waits on a compaction, unless our hook holds its prompt. That leaves out a turn with no trigger, which can
 * be a review or a shell command.
 */
export function modelWaitStamp(turn: TrackedTurn | null): string | null {
  if (!turn) return null;
  const waits = turn.preparing
    ? turn.trigger !== "unknown" && !turn.recorded && !turn.prompt
    : turn.identified && !turn.answered && turn.openCalls?.length === 0;
  return waits ? `${turn.id}:${turn.signAtMs ?? turn.openedAtMs}` : null;
}

/** Reads Codex's transcripts. */
export const CODEX_READER: TranscriptReader<Tracker, TranscriptRecord> = {
  initial: newTracker(),
  parse: parseRecord,
  read(before, record, { expectingOurs = false }) {
    const state = { ...before, turn: before.turn && { ...before.turn } };
    return { state, events: track(state, record, expectingOurs) };
  },
  modelWaitStamp: ({ turn }) => modelWaitStamp(turn),
  awaitedTool: ({ turn }) => awaitedCall(turn),
  isUnwatched: (path) => !readSessionMeta(path).interactive,
};
