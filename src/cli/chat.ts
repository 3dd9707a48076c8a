// Answers the chat commands of every host. Their plugins load this only when a command has been typed.
import { closest, distance } from "fastest-levenshtein";
import type { AnswerInChat, ChatCommand } from "../core/chat-command.ts";
import { SECOND_MS } from "../core/time.ts";
import { CODEX } from "../hosts/codex/info.ts";
import { HOSTS } from "../hosts/registry.ts";
import { CHAT_WORDS } from "../messages/chat.ts";
import { type Language, sentences } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { liveOwner } from "../store/owner.ts";
import { taskDir } from "../store/paths.ts";
import { currentLanguage } from "../store/settings.ts";
import { findTask, onlyTask } from "./find-task.ts";
import { quotaLines, readOverview } from "./overview.ts";
import { factsOf } from "./standing.ts";
import { readTask, type StoredTask, unfinishedTasks } from "./stored-tasks.ts";
import { bypassGuard, switchOvernight, switchPause } from "./switches.ts";
import { caughtUp, retryAll, takeOver } from "./take-over.ts";
import { detailsOf, headingOf } from "./task-text.ts";
import { type TaskView, viewOf } from "./task-view.ts";

const CHAT_VERBS = ["status", "overnight", "retry", "cancel", "stop", "pause", "resume", "bypass", "doctor", "help"];
const TERMINAL_VERBS = ["logs", "config", "explain", "dashboard", "guard", "run"];
const MAX_OTHER_TASKS = 8;
const WATCHER_START_MS = 4 * SECOND_MS;

/** Whether a task has more to say than that nothing is waiting. */
const hasNews = ({ group, continuations }: TaskView): boolean =>
  group === "needsYou" || group === "waiting" || (group === "finished" && continuations > 0);

function ownLines(own: TaskView | undefined, language: Language): string[] {
  const words = VIEW_WORDS[language];
  if (own?.standing === "finished" && hasNews(own)) return [sentences(language, own.summary, `(${own.history})`)];
  if (!own?.words && !own?.wayOn) return [];
  return [...detailsOf(own, language), ...(own.standing === "waiting" ? [words.chatHint] : [])];
}

function status(task: StoredTask | undefined, agent: string, language: Language): string {
  const words = VIEW_WORDS[language];
  const overview = readOverview(language);
  const own = ownLines(task && viewOf(task, Date.now(), language, { here: true }), language);
  const others = overview.tasks.filter((other) => other.id !== task?.record.id && hasNews(other));
  const listed = others
    .slice(0, MAX_OTHER_TASKS)
    .flatMap((other) => [`  ${headingOf(other)}`, `    ${sentences(language, other.summary, other.wayOn)}`]);
  const nothingWaits = own.length === 0 && others.every(({ group }) => group === "finished");
  return [
    overview.paused && words.paused,
    ...(nothingWaits ? [words.nothingWaiting] : own),
    ...(others.length > 0 ? [words.otherTasks, ...listed] : []),
    others.length > MAX_OTHER_TASKS && words.moreTasks(others.length - MAX_OTHER_TASKS),
    overview.sleepWarning,
    ...(agent === CODEX.id ? quotaLines(overview, language) : []),
  ]
    .filter(Boolean)
    .join("\n");
}

/** The task that a `retry` or `cancel` is meant for. */
function taskMeant(
  { verb, task: name }: Extract<ChatCommand, { verb: "retry" | "cancel" }>,
  own: StoredTask | undefined,
  agent: string,
  language: Language,
): StoredTask | undefined {
  const fits = (task: StoredTask): boolean => factsOf(task, Date.now()).can[verb];
  if (name !== undefined) return findTask(name, language, fits);
  if (own && fits(own)) return own;
  // A task whose prompt is held cannot take a chat command, so one sent in a task that has no use for it means that one.
  const isHeld = (task: StoredTask): boolean =>
    task.hold !== undefined || (task.record.queued > 0 && factsOf(task, Date.now()).wait !== null);
  return onlyTask(
    unfinishedTasks().filter((task) => task.host.id === agent && isHeld(task) && fits(task)),
    language,
  );
}

function suggest(word: string, language: Language): string {
  const words = CHAT_WORDS[language];
  if (TERMINAL_VERBS.includes(word)) return words.inTerminal(word);
  const verb = closest(word, CHAT_VERBS);
  if (distance(word, verb) <= verb.length / 2) return sentences(language, words.unknown(word), words.didYouMean(verb));
  return [words.unknown(word), ...words.help].join("\n");
}

/** The task that a command was sent in. Its hook may only just have started its watcher. */
async function ownTask(taskId: string, agent: string): Promise<StoredTask | undefined> {
  const host = HOSTS.find(({ id }) => id === agent);
  if (host && (agent === CODEX.id || liveOwner(taskDir(host, taskId))))
    await caughtUp(taskDir(host, taskId), WATCHER_START_MS);
  return readTask(agent, taskId);
}

async function answer(command: ChatCommand, taskId: string, agent: string, language: Language): Promise<string> {
  const own = await ownTask(taskId, agent);
  switch (command.verb) {
    case "status":
      return [status(own, agent, language), ...(command.withHelp ? CHAT_WORDS[language].help : [])].join("\n");
    case "retry":
    case "cancel": {
      const task = taskMeant(command, own, agent, language);
      return task ? takeOver(task, command.verb, language) : status(own, agent, language);
    }
    case "retry-all":
      return retryAll(language);
    case "overnight":
      return switchOvernight(command.on, language, own);
    case "pause":
    case "resume":
      return switchPause(command.verb === "pause", language);
    case "bypass":
      return bypassGuard(language);
    case "doctor":
      return (await import("./doctor/report.ts")).doctorInChat(taskId, language);
    case "help":
      return CHAT_WORDS[language].help.join("\n");
    case "unknown":
      return suggest(command.word, language);
  }
}

export const answerInChat: AnswerInChat = (command, taskId, agent) =>
  answer(command, taskId, agent, currentLanguage()).catch((error: unknown) =>
    error instanceof Error ? error.message : String(error),
  );
