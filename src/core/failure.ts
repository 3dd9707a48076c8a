// The kinds of failure, in terms that every host shares. `failures/` decides which kind an error is.
import type { Reset } from "./quota.ts";

/**
 * Ways in which a turn can end with no error but with its work undone. The user is told, but we never continue such a
 * turn unasked, since the host reported no failure.
 */
export const FALSE_ENDINGS = ["error-as-reply", "tool-call-as-text", "subagent-died"] as const;
export type FalseEnding = (typeof FALSE_ENDINGS)[number];

/** The failures that need a person, because no wait can cure them. */
export const PERSON_CAUSES = [
  "credits",
  "billing",
  "spend-cap",
  "plan",
  "auth",
  "safety",
  "context",
  "lifetime-cap",
  "model-retired",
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

/** A usage limit, which ends by itself when its window resets. */
export interface UsageLimit {
  type: "usage-limit";
  reset: Reset | null;
  /** How long the window can last, if the failure says. It bounds the probing of a window with no reset time. */
  windowMs?: number;
  /**
   * We had to guess the zone or the date of the reset time in the text. If the guess proves wrong, the policy probes
   * the window.
   */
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
  /** The turn ended with no final reply. With `afterTool`, it ended on a tool's result, and the model was not asked again. */
  | { type: "empty-reply"; afterTool?: boolean }
  /** Our own hook ended the turn, by keeping a chat command from the model. */
  | { type: "blocked" }
  | { type: "needs-person"; cause: PersonCause }
  | { type: "permanent"; cause: string }
);
