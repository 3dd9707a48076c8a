// The fields of `/state` that only scripts read. The page itself shows `tasks` and `notices`.
import { describeStep, type TimeText } from "../messages/history.ts";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import type { LoggedEvent } from "../store/read-events.ts";
import { describeSettingsPause } from "../store/settings.ts";
import type { Overview } from "../views/overview.ts";
import { folderOf, type StoredTask } from "../views/stored-tasks.ts";
import { progressOf } from "./card.ts";

const EVENTS = 15;

export interface ScriptFields {
  /** Says that everything is paused, or that the guard blocks. */
  banner: string;
  /** The tasks that have a wait. */
  cards: (Record<"id" | "folder" | "headline" | "detail" | "timeLeft" | "note", string> & { progress: number })[];
  /** The latest milestones of all tasks, newest first. */
  events: { time: string; folder: string; text: string }[];
}

export function scriptFields(
  { paused, guard, tasks }: Overview,
  logs: { task: StoredTask; milestones: LoggedEvent[] }[],
  nowMs: number,
  timeText: TimeText,
  language: Language,
): ScriptFields {
  return {
    banner: paused ? (describeSettingsPause(language) ?? VIEW_WORDS[language].paused) : (guard?.text ?? ""),
    cards: tasks.flatMap((view) => {
      if (!view.words) return [];
      const { headline, detail, timeLeft, credits } = view.words;
      return {
        id: view.id,
        folder: `${view.folder} · ${view.shortId}`,
        headline,
        detail,
        timeLeft: timeLeft ?? "",
        note: [credits, view.note].filter(Boolean).join(" "),
        progress: progressOf(view, nowMs),
      };
    }),
    events: logs
      .flatMap(({ task, milestones }) =>
        milestones
          .slice(-EVENTS)
          .map((entry) => ({ folder: folderOf(task.record.cwd), entry, atMs: Date.parse(entry.at) })),
      )
      .sort((a, b) => a.atMs - b.atMs)
      .slice(-EVENTS)
      .reverse()
      .map(({ folder, entry, atMs }) => ({
        time: timeText(atMs),
        folder,
        text: describeStep({ type: "event", atMs, entry }, timeText, language),
      })),
  };
}
