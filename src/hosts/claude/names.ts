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
