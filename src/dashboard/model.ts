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
import { timeTextFor, type Viewer, zoneName } from "./viewer.ts";

/** A message above the cards about something that concerns every task, such as a pause. */
interface Banner {
  text: string;
  buttons: Button[];
}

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
  notices: Banner[];
  tasks: Card[];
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
    const onACard = tasks.some(({ agent, standing }) => agent === host.id && standing === "guard");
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

function labelsFor(viewer: Viewer): PageModel["labels"] {
  const { tasks, history, overnight, zone } = DASHBOARD_WORDS[viewer.language];
  return { tasks, history, overnight, zone: zone(zoneName(viewer)), noTasks: VIEW_WORDS[viewer.language].noTasks };
}

/** Reads the state of every task, and words it for `viewer`. */
export async function readPageModel(viewer: Viewer): Promise<PageModel> {
  const { language, timeZone } = viewer;
  const nowMs = Date.now();
  const timeText = timeTextFor(viewer, nowMs);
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
    labels: labelsFor(viewer),
    paused: overview.paused,
    overnight: overview.overnight,
    notices: bannersOf(overview, timeText, language),
    tasks: await Promise.all(cards),
    short: statusBarText(overview, language) || VIEW_WORDS[language].nothingWaiting,
    long: statusBarDetail(overview, language),
    quotas: overview.quotas,
  };
}
