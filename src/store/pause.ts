import { existsSync } from "node:fs";
import { removeFile, writeJson } from "./files.ts";
import { pausePath } from "./paths.ts";

/** Whether the user has paused everything. */
export const isPaused = (): boolean => existsSync(pausePath());

/** Pauses or resumes everything, for every agent. */
export function setPaused(paused: boolean): void {
  if (paused) writeJson(pausePath(), { version: 1, pausedAt: new Date().toISOString() });
  else removeFile(pausePath());
}
