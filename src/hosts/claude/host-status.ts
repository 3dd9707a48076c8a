import { join } from "node:path";
import * as v from "valibot";
import { listDir, readStored } from "../../store/files.ts";
import { isAlive } from "../../system/app.ts";
import { claudeHome } from "./info.ts";

const HostStatusSchema = v.object({
  sessionId: v.string(),
  /** `busy` covers background agents too. `waiting` is any dialog, and `waitingFor` says which. */
  status: v.picklist(["busy", "waiting", "idle"]),
  waitingFor: v.optional(v.string()),
  statusUpdatedAt: v.number(),
});

/** What a running Claude Code says that it is doing. */
export type HostStatus = v.InferOutput<typeof HostStatusSchema>;

/** The file in which a Claude Code process keeps its status. */
export const hostStatusPath = (pid: number): string => join(claudeHome(), "sessions", `${pid}.json`);

/** A session's status. Null if the process has another session open, or does not say. */
export function readHostStatus(pid: number, sessionId: string): HostStatus | null {
  const status = readStored(hostStatusPath(pid), HostStatusSchema);
  return status?.sessionId === sessionId ? status : null;
}

/** The Claude Code processes that run. A killed one leaves its file behind. */
export const runningPids = (): number[] =>
  listDir(join(claudeHome(), "sessions"))
    .map((name) => Number(/^(\d+)\.json$/.exec(name)?.[1]))
    .filter((pid) => pid > 0 && isAlive(pid));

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
