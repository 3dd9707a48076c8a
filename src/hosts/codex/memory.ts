// What a Codex task's watcher stores, and the readers of it.

import * as v from "valibot";
import { readGuardState } from "../../guard/observer.ts";
import type { ReadonlyTask, Update } from "../../runtime/session.ts";
import { taskDir } from "../../store/paths.ts";
import { readTaskRecord, type TaskRecord, tasksByAge } from "../../store/tasks.ts";
import { ROUTE_NAMES } from "./delivery.ts";
import { CODEX, GUARDED_CODEX } from "./info.ts";
import { CodexProcessSchema, unknownHost } from "./process.ts";
import { LaunchSchema } from "./reopen/launch.ts";
import { newTracker, TrackerSchema } from "./transcript/turns.ts";

export const CodexMemorySchema = v.object({
  transcriptPath: v.nullable(v.string()),
  /** The policy's state reflects the transcript up to here. */
  offset: v.number(),
  tracker: TrackerSchema,
  /** The Codex process that has the task. */
  host: CodexProcessSchema,
  /** For a task in a terminal, what it was started with. */
  launch: v.optional(LaunchSchema),
  /**
   * The lock file's stamp after we loaded the task and found its terms changed. While the stamp matches, and until a
   * hook runs, the task counts as closed.
   */
  changedLock: v.optional(v.string()),
  /** The route of the current claim, from just before anything is sent by it. */
  route: v.nullable(v.picklist(ROUTE_NAMES)),
  /** The failed turn whose continuation was seen to start, until another is sent. */
  startedFor: v.optional(v.string()),
  /** The status that the goal had before we made it active, until our turn has started. */
  goalStatus: v.nullable(v.string()),
  /** The last hook to ask whether its prompt may run, and the answer. */
  gate: v.nullable(
    v.object({
      turnId: v.string(),
      hookPid: v.number(),
      likeOurs: v.boolean(),
      /** The answer. The stored name is from an earlier release. */
      verdict: v.nullable(v.picklist(["allow", "hold", "block"])),
      /** The prompt is allowed, but the model is to be told that the work before it is unfinished. */
      finishFirst: v.optional(v.boolean()),
      /** The prompt is stopped so that our continuation can run first, and then goes back in the queue. */
      setAside: v.optional(v.boolean()),
    }),
  ),
  /** The last queued turn that was told to finish earlier work first. If it fails too, its continuation says so again. */
  finishFirstTurnId: v.optional(v.string()),
  /** Turns whose held prompt did not run, and is still to be put back in the queue. */
  dropped: v.array(v.string()),
  /** Turns whose prompt Codex has again, so that our copy of it is still to be deleted. */
  spent: v.optional(v.array(v.string())),
  /** The last `/compact` that failed. To continue that turn is to compact again. */
  failedCompactionId: v.optional(v.string()),
  /**
   * Set while a watcher runs, and cleared when it exits normally. If the next finds it set, the last was killed or
   * replaced.
   */
  watched: v.optional(v.boolean()),
});

/** What a Codex task's watcher stores beside the policy's state, so that another can carry on from there. */
export type CodexMemory = v.InferOutput<typeof CodexMemorySchema>;

export const newCodexMemory = (): CodexMemory => ({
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
export function codexMemoryOf(record: TaskRecord | null): CodexMemory | null {
  const result = v.safeParse(CodexMemorySchema, record?.adapter);
  return result.success ? result.output : null;
}

/** A Codex task as its session sees it. */
export type WatchedTask = ReadonlyTask<CodexMemory>;

export type CodexUpdate = Update<CodexMemory>;

const TASKS_ASKED = 10;

/** The binary of the Codex that last ran a task. A terminal's PATH may have no other way to it. */
export const lastCodexBinary = (): string | null =>
  tasksByAge(CODEX)
    .slice(0, TASKS_ASKED)
    .map(({ id }) => codexMemoryOf(readTaskRecord(taskDir(CODEX, id)))?.host.binary)
    .find(Boolean) ?? readGuardState(GUARDED_CODEX).codexBinary;
