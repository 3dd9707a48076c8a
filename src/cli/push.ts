// `push`, for the terminal and the chat. No answer quotes an argument, since any of them may be a secret.
import { parseArgs } from "node:util";
import type { ChannelFailure } from "../core/push.ts";
import { checkPush, checkPushEntry, maskedEntry, type PushEntry, pushTypeOf } from "../core/settings/push.ts";
import { type Language, sentences } from "../messages/language.ts";
import { describeChannelFailure, PHONE_WORDS, PUSH_WORDS } from "../messages/push.ts";
import { describeProblem, SETTING_WORDS } from "../messages/settings.ts";
import { deliver } from "../runtime/push/deliver.ts";
import { REPLY_PREFIX, randomToken, testReplyTopic, withdrawAlarm, withdrawMessage } from "../runtime/push/ntfy.ts";
import { notifyOnce } from "../runtime/tell.ts";
import { type Channel, lastFailure, recordChannelResult } from "../store/notifications.ts";
import { loadSettings, writeSetting } from "../store/settings.ts";
import { channelName, currentChannels, noticeWarnings } from "../views/channels.ts";
import { problemLines } from "./config.ts";

const OPTION = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const OPTIONS = { type: OPTION, secret: OPTION, proxy: OPTION, events: OPTION };
const FLAGS = { details: FLAG, buttons: FLAG, alarm: FLAG };
type Options = Partial<Record<keyof typeof OPTIONS, string> & Record<keyof typeof FLAGS, boolean>>;

/** An answer, with the exit code that it has in a terminal. */
interface Answer {
  text: string;
  code: 0 | 1 | 2;
}

async function sendTest(channel: Channel, language: Language): Promise<ChannelFailure | null> {
  const notification = { event: "test", ...PUSH_WORDS[language].test };
  if (channel !== true && !Array.isArray(channel)) return deliver(channel, notification, Date.now(), Date.now());
  const detail = await notifyOnce(channel, notification);
  return detail === null ? null : { kind: "program", detail };
}

/**
 * Returns the push entries for editing. Throws if the file has an unreadable one, which writing them back would lose.
 */
function entriesForEditing(language: Language): PushEntry[] {
  const { settings, problems } = loadSettings();
  const problem = problems.find(({ key }) => key === "push" || key === null);
  if (problem)
    throw new Error(
      PUSH_WORDS[language].fixFirst([problem.key, describeProblem(problem, language)].filter(Boolean).join(": ")),
    );
  return settings.push;
}

/**
 * Adds an address, or replaces its entry, and sends a test. It is kept if the test fails, as the network may be at
 * fault.
 */
async function add(url: string, { events, ...options }: Options, language: Language): Promise<Answer> {
  const words = PUSH_WORDS[language];
  const checked = checkPushEntry({ url, ...options, ...(events && { events: events.split(/[,，]/) }) });
  if ("problem" in checked) return { text: words.notAdded(checked.problem(SETTING_WORDS[language])), code: 1 };
  const entry = { ...checked.value, type: pushTypeOf(checked.value) };
  const before = entriesForEditing(language);
  const known = before.findIndex((each) => each.url === entry.url);
  const place = known === -1 ? before.length : known;
  const entries = checkPush([...before.slice(0, place), entry, ...before.slice(place + 1)]);
  if ("problem" in entries) return { text: words.notAdded(entries.problem(SETTING_WORDS[language])), code: 1 };
  const phone = PHONE_WORDS[language];
  // An older ntfy does not know the request, and would send every alarm that we renew.
  if (entry.alarm && (await withdrawMessage(entry, randomToken()))?.detail.startsWith("HTTP 404"))
    return { text: words.notAdded(phone.cannotWithdraw), code: 1 };
  writeSetting("push", entries.value);
  const failure = await sendTest(entry, language);
  const outcome = failure
    ? words.testFailed(describeChannelFailure(failure, language), place + 1)
    : words.testDelivered;
  const refusal = entry.buttons && !failure && (await testReplyTopic(entry));
  const lines = [
    sentences(language, words[known === -1 ? "added" : "updated"](entry.type), outcome),
    entry.details && phone.detailsOn,
    entry.buttons && phone.buttonsOn,
    refusal && phone.buttonsRefused(describeChannelFailure(refusal, language), `${REPLY_PREFIX}*`),
    entry.alarm && phone.alarmOn,
  ];
  return { text: lines.filter(Boolean).join("\n"), code: failure || refusal ? 1 : 0 };
}

function list(language: Language): Answer {
  const lines = loadSettings().settings.push.map((entry, index) => {
    const { url, secret, proxy, events } = maskedEntry(entry);
    const options = [secret && `--secret ${secret}`, proxy && `--proxy ${proxy}`, events && `--events ${events}`];
    const flags = (["details", "buttons", "alarm"] as const).map((flag) => entry[flag] && `--${flag}`);
    return [index + 1, pushTypeOf(entry), url, ...options, ...flags].filter(Boolean).join("  ");
  });
  const entries = lines.length > 0 ? lines : [PUSH_WORDS[language].none];
  return { text: [...entries, ...noticeWarnings(language), ...problemLines(language, false)].join("\n"), code: 0 };
}

/**
 * Sends a test to every address and to the user's own command. Many machines have no desktop, so that is tested only if
 * its last notice failed, which lets the user clear the warning.
 */
async function test(language: Language): Promise<Answer> {
  const words = PUSH_WORDS[language];
  const channels = currentChannels().filter((channel) => channel !== true || lastFailure(channel));
  const failures = await Promise.all(channels.map((channel) => sendTest(channel, language)));
  const lines = channels.map((channel, index) => {
    const [name, failure] = [channelName(channel, language), failures[index]];
    return failure ? words.notDelivered(name, describeChannelFailure(failure, language)) : words.delivered(name);
  });
  const { settings, problems } = loadSettings();
  const fails = channels.length === 0 || failures.some(Boolean) || problems.some(({ key }) => key === "push");
  const text = [...lines, ...(settings.push.length === 0 ? [words.none] : []), ...problemLines(language, false)];
  return { text: text.join("\n"), code: fails ? 1 : 0 };
}

async function remove(number: string, language: Language): Promise<Answer> {
  const entries = entriesForEditing(language);
  const entry = entries[Number(number.normalize("NFKC").replace(/^#/, "")) - 1];
  if (!entry) return { text: PUSH_WORDS[language].noSuchEntry, code: 1 };
  const text = PUSH_WORDS[language].removed(channelName(entry, language));
  const rest = entries.filter((each) => each !== entry);
  writeSetting("push", rest.length > 0 ? rest : undefined);
  await withdrawAlarm(entry);
  recordChannelResult(entry, null, Date.now());
  return { text, code: 0 };
}

/**
 * Parses the arguments, after stripping the quotes, angle brackets or Markdown link that a chat or cmd.exe leaves
 * around them. Returns null if they are invalid.
 */
function parsePushArgs(args: string[]): { positionals: string[]; values: Options } | null {
  const bare = (word: string): string =>
    word
      .replace(/^\[.*\]\((.*)\)$/, "$1")
      .replace(/^["'`<“‘「]+|["'`>”’」。，]+$/g, "")
      .replace(/^[—–]+/, "--");
  try {
    return parseArgs({ args: args.map(bare), options: { ...OPTIONS, ...FLAGS }, allowPositionals: true });
  } catch {
    return null;
  }
}

/** Carries out `push` with these arguments. */
export async function pushCommand(args: string[], language: Language): Promise<Answer> {
  const usage: Answer = { text: PUSH_WORDS[language].usage.join("\n"), code: 2 };
  const line = parsePushArgs(args);
  if (!line) return usage;
  const [action = "list", operand, ...extra] = line.positionals;
  const is = (name: string): boolean => action.toLowerCase() === name;
  if (extra.length > 0) return usage;
  if (is("add") && operand) return add(operand, line.values, language);
  if (/^https?:/i.test(action) && !operand) return add(action, line.values, language);
  if (Object.keys(line.values).length > 0) return usage;
  if (is("remove") && operand) return remove(operand, language);
  if (is("list") && !operand) return list(language);
  return is("test") && !operand ? test(language) : usage;
}
