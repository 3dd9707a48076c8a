// Classifies the error record of a failed Claude Code turn.

import * as v from "valibot";
import type { Failure } from "../../../core/failure.ts";
import { classifyError, transient } from "../../../core/failures/classify.ts";
import type { WindowName } from "../../../core/quota.ts";
import type { UserRule } from "../../../core/settings/schema.ts";
import { SECOND_MS } from "../../../core/time.ts";
import { loadSettings } from "../../../store/settings.ts";

/** Makes a field count as absent if a later version reshapes it, so that the rest of its record is still read. */
export const lenient = <T>(schema: v.GenericSchema<unknown, T>) => v.fallback(v.optional(schema), undefined);

/** The fields that describe the error in a failed turn's record. */
export const ApiErrorSchema = v.object({
  error: lenient(v.pipe(v.string(), v.regex(/^\w{1,64}$/))),
  apiError: lenient(v.string()),
  apiErrorStatus: lenient(v.number()),
  apiErrorType: lenient(v.string()),
  resendCannotCure: lenient(v.boolean()),
  quotaLimits: lenient(
    v.object({
      status: v.string(),
      resetsAt: lenient(v.pipe(v.number(), v.minValue(1), v.maxValue(1e11))),
      rateLimitType: lenient(v.string()),
    }),
  ),
});

const AUTH_ERRORS = [
  "authentication_failed",
  "oauth_org_not_allowed",
  "verification_required",
  "cloud_credential_error",
];
/** "You have reached your specified API usage limits. You will regain access on 2027-01-01 at 00:00 UTC." */
const SPEND_CAP = /reached your specified (workspace )?API usage limits/i;
const MALFORMED = /^API Error: API returned an empty or malformed response/;
/** What Claude Code writes before and after the provider's words. */
const OWN_WORDS =
  /^(?:Failed to authenticate\. )?API Error: (?:\d{3}\b|Request rejected \(\d+\)|Server is temporarily limiting requests \(not your usage limit\))?|This is a server-side issue.*/g;

function windowOf(rateLimitType = ""): WindowName | null {
  if (rateLimitType === "five_hour") return "5-hour";
  // One model's limit is `seven_day_opus` and the like.
  return rateLimitType.startsWith("seven_day") ? "weekly" : null;
}

type ApiError = v.InferOutput<typeof ApiErrorSchema>;

/** The failures that Claude Code has recognised itself. */
function recognised(
  { error, apiError, apiErrorStatus: status, quotaLimits: quota, resendCannotCure }: ApiError,
  text: string,
): Failure | null {
  if (error === "billing_error" || error === "account_on_hold") return { type: "needs-person", cause: "billing" };
  if (status === 400 && SPEND_CAP.test(text)) return { type: "needs-person", cause: "spend-cap" };
  if (apiError === "unexpected_response" || MALFORMED.test(text)) return transient("malformed-reply");
  if (apiError?.endsWith("_credits_required")) return { type: "needs-person", cause: "plan" };
  if (error !== "rate_limit") return null;
  if (quota?.status === "rejected" || apiError === "usage_limit_reached") {
    if (!quota?.resetsAt) return { type: "usage-limit", reset: null };
    const reset = { atMs: quota.resetsAt * SECOND_MS, window: windowOf(quota.rateLimitType), source: "meter" as const };
    return { type: "usage-limit", reset };
  }
  return resendCannotCure ? { type: "permanent", cause: error } : null;
}

function byFields({ error = "unknown", apiErrorStatus: status, apiErrorType, resendCannotCure }: ApiError): Failure {
  if (AUTH_ERRORS.includes(error)) return { type: "needs-person", cause: "auth" };
  if (apiErrorType === "billing_error" || status === 402) return { type: "needs-person", cause: "billing" };
  if (resendCannotCure) return { type: "permanent", cause: error };
  if (error === "rate_limit" && status === 429) return { type: "http-429" };
  if (error === "server_error" || error === "overloaded" || status === 408) {
    return transient(status ? `http-${status}` : "connection");
  }
  return { type: "permanent", cause: error };
}

/** Says why a turn failed, from its error record and that record's text. `timestamp` is in epoch milliseconds. */
export function classifyFailure(
  record: ApiError & { timestamp: number },
  shown: string,
  userRules: UserRule[] = loadSettings().settings["retry.rules"],
): Failure {
  const known = recognised(record, shown);
  const { apiErrorStatus, apiErrorType, timestamp: atMs } = record;
  const status = apiErrorStatus ?? (apiErrorType ? "stream" : null);
  const words = { code: apiErrorType ?? "", text: shown.replace(OWN_WORDS, ""), shown };
  return classifyError(
    { status, ...words, atMs, byFields: known ?? byFields(record), certain: known !== null },
    userRules,
  );
}
