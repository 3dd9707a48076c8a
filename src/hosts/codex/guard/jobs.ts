// The guard's detached processes: the quota observer, and the job that continues a turn that the guard has ended.

import { existsSync } from "node:fs";
import { DAY_MS, MINUTE_MS } from "../../../core/time.ts";
import { type Observed, observe } from "../../../guard/observer.ts";
import { systemClock } from "../../../runtime/clock.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { buildOf } from "../../../store/owner.ts";
import { appScript, isAlive } from "../../../system/app.ts";
import { errorText } from "../../../system/errors.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { GUARDED_CODEX, guardDir } from "../info.ts";
import { hasEnded, identifyHost } from "../process.ts";
import { pollCodex } from "./ability.ts";
import { watchRemoval } from "./global-hooks.ts";

const SEARCH_EVERY_MS = 5 * MINUTE_MS;
const NO_PARENT = -1;

/** The Codex processes that the observer serves. */
class CodexPresence {
  binary: string | null = null;
  #pids: number[] = [];
  #searchedAtMs = Date.now();
  #hookedAtMs = Date.now();

  /** Adds the Codex behind a hook. False if the process table cannot be read. */
  async add(hookParentPid: number): Promise<boolean> {
    const processes = await listProcesses().catch(() => null);
    if (hookParentPid !== NO_PARENT) this.#hookedAtMs = Date.now();
    if (!processes) return false;
    const host = identifyHost(processes, hookParentPid, null);
    if (host.pids.length > 0) this.#pids = [...new Set([...this.#pids.filter(isAlive), ...host.pids])];
    this.binary = host.binary ?? this.binary;
    return true;
  }

  /** Whether no Codex is left. One that no hook has named, as after `guard start`, is searched for now and then. */
  async noneLeft(): Promise<boolean> {
    if (this.#pids.length > 0) return hasEnded({ pids: this.#pids });
    if (Date.now() - this.#searchedAtMs < SEARCH_EVERY_MS) return false;
    this.#searchedAtMs = Date.now();
    return (await this.add(NO_PARENT)) ? this.#pids.length === 0 : Date.now() - this.#hookedAtMs > DAY_MS;
  }
}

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
