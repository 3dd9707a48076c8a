import type { Translated } from "./language.ts";

/** What the chat shows about a queued message that we held. */
export const HELD_WORDS: Translated<{ putBack: string; startedAgain: string }> = {
  en: {
    putBack: "auto-continue: the held message goes back to Codex's queue, and runs after your next turn.",
    startedAgain: "auto-continue is starting this message again, because the usage limit had already stopped its turn.",
  },
  "zh-CN": {
    putBack: "auto-continue：暂存的消息将放回 Codex 的队列，并在你的下一回合结束后运行。",
    startedAgain: "该消息的回合此前已因用量上限而中止，auto-continue 正在重新发起它。",
  },
};
