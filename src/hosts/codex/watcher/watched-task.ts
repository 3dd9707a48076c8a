import type { Task } from "../../../runtime/task.ts";
import type { CodexTaskState } from "../task-state.ts";

/** A Codex task in the hands of its watcher. */
export type WatchedTask = Task<CodexTaskState>;
