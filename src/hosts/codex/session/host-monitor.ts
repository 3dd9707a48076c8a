// Tracks, for one watcher, which Codex process has its task and whether that still runs.

import { SECOND_MS } from "../../../core/time.ts";
import { unlessMissing } from "../../../store/files.ts";
import { errorText } from "../../../system/errors.ts";
import { listProcesses, type ProcessInfo } from "../../../system/process-list.ts";
import { destinationOf } from "../delivery.ts";
import { pipeListens } from "../desktop-pipe.ts";
import type { WatchMessage } from "../mailbox.ts";
import type { CodexUpdate, WatchedTask } from "../memory.ts";
import { findSuccessor, isKnownByPipe } from "../presence.ts";
import { type CodexProcess, hasEnded, identifyHost, lockStampOf, unknownHost } from "../process.ts";
import { isShared, noteLaunch, readTerminalOptions } from "../reopen/launch.ts";
import { readSessionMeta } from "../transcript/peek.ts";
import { abandonTurn } from "./intake.ts";

const PIPE_PROBE_EVERY_MS = 10 * SECOND_MS;
// "codex-tui", "codex_cli_rs"
const TERMINAL_ORIGINATOR = /^codex[-_](tui|cli)/;

/** The Codex that ran a hook, and whether it is the CLI's shared server. */
interface Found {
  host: CodexProcess;
  shared: boolean;
  /** The processes that ran just after the hook. */
  processes: ProcessInfo[];
}

/** Follows, for one watcher, whether the task's Codex runs and has it loaded. */
export class HostMonitor {
  /** Resolves to the task's Codex when the lookup of its process ends, even if that fails. */
  identified: Promise<CodexProcess>;
  /** Codex has closed the task since its last hook. */
  sessionEnded = false;
  /** Whether Codex had the task loaded at the last check. */
  loaded = true;
  readonly #task: WatchedTask;
  readonly #wake: () => void;
  /** The last watcher did not choose to end. If the task's Codex is gone too, the two were killed together. */
  #followsKilledWatcher: boolean;
  #hooked = false;
  #lookup: { result?: Found } | undefined;
  /** The turn that was open when the task's Codex was last seen running, or first found gone. */
  #seen: { gone: boolean; turnId: string | undefined } | undefined;
  /** Desktop has restarted, and no hook has run in it yet. */
  #restarted = false;
  /** The lock file that the Desktop before the restart had, if that is known. */
  #oldLockStamp: string | undefined;
  /** The stamp of the lock file at the last check. */
  #lockStamp: string | null = null;
  #sawLock = false;
  #pipe = { probedAtMs: 0, listened: false, gone: false };

  constructor(task: WatchedTask, wake: () => void) {
    this.#task = task;
    this.#wake = wake;
    this.#followsKilledWatcher = task.memory.watched === true;
    this.identified = Promise.resolve(task.memory.host);
  }

  /** Learns which Codex has the task from a hook, or from the watcher that adopts it. */
  learn(message: WatchMessage): CodexUpdate {
    const { host } = this.#task.memory;
    const alive = host.pids.length > 0 && !hasEnded(host);
    if (message.type === "cover") {
      const known = message.host.pids.length > 0 || message.host.pipePath !== null;
      return !known || (alive && host.exact) ? {} : this.#turnTo(message.host);
    }
    const known = this.#hooked && !this.sessionEnded && (alive || !!this.#lookup) && message.pipePath === host.pipePath;
    this.#hooked = true;
    this.#restarted = false;
    this.sessionEnded = false;
    if (known) return {};
    const originator = unlessMissing(() => readSessionMeta(message.transcriptPath).originator, "");
    const terminal = !message.pipePath && TERMINAL_ORIGINATOR.test(originator);
    const placeholder = { ...unknownHost(message.pipePath), terminal };
    const update = this.#turnTo(placeholder);
    // Look the process up in the background: on Windows that takes a second or two, and must not delay the transcript.
    const lookup: { result?: Found } = {};
    this.#lookup = lookup;
    this.identified = this.#identify(message.parentPid, placeholder).then((result) => {
      lookup.result = result;
      this.#wake();
      return result.host;
    });
    return update;
  }

  #turnTo(host: CodexProcess): CodexUpdate {
    this.#pipe = { probedAtMs: 0, listened: false, gone: false };
    this.#restarted = false;
    this.#lookup = undefined;
    this.identified = Promise.resolve(host);
    return { memory: { host }, record: { hostAbsent: undefined } };
  }

  async #identify(parentPid: number, placeholder: CodexProcess): Promise<Found> {
    try {
      const processes = await listProcesses();
      const found = identifyHost(processes, parentPid, placeholder.pipePath);
      const host = { ...found, terminal: found.terminal || placeholder.terminal };
      const own = processes.find(({ pid }) => host.exact && host.pids.includes(pid));
      return { host, processes, shared: host.terminal && (await isShared(this.#task.id, host, own?.commandLine)) };
    } catch (error) {
      this.#task.log({ event: "host-unknown", detail: errorText(error) });
      return { host: placeholder, processes: [], shared: false };
    }
  }

  /** Reports whether the task's Codex still runs, has certainly ended, or has been replaced by another. */
  async *check(fresh: boolean): AsyncGenerator<CodexUpdate> {
    const task = this.#task;
    if (this.#lookup?.result) {
      const { host, shared, processes } = this.#lookup.result;
      const { provider } = destinationOf(task.record, task.memory, task.settings);
      const { launch } = task.memory;
      const terminal = shared ? readTerminalOptions(task.record, processes, launch?.terminal) : undefined;
      yield { memory: { host, launch: host.terminal ? noteLaunch(shared, provider, launch, terminal) : undefined } };
      this.#lookup = undefined;
    }
    const { host, tracker } = task.memory;
    const before = this.#seen;
    const openTurnId = tracker.turn?.id;
    const crashed = this.#followsKilledWatcher || task.record.hostAbsent === true;
    this.#followsKilledWatcher = false;
    if (!(await this.#hasEnded(fresh))) {
      this.#seen = { gone: false, turnId: openTurnId };
      const lockStamp = this.#checkLock() ?? host.lockStamp;
      const unloaded = host.terminal && (!this.loaded || (!!lockStamp && lockStamp === task.memory.changedLock));
      yield { memory: { host: { ...host, lockStamp } }, record: { hostAbsent: unloaded || undefined } };
      if (unloaded) yield { events: [{ type: "closed", cause: "session-ended", terminalLost: true }] };
      return;
    }

    const successor = await findSuccessor(task.id, host);
    // A restarted Desktop can open a turn before we have noticed the restart. That turn stays open.
    const oldTurnId = before && (successor || before.gone) ? before.turnId : openTurnId;
    if (openTurnId !== undefined && openTurnId === oldTurnId) yield abandonTurn(task);
    this.#seen = { gone: !successor, turnId: successor ? openTurnId : oldTurnId };
    if (!successor) {
      const closed = {
        type: "closed",
        cause: "host-gone",
        mayReopen: !host.terminal || crashed,
        terminalLost: host.terminal,
      } as const;
      yield { events: [closed], record: { hostAbsent: true } };
      return;
    }
    task.log({ event: "host-restarted" });
    yield this.#turnTo(successor);
    this.#pipe.listened = true;
    this.#restarted = successor.pipePath !== null;
    this.#oldLockStamp = host.lockStamp;
    if (!this.#restarted) this.sessionEnded = false;
    this.#checkLock();
  }

  /** Whether the task's Codex has ended. If its process is not known exactly, this probes Desktop's pipe. */
  async #hasEnded(fresh: boolean): Promise<boolean> {
    const { memory, clock, record } = this.#task;
    const { host } = memory;
    const pipe = this.#pipe;
    const probeDue = fresh || Math.abs(clock.now() - pipe.probedAtMs) >= PIPE_PROBE_EVERY_MS;
    if (isKnownByPipe(host) && !this.#lookup && probeDue) {
      const listens = await pipeListens(host.pipePath);
      pipe.probedAtMs = clock.now();
      // Count a silent pipe as gone only if it once answered or an earlier watcher stored it. It may just be out of our
      // reach.
      pipe.gone = listens === false && (pipe.listened || !this.#hooked || record.hostAbsent === true);
      pipe.listened ||= listens === true;
    }
    return pipe.gone || hasEnded(host);
  }

  /** Sets `loaded`, and returns the lock file's stamp. Without a lock file to go by, the task's own hook is the proof. */
  #checkLock(): string | null {
    const stamp = lockStampOf(this.#task.id);
    const locked = stamp !== null;
    // Clear `sessionEnded` when the lock file returns, because a reloaded task runs no hook until its next turn.
    if (locked && this.#sawLock && stamp !== this.#lockStamp) this.sessionEnded = false;
    this.#lockStamp = stamp;
    this.#sawLock ||= locked;
    this.loaded = locked || (this.#hooked && !this.#sawLock && !this.sessionEnded);
    return stamp;
  }

  /** Whether the task's Codex had ended at the last check. */
  get gone(): boolean {
    return this.#seen?.gone ?? false;
  }

  /** Like not `loaded`, but after a restart only a new lock file proves anything: a crash leaves the old one behind. */
  get mayBeUnloaded(): boolean {
    const isNewLock = this.#oldLockStamp !== undefined && lockStampOf(this.#task.id) !== this.#oldLockStamp;
    return !this.loaded || (this.#restarted && !isNewLock);
  }
}
