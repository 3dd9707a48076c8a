// The switches for every task at once: pause, overnight mode and the guard's bypass. Each returns what to tell the
// user.

import { heldTasks } from "../guard/held-tasks.ts";
import { endBypass, startBypass } from "../guard/hold.ts";
import { HOSTS } from "../hosts/registry.ts";
import { clockText } from "../messages/clock.ts";
import { GUARD_WORDS } from "../messages/guard.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeSleepRefusal } from "../messages/notices.ts";
import { describeReason } from "../messages/reasons.ts";
import { OVERNIGHT_WORDS } from "../messages/settings.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { REOPEN_WORDS } from "../messages/waits.ts";
import { testSleepInhibitor } from "../runtime/keep-awake.ts";
import { isPausedByUser, setPaused } from "../store/pause.ts";
import { describeSettingsPause, loadSettings } from "../store/settings.ts";
import { endOvernight, OVERNIGHT_KEYS, startOvernight } from "../store/write-setting.ts";
import { errorText } from "../system/errors.ts";
import { describeChannels, noticeWarnings } from "../views/channels.ts";
import { choiceLines } from "../views/find-task.ts";
import { guardViewOf, readOverview } from "../views/overview.ts";
import { type GuardedHost, guardsInUse, newestReading, withAgentName } from "../views/quota-view.ts";
import { currentTasks, type StoredTask, unfinishedTasks } from "../views/stored-tasks.ts";
import { taskStatusOf } from "../views/task-status.ts";
import { viewOf } from "../views/task-view.ts";
import { describeEndedWaits } from "./config.ts";
import { commandTask, watchOpenTasks } from "./task-commands.ts";

/** Pauses or resumes everything. `headline` takes the place of the sentence that names the command to resume. */
export async function switchPause(
  paused: boolean,
  language: Language,
  headline = VIEW_WORDS[language].paused,
): Promise<string> {
  setPaused(paused);
  return paused
    ? sentences(language, headline, (await readOverview(HOSTS, language)).pauseNote)
    : (describeSettingsPause(language) ?? VIEW_WORDS[language].resumed);
}

/** One sentence for each setting or pause that would keep tasks from being continued even in overnight mode. */
export function overnightObstacles(language: Language): string[] {
  const { settings } = loadSettings();
  return [
    describeSettingsPause(language),
    isPausedByUser() && VIEW_WORDS[language].paused,
    settings["retry.maxAttempts"] === 0 && describeReason("retry-off", language),
    (!settings["limit.resume"] || settings["limit.maxResumes"] === 0) && describeReason("resume-off", language),
  ].flatMap((line) => line || []);
}

/**
 * Whether to suggest `resumeClosed`: it is off, and `from` runs in a terminal. Without `from`, any current task counts.
 */
function stopsWithTerminal(from: StoredTask | undefined): boolean {
  const tasks = from ? [from] : currentTasks(HOSTS);
  return !loadSettings().settings.resumeClosed && tasks.some(({ host, record }) => host.reopening?.(record));
}

async function turnOn(language: Language, from: StoredTask | undefined): Promise<string[]> {
  const words = OVERNIGHT_WORDS[language];
  const revives = from && viewOf(from, Date.now(), language).action === "overnight";
  startOvernight();
  // Start watchers for the open tasks, since the answer promises that all are covered. In a chat, the prompt's hook has
  // done so.
  if (!from) await watchOpenTasks();
  const refusal = await testSleepInhibitor();
  // List the other stopped tasks but do not retry them, since the user may have left them on purpose.
  const dead = unfinishedTasks(HOSTS).filter((task) => {
    const { standing, can } = taskStatusOf(task, Date.now());
    return standing === "stopped" && can.retry && !(revives && task.dir === from.dir);
  });
  return [
    words.on,
    words.persistent,
    refusal ? `- ${describeSleepRefusal(refusal, language).message}` : words.awake,
    `- ${describeChannels(language)}`,
    ...noticeWarnings(language),
    words.risks,
    ...(stopsWithTerminal(from) ? [REOPEN_WORDS[language].terminalStops] : []),
    ...overnightObstacles(language),
    words.undo,
    ...(revives ? [await commandTask(from, "retry", { language, inTask: from.record.id }).catch(errorText)] : []),
    ...(dead.length > 0 ? [words.stillStopped(dead.length), ...choiceLines(dead, language)] : []),
  ];
}

/**
 * Turns overnight mode on or off. Turning it on `from` a task that stopped because it was off also retries that task.
 */
export async function switchOvernight(on: boolean, language: Language, from?: StoredTask): Promise<string> {
  if (on) return (await turnOn(language, from)).join("\n");
  let outcome: ReturnType<typeof endOvernight> = "unchanged";
  const ended = describeEndedWaits(() => {
    outcome = endOvernight();
  }, language);
  const now = OVERNIGHT_KEYS.map((key) => `${key} ${JSON.stringify(loadSettings().settings[key])}`);
  return sentences(language, OVERNIGHT_WORDS[language][outcome](now.join(", ")), ...ended);
}

/**
 * Lifts the quota guard until its reset. With several guards, it lifts those that are blocking work, and among those it
 * prefers the guard of `agent`, in whose chat the command was sent.
 */
export function bypassGuards(language: Language, timeZone?: string, agent?: string): string {
  const nowMs = Date.now();
  const narrowed = (hosts: GuardedHost[], fits: (host: GuardedHost) => boolean): GuardedHost[] =>
    hosts.some(fits) ? hosts.filter(fits) : hosts;
  const isInTheWay = (host: GuardedHost): boolean =>
    heldTasks(host.guard, nowMs).length > 0 || guardViewOf(host, currentTasks([host]), language) !== null;
  return narrowed(narrowed(guardsInUse(HOSTS), isInTheWay), ({ id }) => id === agent)
    .map((host) => {
      const untilMs = startBypass(host.guard, newestReading(host, currentTasks([host])), nowMs);
      const text = GUARD_WORDS[language].bypassed(clockText(untilMs, nowMs, language, false, timeZone));
      return withAgentName(HOSTS, host, text, language);
    })
    .join("\n");
}

/** Ends the bypass of every guard. */
export function restoreGuards(language: Language): string {
  for (const { guard } of HOSTS) if (guard) endBypass(guard);
  return GUARD_WORDS[language].bypassEnded;
}
