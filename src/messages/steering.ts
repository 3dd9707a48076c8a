// What is said about a chat command that is typed into a running Codex turn.
import type { Translated } from "./language.ts";

/** What the model is told after such a command. It never holds the answer, which can name other tasks. */
export const COMMAND_NOTE =
  "The user message just above is a command for the auto-continue plugin, which has already carried it out and " +
  "answered the user. It is not addressed to you: do not run it, reply to it or stop because of it. Carry on with " +
  "your work exactly as before.";

/** Follows the answer to a command that had to be kept from the model. */
export const TURN_GOES_ON: Translated<string> = {
  en: "This was kept from the model. If Codex ends the turn for that, the work is continued in a few seconds.",
  "zh-CN": "这条命令没有发给模型。如果 Codex 因此结束了回合，工作会在几秒后继续。",
};
