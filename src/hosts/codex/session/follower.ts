// Follows a task's transcript as it grows, and decides where in it a new watcher starts.

import { existsSync } from "node:fs";
import { unlessMissing } from "../../../store/files.ts";
import { LineReader, liveSize, MAX_LINE_BYTES, readWindow } from "../../../system/lines.ts";
import type { WatchMessage } from "../mailbox.ts";
import type { WatchedTask } from "../memory.ts";
import { eventsFromEnd, isSameTranscript } from "../transcript/peek.ts";
import { parseRecord, type TranscriptRecord } from "../transcript/records.ts";

const LOOK_BACK_BYTES = 64 * 1024;
/**
 * How far back to look for an open turn's start. In a first turn, 60 KiB of tools and instructions precede the prompt.
 */
const MAX_OPEN_TURN_BYTES = 1024 * 1024;

const windowOf = (path: string, size: number, length: number): Buffer =>
  unlessMissing(() => readWindow(path, size, length).bytes, Buffer.alloc(0));

/**
 * Where a watcher starts to read a transcript of which `size` bytes are history. It needs the open turn, the one before
 * for its meters and its failure, and the provider. Where those begin too far back, the offset can fall within a line.
 */
export function lookBackOffset(path: string, size: number): number {
  const bytes = windowOf(path, size, LOOK_BACK_BYTES);
  const [lastTurn, turnBefore] = eventsFromEnd(bytes, "task_started");
  const [farTurn] = lastTurn ? [] : eventsFromEnd(windowOf(path, size, MAX_OPEN_TURN_BYTES), "task_started");
  if (farTurn) return Math.max(0, size - MAX_OPEN_TURN_BYTES) + farTurn.start;
  const [provider] = eventsFromEnd(bytes, "thread_settings_applied");
  const first = turnBefore ? Math.min(turnBefore.start, (provider ?? turnBefore).start) : 0;
  return Math.max(0, size - LOOK_BACK_BYTES) + first;
}

/**
 * If more than this was written while no watcher ran, skip to the end: so much output means that later turns have run.
 */
const CATCH_UP_BYTES = 1024 * 1024;
const MAX_LOGGED_SKIPS = 20;

/**
 * One result of reading the transcript, with the `place` to store along with it. After a `jump`, everything known of
 * the task's turns is out of date.
 */
export type Followed = { place: { transcriptPath: string; offset: number } } & (
  | { type: "record"; record: TranscriptRecord; stale: boolean }
  | { type: "jump"; cause: "edited" | "newer-turn" }
  | { type: "nothing" }
);

type Boundary = Pick<WatchMessage, "size" | "sinceMs">;

/** Follows a task's transcript from the place in its memory, and on to a new file when the task is edited. */
export class Follower {
  /** The transcript is gone, which is how archiving shows. */
  missing = false;
  lastActivityMs: number;
  readonly #task: WatchedTask;
  /** The last watcher was killed or replaced, so what has been written since its last read is news, not history. */
  readonly #continuesWatch: boolean;
  #following = false;
  /** Kept between reads, so that a long, unfinished line is not searched again from its start. */
  #reader: LineReader | undefined;
  #history: Boundary = { size: 0, sinceMs: 0 };
  #midLine = false;
  #loggedSkips = 0;

  constructor(task: WatchedTask, continuesWatch: boolean) {
    this.#task = task;
    this.lastActivityMs = task.clock.now();
    this.#continuesWatch = continuesWatch;
  }

  /** Turns to the transcript that a hook names, unless it is the one being followed. */
  *follow({ transcriptPath, ...hook }: Pick<WatchMessage, "transcriptPath"> & Boundary): Generator<Followed> {
    const { transcriptPath: known, offset } = this.#task.memory;
    this.lastActivityMs = this.#task.clock.now();
    const same = known !== null && isSameTranscript(known, transcriptPath);
    if (same && this.#following) return;
    if (same && hook.size - offset <= CATCH_UP_BYTES) {
      if (!this.#continuesWatch) this.#history = hook;
      yield { type: "nothing", place: { transcriptPath, offset } };
    } else {
      yield this.#jumpToEnd(transcriptPath, hook, same ? "newer-turn" : "edited");
    }
    this.#following = true;
  }

  #jumpToEnd(transcriptPath: string, history: Boundary, cause: "edited" | "newer-turn"): Followed {
    const offset = lookBackOffset(transcriptPath, history.size);
    this.#midLine = offset > 0;
    this.#history = history;
    this.#reader = undefined;
    return { type: "jump", cause, place: { transcriptPath, offset } };
  }

  /** What has been written past the remembered place. `stale` marks what was there before the hook. */
  *read(): Generator<Followed> {
    const task = this.#task;
    const { transcriptPath } = task.memory;
    if (transcriptPath === null) return;
    const size = unlessMissing(() => liveSize(transcriptPath), null);
    this.missing = size === null;
    if (size === null) return;
    if (!this.#following) yield* this.follow({ transcriptPath, size, sinceMs: task.clock.now() });
    const readUpTo = Math.max(task.memory.offset, this.#reader?.scanned ?? 0);
    if (size < readUpTo) {
      task.log({ event: "transcript-truncated", from: readUpTo, to: size });
      yield this.#jumpToEnd(transcriptPath, { size, sinceMs: this.lastActivityMs }, "edited");
    }
    // Start a new reader if the stored offset differs, so that a record that the loop did not accept is read again.
    if (this.#reader?.path !== transcriptPath || this.#reader.offset !== task.memory.offset)
      this.#reader = new LineReader(transcriptPath, task.memory.offset);
    if (size === this.#reader.scanned) return;

    this.lastActivityMs = task.clock.now();
    for (const { text, start, end } of this.#reader.read()) {
      const record = text === null ? null : parseRecord(text);
      if (!record && !this.#midLine && text?.trim() !== "" && this.#loggedSkips++ < MAX_LOGGED_SKIPS) {
        const detail = text === null ? `longer than ${MAX_LINE_BYTES} bytes` : "not a record";
        task.log({ event: "line-skipped", offset: start, bytes: end - start, detail });
      }
      this.#midLine = false;
      const stale = end <= this.#history.size && (record?.atMs ?? 0) <= this.#history.sinceMs;
      const place = { transcriptPath, offset: end };
      yield record ? { type: "record", record, stale, place } : { type: "nothing", place };
    }
    // Check `missing` again, because taking in an aborted turn lasts a while, and archiving aborts a turn just before it
    // moves the transcript.
    this.missing = !existsSync(transcriptPath);
  }
}
