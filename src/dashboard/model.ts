// The answer to `/state`: the overview that `status` prints, laid out for the page.

import { bypassUntilMs } from "../guard/hold.ts";
import { HOSTS } from "../hosts/registry.ts";
import { DASHBOARD_WORDS } from "../messages/dashboard.ts";
import type { TimeText } from "../messages/events.ts";
import { GUARD_WORDS } from "../messages/guard.ts";
import { type Language, sentences } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { describeSettingsPause } from "../store/settings.ts";
import { type Overview, readOverview, statusBarText } from "../views/overview.ts";
import type { QuotaView } from "../views/quota-view.ts";
import { withAgentName } from "../views/quota-view.ts";
import { currentTasks } from "../views/stored-tasks.ts";
import type { Button } from "./card.ts";
import { type Card, cardOf } from "./card.ts";
import { foldHistory, milestonesOf } from "./history.ts";
import { type Reader, timeTextFor, zoneName } from "./viewer.ts";

/** Something that concerns every task. */
export interface Notice {
  text: string;
  buttons: Button[];
}

/** All that the page shows, already in the reader's words. */
export interface PageModel {
  language: Language;
  /** The computer's time when this was read. An action sends it back, to show how old the page was. */
  readAtMs: number;
  /** The text of each element that has a `data-label`. */
  labels: Record<string, string>;
  paused: boolean;
  overnight: boolean;
  notices: Notice[];
  tasks: Card[];
  /** The status bar, and what a tap on it shows. */
  short: string;
  long: string;
  quotas: QuotaView[];
}

function noticesOf(
  { settingsWarnings, pauseNote, guards, sleepWarning, noticeWarnings, tasks }: Overview,
  timeText: TimeText,
  language: Language,
): Notice[] {
  const words = DASHBOARD_WORDS[language];
  const guardNotices = HOSTS.flatMap((host) => {
    const bypassedUntilMs = host.guard && bypassUntilMs(host.guard, Date.now());
    const onACard = tasks.some(({ agent, standing }) => agent === host.id && standing === "guard");
    const block = host.guard && !onACard && guards.find(({ agent }) => agent === host.id);
    const notice = (text: string, label: string, path: string): Notice[] => [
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

/** The next wait in full, or else why the first task needs the user. */
function longForm({ paused, tasks }: Overview, language: Language): string {
  if (paused) return describeSettingsPause(language) ?? DASHBOARD_WORDS[language].paused;
  const next = tasks.find(({ group }) => group === "waiting")?.words?.long;
  return next ?? tasks.find(({ needsYou }) => needsYou)?.summary ?? VIEW_WORDS[language].nothingWaiting;
}

function labelsFor(reader: Reader): PageModel["labels"] {
  const { tasks, history, overnight, zone } = DASHBOARD_WORDS[reader.language];
  return { tasks, history, overnight, zone: zone(zoneName(reader)), noTasks: VIEW_WORDS[reader.language].noTasks };
}

export async function readPageModel(reader: Reader): Promise<PageModel> {
  const { language, timeZone } = reader;
  const nowMs = Date.now();
  const timeText = timeTextFor(reader, nowMs);
  const overview = await readOverview(HOSTS, language, timeZone);
  const stored = currentTasks(HOSTS);
  const cards = overview.tasks.map(async (view) => {
    const task = stored.find(({ record }) => record.id === view.id);
    const steps = task ? foldHistory(await milestonesOf(task)) : [];
    return cardOf({ ...view, canStartWatcher: task?.host.watcher !== undefined }, steps, nowMs, timeText, language);
  });
  return {
    language,
    readAtMs: nowMs,
    labels: labelsFor(reader),
    paused: overview.paused,
    overnight: overview.overnight,
    notices: noticesOf(overview, timeText, language),
    tasks: await Promise.all(cards),
    short: statusBarText(overview, language) || VIEW_WORDS[language].nothingWaiting,
    long: longForm(overview, language),
    quotas: overview.quotas,
  };
}
