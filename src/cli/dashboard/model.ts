import { clockText } from "../../messages/clock.ts";
import { describeEvent, isMilestone } from "../../messages/events.ts";
import type { Language } from "../../messages/language.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { readOverview, shortForm } from "../overview.ts";
import type { QuotaView } from "../quota-view.ts";
import { storedTasks } from "../stored-tasks.ts";
import { eventsOf } from "../task-events.ts";
import { folderOf } from "../task-view.ts";

const EVENT_TASKS = 10;
const EVENTS = 15;

/** A paused task on the page. `progress` runs from 0 to 1. */
export interface Card {
  id: string;
  folder: string;
  headline: string;
  detail: string;
  timeLeft: string;
  note: string;
  progress: number;
}

/** All that the page shows, already in words, so that the page's script has none of its own. */
export interface PageModel {
  language: Language;
  labels: Record<string, string>;
  banner: string;
  cards: Card[];
  short: string;
  long: string;
  quota: QuotaView | null;
  events: { time: string; folder: string; text: string }[];
}

export async function readPageModel(language: Language): Promise<PageModel> {
  const nowMs = Date.now();
  const words = VIEW_WORDS[language];
  const overview = readOverview(language);
  const cards = overview.tasks.flatMap((task): Card[] => {
    if (!task.words) return [];
    const { headline, detail, timeLeft, credits } = task.words;
    const [fromMs, toMs] = [Date.parse(task.waitingSince ?? ""), Date.parse(task.resumesAt ?? "")];
    const progress = timeLeft ? Math.max(0, (nowMs - fromMs) / (toMs - fromMs)) : 1;
    const note = [credits, task.note].filter(Boolean).join(" ");
    return [
      {
        id: task.id,
        folder: `${task.folder} · ${task.shortId}`,
        headline,
        detail,
        timeLeft: timeLeft ?? "",
        note,
        progress,
      },
    ];
  });
  const events = (await eventsOf(storedTasks().slice(0, EVENT_TASKS))).filter(({ entry }) => isMilestone(entry));
  return {
    language,
    labels: { ...words.page, quota: words.quota, noQuota: words.noQuota, nothingWaiting: words.nothingWaiting },
    banner: overview.paused ? words.paused : (overview.guard?.text ?? ""),
    cards,
    short: shortForm(overview, language) || words.nothingWaiting,
    long: overview.paused ? words.paused : (overview.tasks[0]?.words?.long ?? words.nothingWaiting),
    quota: overview.quota,
    events: events
      .slice(-EVENTS)
      .reverse()
      .map(({ task, entry }) => ({
        time: clockText(Date.parse(entry.at), nowMs, language),
        folder: folderOf(task.record.cwd),
        text: describeEvent(entry, Date.parse(entry.at), language),
      })),
  };
}
