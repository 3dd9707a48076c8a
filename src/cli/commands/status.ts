// `auto-continue status`: prints the overview as text, as JSON or as one line.

import { setTimeout as sleep } from "node:timers/promises";
import { plain } from "../../core/terminal-text.ts";
import { SECOND_MS } from "../../core/time.ts";
import { HOSTS } from "../../hosts/registry.ts";
import type { Language } from "../../messages/language.ts";
import { REPORT_WORDS } from "../../messages/report.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { replyLine } from "../../runtime/activity.ts";
import { isPaused } from "../../store/pause.ts";
import { currentLanguage } from "../../store/settings.ts";
import { paint, print } from "../../system/terminal.ts";
import {
  backlogLine,
  bannerLines,
  type ListedTask,
  type Overview,
  quotaLines,
  REPLY_LINE_LENGTH,
  readOverview,
  statusBarText,
} from "../../views/overview.ts";
import { listTasks } from "../../views/select-tasks.ts";
import { checkPresence, unfinishedTasks } from "../../views/stored-tasks.ts";
import { taskStatusOf } from "../../views/task-status.ts";
import { GROUPS, resumesAtMs, taskEntry, waitWordsOf } from "../../views/task-view.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";
const STYLES = { needsYou: "red", waiting: "yellow", running: "cyan", finished: "green", idle: "dim" } as const;

interface StatusOptions {
  all?: boolean;
  json?: boolean;
  short?: boolean;
  watch?: boolean;
}

/** A task's entry, with the end of its last reply or, for a backlog, how far that has come. */
function entryLines(task: ListedTask, language: Language): string[] {
  const reply =
    task.lastReply && !task.question && REPORT_WORDS[language].quote(replyLine(task.lastReply, REPLY_LINE_LENGTH));
  const last = backlogLine(task, language) || reply;
  return [...taskEntry(task, language), ...(last ? [`${" ".repeat(task.shortId.length + 4)}${last}`] : [])];
}

function fullText(overview: Overview, language: Language): string {
  const words = VIEW_WORDS[language];
  const { tasks, more, sleepWarning } = overview;
  const groups = GROUPS.map((group) => {
    const entries = tasks.filter((task) => task.group === group).flatMap((task) => entryLines(task, language));
    return entries.length > 0 && [paint(STYLES[group], words.groups[group]), ...entries].join("\n");
  });
  return [
    bannerLines(overview, language)
      .map((line) => paint("yellow", line))
      .join("\n"),
    sleepWarning && paint("yellow", plain(sleepWarning)),
    ...(tasks.length > 0 ? groups : [words.noTasks]),
    more > 0 && paint("dim", REPORT_WORDS[language].more(more, "auto-continue status --all")),
    tasks.some(({ can }) => can.retry) && paint("dim", words.terminalHint),
    quotaLines(overview, language).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The line for `--short`. It reads only the unfinished tasks, and no title or quota, since a status bar asks often. */
async function shortText(language: Language): Promise<string> {
  const unfinished = await checkPresence(unfinishedTasks(HOSTS));
  const nowMs = Date.now();
  const tasks = unfinished
    .map((task) => {
      const status = taskStatusOf(task, nowMs);
      const dueAtMs = resumesAtMs(task, status, nowMs) ?? 0;
      return { dueAtMs, needsYou: status.needsYou, words: waitWordsOf(task, status, nowMs, language) };
    })
    .sort((a, b) => a.dueAtMs - b.dueAtMs);
  return statusBarText({ paused: isPaused(), tasks }, language);
}

async function render({ all, json, short, watch }: StatusOptions): Promise<string> {
  const language = currentLanguage();
  if (short) return shortText(language);
  const listing = await listTasks(HOSTS, all || json ? "all" : undefined);
  const overview = await readOverview(HOSTS, language, undefined, listing);
  return json ? JSON.stringify(overview, null, watch ? 0 : 2) : fullText(overview, language);
}

/** `auto-continue status` */
export async function status(options: StatusOptions): Promise<void> {
  const clear = options.watch && process.stdout.isTTY && !options.json ? CLEAR_SCREEN : "";
  for (let shown: string | undefined; ; await sleep(SECOND_MS)) {
    const text = await render(options);
    if (text !== shown && (text || options.watch)) print(clear + text);
    shown = text;
    if (!options.watch) return;
  }
}
