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

/** Our name is looked for in this many characters at the start of a message. */
const HEAD_LENGTH = 200;
/**
 * Only this many characters of a message are read. No command takes a value that long, so a value that is cut is
 * refused.
 */
const MAX_LENGTH = 20_000;

const CHINESE_NAME = "自动继续";
/** What may stand before our name in a command: a shell's prompt, a slash, an opening quote, or "please". */
const LEAD_IN = /^((ps )?[a-z]:\\[^>]*>|\S*[$%>❯] )?[\s/$"'`*_“「]*(please |请)?$/;

/** A message without its code fence, its quotes, and the backslashes that a Markdown composer puts before punctuation. */
function asTyped(message: string): string {
  const text = message
    .trim()
    .slice(0, MAX_LENGTH)
    .replace(/[\u200b-\u200f\u2060\ufeff\r]/g, "")
    .replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1")
    .replace(/ \\\n/g, " ")
    // Remove Markdown's escapes, but keep the backslashes of a Windows path.
    .replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");
  return unquoted(unquoted(text));
}

/** Finds our name, which may have two letters wrong, and the text on each side of it. */
function splitAtName(text: string): { before: string; name: string; after: string } | null {
  const head = folded(text.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|自动继续))/g,
  )) {
    const isOurs = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    // Reject a name that ends in d or s: "auto-continued" and "auto-continues" are other words.
    if (isOurs && !/[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text.slice(index + name.length).replace(/^\.(cjs|cmd)\b/, ""),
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

/** Whether a sentence quotes a `push` command with its address, as in "I ran auto-continue push add …". */
function quotesPushCommand(text: string): boolean {
  for (let found = splitAtName(text); found; found = splitAtName(found.after)) {
    const line = folded(found.after.slice(0, HEAD_LENGTH)).trim();
    if (line.split(/\s+/, 3).some(resemblesPush) && holdsPushAddress(line)) return true;
  }
  return false;
}

/** The command that a message consists of. Null for anything else, such as a sentence that mentions us. */
export function chatCommandOf(message: string): ChatCommand | null {
  if (!/auto|contin|[ａＡ]|自动继续/i.test(message.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text = asTyped(message);
  const lines = text.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  if (lines.length > 1 && lines.every((line) => commandIn(unquoted(line)))) return commandOf("several");
  return commandIn(text) ?? (quotesPushCommand(text) ? commandOf("stray-address") : null);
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
