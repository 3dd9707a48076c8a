// The titles and texts of notifications.

import type { Notice } from "../core/policy/events.ts";
import type { LooseEnd, ToolWait } from "../core/policy/state.ts";
import type { Language, Translated } from "./language.ts";
import { describeLooseEnd, describeToolWait } from "./loose-ends.ts";
import {
  describeClosedApp,
  describeStall,
  describeStop,
  type StallFacts,
  type StopFacts,
  withTaskId,
} from "./stops.ts";
import { describeWait } from "./waits.ts";

const en = {
  armed: (agent: string): string => `${agent} is waiting`,
  resumed: (agent: string): string => `${agent} has resumed`,
  finished: (agent: string): string => `${agent} has finished`,
  unfinished: (agent: string): string => `${agent} has not finished`,
  approval: (agent: string): string => `${agent} needs you`,
  stalled: (agent: string): string => `${agent} has stalled`,
  stopped: (agent: string): string => `${agent} needs you`,
  howTo: 'Send "auto-continue retry" or "auto-continue cancel", or run either in a terminal.',
  howToInTerminal: 'Run "auto-continue retry" or "auto-continue cancel" to take over.',
  toLiftGuard: 'To go on sooner, run "auto-continue bypass" once the limit has reset.',
  done: "The task has finished.",
  doneButCommand: "The task has given its last reply. A command of its own still runs in the background.",
  asking: "The task is waiting for your approval or your answer. Open it and answer the prompt.",
  more: {
    armed: "More tasks are waiting",
    resumed: "More tasks have resumed",
    finished: "More tasks have finished",
    unfinished: "More tasks have not finished",
    approval: "More tasks need you",
    stalled: "More tasks have stalled",
    stopped: "More tasks need you",
  },
  seeAll: (minutes: number): string =>
    `No more of these for up to ${minutes} minutes: "auto-continue status" lists them all.`,
  running: "The task is running again.",
  withdrawn: "auto-continue withdrew its own message, which was no longer wanted.",
  maySleep: "This computer may fall asleep",
  sleepRefused: (cause: string): string =>
    `The system refused to stay awake (${cause}). Turn off sleep in its power settings for the night.`,
};

const WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    armed: (agent) => `${agent} 正在等待`,
    resumed: (agent) => `${agent} 已继续`,
    finished: (agent) => `${agent} 已完成`,
    unfinished: (agent) => `${agent} 尚未完成`,
    approval: (agent) => `${agent} 需要你处理`,
    stalled: (agent) => `${agent} 卡住了`,
    stopped: (agent) => `${agent} 需要你处理`,
    howTo: "在对话中发送或在终端运行 auto-continue retry 可立即重试，auto-continue cancel 可取消。",
    howToInTerminal: "运行 auto-continue retry 可立即重试，auto-continue cancel 可取消。",
    toLiftGuard: "如需提前继续，请在用量上限重置后运行 auto-continue bypass。",
    done: "任务已完成。",
    doneButCommand: "任务已给出最后的回复，它的一条命令仍在后台运行。",
    asking: "任务正在等待你的批准或回答，请打开它并作答。",
    more: {
      armed: "更多任务正在等待",
      resumed: "更多任务已继续",
      finished: "更多任务已完成",
      unfinished: "更多任务尚未完成",
      approval: "更多任务需要你处理",
      stalled: "更多任务卡住了",
      stopped: "更多任务需要你处理",
    },
    seeAll: (minutes) => `${minutes} 分钟内不再逐条通知，auto-continue status 可查看全部。`,
    running: "任务已重新运行。",
    withdrawn: "auto-continue 撤回了自己发出的、已不再需要的消息。",
    maySleep: "电脑可能会休眠",
    sleepRefused: (cause) => `系统拒绝保持唤醒（${cause}）。请在电源设置中关闭今晚的休眠。`,
  },
};

/** The title and text of a notification about the task in `folder`. */
export function describeNotice(
  notice: Notice,
  {
    hostName,
    folder,
    queued,
    stall,
    looseEnd = {},
    toolWait,
    guardUntilMs,
    ...facts
  }: Omit<StopFacts, "reason"> & {
    folder: string;
    queued: number;
    stall?: StallFacts;
    looseEnd?: LooseEnd;
    toolWait?: ToolWait;
    guardUntilMs?: number | undefined;
  },
  nowMs: number,
  language: Language,
): { title: string; message: string } {
  const words = WORDS[language];
  const title = [words[notice.type](hostName), folder].filter(Boolean).join(" · ");
  if (notice.type === "resumed") return { title, message: words.running };
  if (notice.type === "finished") return { title, message: toolWait ? words.doneButCommand : words.done };
  if (notice.type === "unfinished") {
    const { cause, wayOn } = describeLooseEnd(looseEnd, { hostName, openCommand: facts.openCommand }, language);
    return { title, message: `${cause}\n${wayOn}` };
  }
  if (notice.type === "approval") return { title, message: withTaskId(words.asking, facts.id, language) };
  if (notice.type === "stalled") {
    const told = stall
      ? describeStall(stall, nowMs, language)
      : toolWait && describeToolWait(toolWait, hostName, nowMs, language);
    return { title, message: told ? `${told.cause}\n${told.wayOn}` : words.running };
  }
  if (notice.type === "stopped") {
    const { cause, wayOn } =
      notice.waitStands && notice.reason === "host-gone"
        ? describeClosedApp({ hostName, ...facts }, language)
        : describeStop({ ...facts, hostName, reason: notice.reason, dialogKind: notice.dialogKind }, language);
    return { title, message: `${cause}\n${wayOn}` };
  }
  const { long, credits } = describeWait({ hostName, wait: notice.wait, queued, guardUntilMs }, nowMs, language);
  // Point to the terminal for a headless run or a task that holds a queued message, since neither can take a chat
  // command.
  const howTo = queued === 0 && !facts.resumeCommand ? words.howTo : words.howToInTerminal;
  return { title, message: [long, credits, guardUntilMs ? words.toLiftGuard : howTo].filter(Boolean).join("\n") };
}

/** Rewords a task's notification as a summary of all those of its kind that follow within `minutes`. */
export function describeGroup(
  type: Notice["type"],
  message: string,
  minutes: number,
  language: Language,
): { title: string; message: string } {
  return { title: WORDS[language].more[type], message: `${message}\n${WORDS[language].seeAll(minutes)}` };
}

/** What the chat shows when we withdraw a continuation of ours that is no longer wanted. */
export const describeWithdrawn = (language: Language): string => WORDS[language].withdrawn;

/** Says that the system will not keep the machine awake. */
export const describeSleepRefusal = (cause: string, language: Language): { title: string; message: string } => ({
  title: WORDS[language].maySleep,
  message: WORDS[language].sleepRefused(cause),
});
