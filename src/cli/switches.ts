// The switches for every task at once: pause and overnight mode. Each returns what to tell the user.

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

/** The user's own settings that would stop the night all the same. */
export function overnightObstacles(language: Language): string[] {
  const { settings } = loadSettings();
  return [
    describeSettingsPause(language),
    isPausedByUser() && VIEW_WORDS[language].paused,
    settings["retry.maxAttempts"] === 0 && describeReason("retry-off", language),
    (!settings["limit.resume"] || settings["limit.maxResumes"] === 0) && describeReason("resume-off", language),
  ].flatMap((line) => line || []);
}

/** Whether `resumeClosed` would help: the task that asks is in a terminal or, from a shell, any current task is. */
function stopsWithTerminal(from: StoredTask | undefined): boolean {
  const tasks = from ? [from] : currentTasks(HOSTS);
  return !loadSettings().settings.resumeClosed && tasks.some(({ host, record }) => host.reopening?.(record));
}

async function turnOn(language: Language, from: StoredTask | undefined): Promise<string[]> {
  const words = OVERNIGHT_WORDS[language];
  const revives = from && viewOf(from, Date.now(), language).action === "overnight";
  startOvernight();
  // The answer promises this for every task. In the chat, the prompt itself has had the open ones watched.
  if (!from) await watchOpenTasks();
  const refusal = await testSleepInhibitor();
  // Other dead tasks are only listed: the user may have left them on purpose.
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

/** Turns overnight mode on or off. If it is turned on `from` a task that died for want of it, that task goes on too. */
export async function switchOvernight(on: boolean, language: Language, from?: StoredTask): Promise<string> {
  if (on) return (await turnOn(language, from)).join("\n");
  let outcome: ReturnType<typeof endOvernight> = "unchanged";
  const ended = describeEndedWaits(() => {
    outcome = endOvernight();
  }, language);
  const now = OVERNIGHT_KEYS.map((key) => `${key} ${JSON.stringify(loadSettings().settings[key])}`);
  return sentences(language, OVERNIGHT_WORDS[language][outcome](now.join(", ")), ...ended);
}

// The switch that lifts the quota guards. Each function returns what to tell the user.

/**
 * Lifts the quota guard until its reset. Of several, it lifts those that are in the way. Where that leaves a choice, it lifts
 * the guard of the `agent` in whose chat it was asked for.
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
