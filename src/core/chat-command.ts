// Recognises our commands in a chat message. Hooks run this on every prompt, so it imports nothing heavy.
import { distance } from "fastest-levenshtein";
import {
  type ChatCommand,
  commandOf,
  folded,
  holdsPushAddress,
  isMistyped,
  loneWord,
  readCommand,
  readLeadingCommand,
  resemblesPush,
  unquoted,
} from "./chat-grammar.ts";

export type { ChatCommand };

/** Carries out a command that was sent in a task of the host `agent`, and returns the answer. It never rejects. */
export type AnswerInChat = (command: ChatCommand, taskId: string, agent: string) => Promise<string>;

/**
 * What every `app.cjs` exports. Hosts load it at run time, because it is built from the CLI, which they may not import.
 */
export interface ChatModule {
  answerInChat: AnswerInChat;
}

/** A command has our name in this many characters at the start of its message. */
const HEAD_LENGTH = 200;
/**
 * Only this many characters of a command are read. No command takes a value that long, so a value that is cut is
 * refused.
 */
const MAX_LENGTH = 20_000;

/** The most of a line that is searched for the address of a quoted `push` command. */
const MAX_QUOTE_LENGTH = 2000;

const CHINESE_NAME = "自动继续";
/** Matches a part of our name, however that is misspelt. It spares most messages the slower `splitAtName`. */
const NAME_PART = /auto|contin|[ａＡ]|自动继续/i;
/** How far our name can reach on each side of a `NAME_PART`. */
const NAME_REACH = 24;
/** How many of them are looked at, which bounds a hook's time on a message that consists of little else. */
const MAX_NAME_PARTS = 2000;
/** Matches a message in which an agent passes on a model's or a program's words. Stopping one would lose that work. */
const RELAYED = /^<(task-notification|codex_delegation)>/;
const SCRIPT_EXTENSION = /^\.(cjs|cmd)\b/;
/** What may stand before our name in a command: a shell's prompt, a slash, an opening quote, or "please". */
const LEAD_IN = /^((ps )?[a-z]:\\[^>]*>|\S*[$%>❯] )?[\s/$"'`*_“「]*(please |请)?$/;

/** Every address has one. */
const SLASH = /[/／]/;
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff\r]/g;

/** Joins continued lines, and removes the backslashes that a Markdown composer adds, but not those of a Windows path. */
const unescaped = (text: string): string =>
  text.replace(/ \\\n/g, " ").replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");

/** A message without its code fence, its quotes and its escapes. */
function asTyped(message: string): string {
  const text = message
    .trim()
    .slice(0, MAX_LENGTH)
    .replace(INVISIBLE, "")
    .replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1");
  return unquoted(unquoted(unescaped(text)));
}

/** Finds our name, which may have two letters wrong, and the text on each side of it. */
function splitAtName(text: string): { before: string; name: string; after: string } | null {
  const head = folded(text.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|自动继续))/g,
  )) {
    const isOurs = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    // Reject "also continue", "auto-continued" and "auto-continues", which are other words.
    if (isOurs && !/^also|[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text.slice(index + name.length).replace(SCRIPT_EXTENSION, ""),
      };
  }
  return null;
}

/** The command in a message that begins with our name. `polite` says that "please" came before the name. */
function commandAfter(name: string, after: string, polite: boolean): ChatCommand | null {
  const text = after.replace(/^[\s:：,，`*"'“「]+/, "");
  const [command, isSentence] = readCommand(text) ?? [];
  // `carriesOn` marks a message that asks the model to carry on by itself, and so is no command: "自动继续，检查", "自动继续检查"
  // and "auto-continue, explain briefly".
  const carriesOn =
    name === CHINESE_NAME
      ? /^(\s*[,，]|\s*继续|检查|\s*检查 \S)/.test(after)
      : /^[,，]/.test(after) && !!command?.operands.length;
  if (command && !isSentence && !carriesOn) return command;
  if (holdsPushAddress(text)) return commandOf("stray-address");
  // Leave a sentence to the model. Likewise "please auto-continue" and "自动继续" with no command after them, which ask it
  // to carry on.
  if (command || polite || name === CHINESE_NAME || /^[\w.-]/.test(after)) return null;
  if (/^[\s?!。！？]*$/.test(text)) return commandOf("help");
  if (isMistyped(text)) return commandOf("unknown", folded(text).match(/[\w-]+/)?.[0] ?? "");
  const word = /^auto[_-]?continue$/.test(name) && loneWord(text);
  return word ? commandOf("unknown", word) : null;
}

/** The command in a text, whether its verb comes after our name or, as in "stop auto-continue", before it. */
function commandIn(text: string): ChatCommand | null {
  const found = splitAtName(text);
  if (!found) return null;
  const { before, name, after } = found;
  if (LEAD_IN.test(before)) return commandAfter(name, after, /please|请/.test(before));
  // Ignore a verb before our name if it is "继续" or is followed by punctuation. Such a message asks the model to carry
  // on by itself.
  const carriesOn = /继续|[,.;!。、]/.test(before);
  return /^[.!。！]*$/.test(after) && !carriesOn ? readLeadingCommand(before.trim()) : null;
}

/** Whether the text after our name begins with a `push` command that has its address. */
function startsPushCommand(after: string): boolean {
  // Read the rest of the line, but at least `HEAD_LENGTH` characters, since the address may be on the next line.
  const quote = after.slice(0, Math.max(HEAD_LENGTH, after.search(/\n|$/))).trim();
  if (!SLASH.test(quote)) return false;
  return folded(quote.slice(0, HEAD_LENGTH)).split(/\s+/, 3).some(resemblesPush) && holdsPushAddress(quote);
}

/** Whether a message quotes a `push` command with its address anywhere, as in "I ran auto-continue push add …". */
function quotesPushCommand(message: string): boolean {
  if (!SLASH.test(message) || RELAYED.test(message)) return false;
  const text = unescaped(message.replace(INVISIBLE, ""));
  let [readTo, count] = [0, 0];
  for (const { index } of text.matchAll(new RegExp(NAME_PART, "gi"))) {
    if (++count > MAX_NAME_PARTS) break;
    const start = Math.max(readTo, index - NAME_REACH);
    const found = index >= readTo && splitAtName(text.slice(start, index + NAME_REACH));
    if (!found) continue;
    readTo = start + found.before.length + found.name.length;
    if (startsPushCommand(text.slice(readTo, readTo + MAX_QUOTE_LENGTH).replace(SCRIPT_EXTENSION, ""))) return true;
  }
  return false;
}

/** The command that a message consists of, or `several` if each of its lines is one. */
function wholeCommandOf(message: string): ChatCommand | null {
  if (!NAME_PART.test(message.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text = asTyped(message);
  const lines = text.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  return lines.length > 1 && lines.every((line) => commandIn(unquoted(line))) ? commandOf("several") : commandIn(text);
}

/**
 * The command that a message consists of, or `stray-address` if it quotes a `push` command. Null for anything else, such
 * as a sentence that mentions us.
 */
export function chatCommandOf(message: string): ChatCommand | null {
  if (!NAME_PART.test(message)) return null;
  const command = wholeCommandOf(message);
  if (command && ["push", "config set", "several"].includes(command.verb)) return command;
  // Search any other command too, as in "overnight && auto-continue push add …", since a host may let the model see it.
  return quotesPushCommand(message) ? commandOf("stray-address") : command;
}

/** The command in the arguments of `/auto-continue`, which are never meant for the model. */
export function slashCommandOf(args: string): ChatCommand {
  const text = asTyped(args);
  if (!text) return commandOf("menu");
  const [command, isSentence] = readCommand(text) ?? [];
  // Join several words into one operand, since the name of a task's folder can have spaces in it.
  if (command && ["retry", "cancel", "report"].includes(command.verb))
    return isSentence && command.operands.length > 1 ? { ...command, operands: [command.operands.join(" ")] } : command;
  if (command && !isSentence) return command;
  // Try the arguments as a whole command, since users paste one with our name in it.
  const pasted = chatCommandOf(args);
  if (pasted || holdsPushAddress(text)) return pasted ?? commandOf("stray-address");
  return command ?? commandOf("unknown", folded(text).match(/^[^\s:/]{0,40}/)?.[0] ?? "");
}
