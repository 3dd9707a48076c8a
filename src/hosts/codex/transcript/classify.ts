// Says what kind of failure ended a turn or its subagents, and when a usage limit resets.

import type { Failure, PersonCause } from "../../../core/failure.ts";
import { byStatus, classifyError, type TurnFailure, transient } from "../../../core/failures/classify.ts";
import { parseWaitHintMs } from "../../../core/failures/durations.ts";
import { failureAmongSubagents, type SubagentRun } from "../../../core/failures/endings.ts";
import { findResetTime } from "../../../core/failures/reset-time.ts";
import { fieldsOf } from "../../../core/fields.ts";
import { blockingReset, type Reset, windowName } from "../../../core/quota.ts";
import type { UserRule } from "../../../core/settings/schema.ts";
import { HOUR_MS, SECOND_MS } from "../../../core/time.ts";
import { loadSettings } from "../../../store/settings.ts";
import type { Meter } from "./peek.ts";
import { findTranscripts } from "./peek.ts";
import { lastTurnRecord, type TurnError } from "./records.ts";

// "try again at 2:00 AM." or "try again at Dec 30th, 2026 4:06 PM."
const PRINTED = /try again at ([a-z]{3} \d\d?(?:st|nd|rd|th)?, \d{4} )?((?:0?[1-9]|1[0-2]):[0-5]\d)\s?([ap]m)/i;
/** Codex drops the seconds, so the true reset can be this much later than the printed one. */
const DROPPED_SECONDS_MS = 59 * SECOND_MS;
/** The message is worded a moment before its record is stamped, which at midnight is the day before. */
const WORDING_LEAD_MS = 2 * SECOND_MS;

/**
 * The latest moment that a usage-limit message's reset time can stand for, read in the local zone against the record's
 * own timestamp. A time just past stays past. One long past explains nothing, and gives null.
 */
export function parseResetTimeMs(message: string, recordAtMs: number): number | null {
  const match = PRINTED.exec(message);
  if (!match) {
    const hintMs = parseWaitHintMs(message);
    return hintMs === null ? null : recordAtMs + hintMs + DROPPED_SECONDS_MS;
  }
  // Pass today's date when none is printed, which is what Codex means. `findResetTime` would pick the nearest day.
  const [, date, time, half] = match;
  const printedMs = [recordAtMs - WORDING_LEAD_MS, recordAtMs]
    .map(
      (todayMs) =>
        findResetTime(`reset ${date?.trim() ?? new Date(todayMs).toDateString()} ${time} ${half}`, recordAtMs)?.atMs,
    )
    .find((atMs) => atMs !== undefined && atMs > recordAtMs - HOUR_MS);
  return printedMs ? printedMs + DROPPED_SECONDS_MS : null;
}

/** A meter this close to the failure came with the refusal itself, or with the reply before. */
const OWN_METER_MS = 10 * SECOND_MS;

/**
 * Finds the reset of the window that resets in the printed minute. Its usage is no guide: a limit can strike below
 * 100%.
 */
function printedWindow({ windows }: Meter, printedMs: number): Reset | null {
  for (const { resetsAtMs, minutes } of windows) {
    if (resetsAtMs === null || resetsAtMs > printedMs || resetsAtMs < printedMs - DROPPED_SECONDS_MS) continue;
    return (
      blockingReset(windows, resetsAtMs - 1, "meter") ?? {
        atMs: resetsAtMs,
        window: windowName(minutes),
        source: "meter",
      }
    );
  }
  return null;
}

/** A usage limit's reset: from the meters (newest first) when they explain the failure, else from its message. */
function findReset(meters: Meter[], message: string, failedAtMs: number): Reset | null {
  const printedMs = parseResetTimeMs(message, failedAtMs);
  const named = printedMs === null ? [] : meters.map((meter) => printedWindow(meter, printedMs));
  const usedUp = meters.map(({ atMs, windows }) => {
    const own = failedAtMs - atMs < OWN_METER_MS;
    // Skip an older meter when the message has a time. If the two disagree, the meter is about another model's limit.
    if (!own && printedMs !== null) return null;
    return blockingReset(windows, failedAtMs - (own ? DROPPED_SECONDS_MS : 0), "meter");
  });
  const metered = [...named, ...usedUp].find((reset) => reset !== null);
  return metered ?? (printedMs === null ? null : { atMs: printedMs, window: null, source: "message" });
}

/** These share `usage_limit_exceeded` with a used-up window, and only Codex's message tells them apart. */
const PERSON_MESSAGES: [RegExp, PersonCause][] = [
  // "Your workspace is out of credits. Add credits to continue."
  [/out of credits/i, "credits"],
  // "Quota exceeded. Check your plan and billing details."
  [/^Quota exceeded/i, "billing"],
  // "You hit your spend cap set in your workspace. Increase your spend cap to continue."
  [/spend (cap|limit)/i, "spend-cap"],
  // "To use Codex with your ChatGPT plan, upgrade to Plus: …"
  [/^To use Codex with your ChatGPT plan/i, "plan"],
];

/**
 * What each of Codex's kinds of error means. A cause needs a person. `busy` is Codex's own word that the provider is,
 * whereas the text can overrule `transient` and `refused`. `readFields` looks closer at the rest.
 */
export const ERROR_KINDS: Record<
  string,
  PersonCause | "busy" | "transient" | "refused" | "connection" | "limit" | "other"
> = {
  api_key_spend_limit_exceeded: "spend-cap",
  project_spend_limit_exceeded: "spend-cap",
  organization_spend_limit_exceeded: "spend-cap",
  session_budget_exceeded: "spend-cap",
  unauthorized: "auth",
  context_window_exceeded: "context",
  cyber_policy: "safety",
  bio_policy: "safety",
  misalignment_policy_violation: "safety",
  inference_hook_denied: "safety",
  too_many_denials: "safety",
  server_overloaded: "busy",
  flex_unavailable: "busy",
  policy_capacity_unavailable: "busy",
  internal_server_error: "transient",
  rate_limit_exceeded: "transient",
  // A relay that has lost a channel for a moment also says that the model is not found.
  model_not_found: "refused",
  invalid_prompt: "refused",
  bad_request: "refused",
  sandbox_error: "refused",
  thread_rollback_failed: "refused",
  active_turn_not_steerable: "refused",
  http_connection_failed: "connection",
  response_stream_connection_failed: "connection",
  response_stream_disconnected: "connection",
  response_too_many_failed_attempts: "connection",
  usage_limit_exceeded: "limit",
  other: "other",
};
/** The status behind each kind that Codex records without one. A user's rule can match it. */
const KIND_STATUSES: Record<string, TurnFailure["status"]> = {
  unauthorized: 401,
  flex_unavailable: 429,
  internal_server_error: 500,
  server_overloaded: 503,
  policy_capacity_unavailable: 503,
  rate_limit_exceeded: "stream",
  invalid_prompt: "stream",
};

/** The meaning of a kind. One that a later Codex adds is a refusal, unless it is named like a spend limit or a policy. */
function meaningOf(kind: string): (typeof ERROR_KINDS)[string] {
  if (Object.hasOwn(ERROR_KINDS, kind)) return ERROR_KINDS[kind] ?? "refused";
  if (kind.endsWith("_spend_limit_exceeded")) return "spend-cap";
  return /_policy(_violation)?$/.test(kind) ? "safety" : "refused";
}

// "stream disconnected before completion: stream closed before response.completed"
const CUT_STREAM = /^stream disconnected before completion/;
// The reply reached the most that the provider lets one reply have. The next can go on from there.
const OUTPUT_LIMIT = /Incomplete response returned, reason: max_(output_)?tokens/;
// "unexpected status 503 Service Unavailable: …", which older builds file under "other"
const UNEXPECTED_STATUS = /^unexpected status (\d{3})\b/;
/** What Codex writes before and after the provider's words. */
const OWN_WORDS =
  /^(?:unexpected status \d{3}[^:]*|stream disconnected before completion|exceeded retry limit, last status: [^,]*):?|, (?:url|cf-ray|request id): [^\s,]+/g;

/** `codex_error_info` is a name, or an object whose one key is the name. */
function kindOf(info: unknown): { kind: string; status: unknown } {
  const [name, details] = typeof info === "string" ? [info] : (Object.entries(fieldsOf(info))[0] ?? []);
  return { kind: name && /^\w{1,60}$/.test(name) ? name : "unknown", status: fieldsOf(details).http_status_code };
}

type FieldVerdict = Pick<TurnFailure, "status" | "byFields" | "certain">;

const certain = (status: FieldVerdict["status"], byFields: Failure): FieldVerdict => ({
  status,
  byFields,
  certain: true,
});
const unlessText = (status: FieldVerdict["status"], byFields: Failure): FieldVerdict => ({
  status,
  byFields,
  certain: false,
});

function readFields({ info, message }: TurnError, meters: Meter[], atMs: number): FieldVerdict {
  const { kind, status } = kindOf(info);
  if (kind === "response_too_many_failed_attempts" && status === 429) return certain(429, { type: "http-429" });
  const [meaning, knownStatus] = [meaningOf(kind), KIND_STATUSES[kind] ?? null];
  if (meaning === "limit") {
    const cause = PERSON_MESSAGES.find(([pattern]) => pattern.test(message))?.[1];
    return certain(
      429,
      cause ? { type: "needs-person", cause } : { type: "usage-limit", reset: findReset(meters, message, atMs) },
    );
  }
  if (meaning === "busy") return certain(knownStatus, transient(kind));
  if (meaning === "transient") return unlessText(knownStatus, transient(kind));
  if (meaning === "connection") {
    if (typeof status === "number" && status >= 400) return unlessText(status, byStatus(status));
    return unlessText(CUT_STREAM.test(message) ? "stream" : null, transient("connection"));
  }
  if (meaning !== "refused" && meaning !== "other")
    return certain(knownStatus ?? "stream", { type: "needs-person", cause: meaning });
  if (OUTPUT_LIMIT.test(message)) return certain("stream", transient("output-limit"));
  const permanent: Failure = { type: "permanent", cause: kind };
  if (meaning === "refused") return unlessText(knownStatus, permanent);
  if (CUT_STREAM.test(message)) return unlessText("stream", transient("stream-cut"));
  const printedStatus = Number(UNEXPECTED_STATUS.exec(message)?.[1]);
  // With no printed status, assume 400, which Codex records as its bare body.
  return printedStatus ? unlessText(printedStatus, byStatus(printedStatus)) : unlessText(400, permanent);
}

/** Says what kind of failure a turn's own error record is. */
export function classify(
  error: TurnError,
  meters: Meter[],
  atMs: number,
  userRules: UserRule[] = loadSettings().settings["retry.rules"],
): Failure {
  const { info, message } = error;
  const words = { code: kindOf(info).kind, text: message.replace(OWN_WORDS, ""), shown: message };
  return classifyError({ ...readFields(error, meters, atMs), ...words, atMs }, userRules);
}

/** A subagent's last turn, unless that is still open or was interrupted. */
function lastRunIn(path: string): SubagentRun[] {
  const last = lastTurnRecord(path);
  if (last?.type !== "turn-end") return [];
  const { atMs, durationMs, error } = last;
  return [{ startedAtMs: atMs - durationMs, endedAtMs: atMs, failure: error && classify(error, [], atMs) }];
}

/**
 * The failure of a turn whose subagents left work undone. It reads their own transcripts, because the parent's turn can
 * complete with no error.
 */
export function failureOfSubagents(ids: string[], openedAtMs: number, endedAtMs: number): Failure | null {
  const runs = [...findTranscripts(ids).values()].flatMap(lastRunIn);
  return failureAmongSubagents(runs.filter((run) => run.endedAtMs >= openedAtMs && run.endedAtMs <= endedAtMs));
}
