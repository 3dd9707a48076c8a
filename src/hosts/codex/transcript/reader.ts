import type { TranscriptReader } from "../../../runtime/host.ts";
import { modelWaitStamp } from "./model-wait.ts";
import { readSessionMeta } from "./peek.ts";
import { parseRecord, type TranscriptRecord } from "./records.ts";
import { newTracker, type Tracker, track } from "./turns.ts";

/** Reads Codex's transcripts. */
export const CODEX_READER: TranscriptReader<Tracker, TranscriptRecord> = {
  initial: newTracker(),
  parse: parseRecord,
  read(before, record, { expectingOurs = false }) {
    const state = { ...before, turn: before.turn && { ...before.turn } };
    return { state, events: track(state, record, expectingOurs) };
  },
  modelWaitStamp: ({ turn }) => modelWaitStamp(turn),
  isUnwatched: (path) => !readSessionMeta(path).interactive,
};
