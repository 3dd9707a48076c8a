import type { Reset } from "./quota.ts";

/** The endings that only look good. The host reports no failure, so they never start a turn by themselves. */
export const FALSE_ENDINGS = ["error-as-reply", "tool-call-as-text", "subagent-died"] as const;
export type FalseEnding = (typeof FALSE_ENDINGS)[number];

/** The failures that no wait can cure. */
export const PERSON_CAUSES = [
  "credits",
  "billing",
  "spend-cap",
  "plan",
  "auth",
  "safety",
  "context",
  "lifetime-cap",
  // One of the user's own rules says never to retry it.
  "user-rule",
  // The turn was a review or a compaction. A continuation would start work that nobody asked for.
  "review-failed",
  "compact-failed",
  // A continuation would run without the model or the tools that a slash command gave the turn.
  "command-settings",
  // A headless run has spent what its command line allows.
  "max-budget",
  ...FALSE_ENDINGS,
] as const;
export type PersonCause = (typeof PERSON_CAUSES)[number];

/** A window that reopens by itself. */
export interface UsageLimit {
  type: "usage-limit";
  reset: Reset | null;
  /** How long the window can last, if the failure says. It bounds the probing of a window with no reset time. */
  windowMs?: number;
  /** The text has a time whose zone or date we had to guess. If the guess proves wrong, the window is probed. */
  guessed?: boolean;
}

/**
 * Why a turn failed, in terms that every host shares. A `cause` is a short code, and `rule` names the rule that decided.
 * Neither is ever the error's text.
 */
export type Failure = { rule?: string } & (
  | { type: "http-429" }
  /** With `anyMode`, the user's own rule asks for the retry, so it needs no persistent mode. */
  | { type: "transient"; cause: string; waitHintMs: number | null; anyMode?: boolean }
  | UsageLimit
  /** The turn ended with no error, but the model's last reply had no message and no tool call. */
  | { type: "empty-reply" }
  /** Our own hook ended the turn, by keeping a chat command from the model. */
  | { type: "blocked" }
  | { type: "needs-person"; cause: PersonCause }
  | { type: "permanent"; cause: string }
);
