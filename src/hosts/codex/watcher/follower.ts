import { unlessMissing } from "../../../store/files.ts";
import { LineReader, liveSize, MAX_LINE_BYTES } from "../../../system/lines.ts";
import type { WatchMessage } from "../inbox-messages.ts";
import { isSameTranscript } from "../transcript/find.ts";
import { lookBackOffset } from "../transcript/look-back.ts";
import { parseRecord, type TranscriptRecord } from "../transcript/records.ts";
import type { WatchedTask } from "./watched-task.ts";

/** More than this written while nobody watched is later turns, and is not worth reading. */
const CATCH_UP_BYTES = 1024 * 1024;
const MAX_COMPLAINTS = 20;

/** What following a transcript turns up. After a `jump`, nothing known of the task's turns holds any more. */
export type Followed =
  { type: "record"; record: TranscriptRecord; stale: boolean } | { type: "jump"; reason: "edited" | "newer-turn" };

type Boundary = Pick<WatchMessage, "size" | "sinceMs">;

/** Follows a task's transcript from where the last watcher stopped, and on to a new file when the task is edited. */
export class Follower {
  /** The transcript is gone, which is how archiving shows. */
  missing = false;
  lastActivityMs: number;
  readonly #task: WatchedTask;
  /** The last watcher was killed or replaced, so what has been written since its last read is news, not history. */
  readonly #continuesWatch: boolean;
  #reader: LineReader | undefined;
  #history: Boundary = { size: 0, sinceMs: 0 };
  #jump: Followed | undefined;
  #midLine = false;
  #complaints = 0;

  constructor(task: WatchedTask, continuesWatch: boolean) {
    this.#task = task;
    this.lastActivityMs = task.clock.now();
    this.#continuesWatch = continuesWatch;
  }

  /** Turns to the transcript that a hook names, unless it is the one being followed. */
  follow({ transcriptPath, ...hook }: Pick<WatchMessage, "transcriptPath"> & Boundary): void {
    const { hostState } = this.#task;
    this.lastActivityMs = this.#task.clock.now();
    const same = hostState.transcriptPath !== null && isSameTranscript(hostState.transcriptPath, transcriptPath);
    if (same && this.#reader) return;
    const resumable = same && hook.size - hostState.offset <= CATCH_UP_BYTES;
    hostState.transcriptPath = transcriptPath;
    if (resumable) {
      this.#reader = new LineReader(transcriptPath, hostState.offset);
      if (!this.#continuesWatch) this.#history = hook;
    } else {
      this.#jumpToEnd(transcriptPath, hook, same ? "newer-turn" : "edited");
    }
  }

  #jumpToEnd(path: string, history: Boundary, reason: "edited" | "newer-turn"): LineReader {
    const offset = lookBackOffset(path, history.size);
    this.#task.hostState.offset = offset;
    this.#midLine = offset > 0;
    this.#history = history;
    this.#jump = { type: "jump", reason };
    this.#reader = new LineReader(path, offset);
    return this.#reader;
  }

  #sizeOf(path: string): number {
    const size = unlessMissing(() => liveSize(path), null);
    this.missing = size === null;
    return size ?? 0;
  }

  /** What has been written since the last call. `stale` marks what was there before the hook. */
  *read(): Generator<Followed> {
    const { hostState } = this.#task;
    if (hostState.transcriptPath === null) return;
    const size = this.#sizeOf(hostState.transcriptPath);
    if (!this.#reader) this.follow({ transcriptPath: hostState.transcriptPath, size, sinceMs: this.#task.clock.now() });
    let reader = this.#reader;
    if (!reader || this.missing) return;
    if (size < reader.scanned) {
      this.#task.log({ event: "transcript-truncated", from: reader.scanned, to: size });
      reader = this.#jumpToEnd(reader.path, { size, sinceMs: this.lastActivityMs }, "edited");
    }
    if (this.#jump) yield this.#jump;
    this.#jump = undefined;
    if (size === reader.scanned) return;

    this.lastActivityMs = this.#task.clock.now();
    for (const { text, start, end } of reader.read()) {
      const record = text === null ? null : parseRecord(text);
      if (!record && !this.#midLine && text?.trim() !== "" && this.#complaints++ < MAX_COMPLAINTS) {
        const detail = text === null ? `longer than ${MAX_LINE_BYTES} bytes` : "not a record";
        this.#task.log({ event: "line-skipped", offset: start, bytes: end - start, detail });
      }
      this.#midLine = false;
      const stale = end <= this.#history.size && (record?.atMs ?? 0) <= this.#history.sinceMs;
      if (record) yield { type: "record", record, stale };
      hostState.offset = end;
    }
  }
}
