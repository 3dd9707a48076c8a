import { PLUGIN } from "./names.ts";

/** Whose continuation a prompt is: ours, or the one that ends Claude Code's own wait. */
export const CONTINUATIONS = ["ours", "built-in"] as const;
export type Continuation = (typeof CONTINUATIONS)[number];

/** The rewake hook's `rewakeMessage`: how Claude Code introduces the module's prompt too. */
export const WAKE_LEAD_IN = `The ${PLUGIN} plugin sent a message:`;

/**
 * "Your claude.ai usage limit has reset. Continue the task you were working on when the limit was reached; do not
 * repeat work that is already complete." The first sentence varies.
 */
const BUILT_IN = /^[^\n"“]{1,120}\. Continue the task you were working on when the (usage )?limit was reached;[^\n]*$/;

/** Tells a continuation by its text, which is all that a command hook learns of a prompt. */
export function recognise(text: string): Continuation | undefined {
  if (text.startsWith("<task-notification>") && text.includes(WAKE_LEAD_IN)) return "ours";
  return BUILT_IN.test(text) ? "built-in" : undefined;
}
