import { basename } from "node:path";
import type { LogEntry, Notice } from "../core/policy/events.ts";
import { isPersistent } from "../core/policy/retry.ts";
import { MINUTE_MS } from "../core/time.ts";
import { describeGroup, describeNotice } from "../messages/notices.ts";
import type { Verdict } from "../messages/verdicts.ts";
import { BURST_MS, placeInBurst } from "../store/notice-bursts.ts";
import type { HostInfo } from "../store/paths.ts";
import { resumeCommandOf } from "../store/runs.ts";
import { currentLanguage, loadSettings } from "../store/settings.ts";
import type { TaskRecord } from "../store/task-record.ts";
import { notify } from "../system/notify.ts";

/** So many tasks of one burst get a notification. The last one's says that there are more. */
const TASKS_TOLD = 3;
const TITLE_LENGTH = 60;

/** The task that a notification is about. */
export type Subject = Pick<TaskRecord, "id" | "cwd" | "queued"> &
  Partial<TaskRecord> & { host: HostInfo; title?: () => string | undefined };

/** What the words of a task's verdict depend on, besides its reason. */
export const verdictFacts = ({ host, policy, adapter }: Subject): Omit<Verdict, "reason"> => ({
  hostName: host.name,
  retries: policy?.chain.total ?? 0,
  failure: policy?.failure?.cause,
  persistent: isPersistent(loadSettings().settings),
  resumeCommand: resumeCommandOf({ adapter }),
});

/** Tells the user, in the way that the settings ask for. A notifier's failure goes to `log`. */
export function announce(notice: Notice, task: Subject, log: (entry: LogEntry) => void): void {
  const { host, id, cwd, queued } = task;
  const [{ settings }, language, nowMs] = [loadSettings(), currentLanguage(), Date.now()];
  if (settings.notify === false) return;
  const reason = notice.type === "stopped" ? notice.reason : null;
  // Each cause is counted apart, so that an outage does not hide an empty account.
  const place = placeInBurst(reason ?? notice.type, id, nowMs);
  if (place > TASKS_TOLD) {
    log({ event: "notify-grouped", kind: notice.type });
    return;
  }
  const folder = basename(cwd);
  // Among many tasks of one folder, only its title tells the user which one to open.
  const title = reason === "unloaded" ? task.title?.()?.slice(0, TITLE_LENGTH) : undefined;
  const facts = { ...verdictFacts(task), folder, queued, title, appClosed: task.hostAbsent === true };
  const own = describeNotice(notice, facts, nowMs, language);
  const notification = {
    event: notice.type,
    ...(place === TASKS_TOLD ? describeGroup(notice.type, own.message, BURST_MS / MINUTE_MS, language) : own),
    agent: host.id,
    taskId: id,
    folder,
    reason,
    resumesAt: notice.type === "armed" ? new Date(notice.wait.dueAtMs).toISOString() : null,
  };
  notify(settings.notify, notification, (detail) => log({ event: "notify-failed", detail }));
}
