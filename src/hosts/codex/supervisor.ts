// The `supervise` job: the detached process that restarts Codex's killed watchers.
import { systemClock } from "../../runtime/clock.ts";
import { supervise } from "../../runtime/supervisor.ts";
import { appendEvent } from "../../store/event-log.ts";
import { buildOf } from "../../store/spawn-owner.ts";
import { appScript } from "../../system/app.ts";
import { errorText } from "../../system/errors.ts";
import { CODEX } from "./info.ts";

/** Restarts the watchers of these tasks, or ends their waits. Its code is loaded only now, to save memory until then. */
async function reconcileLost(ids: string[]): Promise<void> {
  const { reconcileTasks } = await import("../../runtime/unwatched.ts");
  await reconcileTasks((await import("./tasks.ts")).CODEX_TASKS, systemClock, ids);
}

/** Supervises the watchers for as long as one has a long wait. */
export const superviseWatchers = (): Promise<void> =>
  supervise(CODEX, () => buildOf(appScript()), systemClock, reconcileLost).catch((error: unknown) =>
    appendEvent(CODEX.dataDir(), { event: "error", job: "supervisor", detail: errorText(error) }),
  );
