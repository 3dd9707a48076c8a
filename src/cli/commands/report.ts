// `auto-continue report`: what happened while the user was away, with what needs them first.
import { HOSTS } from "../../hosts/registry.ts";
import type { Language } from "../../messages/language.ts";
import { REPORT_WORDS } from "../../messages/report.ts";
import { findBacklogs, findTask } from "../../views/find-task.ts";
import { type Listing, listTasks, stageOf } from "../../views/listing.ts";
import { backlogLine } from "../../views/overview.ts";
import { type ReportText, readReports, standingLines, type TaskReport } from "../../views/report.ts";
import { checkPresence, type StoredTask } from "../../views/stored-tasks.ts";

/** This many finished tasks fit on one screen. */
const MAX_FINISHED = 5;

interface ReportRequest {
  /** A task, or a backlog's file. */
  name?: string | undefined;
  all?: boolean;
  json?: boolean;
  /** The answer goes to the notifier, which may keep it or pass it on, so it has no reply and no file's name. */
  inNotification?: boolean;
}

/** A task that was only opened has nothing to report. */
const hasWorked = (task: StoredTask): boolean =>
  stageOf(task) !== "idle" || !!task.record.policy.work || !!task.record.policy.failure;

async function entriesFor({ name, all }: ReportRequest, language: Language): Promise<Omit<Listing, "stored">> {
  if (name === undefined) return listTasks(HOSTS, all ? "all" : MAX_FINISHED, hasWorked);
  const prompts = findBacklogs(HOSTS, name);
  const tasks = await checkPresence(prompts.length > 0 ? prompts : [findTask(HOSTS, name, language, hasWorked)]);
  return { entries: tasks.map((task) => ({ task })), more: 0 };
}

/** The lines under an entry's heading. A backlog's are about the whole list, and a prompt that has not finished. */
function bodyOf(report: TaskReport, text: ReportText, withContent: boolean, language: Language): string[] {
  const { standing, files, reply, open } = text;
  if (report.prompts) return [...(report.group === "finished" ? [] : standing), backlogLine(report, language)];
  const isNamed = standing.some((line) => line.includes(open));
  const rest = [withContent && files, withContent && reply, !isNamed && open];
  return [...standingLines(text, language), ...rest.flatMap((part) => (part ? part.split("\n") : []))];
}

/** The answer to `report`, in a terminal or in the chat. */
export async function report(request: ReportRequest, language: Language): Promise<string> {
  const words = REPORT_WORDS[language];
  const { name, json, inNotification } = request;
  const { entries, more } = await entriesFor(request, language);
  const brief = name === undefined || entries.length > 1;
  const reports = await readReports(HOSTS, entries, { brief, language, inNotification });
  if (json) return JSON.stringify({ version: 1, tasks: reports.map((each) => each.report), more }, null, 2);
  if (reports.length === 0) return words.nothing;
  const blocks = reports.map(({ report, text }) => [
    text.heading,
    ...bodyOf(report, text, !inNotification, language).map((line) => `  ${line}`.trimEnd()),
  ]);
  const hasFiles = reports.some(({ report, text }) => text.files && !report.prompts);
  const notes = [
    more > 0 && words.more(more, "auto-continue report --all"),
    inNotification ? words.inTerminal : hasFiles && words.aboutFiles,
  ];
  return [...blocks, notes.filter(Boolean)]
    .map((lines) => lines.join("\n"))
    .join("\n\n")
    .trimEnd();
}
