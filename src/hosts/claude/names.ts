/** The plugin's name in its manifest. */
export const PLUGIN = "claude-auto-continue";

/** The plugin as `claude plugin` commands and Claude Code's settings name it. */
export const PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;

/** The bundle that Node runs, inside the plugin's folder. */
export const SCRIPT = "dist/main.cjs";
