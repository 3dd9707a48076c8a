import { parseWaitHintMs } from "../../../core/duration.ts";
import type { Failure, PersonCause } from "../../../core/failure.ts";
import type { Meter } from "./meters.ts";
import { fieldsOf } from "./peek.ts";
import type { TurnError } from "./records.ts";
import { findReset } from "./reset.ts";

/** These share `usage_limit_exceeded` with a used-up window, and only their message tells them apart. */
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

const TRANSIENT_KINDS = ["rate_limit_exceeded", "server_overloaded", "internal_server_error"];
const CONNECTION_KINDS = [
  "http_connection_failed",
  "response_stream_connection_failed",
  "response_stream_disconnected",
  "response_too_many_failed_attempts",
];
// "stream disconnected before completion: stream closed before response.completed"
const CUT_STREAM = /^stream disconnected before completion/;
// "unexpected status 503 Service Unavailable: …", which older builds file under "other"
const UNEXPECTED_STATUS = /^unexpected status (\d{3})\b/;

const transient = (cause: string, message: string): Failure => ({
  type: "transient",
  cause,
  waitHintMs: parseWaitHintMs(message),
});

function byStatus(status: number, message: string): Failure {
  if (status === 401) return { type: "needs-person", cause: "auth" };
  if (status === 402) return { type: "needs-person", cause: "billing" };
  const cause = `http-${status}`;
  return status === 408 || status === 429 || status >= 500 ? transient(cause, message) : { type: "permanent", cause };
}

/** `codex_error_info` is a name, or an object whose one key is the name. */
function kindOf(info: unknown): { kind: string; status: unknown } {
  const [name, details] = typeof info === "string" ? [info] : (Object.entries(fieldsOf(info))[0] ?? []);
  return { kind: name && /^\w{1,60}$/.test(name) ? name : "unknown", status: fieldsOf(details).http_status_code };
}

/** Says what kind of failure a turn's own error record is. */
export function classify({ info, message }: TurnError, meters: Meter[], atMs: number): Failure {
  const { kind, status } = kindOf(info);
  if (kind === "response_too_many_failed_attempts" && status === 429) return { type: "http-429" };
  if (kind === "usage_limit_exceeded") {
    const cause = PERSON_MESSAGES.find(([pattern]) => pattern.test(message))?.[1];
    return cause ? { type: "needs-person", cause } : { type: "usage-limit", reset: findReset(meters, message, atMs) };
  }
  if (kind.endsWith("_spend_limit_exceeded")) return { type: "needs-person", cause: "spend-cap" };
  if (kind === "unauthorized") return { type: "needs-person", cause: "auth" };
  if (TRANSIENT_KINDS.includes(kind)) return transient(kind, message);
  if (CONNECTION_KINDS.includes(kind)) {
    return typeof status === "number" && status >= 400 ? byStatus(status, message) : transient("connection", message);
  }
  if (kind === "other") {
    if (CUT_STREAM.test(message)) return transient("stream-cut", message);
    const printedStatus = UNEXPECTED_STATUS.exec(message)?.[1];
    if (printedStatus) return byStatus(Number(printedStatus), message);
  }
  return { type: "permanent", cause: kind };
}
