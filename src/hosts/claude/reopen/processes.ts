import * as v from "valibot";
import { readStored } from "../../../store/files.ts";
import { isAlive } from "../../../system/app.ts";
import { hostStatusPath, runningPids } from "../host-status.ts";

const ProcessSchema = v.object({
  pid: v.number(),
  sessionId: v.string(),
  cwd: v.string(),
  /** `bg` for a background session. */
  kind: v.optional(v.string()),
  entrypoint: v.optional(v.string()),
  status: v.optional(v.string()),
  /** No terminal is attached to the background session. */
  unwatched: v.optional(v.boolean()),
});

type ClaudeProcess = v.InferOutput<typeof ProcessSchema>;

/** What a running Claude Code says of itself. Null if it has ended, or has not said anything yet. */
export const processOf = (pid: number): ClaudeProcess | null =>
  isAlive(pid) ? readStored(hostStatusPath(pid), ProcessSchema) : null;

/** The running Claude Code that has a conversation open, if one has. */
export const processWith = (id: string): ClaudeProcess | undefined =>
  runningPids()
    .flatMap((pid) => processOf(pid) ?? [])
    .find(({ sessionId }) => sessionId === id);

/** Whether a process is the background session that we have opened. */
export const isOurBackground = (
  background: { pid?: number | undefined } | undefined,
  pid: number | undefined,
): boolean => !!background && !!pid && (background.pid ?? pid) === pid && processOf(pid)?.kind === "bg";
