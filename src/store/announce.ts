import { basename } from "node:path";
import type { LogEntry, Notice } from "../core/policy/events.ts";
import { describeNotice } from "../core/words/notices.ts";
import { notify } from "../system/notify.ts";
import { currentLanguage, loadSettings } from "./settings.ts";
import type { TaskRecord } from "./task-record.ts";

/** The task that a notification is about. */
export type Subject = Pick<TaskRecord, "agent" | "id" | "cwd" | "queued">;

/** Tells the user, in the way that the settings ask for. A notifier's failure goes to `log`. */
export function announce(notice: Notice, { agent, id, cwd, queued }: Subject, log: (entry: LogEntry) => void): void {
  const folder = basename(cwd);
  const notification = {
    event: notice.type,
    ...describeNotice(notice, { agent, folder, queued }, Date.now(), currentLanguage()),
    agent,
    taskId: id,
    folder,
    reason: notice.type === "stopped" ? notice.reason : null,
    resumesAt: notice.type === "armed" ? new Date(notice.wait.dueAtMs).toISOString() : null,
  };
  notify(loadSettings().settings.notify, notification, (detail) => log({ event: "notify-failed", detail }));
}
