// A task's report: how it stands, where its time went, what it changed and what it last said. `auto-continue report` lists
// them, with what needs the user first.

import { isAbsolute, relative, resolve } from "node:path";
import { timesContinued } from "../core/policy/state.ts";
import { plain } from "../core/terminal-text.ts";
import { SECOND_MS } from "../core/time.ts";
import { clockText, durationText } from "../messages/clock.ts";
import { isMilestone } from "../messages/events.ts";
import { BACKLOG_WORDS } from "../messages/headless.ts";
import { type Language, sentences } from "../messages/language.ts";
import { REPORT_WORDS } from "../messages/report.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { editedFilesOf, replyLine } from "../runtime/activity.ts";
import type { Host } from "../runtime/host.ts";
import { logPaths } from "../store/event-log.ts";
import { fileStamp } from "../store/files.ts";
import { type LoggedEvent, readEvents } from "../store/read-events.ts";
import { backlogLine, type ListedTask, listedTasks, REPLY_LINE_LENGTH } from "./overview.ts";
import { type Entry, findBacklogs, findTask, type Listing, listTasks, stageOf } from "./select-tasks.ts";
import { checkPresence, type StoredTask } from "./stored-tasks.ts";
import { taskDetails, type ViewOptions } from "./task-view.ts";

const BRIEF_FILES = 3;
const MAX_FILES = 100;

const logs = new Map<string, { stamp: string | null; entries: LoggedEvent[] }>();

/** Reads the milestones in a folder's log. They are cached until the log changes, since the page asks every second. */
async function milestonesIn(dir: string): Promise<LoggedEvent[]> {
  const stamp = logPaths(dir).map(fileStamp).join();
  const known = logs.get(dir);
  if (known?.stamp === stamp) return known.entries;
  const entries = (await readEvents(dir)).filter(isMilestone);
  logs.set(dir, { stamp, entries });
  return entries;
}

/** The milestones in a task's folder, and the guard's for that task, oldest first. */
export async function milestonesOf({ host, dir, record }: StoredTask): Promise<LoggedEvent[]> {
  const guards = (host.guard ? await milestonesIn(host.guard.dataDir()) : []).filter(
    ({ taskId }) => taskId === record.id,
  );
  return [...(await milestonesIn(dir)), ...guards].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** A task in `report --json`. All of it is since the user's last prompt. */
interface TaskReport extends ListedTask {
  /** Null if we did not see the work begin, or end. */
  workedMs: number | null;
  waitedMs: { limit: number; retry: number };
  /** The latest first, and relative to `cwd` if they are in it. Unless `filesComplete`, there may be more. */
  files: string[];
  filesComplete: boolean;
}

type Phase = "worked" | "limit" | "retry" | "stopped";

/** What a task does from a logged event on. Undefined if the event does not change that. */
function phaseAfter({ event, kind, reason }: LoggedEvent): Phase | undefined {
  if (event === "armed") return kind === "limit" ? "limit" : "retry";
  if (event === "guard-waiting") return "limit";
  if (["resumed", "queued-turn", "user-turn", "user-run", "guard-released"].includes(event)) return "worked";
  if (event === "cancelled" && (reason === "newer-turn" || reason === "user-message")) return "worked";
  return ["cancelled", "skipped", "stopped", "guard-cancelled"].includes(event) ? "stopped" : undefined;
}

/** Splits the time since the user's last prompt by what the task's log says that it was doing. */
async function timesOf(task: StoredTask, view: ListedTask): Promise<Pick<TaskReport, "workedMs" | "waitedMs">> {
  const { policy, updatedAtMs } = task.record;
  if (!policy.work) return { workedMs: null, waitedMs: { limit: 0, retry: 0 } };
  const isGoing = ["running", "waiting", "sending"].includes(view.state);
  const endMs = isGoing ? Date.now() : (policy.finishedAtMs ?? updatedAtMs);
  // The work of a task that has stopped ends at its failure, but a wait that followed goes on until it was given up.
  const workEndMs = isGoing ? endMs : (policy.finishedAtMs ?? policy.failure?.atMs ?? endMs);
  const spent = { worked: -policy.work.idleMs, limit: 0, retry: 0, stopped: 0 };
  let [phase, fromMs]: [Phase, number] = ["worked", policy.work.sinceMs];
  const spendUntil = (toMs: number): void => {
    spent[phase] += Math.max(0, (phase === "worked" ? Math.min(toMs, workEndMs) : toMs) - fromMs);
  };
  for (const entry of await milestonesOf(task)) {
    const [next, atMs] = [phaseAfter(entry), Date.parse(entry.at)];
    if (!next || atMs < fromMs || atMs > endMs) continue;
    spendUntil(atMs);
    [phase, fromMs] = [next, atMs];
  }
  spendUntil(endMs);
  // Nothing records when a turn was cut off or interrupted, so the time that it worked is unknown.
  const isKnown = !policy.afterCutOff && view.reason !== "cut-off" && view.standing !== "idle";
  return { workedMs: isKnown ? Math.max(0, spent.worked) : null, waitedMs: { limit: spent.limit, retry: spent.retry } };
}

const editsCache = new Map<string, { stamp: string | null; edits: ReturnType<typeof editedFilesOf> }>();

/** Reads a task's edits, which takes megabytes of its transcript. They are cached until that changes, for an open card. */
function editsOf({ host, dir, record }: StoredTask): ReturnType<typeof editedFilesOf> {
  const stamp = `${record.updatedAtMs} ${fileStamp(host.activity?.transcriptOf(record) ?? dir)}`;
  const known = editsCache.get(dir);
  const edits = known?.stamp === stamp ? known.edits : editedFilesOf(host, record);
  editsCache.set(dir, { stamp, edits });
  return edits;
}

/** Adds to a task's view what only its report has. */
async function reportOf(task: StoredTask, view: ListedTask): Promise<TaskReport> {
  const { cwd } = task.record;
  const { paths, complete } = editsOf(task);
  const files = paths.map((path) => {
    const inside = relative(cwd, resolve(cwd, path));
    return inside.startsWith("..") || isAbsolute(inside) ? path : inside;
  });
  return { ...view, ...(await timesOf(task, view)), files: [...new Set(files)], filesComplete: complete };
}

/** A report in words, which are safe to show. A text that does not apply is empty. */
export interface ReportText {
  heading: string;
  /** How it stands and how to go on. */
  standing: string[];
  times: string;
  files: string;
  reply: string;
  /** The line that opens the task, or else its whole id. */
  open: string;
}

/** How a report is to be worded. A `brief` one has a few of the files, and only the end of the reply. */
interface ReportOptions extends Pick<ViewOptions, "timeZone" | "inNotification"> {
  brief: boolean;
  language: Language;
}

function timesText({ workedMs, waitedMs }: TaskReport, continued: number, language: Language): string {
  const words = REPORT_WORDS[language];
  const clause = (ms: number | null, say: (time: string) => string): string[] =>
    ms !== null && ms >= SECOND_MS ? [say(durationText(ms, language))] : [];
  const clauses = [
    ...clause(workedMs, words.worked),
    ...clause(waitedMs.limit, words.waited.limit),
    ...clause(waitedMs.retry, words.waited.retry),
    ...(continued > 0 ? [VIEW_WORDS[language].continued(continued)] : []),
  ];
  return clauses.length > 0 ? words.clauses(clauses) : "";
}

function reportText(hosts: Host[], task: StoredTask, report: TaskReport, options: ReportOptions): ReportText {
  const { brief, language, timeZone } = options;
  const { id, title, folder, agent, agentName, backlog, summary, finishedAt, files, lastReply } = report;
  const words = REPORT_WORDS[language];
  const place = backlog && !report.prompts && BACKLOG_WORDS[language].place(backlog.position, backlog.total);
  const at = finishedAt && clockText(Date.parse(finishedAt), Date.now(), language, false, timeZone);
  const names = files.slice(0, brief ? BRIEF_FILES : MAX_FILES).map(plain);
  if (files.length > names.length) names.push("…");
  // Ask the agent's own host, since that of its headless runs has no line that opens one.
  const openCommand = hosts.find((host) => host.id === agent)?.openCommand?.(task.record);
  return {
    heading: plain([title ?? report.shortId, folder, agentName, place].filter(Boolean).join(" · ")),
    standing: at && summary === VIEW_WORDS[language].finished ? [words.finishedAt(at)] : taskDetails(report, language),
    times: timesText(report, timesContinued(task.record.policy), language),
    files: files.length > 0 ? words.changed(files.length, report.filesComplete, names) : "",
    reply: lastReply ? (brief ? words.quote(replyLine(lastReply, 2 * REPLY_LINE_LENGTH)) : lastReply) : "",
    open: plain(openCommand ?? words.taskId(id)),
  };
}

/** Reads the report of each entry, with what needs the user first. */
export function readReports(
  hosts: Host[],
  entries: Entry[],
  options: ReportOptions,
): Promise<{ report: TaskReport; text: ReportText }[]> {
  const listed = listedTasks(entries, options.language, { ...options, everyReply: true });
  // A question or an open plan is what the user has come back for, even where it sent no notice.
  const isFirst = ({ view }: (typeof listed)[number]): number =>
    Number(view.needsYou || view.standing === "question" || view.standing === "open-steps");
  return Promise.all(
    listed
      .toSorted((a, b) => isFirst(b) - isFirst(a))
      .map(async ({ task, view }) => {
        const report = await reportOf(task, view);
        return { report, text: reportText(hosts, task, report, options) };
      }),
  );
}

/** A report's lines about how it stands and its times. They are one line, unless that would run on after a command. */
export function standingLines({ standing, times }: ReportText, language: Language): string[] {
  const fitsOnOneLine = standing.length === 1 && /[.。]$/.test(standing[0] ?? "");
  return fitsOnOneLine ? [sentences(language, standing[0], times)] : [...standing, times].filter(Boolean);
}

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

async function entriesFor(
  hosts: Host[],
  { name, all }: ReportRequest,
  language: Language,
): Promise<Omit<Listing, "stored">> {
  if (name === undefined) return listTasks(hosts, all ? "all" : MAX_FINISHED, hasWorked);
  const prompts = findBacklogs(hosts, name);
  const tasks = await checkPresence(prompts.length > 0 ? prompts : [findTask(hosts, name, language, hasWorked)]);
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
export async function answerReport(hosts: Host[], request: ReportRequest, language: Language): Promise<string> {
  const words = REPORT_WORDS[language];
  const { name, json, inNotification } = request;
  const { entries, more } = await entriesFor(hosts, request, language);
  const brief = name === undefined || entries.length > 1;
  const reports = await readReports(hosts, entries, { brief, language, inNotification });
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
