import { existsSync } from "node:fs";
import * as v from "valibot";
import { readStored, removeFile, removeTree, writeJson } from "../../store/files.ts";
import { heldDir, heldPath } from "./task-files.ts";

const HeldSchema = v.object({
  version: v.literal(1),
  /** The message's text, which is all that a hook is told. */
  prompt: v.string(),
  /** The whole message as an app server takes it, where that is known. */
  input: v.optional(v.array(v.unknown())),
});

/** Keeps a copy of a queued prompt. Codex has none while the hook runs, so Esc or a crash would lose it. */
export const keepPrompt = (taskId: string, turnId: string, prompt: string, input?: unknown[]): void =>
  writeJson(heldPath(taskId, turnId), { version: 1, prompt, input });

/** Whether there is a copy of a turn's prompt, even a damaged one. */
export const hasKeptPrompt = (taskId: string, turnId: string): boolean => existsSync(heldPath(taskId, turnId));

export const keptPrompt = (taskId: string, turnId: string): string | null =>
  readStored(heldPath(taskId, turnId), HeldSchema)?.prompt ?? null;

export const keptInput = (taskId: string, turnId: string): unknown[] | null =>
  readStored(heldPath(taskId, turnId), HeldSchema)?.input ?? null;

export const forgetAllPrompts = (taskId: string): void => removeTree(heldDir(taskId));

export const forgetPrompt = (taskId: string, turnId: string): void => removeFile(heldPath(taskId, turnId));
