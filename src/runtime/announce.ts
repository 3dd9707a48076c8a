import { basename } from "node:path";
import type { LogEntry, Notice } from "../core/policy/events.ts";
import { describeNotice } from "../messages/notices.ts";
import type { HostInfo } from "../store/paths.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import type { TaskRecord } from "../store/task-record.ts";
import { notify } from "../system/notify.ts";

/** The task that a notification is about. */
export type Subject = Pick<TaskRecord, "id" | "cwd" | "queued"> & { host: HostInfo };

/** Tells the user, in the way that the settings ask for. A notifier's failure goes to `log`. */
export function announce(notice: Notice, { host, id, cwd, queued }: Subject, log: (entry: LogEntry) => void): void {
  const folder = basename(cwd);
  const notification = {
    event: notice.type,
    ...describeNotice(notice, { host, folder, queued }, Date.now(), currentLanguage()),
    agent: host.id,
    taskId: id,
    folder,
    reason: notice.type === "stopped" ? notice.reason : null,
    resumesAt: notice.type === "armed" ? new Date(notice.wait.dueAtMs).toISOString() : null,
  };
  notify(loadSettings().settings.notify, notification, (detail) => log({ event: "notify-failed", detail }));
}
