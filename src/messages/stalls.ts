// What a stalled turn says: how long the model has been silent, and what happens next.
import { MINUTE_MS } from "../core/time.ts";
import { clockText, durationText } from "./clock.ts";
import { type Language, sentences, type Translated } from "./language.ts";
import { type Advice, withAction } from "./stops.ts";

const en = {
  silent: (duration: string): string => `Nothing has come from the model for ${duration}.`,
  interrupting: "The turn is being interrupted, and is then continued.",
  interruptsAt: (at: string): string => `If it stays silent, the turn is interrupted and continued at ${at}.`,
  toRetry: (command: string): string => `To interrupt and continue it now, run "${command}" in a terminal.`,
  toPress: (button: string): string => `"${button}" interrupts the turn, and then continues it.`,
  byHand: (agent: string): string =>
    `We cannot interrupt this turn. If ${agent} shows no reply coming in, stop the turn there and tell it to continue.`,
  left: (task: string): string => `The stalled turn of ${task} will not be interrupted.`,
};

/** The words about a stalled turn. */
export const STALL_WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    silent: (duration) => `模型已有 ${duration}没有任何响应。`,
    interrupting: "正在中断该回合，随后会继续。",
    interruptsAt: (at) => `如果仍无响应，将在 ${at} 中断该回合并继续。`,
    toRetry: (command) => `如需立即中断并继续，请在终端运行 ${command}。`,
    toPress: (button) => `“${button}”会中断该回合，然后让它继续。`,
    byHand: (agent) => `我们无法中断该回合。如果 ${agent} 中没有正在生成的回复，请在那里停止该回合，再让它继续。`,
    left: (task) => `不会中断 ${task} 卡住的回合。`,
  },
};

/** A stalled turn and what can be done about it. */
export interface StallFacts {
  hostName: string;
  sinceMs: number;
  interruptible: boolean;
  /** When we are going to interrupt it, if we are. */
  interruptAtMs: number | null;
}

/** Says how long a turn has been silent, and how it goes on. */
export function describeStall(
  { hostName, sinceMs, interruptible, interruptAtMs }: StallFacts,
  nowMs: number,
  language: Language,
  timeZone?: string,
): Advice {
  const words = STALL_WORDS[language];
  const silentMs = nowMs - sinceMs;
  const cause = words.silent(
    durationText(silentMs < MINUTE_MS ? silentMs : silentMs - (silentMs % MINUTE_MS), language),
  );
  if (!interruptible) return { cause, wayOn: words.byHand(hostName) };
  if (interruptAtMs !== null && interruptAtMs <= nowMs) return { cause, wayOn: words.interrupting };
  const plan = interruptAtMs !== null && words.interruptsAt(clockText(interruptAtMs, nowMs, language, false, timeZone));
  const retry = withAction("retry");
  // `toRetry` sends the user to a terminal, because text that is typed into a hung turn waits for the model.
  return { cause: sentences(language, cause, plan), wayOn: words.toRetry(retry.command), ...retry };
}
