import type { Failure, PersonCause } from "../../../core/failure.ts";
import { byStatus, classifyError, type TurnFailure, transient } from "../../../core/failures/classify.ts";
import { fieldsOf } from "../../../core/fields.ts";
import type { UserRule } from "../../../core/settings/schema.ts";
import { loadSettings } from "../../../store/settings.ts";
import type { Meter } from "./meters.ts";
import type { TurnError } from "./records.ts";
import { findReset } from "./reset.ts";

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

const PERSON_KINDS: [RegExp, PersonCause][] = [
  [/_spend_limit_exceeded$/, "spend-cap"],
  [/^unauthorized$/, "auth"],
  [/^context_window_exceeded$/, "context"],
  [/_policy(_violation)?$/, "safety"],
];

const CONNECTION_KINDS = [
  "http_connection_failed",
  "response_stream_connection_failed",
  "response_stream_disconnected",
  "response_too_many_failed_attempts",
];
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

type Fields = Pick<TurnFailure, "status" | "byFields" | "certain">;

const certain = (status: Fields["status"], byFields: Failure): Fields => ({ status, byFields, certain: true });
const unlessText = (status: Fields["status"], byFields: Failure): Fields => ({ status, byFields, certain: false });

function readFields({ info, message }: TurnError, meters: Meter[], atMs: number): Fields {
  const { kind, status } = kindOf(info);
  if (kind === "response_too_many_failed_attempts" && status === 429) return certain(429, { type: "http-429" });
  if (kind === "usage_limit_exceeded") {
    const cause = PERSON_MESSAGES.find(([pattern]) => pattern.test(message))?.[1];
    return certain(
      429,
      cause ? { type: "needs-person", cause } : { type: "usage-limit", reset: findReset(meters, message, atMs) },
    );
  }
  const cause = PERSON_KINDS.find(([pattern]) => pattern.test(kind))?.[1];
  if (cause) return certain(cause === "auth" ? 401 : "stream", { type: "needs-person", cause });
  if (kind === "internal_server_error") return unlessText(500, transient(kind));
  if (kind === "server_overloaded") return certain(503, transient(kind));
  if (kind === "rate_limit_exceeded") return unlessText("stream", transient(kind));
  if (CONNECTION_KINDS.includes(kind)) {
    if (typeof status === "number" && status >= 400) return unlessText(status, byStatus(status));
    return unlessText(CUT_STREAM.test(message) ? "stream" : null, transient("connection"));
  }
  if (OUTPUT_LIMIT.test(message)) return certain("stream", transient("output-limit"));
  const permanent: Failure = { type: "permanent", cause: kind };
  if (kind !== "other") return unlessText(kind === "invalid_prompt" ? "stream" : null, permanent);
  if (CUT_STREAM.test(message)) return unlessText("stream", transient("stream-cut"));
  const printedStatus = Number(UNEXPECTED_STATUS.exec(message)?.[1]);
  // A 400 is recorded as its bare body.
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
