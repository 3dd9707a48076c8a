// The Codex guard's `app.cjs`.
import type * as Enforce from "../hosts/codex/guard/enforce.ts";
import { runNamedJob } from "./app.ts";

export { answerInChat } from "./app.ts";

/** The hook's rare paths. */
export const lazyHandlers = (): typeof Enforce => require("../hosts/codex/guard/enforce.ts");

const jobs = () => import("../hosts/codex/guard/jobs.ts");

runNamedJob({
  observe: async () => (await jobs()).observeQuota(),
  continue: async (taskId, turnId, transcriptPath) => (await jobs()).continueTurn(taskId, turnId, transcriptPath),
  notify: async (notification) => (await import("../hosts/codex/hooks/notifier.ts")).sendNotification(notification),
});
