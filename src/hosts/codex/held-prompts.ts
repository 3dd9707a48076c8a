import { rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { writeJson } from "../../store/files.ts";
import { readStored } from "../../store/read-stored.ts";
import { heldDir } from "./task-files.ts";

const HeldSchema = v.object({ version: v.literal(1), prompt: v.string() });

const heldPath = (taskId: string, turnId: string): string =>
  join(heldDir(taskId), `${encodeURIComponent(turnId)}.json`);

/** Keeps a copy of a queued prompt. Codex has none while the hook runs, so Esc or a crash would lose it. */
export const keepPrompt = (taskId: string, turnId: string, prompt: string): void =>
  writeJson(heldPath(taskId, turnId), { version: 1, prompt });

export const keptPrompt = (taskId: string, turnId: string): string | null =>
  readStored(heldPath(taskId, turnId), HeldSchema)?.prompt ?? null;

export const forgetPrompt = (taskId: string, turnId: string): void => rmSync(heldPath(taskId, turnId), { force: true });
