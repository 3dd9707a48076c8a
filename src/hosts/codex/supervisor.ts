// The `supervise` job: the detached process that restarts Codex's killed watchers.
import { systemClock } from "../../runtime/clock.ts";
import type { Host } from "../../runtime/host.ts";
import { supervise } from "../../runtime/supervisor.ts";
import { appendEvent } from "../../store/event-log.ts";
import { buildOf } from "../../store/owner.ts";
import { appScript } from "../../system/app.ts";
import { errorText } from "../../system/errors.ts";
import { CODEX } from "./info.ts";

const loadHost = async (): Promise<Host> => (await import("./host.ts")).CODEX_HOST;

/** Supervises the watchers for as long as one has a long wait. */
export const superviseWatchers = (): Promise<void> =>
  supervise(CODEX, () => buildOf(appScript()), systemClock, loadHost).catch((error: unknown) =>
    appendEvent(CODEX.dataDir(), { event: "error", job: "supervisor", detail: errorText(error) }),
  );
