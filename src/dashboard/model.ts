// The answer to `/state`: the overview that `status` prints, laid out for the page in its viewer's language and time zone.

import { createHash } from "node:crypto";
import { waitRuledOut } from "../core/policy/deadline.ts";
import { pendingWait } from "../core/policy/state.ts";
import { HOSTS } from "../hosts/registry.ts";
import { clockText } from "../messages/clock.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import type { TimeText } from "../messages/events.ts";
import { GUARD_WORDS } from "../messages/guard.ts";
import { chooseLanguage, type Language, sentences } from "../messages/language.ts";
import { REPORT_WORDS } from "../messages/report.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { bypassUntilMs } from "../runtime/guard-block.ts";
import { resumeCommandOf } from "../store/runs.ts";
import { currentLanguage, describeSettingsPause, loadSettings, modeAfterOvernight } from "../store/settings.ts";
import {
  backlogCommand,
  backlogProgress,
  type Overview,
  type QuotaView,
  readOverview,
  statusBarText,
  withAgentName,
} from "../views/overview.ts";
import { milestonesOf, readReports, standingLines } from "../views/report.ts";
import { type Entry, listTasks } from "../views/select-tasks.ts";
import type { StoredTask } from "../views/stored-tasks.ts";
import { type Button, type Card, cardOf, foldHistory } from "./card.ts";

/** The language and time zone of whoever views the page. Those of a phone may differ from the computer's. */
export interface Viewer {
  language: Language;
  /** An IANA name. Undefined stands for the computer's zone. */
  timeZone: string | undefined;
}

/**
 * Picks the first language in `Accept-Language` that we have, unless the settings name one. A request that lists none,
 * as from a script, gets the computer's.
 */
function languageOf(acceptLanguage = ""): Language {
  if (!/[a-z]{2}/i.test(acceptLanguage)) return currentLanguage();
  return chooseLanguage(loadSettings().settings.language, /(?:^|,)\s*(zh|en)\b/i.exec(acceptLanguage)?.[1] ?? "en");
}

/**
 * Returns the zone's name if this Node knows it. Otherwise the computer's zone is used, and the page says which that
 * is.
 */
function knownZone(name: string | null): string | undefined {
  try {
    return name ? new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone : undefined;
  } catch {
    return undefined;
  }
}

/** The viewer behind a request's `Accept-Language` header and `tz` parameter. */
export const viewerOf = (acceptLanguage: string | undefined, zone: string | null): Viewer => ({
  language: languageOf(acceptLanguage),
  timeZone: knownZone(zone),
});

/** Returns a function that formats a time for this viewer, relative to `nowMs`. */
const timeTextFor =
  ({ language, timeZone }: Viewer, nowMs: number): TimeText =>
  (atMs) =>
    clockText(atMs, nowMs, language, false, timeZone);

/** The viewer's zone in their language: `China Standard Time`. */
function zoneName({ language, timeZone }: Viewer): string {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: "long" }).formatToParts();
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? "";
}

/** A message above the cards about something that concerns every task, such as a pause. */
interface Banner {
  text: string;
  buttons: Button[];
}

/** The reports in a card, and a note under them. They are read only while it is open. */
interface CardContents {
  reports: Record<"heading" | "standing" | "files" | "reply" | "open", string>[];
  note: string;
}

export type PageCard = Card & CardContents;

/** All that the page shows, already in the viewer's words. */
export interface PageModel {
  language: Language;
  /**
   * The server's time when this was read. An action sends it back, so that the server can refuse one from an old page.
   */
  readAtMs: number;
  /** The text of each element that has a `data-label`. */
  labels: Record<string, string>;
  paused: boolean;
  overnight: boolean;
  /** How many waits would end if overnight mode were turned off. */
  overnightWaits: number;
  notices: Banner[];
  tasks: PageCard[];
  /** `short` is the text of the status bar, and `long` is shown when the bar is tapped. */
  short: string;
  long: string;
  quotas: QuotaView[];
}

function bannersOf(
  { settingsWarnings, pauseNote, guards, sleepWarning, noticeWarnings, tasks }: Overview,
  timeText: TimeText,
  language: Language,
): Banner[] {
  const words = DASHBOARD_WORDS[language];
  const guardNotices = HOSTS.flatMap((host) => {
    const bypassedUntilMs = host.guard && bypassUntilMs(host.guard, Date.now());
    const onACard = tasks.some(
      ({ agent, standing, action }) => agent === host.id && (standing === "guard" || action === "bypass"),
    );
    const block = host.guard && !onACard && guards.find(({ agent }) => agent === host.id);
    const notice = (text: string, label: string, path: string): Banner[] => [
      { text: withAgentName(HOSTS, host, text, language), buttons: [{ slot: "bypass", label, path }] },
    ];
    if (block) return notice(sentences(language, block.text, words.toBypass), words.bypass, "/bypass");
    if (!bypassedUntilMs) return [];
    return notice(GUARD_WORDS[language].bypassed(timeText(bypassedUntilMs)), words.endBypass, "/bypass/off");
  });
  return [
    ...settingsWarnings.map((text) => ({ text, buttons: [] })),
    pauseNote !== null && {
      text: sentences(language, words.paused, pauseNote),
      buttons: [{ slot: "resume", label: words.resume, path: "/resume", main: true }],
    },
    ...guardNotices,
    sleepWarning !== null && { text: words.maySleep, buttons: [] },
    ...noticeWarnings.map((text) => ({ text, buttons: [] })),
  ].flatMap((notice) => notice || []);
}

/** Describes the pause, or else the next wait in full, or else why the first task needs the user. */
function statusBarDetail({ paused, tasks }: Overview, language: Language): string {
  if (paused) return describeSettingsPause(language) ?? DASHBOARD_WORDS[language].paused;
  const next = tasks.find(({ group }) => group === "waiting")?.words?.long;
  return next ?? tasks.find(({ needsYou }) => needsYou)?.summary ?? VIEW_WORDS[language].nothingWaiting;
}

function labelsFor(viewer: Viewer, more: number): PageModel["labels"] {
  const words = REPORT_WORDS[viewer.language];
  const { tasks, overnight, zone } = DASHBOARD_WORDS[viewer.language];
  return {
    tasks,
    report: words.report,
    more: more > 0 ? words.more(more, "auto-continue status --all") : "",
    overnight,
    zone: zone(zoneName(viewer)),
    noTasks: VIEW_WORDS[viewer.language].noTasks,
  };
}

/** Counts the waits that only overnight mode allows. A run keeps its wait in any mode. */
function countOvernightWaits(tasks: StoredTask[]): number {
  const settings = { ...loadSettings().settings, "retry.mode": modeAfterOvernight() };
  return tasks.filter(({ record }) => {
    const wait = pendingWait(record.policy);
    return wait && resumeCommandOf(record) === undefined && waitRuledOut(wait, settings);
  }).length;
}

/** A backlog's card opens to this many of its prompts. */
const MAX_PROMPTS = 50;

/** What an open card shows: its task's report, or a brief one for each prompt of its backlog. */
async function contentsOf({ task, backlog }: Entry, { language, timeZone }: Viewer): Promise<CardContents> {
  const words = REPORT_WORDS[language];
  const entries = (backlog?.prompts.slice(0, MAX_PROMPTS) ?? [task]).map((each) => ({ task: each }));
  const read = await readReports(HOSTS, entries, { brief: !!backlog, language, timeZone });
  const more = (backlog?.prompts.length ?? 0) - MAX_PROMPTS;
  // Leave out the heading and the standing of a single task, which its card has.
  const reports = read.map(({ text }) => ({
    files: text.files,
    reply: text.reply,
    open: text.open,
    heading: backlog ? text.heading : "",
    standing: backlog ? standingLines(text, language).join("\n") : text.times,
  }));
  const note = sentences(
    language,
    reports.some(({ files }) => files) && words.aboutFiles,
    backlog && more > 0 && words.more(more, backlogCommand(backlog.file)),
  );
  return { reports, note };
}

/** Reads the state of every task, and words it for `viewer`. `opened` are the ids of the cards that are open. */
export async function readPageModel(viewer: Viewer, opened: string[] = []): Promise<PageModel> {
  const { language, timeZone } = viewer;
  const nowMs = Date.now();
  const timeText = timeTextFor(viewer, nowMs);
  const listing = await listTasks(HOSTS);
  const overview = await readOverview(HOSTS, language, timeZone, listing);
  const entries = new Map(listing.entries.map((entry) => [entry.task.record.id, entry]));
  const cards = overview.tasks.map(async (view): Promise<PageCard> => {
    const entry = entries.get(view.id) as Entry;
    const { task, backlog } = entry;
    const steps = foldHistory(await milestonesOf(task));
    const card = cardOf(
      { ...view, canStartWatcher: task.host.watcher !== undefined },
      steps,
      nowMs,
      timeText,
      language,
    );
    // Name a backlog's card after the list, so that it stays open from one prompt to the next.
    const id = backlog ? `backlog-${createHash("sha256").update(backlog.key).digest("hex").slice(0, 16)}` : card.id;
    const detail = [card.detail, backlogProgress(view, language)].filter(Boolean).join(" · ");
    const contents = opened.includes(id) ? await contentsOf(entry, viewer) : { reports: [], note: "" };
    return { ...card, id, detail, history: backlog ? [] : card.history, ...contents };
  });
  return {
    language,
    readAtMs: nowMs,
    labels: labelsFor(viewer, overview.more),
    paused: overview.paused,
    overnight: overview.overnight,
    overnightWaits: overview.overnight ? countOvernightWaits(listing.stored) : 0,
    notices: bannersOf(overview, timeText, language),
    tasks: await Promise.all(cards),
    short: statusBarText(overview, language) || VIEW_WORDS[language].nothingWaiting,
    long: statusBarDetail(overview, language),
    quotas: overview.quotas,
  };
}
