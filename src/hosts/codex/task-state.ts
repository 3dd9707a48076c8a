import * as v from "valibot";
import type { TaskRecord } from "../../store/task-record.ts";
import { ROUTE_NAMES } from "./delivery/route.ts";
import { CodexProcessSchema, unknownHost } from "./process/identify.ts";
import { newTracker, TrackerSchema } from "./transcript/turns.ts";

export const CodexTaskStateSchema = v.object({
  transcriptPath: v.nullable(v.string()),
  /** The policy's state reflects the transcript up to here. */
  offset: v.number(),
  tracker: TrackerSchema,
  host: CodexProcessSchema,
  /** The route of the current claim, from just before anything is sent by it. */
  route: v.nullable(v.picklist(ROUTE_NAMES)),
  /** The status that the goal had before we made it active, until our turn has started. */
  goalStatus: v.nullable(v.string()),
  /** The last hook to ask whether its prompt may run, and the answer. */
  gate: v.nullable(
    v.object({
      turnId: v.string(),
      hookPid: v.number(),
      likeOurs: v.boolean(),
      verdict: v.nullable(v.picklist(["allow", "hold", "block"])),
      /** The prompt is allowed, but the model is to be told that the work before it is unfinished. */
      finishFirst: v.optional(v.boolean()),
    }),
  ),
  /** Turns whose held prompt Codex dropped, and which are still to be put back in the queue. */
  dropped: v.array(v.string()),
  /** The last `/compact` that failed. To continue that turn is to compact again. */
  failedCompactionId: v.optional(v.string()),
  /** A watcher has the task. If the next one finds this set, the last was killed or replaced, and did not choose to end. */
  watched: v.optional(v.boolean()),
});

/** What a Codex task's watcher stores beside the policy's state, so that another can carry on from there. */
export type CodexTaskState = v.InferOutput<typeof CodexTaskStateSchema>;

export const newCodexState = (): CodexTaskState => ({
  transcriptPath: null,
  offset: 0,
  tracker: newTracker(),
  host: unknownHost(null),
  route: null,
  goalStatus: null,
  gate: null,
  dropped: [],
});

/** The watcher's part of a stored task, if it has one that can be read. */
export function codexStateOf(record: TaskRecord | null): CodexTaskState | null {
  const result = v.safeParse(CodexTaskStateSchema, record?.adapter);
  return result.success ? result.output : null;
}
