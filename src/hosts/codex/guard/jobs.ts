// The guard's detached processes.
import { existsSync } from "node:fs";
import { type Observed, observe } from "../../../guard/observer.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { buildOf } from "../../../store/owner.ts";
import { appScript } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { CodexPresence } from "./codex-presence.ts";
import { GUARDED_CODEX, guardDir } from "./paths.ts";
import { pollCodex } from "./poll.ts";
import { watchRemoval } from "./removal.ts";

/** The `observe` job: polls the quota for one Codex home. */
export function observeQuota(): Promise<void> {
  const codex = new CodexPresence();
  const guardRemoved = watchRemoval();
  const observed: Observed = {
    noteHook: (parentPid) => codex.add(parentPid),
    async endReason() {
      if (await codex.noneLeft()) return "host-gone";
      return !existsSync(appScript()) || guardRemoved() ? "plugin-off" : null;
    },
    poll: () => pollCodex(codex.binary),
  };
  return observe(GUARDED_CODEX, observed, buildOf(appScript()), systemClock).catch((error: unknown) =>
    appendEvent(guardDir(), { event: "observer-ended", reason: errorText(error) }),
  );
}

/** The `continue` job: continues a turn that the guard has ended. */
export async function continueTurn(taskId: string, turnId: string, transcriptPath: string): Promise<void> {
  const { continueBlockedTurn } = await import("./blocked-turn.ts");
  await continueBlockedTurn(taskId, turnId, transcriptPath).catch((error: unknown) =>
    appendEvent(guardDir(), { event: "error", job: "continue", taskId, detail: errorText(error) }),
  );
}
