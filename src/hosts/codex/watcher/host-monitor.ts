import { existsSync } from "node:fs";
import { SECOND_MS } from "../../../core/time.ts";
import { fileStamp, unlessMissing } from "../../../store/files.ts";
import { errorText } from "../../../system/errors.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { codexConfigPath, pluginConfig } from "../config.ts";
import { pipeListens } from "../desktop/pipe.ts";
import type { WatchMessage } from "../inbox-messages.ts";
import { CODEX_PLUGIN } from "../info.ts";
import { hasEnded, identifyHost, unknownHost } from "../process/identify.ts";
import { isTaskLoaded } from "../process/loaded.ts";
import { watcherScript } from "../task-files.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import type { WatchedTask } from "./watched-task.ts";

const PIPE_PROBE_EVERY_MS = 10 * SECOND_MS;
// "codex-tui", "codex_cli_rs"
const TERMINAL_ORIGINATOR = /^codex[-_](tui|cli)/;

/** Keeps track of what a task needs around it: its Codex running, the task loaded there, and the plugin on. */
export class HostMonitor {
  /** Settles once the host in the task's hostState is as well known as it will be. */
  identified: Promise<void> = Promise.resolve();
  /** Codex has closed the task since its last hook. */
  sessionEnded = false;
  readonly #task: WatchedTask;
  #hooked = false;
  #identifying = false;
  #locked = false;
  #sawLock = false;
  #pipe = { probedAtMs: 0, listened: false, gone: false };
  #config: { stamp: string | null; enabled: boolean | null } | undefined;

  constructor(task: WatchedTask) {
    this.#task = task;
  }

  /** Learns which Codex has the task from a hook, or from the watcher that covers it. */
  learn(message: WatchMessage): void {
    const { hostState } = this.#task;
    const alive = hostState.host.pids.length > 0 && !hasEnded(hostState.host);
    if (message.type === "cover") {
      if (!alive || !hostState.host.exact) hostState.host = message.host;
      return;
    }
    const known =
      this.#hooked &&
      !this.sessionEnded &&
      (alive || this.#identifying) &&
      message.pipePath === hostState.host.pipePath;
    this.#hooked = true;
    this.sessionEnded = false;
    if (known) return;
    hostState.host = unknownHost(message.pipePath);
    this.#pipe = { probedAtMs: 0, listened: false, gone: false };
    // On Windows this takes a second or two, which the transcript must not wait for.
    this.#identifying = true;
    this.identified = this.#identify(message).finally(() => {
      this.#identifying = false;
    });
  }

  async #identify({ parentPid, pipePath, transcriptPath }: Extract<WatchMessage, { type: "hook" }>): Promise<void> {
    const { hostState } = this.#task;
    const placeholder = hostState.host;
    try {
      const originator = unlessMissing(() => readSessionMeta(transcriptPath).originator, "");
      placeholder.terminal = !pipePath && TERMINAL_ORIGINATOR.test(originator);
      const host = identifyHost(await listProcesses(), parentPid, pipePath);
      if (hostState.host === placeholder) hostState.host = { ...host, terminal: host.terminal || placeholder.terminal };
    } catch (error) {
      this.#task.log({ event: "host-unknown", detail: errorText(error) });
    }
  }

  /** Whether the task's Codex has certainly ended. Where its process is in doubt, Desktop's pipe tells. */
  async hostGone(): Promise<boolean> {
    const { host } = this.#task.hostState;
    const pipe = this.#pipe;
    if (
      !host.exact &&
      host.pipePath &&
      !this.#identifying &&
      Math.abs(Date.now() - pipe.probedAtMs) >= PIPE_PROBE_EVERY_MS
    ) {
      const listens = await pipeListens(host.pipePath);
      pipe.probedAtMs = Date.now();
      pipe.gone = pipe.listened && listens === false;
      pipe.listened ||= listens === true;
    }
    return pipe.gone || hasEnded(host);
  }

  /** Whether it is certain that the task's Desktop is running. */
  async desktopRuns(): Promise<boolean> {
    const { host, transcriptPath } = this.#task.hostState;
    if (host.pipePath && (await pipeListens(host.pipePath))) return true;
    const isDesktop =
      host.pipePath !== null || /desktop/i.test(transcriptPath ? readSessionMeta(transcriptPath).originator : "");
    return isDesktop && host.exact && !host.terminal && !hasEnded(host);
  }

  /** Whether Codex has the task loaded. Without a lock file to go by, its own hook is taken as proof. */
  isLoaded(): boolean {
    const locked = isTaskLoaded(this.#task.id);
    // A task that is loaded again runs no hook until its next turn.
    if (locked && this.#sawLock && !this.#locked) this.sessionEnded = false;
    this.#locked = locked;
    this.#sawLock ||= locked;
    return locked || (this.#hooked && !this.#sawLock && !this.sessionEnded);
  }

  /** Whether the user has disabled or removed the plugin. An upgrade deletes our files too, but keeps the entry. */
  isPluginOff(): boolean {
    const stamp = fileStamp(codexConfigPath());
    if (this.#config?.stamp !== stamp) this.#config = { stamp, enabled: pluginConfig(CODEX_PLUGIN).enabled };
    return !(this.#config.enabled ?? existsSync(watcherScript()));
  }
}
