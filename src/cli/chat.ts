// Answers the chat commands. Both Codex plugins ship this as chat.cjs, which their hooks load on demand.

import type { AnswerInChat, ChatCommand } from "../core/chat-command.ts";
import { SECOND_MS } from "../core/time.ts";
import { startBypass } from "../guard/bypass.ts";
import { codexTaskDir } from "../hosts/codex/task-files.ts";
import { clockText } from "../messages/clock.ts";
import { GUARD_WORDS } from "../messages/guard.ts";
import type { Language } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { readInbox } from "../store/inbox.ts";
import { setPaused } from "../store/pause.ts";
import { currentLanguage } from "../store/settings.ts";
import { errorText } from "../system/errors.ts";
import { diagnose, reportLines } from "./doctor/report.ts";
import { eventually } from "./eventually.ts";
import { quotaLines, readOverview } from "./overview.ts";
import { newestReading } from "./quota-view.ts";
import { findTask, onlyTask, storedTasks } from "./stored-tasks.ts";
import { takeOver } from "./take-over.ts";
import type { TaskView } from "./task-view.ts";
import { plain } from "./terminal.ts";

const WATCHER_START_MS = 4 * SECOND_MS;

function taskLines(task: TaskView | undefined, language: Language): (string | null)[] {
  const words = VIEW_WORDS[language];
  if (!task?.words) return [task?.note ?? words.nothingWaiting];
  const { headline, detail, timeLeft, credits } = task.words;
  return [headline, [detail, timeLeft].filter(Boolean).join(" · "), credits, task.note, words.chatHint];
}

function status(taskId: string, language: Language): string {
  const words = VIEW_WORDS[language];
  const overview = readOverview(language);
  const own = overview.tasks.find(({ id }) => id === taskId);
  const others = overview.tasks.flatMap((task) =>
    task !== own && task.words ? [`  ${plain(task.folder)}: ${task.words.long}`] : [],
  );
  return [
    overview.paused ? words.paused : null,
    ...(own?.words || own?.note || others.length === 0 ? taskLines(own, language) : []),
    ...(others.length > 0 ? [words.otherTasks, ...others] : []),
    ...quotaLines(overview, language),
  ]
    .filter(Boolean)
    .join("\n");
}

/** A task that holds a queued message cannot take a chat command, so one sent in a task that is not waiting means it. */
function takeOverInChat(command: "retry" | "cancel", taskId: string, language: Language): Promise<string> | string {
  const waiting = readOverview(language).tasks.filter(({ agent, words }) => agent === "codex" && words);
  const holding = waiting.filter(({ queued }) => queued > 0);
  const meant = waiting.find(({ id }) => id === taskId) ?? onlyTask(holding, language);
  return meant ? takeOver(findTask(meant.id, language), command, language) : status(taskId, language);
}

async function answer(command: ChatCommand, taskId: string, language: Language): Promise<string> {
  // The hook may only just have started this task's watcher.
  await eventually(() => readInbox(codexTaskDir(taskId)).length === 0, WATCHER_START_MS);
  switch (command.verb) {
    case "retry":
    case "cancel":
      return takeOverInChat(command.verb, taskId, language);
    case "pause":
    case "resume":
      setPaused(command.verb === "pause");
      return VIEW_WORDS[language][command.verb === "pause" ? "paused" : "resumed"];
    case "bypass":
      return GUARD_WORDS[language].bypassed(clockText(startBypass(newestReading(storedTasks())), Date.now(), language));
    case "doctor":
      return reportLines(await diagnose(language), language).join("\n");
    default:
      return status(taskId, language);
  }
}

export const answerInChat: AnswerInChat = (command, taskId) =>
  answer(command, taskId, currentLanguage()).catch(errorText);
