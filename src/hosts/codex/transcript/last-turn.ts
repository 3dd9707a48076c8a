import { unlessMissing } from "../../../store/files.ts";
import { findLastLine } from "../../../system/lines.ts";
import { parseRecord, type TranscriptRecord } from "./records.ts";

/** A turn's last record holds its final reply, and little comes after it. */
const END_BYTES = 256 * 1024;

function turnRecordIn(line: string): TranscriptRecord | null {
  const record = /"(task_started|task_complete|turn_aborted)"/.test(line) ? parseRecord(line) : null;
  return record && ["turn-start", "turn-end", "turn-abort"].includes(record.type) ? record : null;
}

/** The last record that starts or ends a turn. With none near the transcript's end, a long turn is open. */
export const lastTurnRecord = (path: string): TranscriptRecord | undefined =>
  unlessMissing(() => findLastLine(path, turnRecordIn, END_BYTES), null) ?? undefined;
