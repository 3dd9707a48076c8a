// Reads the overview of all tasks, switches and quotas, and words the parts of it that several front ends print.
import { DAY_MS } from "../core/time.ts";
import { blockFor } from "../guard/hold.ts";
import { describeBlock, GUARD_WORDS } from "../messages/guard.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeSleepRefusal } from "../messages/notices.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import type { Host } from "../runtime/host.ts";
import { lastSleepRefusal } from "../runtime/keep-awake.ts";
import { isPaused, isPausedByUser } from "../store/pause.ts";
import { loadSettings, problemLine } from "../store/settings.ts";
import { isOvernight } from "../store/write-setting.ts";
import { noticeWarnings } from "./channels.ts";
import { newestReading, type QuotaView, quotaViewOf } from "./quota-view.ts";
import { checkPresence, currentTasks, type StoredTask, titlesOf } from "./stored-tasks.ts";
import { taskStatusOf } from "./task-status.ts";
import { GROUPS, type TaskView, taskName, viewOf } from "./task-view.ts";

/** What an agent's guard is making new work wait for. */
interface GuardView {
  agent: string;
  blockedUntil: string;
  text: string;
}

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
  tasks: TaskView[];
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

/** A task is shown for 24 hours after its last change, and for as long as it waits, needs the user or is watched. */
function isShown(task: StoredTask, nowMs: number): boolean {
  if (task.guardWait || nowMs - task.record.updatedAtMs < DAY_MS) return true;
  const { watched, needsYou } = taskStatusOf(task, nowMs);
  return watched || needsYou;
}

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
export async function readOverview(hosts: Host[], language: Language, timeZone?: string): Promise<Overview> {
  const stored = await checkPresence(currentTasks(hosts));
  const nowMs = Date.now();
  const shown = stored.filter((task) => isShown(task, nowMs));
  const titleOf = titlesOf(shown);
  const tasks = shown
    .map((task) => viewOf(task, nowMs, language, { timeZone, title: titleOf(task) }))
    .sort(compareTasks);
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
