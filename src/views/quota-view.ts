// How an agent's quota is shown, and which agents' quota guards are mentioned.
import { existsSync } from "node:fs";
import type { GuardReading } from "../core/guard.ts";
import { runsOutAtMs, type WindowName, windowName } from "../core/quota.ts";
import { clockText } from "../messages/clock.ts";
import { GUARD_WORDS } from "../messages/guard.ts";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { WINDOW_WORDS } from "../messages/waits.ts";
import type { Guard, Host } from "../runtime/host.ts";
import { latestQuota, readStoredQuota } from "../store/quota.ts";
import type { StoredTask } from "./stored-tasks.ts";
import { isoTime } from "./task-view.ts";

/** An agent's quota as it was last seen. Times are ISO 8601. */
export interface QuotaView {
  agent: string;
  /** The heading: `Codex quota`. */
  label: string;
  readAt: string;
  note: string;
  windows: {
    window: WindowName | null;
    usedPercent: number;
    resetsAt: string | null;
    /** When its recent pace uses it up, if that is before the reset. */
    runsOutAt: string | null;
    label: string;
    text: string;
  }[];
}

/** The newest reading is looked for in this many of the latest tasks, since a day can have thousands. */
const MAX_METERED_TASKS = 200;

/** An agent's newest reading, from the quota store or from a task's replies. It makes no request. */
export function newestReading(host: Host, tasks: StoredTask[]): GuardReading | null {
  const records = tasks.flatMap((task) => (task.host === host ? [task.record] : []));
  return latestQuota(host, host.quota?.readingsIn(records.slice(0, MAX_METERED_TASKS)));
}

/** Words a reading. Returns null if there is none, or if all of its windows have reset since. */
export function quotaViewOf(
  host: Host,
  reading: GuardReading | null,
  nowMs: number,
  language: Language,
  timeZone?: string,
): QuotaView | null {
  const words = VIEW_WORDS[language];
  // Leave out the windows that have reset since the reading, because their percentages are out of date.
  const current = reading?.windows.filter(({ resetsAtMs }) => resetsAtMs === null || resetsAtMs > nowMs) ?? [];
  if (!reading || current.length === 0) return null;
  const recent = readStoredQuota(host)?.recent ?? [];
  const timeOf = (atMs: number): string => clockText(atMs, nowMs, language, false, timeZone);
  const windows = current.map((each) => {
    const { usedPercent, minutes, resetsAtMs } = each;
    const outAtMs = runsOutAtMs(each, reading.atMs, recent, nowMs);
    const pace = outAtMs === null ? [] : [GUARD_WORDS[language].pace(timeOf(outAtMs))];
    const window = windowName(minutes);
    const resets = resetsAtMs === null ? [] : [words.resets(timeOf(resetsAtMs))];
    return {
      window,
      usedPercent,
      resetsAt: isoTime(resetsAtMs),
      runsOutAt: isoTime(outAtMs),
      label: window ? WINDOW_WORDS[language][window] : words.unnamedWindow,
      text: [words.used(Math.round(usedPercent)), ...resets, ...pace].join(" · "),
    };
  });
  return {
    agent: host.id,
    label: words.quota(host.name),
    readAt: new Date(reading.atMs).toISOString(),
    note: words.readAt(timeOf(reading.atMs)),
    windows,
  };
}

/** An agent that can have a quota guard. */
export type GuardedHost = Host & { guard: Guard };

/** The agents whose guard is installed, or has ever run. If there is none, it is the first that can have one. */
export function guardsInUse(hosts: Host[]): GuardedHost[] {
  const guarded = hosts.filter((host): host is GuardedHost => host.guard !== undefined);
  const inUse = guarded.filter(({ guard }) => existsSync(guard.dataDir()) || guard.isActive());
  return inUse.length > 0 ? inUse : guarded.slice(0, 1);
}

/** Adds the agent's name to a sentence about its guard, if the user has several guards. */
export const withAgentName = (hosts: Host[], host: Host, text: string, language: Language): string =>
  guardsInUse(hosts).length > 1 ? GUARD_WORDS[language].ofAgent(host.name, text) : text;
