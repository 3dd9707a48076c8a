import { existsSync } from "node:fs";
import { SECOND_MS } from "../../../core/time.ts";
import { fileStamp, unlessMissing } from "../../../store/files.ts";
import { errorText } from "../../../system/errors.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { withOwningServer } from "../app-server/control-socket.ts";
import { codexConfigPath, pluginConfig } from "../config.ts";
import { findNewPipe } from "../desktop/find-pipe.ts";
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

/** What has become of a task's Codex. A turn that opened after `endedAtMs` belongs to a later one. */
type HostStatus = { type: "running" } | { type: "gone" | "restarted"; endedAtMs: number };

/** Keeps track of what a task needs around it: its Codex running, the task loaded there, and the plugin on. */
export class HostMonitor {
  /** Settles once the host in the task's hostState is as well known as it will be. */
  identified: Promise<void> = Promise.resolve();
  /** Codex has closed the task since its last hook. */
  sessionEnded = false;
  readonly #task: WatchedTask;
  #hooked = false;
  #identifying = false;
  /** When the task's Codex was last seen running or, if it is `gone`, first found so. Unset until the first check. */
  #seen: { gone: boolean; atMs: number } | undefined;
  /** Desktop has restarted, and no hook has run in it yet. */
  #restarted = false;
  #locked = false;
  #sawLock = false;
  #pipe = { probedAtMs: 0, listened: false, gone: false };
  #config: { stamp: string | null; enabled: boolean | null } | undefined;

  constructor(task: WatchedTask) {
    this.#task = task;
  }

  /** Learns which Codex has the task from a hook, or from the watcher that adopts it. */
  learn(message: WatchMessage): void {
    const { hostState } = this.#task;
    const alive = hostState.host.pids.length > 0 && !hasEnded(hostState.host);
    if (message.type === "cover") {
      const known = message.host.pids.length > 0 || message.host.pipePath !== null;
      if (!known || (alive && hostState.host.exact)) return;
      hostState.host = message.host;
      this.#pipe = { probedAtMs: 0, listened: false, gone: false };
      this.#restarted = false;
      return;
    }
    const known =
      this.#hooked &&
      !this.sessionEnded &&
      (alive || this.#identifying) &&
      message.pipePath === hostState.host.pipePath;
    this.#hooked = true;
    this.#restarted = false;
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

  /** Whether the task's Codex still runs, has certainly ended, or has ended and been replaced by another. */
  async check(): Promise<HostStatus> {
    const before = this.#seen;
    const firstCheck = before === undefined;
    const nowMs = this.#task.clock.now();
    if (!(await this.#hasEnded())) {
      this.#seen = { gone: false, atMs: nowMs };
      return { type: "running" };
    }
    const { id, hostState } = this.#task;
    const { binary, pipePath } = hostState.host;
    const newPipePath = pipePath && (await findNewPipe(pipePath));
    // A watcher that `retry` has started can find its task open in a later CLI, which has run no hook yet.
    const inTerminal =
      !newPipePath && firstCheck && (await withOwningServer(id, binary, async () => true).catch(() => false));
    if (!newPipePath && !inTerminal) {
      this.#seen = before?.gone ? before : { gone: true, atMs: nowMs };
      return { type: "gone", endedAtMs: this.#seen.atMs };
    }
    this.#seen = { gone: false, atMs: nowMs };
    hostState.host = { ...unknownHost(newPipePath || null), binary, terminal: !newPipePath };
    this.#pipe = { probedAtMs: 0, listened: true, gone: false };
    this.#restarted = !inTerminal;
    this.#task.log({ event: "host-restarted" });
    return { type: "restarted", endedAtMs: before?.atMs ?? nowMs };
  }

  /** Where Codex's process is in doubt, Desktop's pipe tells. */
  async #hasEnded(): Promise<boolean> {
    const { hostState, clock, record } = this.#task;
    const { host } = hostState;
    const pipe = this.#pipe;
    const probeDue = Math.abs(clock.now() - pipe.probedAtMs) >= PIPE_PROBE_EVERY_MS;
    if (!host.exact && host.pipePath && !this.#identifying && probeDue) {
      const listens = await pipeListens(host.pipePath);
      pipe.probedAtMs = clock.now();
      // A pipe that has never answered may be one that we cannot reach, unless an earlier watcher stored it.
      pipe.gone = listens === false && (pipe.listened || !this.#hooked || record.hostAbsent === true);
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

  /** Like not `isLoaded`, but a lock file proves nothing after a restart: a crash leaves it behind. */
  mayBeUnloaded(): boolean {
    return !this.isLoaded() || this.#restarted;
  }

  /** Whether the user has disabled or removed the plugin. An upgrade deletes our files too, but keeps the entry. */
  isPluginOff(): boolean {
    const stamp = fileStamp(codexConfigPath());
    if (this.#config?.stamp !== stamp) this.#config = { stamp, enabled: pluginConfig(CODEX_PLUGIN).enabled };
    return !(this.#config.enabled ?? existsSync(watcherScript()));
  }
}
