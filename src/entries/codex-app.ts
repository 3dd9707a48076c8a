// The Codex plugin's `app.cjs`. The `auto-continue` command ships in this plugin, so only this one has its code.
import type * as LazyHandlers from "../hosts/codex/hooks/lazy-handlers.ts";
import { runNamedJob } from "./app.ts";
import type * as RunLoop from "./run-loop.ts";

export { answerInChat } from "./app.ts";

/** The hook's rare paths. */
export const lazyHandlers = (): typeof LazyHandlers => require("../hosts/codex/hooks/lazy-handlers.ts");

/** The part of `auto-continue run` that follows the agent once it has started. */
export const runLoop = (): typeof RunLoop => require("./run-loop.ts");

/** Runs any other command of `auto-continue`. */
export async function runCommand(): Promise<void> {
  const { runProgram } = await import("../cli/program.ts");
  runProgram({ serveDashboard: async (port) => (await import("../dashboard/server.ts")).serveDashboard(port) });
}

runNamedJob({
  supervise: async () => (await import("../hosts/codex/supervisor.ts")).superviseWatchers(),
  "stop-server": async (started) => (await import("../hosts/codex/reopen/server.ts")).stopWhenUnused(started),
  notify: async (notification) => (await import("../hosts/codex/hooks/notifier.ts")).sendNotification(notification),
});
