// Reads the overview of all tasks, switches and quotas, and words the parts of it that several front ends print.

import { existsSync } from "node:fs";
import type { GuardReading } from "../core/guard.ts";
import { runsOutAtMs, type WindowName, windowName } from "../core/quota.ts";
import { plain, quoteWord } from "../core/terminal-text.ts";
import { SECOND_MS } from "../core/time.ts";
import { clockText } from "../messages/clock.ts";
import { describeBlock, GUARD_WORDS } from "../messages/guard.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeSleepRefusal } from "../messages/notices.ts";
import { REPORT_WORDS } from "../messages/report.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { WINDOW_WORDS } from "../messages/waits.ts";
import { lastReplyOf } from "../runtime/activity.ts";
import { blockFor } from "../runtime/guard-block.ts";
import type { Guard, Host } from "../runtime/host.ts";
import { lastSleepRefusal } from "../runtime/keep-awake.ts";
import { isPaused, isPausedByUser } from "../store/pause.ts";
import { latestQuota, readStoredQuota } from "../store/quota.ts";
import { backlogPlaceOf } from "../store/runs.ts";
import { isOvernight, loadSettings, problemLine } from "../store/settings.ts";
import { noticeWarnings } from "./channels.ts";
import { type Backlog, type Entry, type Listing, listTasks, stageOf } from "./select-tasks.ts";
import { folderOf, type StoredTask, titlesOf } from "./stored-tasks.ts";
import { GROUPS, isoTime, type TaskView, taskName, type ViewOptions, viewOf } from "./task-view.ts";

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

/** What an agent's guard is making new work wait for. */
interface GuardView {
  agent: string;
  blockedUntil: string;
  text: string;
}

/** An entry in a list of tasks. */
export interface ListedTask extends TaskView {
  /** The end of the agent's last reply, from its transcript. */
  lastReply: string | null;
  /** Set if the entry stands for a whole backlog. The rest of it is then about the most urgent prompt. */
  prompts: { file: string; total: number; finished: number; stopped: number } | null;
}

/** How many characters of a reply fit on a line. */
export const REPLY_LINE_LENGTH = 100;

/** All that the chat, `status` and the dashboard show. It is the output of `status --json`. */
export interface Overview {
  version: 1;
  paused: boolean;
  /**
   * Set while the user has paused. It says that their own work still goes on, and names the tasks with queued messages.
   */
  pauseNote: string | null;
  overnight: boolean;
  /** Says that the system refuses to stay awake, while `keepAwake` asks it to. */
  sleepWarning: string | null;
  /** One for each channel whose last notice failed, with the cause. */
  noticeWarnings: string[];
  /** The first few mistakes in the settings file, beginning with those that pause everything. */
  settingsWarnings: string[];
  /** Sorted by group. Waiting tasks have the soonest first, and the others have the latest first. */
  tasks: ListedTask[];
  /** How many finished and idle entries are left out of `tasks`. */
  more: number;
  /** One for each agent that has a reading. */
  quotas: QuotaView[];
  /** One for each agent whose quota guard holds new work. */
  guards: GuardView[];
  /**
   * `quota` and `guard` repeat the entries of `quotas` and `guards` for the first agent that has a meter, which is
   * Codex.
   */
  quota: QuotaView | null;
  guard: GuardView | null;
}

const MAX_SETTINGS_WARNINGS = 3;

const happenedAt = (task: TaskView): string => task.stoppedAt ?? task.finishedAt ?? task.waitingSince ?? task.updatedAt;

function compareTasks(a: TaskView, b: TaskView): number {
  if (a.group !== b.group) return GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group);
  if (a.group === "waiting") return Date.parse(a.resumesAt ?? "") - Date.parse(b.resumesAt ?? "");
  return Date.parse(happenedAt(b)) - Date.parse(happenedAt(a));
}

/** How long a last reply is cached while its task's record stays the same, since the page asks every second. */
const REPLY_CACHE_MS = 15 * SECOND_MS;

const replyCache = new Map<string, { reply: string | null; updatedAtMs: number; atMs: number }>();

function cachedReplyOf({ host, dir, record }: StoredTask): string | null {
  const known = replyCache.get(dir);
  if (known?.updatedAtMs === record.updatedAtMs && Date.now() - known.atMs < REPLY_CACHE_MS) return known.reply;
  const reply = lastReplyOf(host, record);
  replyCache.set(dir, { reply, updatedAtMs: record.updatedAtMs, atMs: Date.now() });
  return reply;
}

/** Counts a backlog's prompts by their place in the list, since a prompt that is run again has several tasks. */
function countPrompts({ file, prompts }: Backlog, total: number): ListedTask["prompts"] {
  const latest = prompts.toSorted((a, b) => a.record.updatedAtMs - b.record.updatedAtMs);
  const stages = [...new Map(latest.map((task) => [backlogPlaceOf(task.record)?.position, stageOf(task)])).values()];
  const count = (stage: string): number => stages.filter((each) => each === stage).length;
  return { file: plain(file), total, finished: count("finished"), stopped: count("stopped") + count("open") };
}

/** Gives each entry its view, and sorts them by group. Only a finished task's reply is read, unless `everyReply`. */
export function listedTasks(
  entries: Entry[],
  language: Language,
  { everyReply, ...options }: ViewOptions & { everyReply?: boolean } = {},
): (Entry & { view: ListedTask })[] {
  const nowMs = Date.now();
  const titleOf = titlesOf(entries.flatMap(({ task, backlog }) => (backlog ? [] : task)));
  const withView = ({ task, backlog }: Entry): Entry & { view: ListedTask } => {
    const view = viewOf(task, nowMs, language, { ...options, title: backlog ? folderOf(backlog.file) : titleOf(task) });
    const lastReply = everyReply || task.record.policy.finishedAtMs !== undefined ? cachedReplyOf(task) : null;
    const prompts = backlog ? countPrompts(backlog, view.backlog?.total ?? 0) : null;
    return { task, backlog, view: { ...view, lastReply, prompts } };
  };
  return entries.map(withView).sort((a, b) => compareTasks(a.view, b.view));
}

/** Says how far a backlog has come. Empty for any other entry. */
export const backlogProgress = ({ prompts }: ListedTask, language: Language): string =>
  prompts ? REPORT_WORDS[language].backlog(prompts.finished, prompts.total, prompts.stopped) : "";

/** The command that opens a backlog to its prompts. */
export const backlogCommand = (file: string): string =>
  `auto-continue report ${quoteWord(folderOf(file), process.platform === "win32")}`;

/** Says how far a backlog has come, and how to see its prompts. Empty for any other entry. */
export const backlogLine = (task: ListedTask, language: Language): string =>
  sentences(
    language,
    backlogProgress(task, language),
    task.prompts && REPORT_WORDS[language].toListPrompts(backlogCommand(task.prompts.file)),
  );

/** Says that a pause does not stop the user's own prompts, and names the tasks whose queued messages will still run. */
function describeOwnWork(tasks: TaskView[], language: Language): string {
  const words = VIEW_WORDS[language];
  const concerned = tasks.filter(({ queued }) => queued > 0).map(taskName);
  return sentences(language, words.ownWorkGoesOn, concerned.length > 0 && words.queuesGoOn(concerned));
}

/** Describes what the agent's guard is waiting for. Returns null unless it blocks new work now. */
export function guardViewOf(host: Host, tasks: StoredTask[], language: Language, timeZone?: string): GuardView | null {
  const nowMs = Date.now();
  const block = host.guard?.isActive() ? blockFor(host.guard, newestReading(host, tasks), nowMs) : null;
  return (
    block && {
      agent: host.id,
      blockedUntil: new Date(block.untilMs).toISOString(),
      text: describeBlock(block, nowMs, language, timeZone),
    }
  );
}

/** Reads the overview. Its text is in `language`, with times in the IANA zone `timeZone` or else in this machine's. */
export async function readOverview(
  hosts: Host[],
  language: Language,
  timeZone?: string,
  listing?: Listing,
  inNotification?: boolean,
): Promise<Overview> {
  const { entries, more, stored } = listing ?? (await listTasks(hosts));
  const nowMs = Date.now();
  const tasks = listedTasks(entries, language, { timeZone, inNotification }).map(({ view }) => view);
  const metered = hosts.filter(({ quota }) => quota);
  const quotas = metered.map((host) => quotaViewOf(host, newestReading(host, stored), nowMs, language, timeZone));
  const guards = metered.map((host) => guardViewOf(host, stored, language, timeZone));
  const refusal = loadSettings().settings.keepAwake ? lastSleepRefusal() : null;
  return {
    version: 1,
    paused: isPaused(),
    pauseNote: isPausedByUser() ? describeOwnWork(tasks, language) : null,
    overnight: isOvernight(),
    sleepWarning: refusal && describeSleepRefusal(refusal, language).message,
    noticeWarnings: noticeWarnings(language, timeZone),
    settingsWarnings: loadSettings()
      .problems.toSorted((a, b) => Number(!a.pauses) - Number(!b.pauses))
      .slice(0, MAX_SETTINGS_WARNINGS)
      .map((problem) => problemLine(problem, language)),
    tasks,
    more,
    quotas: quotas.flatMap((quota) => quota ?? []),
    guards: guards.flatMap((guard) => guard ?? []),
    quota: quotas[0] ?? null,
    guard: guards[0] ?? null,
  };
}

/** The lines above the tasks, about the settings, the switches and the failing channels, which concern them all. */
export function bannerLines(
  { settingsWarnings, pauseNote, overnight, noticeWarnings }: Overview,
  language: Language,
): string[] {
  const words = VIEW_WORDS[language];
  return [
    ...settingsWarnings,
    pauseNote && sentences(language, words.paused, pauseNote),
    overnight && words.overnightOn,
    ...noticeWarnings,
  ].flatMap((line) => line || []);
}

/** One line for a status bar: how many tasks need the user, and the soonest wait. Empty when there is nothing to say. */
export function statusBarText(
  { paused, tasks }: { paused: boolean; tasks: Pick<TaskView, "needsYou" | "words">[] },
  language: Language,
): string {
  const words = VIEW_WORDS[language];
  if (paused) return words.pausedShort;
  const needing = tasks.filter(({ needsYou }) => needsYou).length;
  const [first, ...others] = tasks.flatMap((task) => (task.words && !task.needsYou ? [task.words.short] : []));
  const waits = others.length > 0 ? `${first} (+${others.length})` : first;
  return [needing > 0 && words.needYou(needing), waits].filter(Boolean).join(" · ");
}

/** Each agent's quota, and what its guard waits for, as lines of text. */
export function quotaLines({ quotas, guards }: Pick<Overview, "quotas" | "guards">, language: Language): string[] {
  return quotas.flatMap(({ agent, label, note, windows }) => [
    `${label} (${note})`,
    ...windows.map((window) => `  ${window.label}: ${window.text}`),
    ...guards.filter((guard) => guard.agent === agent).map(({ text }) => `  ${GUARD_WORDS[language].named(text)}`),
  ]);
}
