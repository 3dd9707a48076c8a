// The hook's rare paths. They ship in `app.cjs`, which the hook loads on demand.

import { SECOND_MS } from "../../../core/time.ts";
import { reportStorageTrouble } from "../../../runtime/error-reporter.ts";
import { CODEX } from "../info.ts";
import type { HookInput } from "./input.ts";

export { answerChatCommand } from "./chat-command.ts";
export { decidePrompt, explainInterrupt } from "./queued-prompt-hold.ts";

/** Codex waits for the hook, and the hook for its notifier. */
const NOTIFIER_WAIT_MS = 2 * SECOND_MS;

/** Tells the user that a task cannot be watched, if `error` is the data folder's fault. */
export function reportUnwatched(error: unknown, { taskId, cwd }: HookInput): void {
  reportStorageTrouble(error, { host: CODEX, id: taskId, cwd, queued: 0 });
  setTimeout(() => process.exit(0), NOTIFIER_WAIT_MS).unref();
}
