import { join } from "node:path";
import * as v from "valibot";
import { readStored } from "../../store/read-stored.ts";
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

/** Whether the work stands at a permission prompt or a question. Other dialogs are menus, which stop no turn. */
export const asksUser = ({ status, waitingFor }: HostStatus): boolean =>
  status === "waiting" && waitingFor !== "dialog open";
