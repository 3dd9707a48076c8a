import { DAY_MS } from "../core/time.ts";
import { guardDir } from "../guard/paths.ts";
import { blockFor } from "../guard/wait.ts";
import { describeBlock } from "../messages/guard.ts";
import type { Language } from "../messages/language.ts";
import { describeSleepRefusal } from "../messages/notices.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { sleepRefusal } from "../runtime/keep-awake.ts";
import { isOvernight } from "../store/overnight.ts";
import { liveOwner } from "../store/owner.ts";
import { isPaused } from "../store/pause.ts";
import { loadSettings } from "../store/settings.ts";
import { newestReading, type QuotaView, quotaViewOf } from "./quota-view.ts";
import { factsOf } from "./standing.ts";
import { currentTasks, type StoredTask } from "./stored-tasks.ts";
import { GROUPS, type TaskView, viewOf } from "./task-view.ts";
import { titlesOf } from "./titles.ts";

/** All that the chat, `status` and the dashboard show. It is the output of `status --json`. */
export interface Overview {
  version: 1;
  paused: boolean;
  overnight: boolean;
  /** Says that the system refuses to stay awake, while `keepAwake` asks it to. */
  sleepWarning: string | null;
  /** By group: waits with the soonest first, and the others with the latest first. */
  tasks: TaskView[];
  quota: QuotaView | null;
  /** Set while the quota guard holds prompts and tool calls. */
  guard: { blockedUntil: string; text: string } | null;
}

const happenedAt = (task: TaskView): string => task.stoppedAt ?? task.finishedAt ?? task.waitingSince ?? task.updatedAt;

function inOrder(a: TaskView, b: TaskView): number {
  if (a.group !== b.group) return GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group);
  if (a.group === "waiting") return Date.parse(a.resumesAt ?? "") - Date.parse(b.resumesAt ?? "");
  return Date.parse(happenedAt(b)) - Date.parse(happenedAt(a));
}

/** A task is shown for 24 hours after its last change, and for as long as it waits, needs the user or is watched. */
function isShown(task: StoredTask, nowMs: number): boolean {
  if (task.hold || nowMs - task.record.updatedAtMs < DAY_MS) return true;
  const { watched, needsYou } = factsOf(task, nowMs);
  return watched || needsYou;
}

/** Reads everything. Its words are in `language`, and their times in the IANA zone `timeZone` or this machine's. */
export function readOverview(language: Language, timeZone?: string): Overview {
  const nowMs = Date.now();
  const stored = currentTasks();
  const shown = stored.filter((task) => isShown(task, nowMs));
  const titleOf = titlesOf(shown);
  const reading = newestReading(stored);
  const block = liveOwner(guardDir()) && blockFor(reading);
  const refusal = loadSettings().settings.keepAwake ? sleepRefusal() : null;
  return {
    version: 1,
    paused: isPaused(),
    overnight: isOvernight(),
    sleepWarning: refusal && describeSleepRefusal(refusal, language).message,
    tasks: shown.map((task) => viewOf(task, nowMs, language, { timeZone, title: titleOf(task) })).sort(inOrder),
    quota: quotaViewOf(reading, nowMs, language, timeZone),
    guard: block && {
      blockedUntil: new Date(block.untilMs).toISOString(),
      text: describeBlock(block, nowMs, language, timeZone),
    },
  };
}

/** One line for a status bar: how many tasks need the user, and the soonest wait. Empty when there is nothing to say. */
export function shortForm(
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

/** The quota and the guard as lines of text. */
export function quotaLines({ quota, guard }: Pick<Overview, "quota" | "guard">, language: Language): string[] {
  const words = VIEW_WORDS[language];
  const meters = quota
    ? [`${words.quota} (${quota.note})`, ...quota.windows.map(({ label, text }) => `  ${label}: ${text}`)]
    : [words.noQuota];
  return guard ? [...meters, guard.text] : meters;
}
