// A subagent's failure is in its own transcript. Its parent's can go on to a final reply as if all were well.
import { join } from "node:path";
import * as v from "valibot";
import type { Failure } from "../../../core/failure.ts";
import { failureAmongSubagents, type SubagentRun } from "../../../core/failures/endings.ts";
import { listDir, statOf } from "../../../store/files.ts";
import { findLastLine, firstLines } from "../../../system/lines.ts";
import { subagentsDir } from "../info.ts";
import { parseSubagentEntry } from "./entries.ts";

/** Enough for an error record or a final reply, and the records around it. */
const END_BYTES = 64 * 1024;
/** A long conversation has hundreds of subagents, and only the latest can belong to the last prompt. */
const MOST_SUBAGENTS = 32;

const TimeSchema = v.pipe(v.string(), v.parseJson(), v.object({ timestamp: v.string() }));

/** A subagent's run. Null while it is at work. */
function runIn(path: string): SubagentRun | null {
  const last = findLastLine(path, parseSubagentEntry, END_BYTES);
  if (!last || !(last.type === "failure" || (last.type === "reply" && (last.final || last.mayBeFinal)))) return null;
  const first = v.safeParse(TimeSchema, firstLines(path, END_BYTES)[0]);
  const startedAtMs = first.success ? Date.parse(first.output.timestamp) : last.atMs;
  return { startedAtMs, endedAtMs: last.atMs, failure: last.type === "failure" ? last.failure : null };
}

/** When a piece of work was asked for, and when the model got its last input before its final reply. */
export interface Work {
  promptedAtMs: number;
  lastRequestAtMs: number;
}

/**
 * The failure of work that ended with a subagent's part undone. There is none yet while the parent has not heard how each
 * of them ended, since that news starts another turn. `workOf` is costly, and is asked only when a subagent has died.
 */
export function failureOfSubagents(transcript: string, workOf: () => Work): Failure | null {
  const dir = subagentsDir(transcript);
  const latest = listDir(dir)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ path: join(dir, name), writtenAtMs: statOf(join(dir, name))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.writtenAtMs - a.writtenAtMs)
    .slice(0, MOST_SUBAGENTS)
    .map(({ path, writtenAtMs }) => ({ run: runIn(path), writtenAtMs }));
  if (!failureAmongSubagents(latest.flatMap(({ run }) => run ?? []))) return null;
  const { promptedAtMs, lastRequestAtMs } = workOf();
  const runs = latest
    .filter(({ run, writtenAtMs }) => (run?.endedAtMs ?? writtenAtMs) >= promptedAtMs)
    .map(({ run }) => run);
  const ended = runs.flatMap((run) => (run && run.endedAtMs <= lastRequestAtMs ? run : []));
  return ended.length === runs.length ? failureAmongSubagents(ended) : null;
}
