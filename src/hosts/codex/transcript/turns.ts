import * as v from "valibot";
import type { PolicyEvent, TurnAuthor } from "../../../core/policy/events.ts";
import { UsageWindowSchema } from "../../../core/window-schema.ts";
import { classify } from "./classify.ts";
import type { TranscriptRecord } from "./records.ts";

/** The `turnTrigger` of the turns that we start over the control socket. */
export const OUR_TRIGGER = "auto_continue";
/** How the client ids of our messages begin. */
export const OUR_CLIENT_ID = "auto-continue-";

const PIPE_TRIGGER = "app_tool_send_message";
const HOST_TRIGGERS = ["goal", "capacity_retry_automatic"];
const TYPED_TRIGGERS = ["user", "composer"];
const KEPT_METERS = 8;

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
    }),
  ),
  /** The latest meter of each limit, newest first. */
  meters: v.array(v.object({ limitId: v.string(), atMs: v.number(), windows: v.array(UsageWindowSchema) })),
  /** The agent itself has ended or given up the goal. */
  goalEnded: v.boolean(),
  provider: v.nullable(v.string()),
});

export type Tracker = v.InferOutput<typeof TrackerSchema>;
type Turn = NonNullable<Tracker["turn"]>;

export const newTracker = (): Tracker => ({ turn: null, meters: [], goalEnded: false, provider: null });

function identify(turn: Turn | null, by: TurnAuthor): PolicyEvent[] {
  if (!turn || turn.identified) return [];
  turn.identified = true;
  return [{ type: "turn-started", by }];
}

/** Identifies a turn that goes on with no message of a user's. */
function identifySilent(turn: Turn | null, expectingOurs: boolean): PolicyEvent[] {
  if (!turn) return [];
  turn.recorded = true;
  if (turn.trigger === "queue") return identify(turn, "queue");
  if (TYPED_TRIGGERS.includes(turn.trigger ?? "")) return identify(turn, "user");
  return identify(turn, expectingOurs && !HOST_TRIGGERS.includes(turn.trigger ?? "") ? "us" : "host");
}

function onMessage(turn: Turn | null, clientId: string | null): PolicyEvent[] {
  // A second message in a turn was typed into it.
  if (!turn || turn.recorded) return [{ type: "turn-started", by: "user" }];
  turn.recorded = true;
  if (clientId?.startsWith(OUR_CLIENT_ID)) return identify(turn, "us");
  return identify(turn, turn.trigger === "queue" ? "queue" : "user");
}

/**
 * Advances the tracker by one record, and returns what the policy needs to hear. `expectingOurs` says that we have just
 * sent something whose turn will carry no message of ours.
 */
export function track(tracker: Tracker, record: TranscriptRecord, expectingOurs: boolean): PolicyEvent[] {
  const { turn } = tracker;
  switch (record.type) {
    case "turn-start": {
      const { turnId: id, trigger, atMs: openedAtMs } = record;
      tracker.turn = { id, trigger, openedAtMs, identified: false, recorded: false };
      if (trigger === "goal") tracker.goalEnded = false;
      const ours = trigger === OUR_TRIGGER || (trigger === PIPE_TRIGGER && expectingOurs);
      return [{ type: "turn-opened" }, ...(ours ? identify(tracker.turn, "us") : [])];
    }
    case "user-message":
      return record.delegated ? identifySilent(turn, expectingOurs) : onMessage(turn, record.clientId);
    case "model-output":
      tracker.goalEnded ||= record.endsGoal;
      return identifySilent(turn, expectingOurs);
    case "tool-result":
      return [{ type: "progress" }];
    case "turn-abort":
      tracker.turn = null;
      return [{ type: "turn-interrupted" }];
    case "turn-end": {
      tracker.turn = null;
      const { turnId, atMs, error } = record;
      if (!error && !record.replied && !turn?.recorded) return [{ type: "turn-skipped" }];
      const end: PolicyEvent = error
        ? { type: "turn-failed", turnId, atMs, failure: classify(error, tracker.meters, atMs) }
        : { type: "turn-succeeded", atMs };
      return [...identifySilent(turn, expectingOurs), end];
    }
    case "meter": {
      const others = tracker.meters.filter(({ limitId }) => limitId !== record.meter.limitId);
      tracker.meters = [record.meter, ...others].slice(0, KEPT_METERS);
      return [];
    }
    case "goal-active":
      tracker.goalEnded = false;
      return [];
    case "provider":
      tracker.provider = record.provider;
      return [];
    case "other":
      return [];
  }
}
