import type { Language, Translated } from "./language.ts";

const FINISH_FIRST: Translated<string> = {
  en:
    "The previous turn was cut off by a provider error before its work was done. The user queued this message " +
    "earlier, expecting that work to be complete. Finish the interrupted work first, then act on this message.",
  "zh-CN":
    "上一回合因提供方错误而中断，工作尚未完成。这条消息是用户事先排队的，其前提是那项工作已经完成。" +
    "请先完成被中断的工作，再处理这条消息。",
};

/** What the model is told when a queued message starts straight after a failed turn. */
export const describeUnfinishedWork = (language: Language): string => FINISH_FIRST[language];
