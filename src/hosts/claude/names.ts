// The names and texts by which Claude Code and we know our plugins and their prompts. The modules load this, so it uses no
// Node.

/** The plugin's name in its manifest. */
export const PLUGIN = "claude-auto-continue";

/** The plugin as `claude plugin` commands and Claude Code's settings name it. */
export const PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;

/** The bundle that Node runs, inside the plugin's folder. */
export const SCRIPT = "dist/main.cjs";

/** The quota guard's plugin, by the same two names. */
export const GUARD_PLUGIN = "auto-continue-guard";
export const GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;

/** The variable in which the module names the session whose turns it has followed, so that the prompt hook need not. */
export const FOLLOWED_ENV = "AUTO_CONTINUE_FOLLOWED_SESSION";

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
