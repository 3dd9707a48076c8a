// The files through which a task's hooks and its watcher work together.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { hasMark, setMark } from "../../store/claims.ts";
import { ensureOwner } from "../../store/owner.ts";
import { taskDir } from "../../store/paths.ts";
import { siblingPath } from "../../system/app.ts";
import { CODEX } from "./info.ts";

export const codexTaskDir = (taskId: string): string => taskDir(CODEX, taskId);

/** Exists while a message of ours is, or may be, in Codex's queue. */
export const outboxPath = (taskId: string): string => join(codexTaskDir(taskId), "queued.json");

/** Holds the user's queued prompts from when Codex takes them off its queue until it records them. */
export const heldDir = (taskId: string): string => join(codexTaskDir(taskId), "held");

export const heldPath = (taskId: string, turnId: string): string =>
  join(heldDir(taskId), `${encodeURIComponent(turnId)}.json`);

/** The bundle that a task's watcher runs. */
export const watcherScript = (): string => siblingPath("watcher.cjs");

/** Whether this code is the Codex plugin's, and its files are still there. No other plugin ships the watcher. */
export const canStartWatcher = (): boolean => existsSync(watcherScript());

/** Makes sure that this copy of the plugin watches a task. */
export const ensureWatcher = (taskId: string): void => ensureOwner(codexTaskDir(taskId), watcherScript(), [taskId]);

/** Notes that a turn is a chat command, before Codex records its end. */
export const markChatTurn = (taskId: string, turnId: string): boolean => setMark(codexTaskDir(taskId), turnId);

export const isChatTurn = (taskId: string, turnId: string): boolean => hasMark(codexTaskDir(taskId), turnId);

/** Notes that a chat command was typed into a running turn and is being blocked, which can end that turn. */
export const markBlockedTurn = (taskId: string, turnId: string): boolean =>
  setMark(codexTaskDir(taskId), `${turnId}-blocked`);

export const isBlockedTurn = (taskId: string, turnId: string): boolean =>
  hasMark(codexTaskDir(taskId), `${turnId}-blocked`);
