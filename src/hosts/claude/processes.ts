// The running Claude Code processes, as each describes itself in a file under `sessions/`.

import { join } from "node:path";
import * as v from "valibot";
import { listDir, readStored } from "../../store/files.ts";
import { isSameProcess } from "../../system/app.ts";
import { claudeHome } from "./info.ts";

const HostStatusSchema = v.object({
  sessionId: v.string(),
  /** `busy` covers background agents too, and `shell` is idle with a background command. `waiting` is any dialog, and `waitingFor` says which. */
  status: v.picklist(["busy", "waiting", "shell", "idle"]),
  waitingFor: v.optional(v.string()),
  statusUpdatedAt: v.number(),
});

/** What a running Claude Code says that it is doing. */
type HostStatus = v.InferOutput<typeof HostStatusSchema>;

/** The file in which a Claude Code process keeps its status. */
export const hostStatusPath = (pid: number): string => join(claudeHome(), "sessions", `${pid}.json`);

/** A session's status. Null if the process has another session open, or does not say. */
export function readHostStatus(pid: number, sessionId: string): HostStatus | null {
  const status = readStored(hostStatusPath(pid), HostStatusSchema);
  return status?.sessionId === sessionId ? status : null;
}

/** On Linux, Claude Code's `procStart` is the process's `processStamp`. Elsewhere `startedAt` serves as that. */
const StartSchema = v.object({ procStart: v.optional(v.string()), startedAt: v.optional(v.number()) });

/** Whether the Claude Code that had this pid still runs. A killed one leaves its file behind, and its pid to others. */
export function isRunning(pid: number): boolean {
  const start = readStored(hostStatusPath(pid), StartSchema);
  return isSameProcess(pid, process.platform === "linux" ? Number(start?.procStart) || undefined : start?.startedAt);
}

/** The Claude Code processes that run. */
const runningPids = (): number[] =>
  listDir(join(claudeHome(), "sessions"))
    .map((name) => Number(/^(\d+)\.json$/.exec(name)?.[1]))
    .filter((pid) => pid > 0 && isRunning(pid));

/** The sessions that a running Claude Code has open. */
export const openSessionIds = (): string[] =>
  runningPids().flatMap((pid) => readStored(hostStatusPath(pid), v.object({ sessionId: v.string() }))?.sessionId ?? []);

/**
 * Whether the work stands at a dialog. "dialog open" can also be a menu of the user's, which stops no turn, so that counts
 * only in a turn that has not got on since it opened. `turnSignAtMs` is when the open turn last did.
 */
export const asksUser = (
  { status, waitingFor, statusUpdatedAt }: HostStatus,
  turnSignAtMs = Number.POSITIVE_INFINITY,
): boolean => status === "waiting" && (waitingFor !== "dialog open" || turnSignAtMs <= statusUpdatedAt);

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
  isRunning(pid) ? readStored(hostStatusPath(pid), ProcessSchema) : null;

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
