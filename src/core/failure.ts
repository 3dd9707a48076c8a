import type { Reset } from "./windows.ts";

/** A failure that no wait can cure. */
export type PersonCause = "credits" | "billing" | "spend-cap" | "plan" | "auth";

/** Why a turn failed, in terms that every host shares. A `cause` is a short code, never the error's text. */
export type Failure =
  | { type: "http-429" }
  | { type: "transient"; cause: string; waitHintMs: number | null }
  | { type: "usage-limit"; reset: Reset | null }
  | { type: "needs-person"; cause: PersonCause }
  | { type: "permanent"; cause: string };
