// The switches for every task at once: pause, overnight mode and the guard's bypass. Each returns what to tell the
// user.

import { heldTasks } from "../guard/held-tasks.ts";
import { startBypass } from "../guard/hold.ts";
import { HOSTS } from "../hosts/registry.ts";
import { clockText } from "../messages/clock.ts";
import { NIGHT_WORDS } from "../messages/doctor.ts";
import { GUARD_WORDS } from "../messages/guard.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeReason } from "../messages/reasons.ts";
import { OVERNIGHT_WORDS } from "../messages/settings.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { endBypass } from "../runtime/guard-block.ts";
import { lastSleepRefusal } from "../runtime/keep-awake.ts";
import { isPausedByUser, setPaused } from "../store/pause.ts";
import {
  describeSettingsPause,
  endOvernight,
  loadSettings,
  OVERNIGHT_KEYS,
  startOvernight,
} from "../store/settings.ts";
import { errorText } from "../system/errors.ts";
import { describeChannels } from "../views/channels.ts";
import {
  type GuardedHost,
  guardsInUse,
  guardViewOf,
  newestReading,
  readOverview,
  withAgentName,
} from "../views/overview.ts";
import { choiceLines } from "../views/select-tasks.ts";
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
  const turnedOff = (reason: "retry-off" | "resume-off"): string =>
    sentences(language, describeReason(reason, language), NIGHT_WORDS[language].changeSetting);
  return [
    describeSettingsPause(language),
    isPausedByUser() && VIEW_WORDS[language].paused,
    settings["retry.maxAttempts"] === 0 && turnedOff("retry-off"),
    (!settings["limit.resume"] || settings["limit.maxResumes"] === 0) && turnedOff("resume-off"),
  ].flatMap((line) => line || []);
}

/** Overnight mode's answer. `verdict` is its start: that the mode is on, and a line for each thing that is wrong. */
interface Night {
  text: string;
  verdict: string[];
  unprotected: boolean;
}

/** Turns overnight mode on, and checks the night. If that is asked `from` a task that died for want of it, that task goes on too. */
export async function turnOnOvernight(language: Language, from?: StoredTask): Promise<Night> {
  const words = OVERNIGHT_WORDS[language];
  const revives = from && viewOf(from, Date.now(), language).action === "overnight";
  startOvernight();
  // Have the open tasks watched, as the answer promises. In the chat, the prompt itself has done that.
  if (!from) await watchOpenTasks();
  const { lines, unprotected } = await (await import("./doctor.ts")).checkNight(language);
  const verdict = [
    unprotected ? NIGHT_WORDS[language].unprotected : words.on,
    ...lines,
    ...overnightObstacles(language),
  ];
  // List the other stopped tasks but do not retry them, since the user may have left them on purpose.
  const dead = unfinishedTasks(HOSTS).filter((task) => {
    const { standing, can } = taskStatusOf(task, Date.now());
    return standing === "stopped" && can.retry && !(revives && task.dir === from.dir);
  });
  const text = [
    ...verdict,
    words.persistent,
    ...(lastSleepRefusal() ? [] : [words.awake]),
    `- ${describeChannels(language)}`,
    words.risks,
    words.undo,
    ...(revives ? [await commandTask(from, "retry", { language, inTask: from.record.id }).catch(errorText)] : []),
    ...(dead.length > 0 ? [words.stillStopped(dead.length), ...choiceLines(dead, language)] : []),
  ].join("\n");
  return { text, verdict, unprotected };
}

/**
 * Turns overnight mode on or off. Turning it on `from` a task that stopped because it was off also retries that task.
 */
export async function switchOvernight(on: boolean, language: Language, from?: StoredTask): Promise<string> {
  if (on) return (await turnOnOvernight(language, from)).text;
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
