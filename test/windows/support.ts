// Real Windows Codex with the shell that a test chooses.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { WINE } from "../support/wine.ts";
import { startWorld } from "../support/world.ts";

/**
 * Like `startWorld`. Codex takes PowerShell for its hooks if it finds one, and cmd otherwise. Real Windows always has
 * one, so `shell` counts only under Wine. With `onlyDesktopsNode`, there is no Node on PATH, as on most users' machines.
 */
export const startWindowsWorld = (t, { shell = "cmd", onlyDesktopsNode = false, ...options } = {}) =>
  startWorld(t, {
    ...options,
    beforeInstall({ sandbox: { env } }) {
      const dirs = env.PATH.split(";").filter((dir) => !onlyDesktopsNode || dir !== dirname(process.execPath));
      env.PATH = [...dirs, ...(WINE && shell === "powershell" ? [WINE.powerShell] : [])].join(";");
      Object.assign(env, { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" });
      if (onlyDesktopsNode) env.CODEX_MCP_NODE_PATH = process.execPath;
    },
  });

/** Checks that Codex told the model of this shell, which is also the one that runs its hooks. */
export function assertShell(task, shell) {
  assert.match(JSON.stringify(task.requests()[0].input), new RegExp(`<shell>${WINE ? shell : "powershell"}<`));
}

/** How each hook run so far has ended. */
export const hookRuns = ({ server }) =>
  server.notifications.filter(({ method }) => method === "hook/completed").map(({ params }) => params.run);
