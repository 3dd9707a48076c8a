import { DAY_MS } from "../core/time.ts";
import { guardDir } from "../guard/paths.ts";
import { blockFor } from "../guard/wait.ts";
import { describeBlock } from "../messages/guard.ts";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { liveOwner } from "../store/owner.ts";
import { isPaused } from "../store/pause.ts";
import { newestReading, type QuotaView, quotaViewOf } from "./quota-view.ts";
import { storedTasks } from "./stored-tasks.ts";
import { type TaskView, viewOf } from "./task-view.ts";

/** All that the chat, `status` and the dashboard show. It is the output of `status --json`. */
export interface Overview {
  version: 1;
  paused: boolean;
  /** Waiting tasks first, the soonest at the top; then the others of the last 24 hours. */
  tasks: TaskView[];
  quota: QuotaView | null;
  /** Set while the quota guard holds prompts and tool calls. */
  guard: { blockedUntil: string; text: string } | null;
}

export function readOverview(language: Language): Overview {
  const nowMs = Date.now();
  const stored = storedTasks();
  const views = stored.map((task) => viewOf(task, nowMs, language));
  const waiting = views
    .filter(({ resumesAt }) => resumesAt)
    .sort((a, b) => String(a.resumesAt).localeCompare(String(b.resumesAt)));
  const recent = views.filter(
    (view) => !view.resumesAt && (view.watched || nowMs - Date.parse(view.updatedAt) < DAY_MS),
  );
  const reading = newestReading(stored);
  const block = liveOwner(guardDir()) && blockFor(reading);
  return {
    version: 1,
    paused: isPaused(),
    tasks: [...waiting, ...recent],
    quota: quotaViewOf(reading, nowMs, language),
    guard: block && {
      blockedUntil: new Date(block.untilMs).toISOString(),
      text: describeBlock(block, nowMs, language),
    },
  };
}

/** One line for a status bar: the soonest wait. Empty when there is nothing to say. */
export function shortForm({ paused, tasks }: Overview, language: Language): string {
  const [first, ...others] = tasks.flatMap(({ words }) => words?.short ?? []);
  if (paused) return VIEW_WORDS[language].pausedShort;
  return others.length > 0 ? `${first} (+${others.length})` : (first ?? "");
}

/** The quota and the guard as lines of text. */
export function quotaLines({ quota, guard }: Pick<Overview, "quota" | "guard">, language: Language): string[] {
  const words = VIEW_WORDS[language];
  const meters = quota
    ? [`${words.quota} (${quota.note})`, ...quota.windows.map(({ label, text }) => `  ${label}: ${text}`)]
    : [words.noQuota];
  return guard ? [...meters, guard.text] : meters;
}
