// Decides what kind of failure an error is, for every host. A host only says what its record of the error holds.

import type { Failure, UsageLimit } from "../failure.ts";
import { windowName } from "../quota.ts";
import type { UserRule } from "../settings/schema.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../time.ts";
import { findWaitHint, parseWaitHintMs, periodMs } from "./durations.ts";
import { findResetTime, type PrintedReset } from "./reset-time.ts";
import { linksOf, normalizeWords, plainText, TEXT_RULES } from "./rules.ts";

/**
 * An error that asks for a wait this long is taken for a usage limit. A shorter wait means that the provider is busy.
 */
const MIN_WINDOW_WAIT_MS = 5 * MINUTE_MS;
/** A 429 that asks for a wait of up to this much gets the usual quick retries. */
const PLAIN_429_WAIT_MS = MINUTE_MS;
/** A refusal's status line inside another error: "All 2 attempts failed. Last error: HTTP 403 Forbidden". */
const WRAPPED_REFUSAL = /\b(40[123]):? (?:unauthorized|payment required|forbidden)\b/;

/**
 * The start of the `rule` of a failure that one of the user's own rules decided. The rule's number follows, counted
 * from 1.
 */
export const USER_RULE_PREFIX = "retry.rules#";

/** A failed turn's error, as a host recorded it. */
export interface TurnFailure {
  /** The HTTP status. "stream" is an error inside a reply that began well. */
  status: number | "stream" | null;
  /** The host's or the provider's name for the error. */
  code: string;
  /** The provider's words, without those that the host puts around them. */
  text: string;
  /** The whole message as the user sees it, which is what they write their own rules from. */
  shown: string;
  atMs: number;
  /** What the record's fields say without its text. */
  byFields: Failure;
  /** The host has recognised the error and worded it itself, so no rule of ours reads the text. */
  certain: boolean;
}

/** What an HTTP status says by itself. */
export function byStatus(status: number): Failure {
  if (status === 401) return { type: "needs-person", cause: "auth" };
  if (status === 402) return { type: "needs-person", cause: "billing" };
  const cause = `http-${status}`;
  return status === 408 || status === 429 || status >= 500 ? transient(cause) : { type: "permanent", cause };
}

/** A failure that is worth another try, with no wait hint. */
export const transient = (cause: string): Failure & { type: "transient" } => ({
  type: "transient",
  cause,
  waitHintMs: null,
});

/**
 * Makes a usage limit. It drops a printed reset that is past, or further off than the window is long, since that cannot
 * be right.
 */
function usageLimit(printed: PrintedReset | null, windowMs: number | null, failedAtMs: number): UsageLimit {
  const limit: UsageLimit = { type: "usage-limit", reset: null, ...(windowMs && { windowMs }) };
  if (!printed) return limit;
  const aheadMs = printed.atMs - failedAtMs;
  // Allow some slack beyond the window's length: clocks disagree by minutes, and a day can have 25 hours.
  const longestMs = windowMs ? windowMs + (windowMs < DAY_MS ? 10 * MINUTE_MS : HOUR_MS) : 366 * DAY_MS;
  if (aheadMs < -MINUTE_MS || aheadMs > longestMs) return { ...limit, guessed: true };
  const window = windowName(windowMs && windowMs / MINUTE_MS);
  const guessed = printed.guessed || aheadMs <= 0;
  return { ...limit, reset: { atMs: printed.atMs, window, source: "message" }, ...(guessed && { guessed }) };
}

/** Adds the wait that an error's text asks for to a failure that is worth another try. */
function withWait(failure: Failure, waitHintMs: number | null): Failure {
  if (failure.type === "transient") return { ...failure, waitHintMs };
  // Turn a 429 with a long wait into a transient failure, which honours the wait, since its quick retries would all be
  // spent too early. `anyMode` keeps it retried in every mode, as any 429 is.
  const outlastsRetries = failure.type === "http-429" && waitHintMs !== null && waitHintMs > PLAIN_429_WAIT_MS;
  return outlastsRetries ? { ...transient("http-429"), waitHintMs, anyMode: true } : failure;
}

/** Classifies an error by `TEXT_RULES` and by the wait or reset time in its text. It falls back on `byFields`. */
function byText({ status, code, text: raw, atMs, byFields }: TurnFailure): Failure {
  const text = plainText(raw);
  const hint = findWaitHint(text);
  const printed = findResetTime(text, atMs);
  const hinted = hint && { atMs: atMs + hint.waitMs, guessed: false };
  // Prefer a printed time, unless part of it was guessed and the text also gives an exact wait.
  const reset = printed?.guessed ? (hinted ?? printed) : (printed ?? hinted);
  const waitMs = reset && reset.atMs > atMs ? reset.atMs - atMs : (hint?.waitMs ?? null);
  // Count a guessed time as a long wait even if it looks near or past, since it may be hours off.
  const long = reset !== null && (reset.guessed || reset.atMs - atMs >= MIN_WINDOW_WAIT_MS);
  const words = normalizeWords(hint?.rest ?? text);
  const serverError = typeof status === "number" && status >= 500;
  const seen = {
    links: linksOf(text),
    dated: printed !== null && long,
    hint: reset && (long ? ("long" as const) : ("short" as const)),
    status,
    serverError,
  };
  const [byWords, byCode] = [words, normalizeWords(code)].map((each) =>
    TEXT_RULES.find(({ matches }) => matches({ ...seen, words: each })),
  );
  // Go by the status of a refusal that a relay has wrapped in a 429, unless the words explain it or ask for a wait.
  const wrapped = status === 429 && !byWords && !reset && WRAPPED_REFUSAL.exec(words)?.[1];
  if (wrapped) return byStatus(Number(wrapped));
  const rule = byWords ?? byCode;

  const window = (name: string): Failure => ({ ...usageLimit(reset, periodMs(words), atMs), rule: name });
  if (rule?.kind === "window") return window(rule.name);
  if (rule && rule.kind !== "transient") return { type: "needs-person", cause: rule.kind, rule: rule.name };
  // Treat a long wait as a usage limit only if the request was refused. With a server error it is an outage, which only
  // persistent mode retries.
  const refused = [402, 403, 429].includes(Number(status)) || (rule !== undefined && !serverError);
  if (long && refused && rule?.name !== "concurrency" && rule?.name !== "per-minute") return window("long-wait");
  const knownWaitMs = reset?.guessed ? null : waitMs;
  if (!rule) return withWait(byFields, knownWaitMs);
  const retried = byFields.type === "http-429" || byFields.type === "transient" ? byFields : transient(rule.name);
  return { ...withWait(retried, knownWaitMs), rule: rule.name };
}

function appliesTo({ status, code, shown }: TurnFailure, rule: UserRule): boolean {
  const comparable = (text: string): string => plainText(text).toLowerCase();
  const wanted = comparable(rule.text ?? "").trim();
  return (rule.status ?? status) === status && [shown, code].some((text) => comparable(text).includes(wanted));
}

/** Says what kind of failure an error is: by the user's own rules first, then by its text, then by its fields. */
export function classifyError(error: TurnFailure, userRules: UserRule[]): Failure {
  const builtIn = error.certain ? error.byFields : byText(error);
  // If the error is `explained`, skip a user's retry rule that has only a status. "Retry every 403" is not meant for
  // the 403 which says that the balance is empty, or when a window resets.
  const explained = builtIn.type === "usage-limit" || (builtIn.type === "needs-person" && builtIn.rule !== undefined);
  const index = userRules.findIndex(
    (rule) => appliesTo(error, rule) && !(explained && rule.action === "retry" && rule.text === undefined),
  );
  if (index === -1) return builtIn;
  const rule = `${USER_RULE_PREFIX}${index + 1}`;
  if (userRules[index]?.action === "never") return { type: "needs-person", cause: "user-rule", rule };
  const waitHintMs = parseWaitHintMs(plainText(error.text));
  return { ...transient("user-rule"), waitHintMs, anyMode: true, rule };
}
