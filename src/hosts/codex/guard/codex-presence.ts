import { DAY_MS, MINUTE_MS } from "../../../core/time.ts";
import { isAlive } from "../../../system/app.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { hasEnded, identifyHost } from "../process/identify.ts";

const SEARCH_EVERY_MS = 5 * MINUTE_MS;
const NO_PARENT = -1;

/** The Codex processes that the observer serves. */
export class CodexPresence {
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
