// Answers the commands that the user types in any agent's chat. A plugin loads this only when one has been typed.

import { closest, distance } from "fastest-levenshtein";
import { version } from "../../package.json";
import type { AnswerInChat, ChatCommand } from "../core/chat-command.ts";
import { operandCount, TERMINAL_VERBS, type TerminalVerb, usageOf } from "../core/chat-grammar.ts";
import { plain, plainLines } from "../core/terminal-text.ts";
import { SECOND_MS } from "../core/time.ts";
import { HOSTS } from "../hosts/registry.ts";
import { CHAT_WORDS } from "../messages/chat.ts";
import { type Language, sentences } from "../messages/language.ts";
import { VIEW_WORDS } from "../messages/views.ts";
import { liveOwner } from "../store/owner.ts";
import { taskDir } from "../store/paths.ts";
import { currentLanguage } from "../store/settings.ts";
import { bannerLines, quotaLines, readOverview } from "../views/overview.ts";
import { findTask, requireAtMostOne } from "../views/select-tasks.ts";
import { checkPresence, readTask, type StoredTask, unfinishedTasks } from "../views/stored-tasks.ts";
import { taskStatusOf } from "../views/task-status.ts";
import { type TaskView, taskDetails, taskHeading, viewOf } from "../views/task-view.ts";
import { configInChat, unaffectedAgentWarnings } from "./config.ts";
import { bypassGuards, restoreGuards, switchOvernight, switchPause } from "./switches.ts";
import { commandTask, describeCommandError, retryAll, waitForEmptyInbox } from "./task-commands.ts";

const MAX_OTHER_TASKS = 8;

/** Whether a task has more to say than that nothing is waiting. */
const hasNews = ({ group, standing, continuations, waitsOn }: TaskView): boolean =>
  group === "needsYou" ||
  group === "waiting" ||
  !!waitsOn ||
  standing === "question" ||
  standing === "open-steps" ||
  (group === "finished" && continuations > 0);

function ownLines(own: TaskView | undefined, language: Language): string[] {
  const words = VIEW_WORDS[language];
  if (own?.standing === "finished" && hasNews(own)) return [sentences(language, own.summary, `(${own.history})`)];
  if (!own?.words && !own?.wayOn && !own?.waitsOn) return [];
  return [...taskDetails(own, language), ...(own.standing === "waiting" ? [words.chatHint] : [])];
}

/** Whether the answer to a command in the chat of `task` is shown as a notification. */
const answersByNotification = (task: StoredTask | undefined, agent: string): boolean =>
  !!HOSTS.find(({ id }) => id === agent)?.answersByNotification?.(task?.record);

/** The answer to `status` in the chat of `task`: that task first, and then the others that have news. */
export async function statusInChat(task: StoredTask | undefined, agent: string, language: Language): Promise<string> {
  const words = VIEW_WORDS[language];
  const inNotification = answersByNotification(task, agent);
  const overview = await readOverview(HOSTS, language, undefined, undefined, inNotification);
  const own = ownLines(task && viewOf(task, Date.now(), language, { here: true, inNotification }), language);
  const others = overview.tasks.filter((other) => other.id !== task?.record.id && hasNews(other));
  const listed = others
    .slice(0, MAX_OTHER_TASKS)
    .flatMap((other) => [`  ${taskHeading(other)}`, `    ${plain(sentences(language, other.summary, other.wayOn))}`]);
  const nothingWaits = own.length === 0 && others.every(({ group }) => group === "finished");
  return [
    ...bannerLines(overview, language),
    ...(nothingWaits ? [words.nothingWaiting] : own),
    ...(others.length > 0 ? [words.otherTasks, ...listed] : []),
    others.length > MAX_OTHER_TASKS && words.moreTasks(others.length - MAX_OTHER_TASKS),
    overview.sleepWarning,
    ...(HOSTS.some(({ id, quota }) => id === agent && quota) ? quotaLines(overview, language) : []),
  ]
    .filter(Boolean)
    .join("\n");
}

const WATCHER_START_MS = 4 * SECOND_MS;

/** A command, and the task of `agent`'s that it was sent in. */
interface ChatRequest extends ChatCommand {
  own: StoredTask | undefined;
  taskId: string;
  agent: string;
  language: Language;
}

/** The task that a `retry` or `cancel` is meant for. */
function targetTask(
  verb: "retry" | "cancel",
  { operands: [name], own, agent, language }: ChatRequest,
): StoredTask | undefined {
  const fits = (task: StoredTask): boolean => taskStatusOf(task, Date.now()).can[verb];
  if (name !== undefined) return findTask(HOSTS, name, language, fits);
  if (own && fits(own)) return own;
  // If this task has no use for the command, apply it to the one held task, whose own chat cannot take commands.
  const isHeld = (task: StoredTask): boolean =>
    task.guardWait !== undefined || (task.record.queued > 0 && taskStatusOf(task, Date.now()).wait !== null);
  return requireAtMostOne(
    unfinishedTasks(HOSTS).filter((task) => task.host.id === agent && isHeld(task) && fits(task)),
    language,
  );
}

function retryOrCancel(verb: "retry" | "cancel", request: ChatRequest): Promise<string> {
  const { own, taskId, agent, language } = request;
  const task = targetTask(verb, request);
  return task ? commandTask(task, verb, { language, inTask: taskId }) : statusInChat(own, agent, language);
}

async function reportInChat({ operands: [name], own, agent, language }: ChatRequest, all: boolean): Promise<string> {
  const inNotification = answersByNotification(own, agent);
  return (await import("../views/report.ts")).answerReport(HOSTS, { name, all, inNotification }, language);
}

const help = (language: Language): string => CHAT_WORDS[language].help.join("\n");

/** Answers an unknown verb with the closest known one, or with the help if none is close. */
function suggest(word: string, language: Language): string {
  const words = CHAT_WORDS[language];
  const verb = closest(word, [...TERMINAL_VERBS, "stop"]);
  if (distance(word, verb) <= verb.length / 2) return sentences(language, words.unknown(word), words.didYouMean(verb));
  return `${words.unknown(word)}\n${help(language)}`;
}

/**
 * The commands that the chat carries out, keyed by verb and option. For any other, the user is told to use a terminal.
 */
const ANSWERS: Partial<
  Record<ChatCommand["verb"] | `${TerminalVerb} --${string}`, (request: ChatRequest) => string | Promise<string>>
> = {
  status: ({ own, agent, language }) => statusInChat(own, agent, language),
  report: (request) => reportInChat(request, false),
  "report --all": (request) => reportInChat(request, true),
  overnight: ({ operands: [state], own, language }) => switchOvernight(state?.toLowerCase() !== "off", language, own),
  retry: (request) => retryOrCancel("retry", request),
  "retry --all": ({ operands, language }) => (operands.length > 0 ? usage("retry", language) : retryAll({ language })),
  cancel: (request) => retryOrCancel("cancel", request),
  pause: ({ language }) => switchPause(true, language),
  resume: ({ language }) => switchPause(false, language),
  bypass: ({ agent, language }) => bypassGuards(language, undefined, agent),
  "bypass --off": ({ language }) => restoreGuards(language),
  doctor: async ({ agent, taskId, language }) => (await import("./doctor.ts")).doctorInChat(agent, taskId, language),
  "config show": (request) => configInChat(request, request.language),
  "config get": (request) => configInChat(request, request.language),
  "config set": (request) => configInChat(request, request.language),
  push: async ({ operands, language }) => (await (await import("./push.ts")).pushCommand(operands, language)).text,
  help: ({ language }) => help(language),
  "help --version": () => version,
  menu: async ({ own, agent, language }) => `${await statusInChat(own, agent, language)}\n${help(language)}`,
  unknown: ({ operands: [word = ""], language }) => suggest(word, language),
  "stray-address": ({ language }) => CHAT_WORDS[language].strayAddress,
  several: ({ language }) => CHAT_WORDS[language].several,
};

/** Says what a command takes. Like `inTerminal`, it quotes no argument, since that may be a secret. */
const usage = (verb: TerminalVerb, language: Language): string =>
  CHAT_WORDS[language].usage(`auto-continue ${verb} ${usageOf(verb)}`.trim());

/** Whether the terminal would take a command's operands. */
function takesOperands(verb: TerminalVerb, operands: string[]): boolean {
  const choices = /^\[(\w+(?:\|\w+)+)\]/.exec(usageOf(verb))?.[1]?.split("|");
  if (choices && operands.some((operand) => !choices.includes(operand.toLowerCase()))) return false;
  return usageOf(verb).includes("...") || operands.length <= operandCount(verb);
}

/** The answer to a terminal's command that the chat does not carry out, or null if it does. */
function refusalOf(verb: TerminalVerb, { operands, options }: ChatCommand, language: Language): string | null {
  if ([verb, ...options].join(" ") in ANSWERS) return takesOperands(verb, operands) ? null : usage(verb, language);
  const known = options.filter((option) => /^-./.test(option) && usageOf(verb).split(" ").includes(option));
  if (verb in ANSWERS && options.some((option) => /^--?\w/.test(option) && !known.includes(option)))
    return usage(verb, language);
  const goesOn = options.length > known.length ? ["…"] : [];
  return CHAT_WORDS[language].inTerminal(verb in ANSWERS ? [verb, ...known, ...goesOn].join(" ") : verb);
}

/**
 * Reads the task that a command was sent in. It first lets the watcher catch up, since that may only just have started.
 */
async function ownTask(taskId: string, agent: string): Promise<StoredTask | undefined> {
  const host = HOSTS.find(({ id }) => id === agent);
  if (host && (host.watcher || liveOwner(taskDir(host, taskId))))
    await waitForEmptyInbox(taskDir(host, taskId), WATCHER_START_MS);
  const own = readTask(HOSTS, agent, taskId);
  return own && (await checkPresence([own]))[0];
}

async function answer(command: ChatCommand, taskId: string, agent: string, language: Language): Promise<string> {
  const own = await ownTask(taskId, agent);
  const verb = TERMINAL_VERBS.find((each) => each === command.verb);
  const refusal = verb && refusalOf(verb, command, language);
  const carryOut = ANSWERS[[command.verb, ...command.options].join(" ") as keyof typeof ANSWERS];
  if (refusal || !carryOut) return refusal ?? help(language);
  const text = await carryOut({ ...command, own, taskId, agent, language });
  return [text, ...unaffectedAgentWarnings([command.verb, ...command.operands], language)].join("\n");
}

/** Carries out a chat command and returns its answer. An error becomes the answer, so this never rejects. */
export const answerInChat: AnswerInChat = (command, taskId, agent) =>
  answer(command, taskId, agent, currentLanguage())
    .catch((error: unknown) => describeCommandError(error))
    .then(plainLines);
