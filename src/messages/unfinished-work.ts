import type { Language, Translated } from "./language.ts";

const FINISH_FIRST: Translated<string> = {
  en:
    "The previous turn was cut off by a provider error before its work was done. This message was queued " +
    "earlier, expecting that work to be complete. Finish the interrupted work first, then act on this message.",
  "zh-CN":
    "上一回合因提供方错误而中断，工作尚未完成。这条消息是事先排队的，其前提是那项工作已经完成。" +
    "请先完成被中断的工作，再处理这条消息。",
};

const THEN_IN_ORDER: Translated<string> = {
  en:
    "A provider error cut the work off before it was done, and the messages that the user had queued behind it have " +
    "had no answer. Finish the interrupted work first, then act on each of those messages, in order.",
  "zh-CN":
    "工作因提供方错误而中断，尚未完成，用户排在其后的消息也都没有得到答复。" +
    "请先完成被中断的工作，再按顺序逐条处理这些消息。",
};

/** What a continuation tells the model when queued messages have failed too, and stand in the conversation. */
export const describeUnansweredMessages = (language: Language): string => THEN_IN_ORDER[language];

/** What the model is told when a queued message starts straight after a turn that failed, or that we interrupted. */
export const describeUnfinishedWork = (language: Language): string => FINISH_FIRST[language];
