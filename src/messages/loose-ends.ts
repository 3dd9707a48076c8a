// Says what a task has left open, or which tool it waits on.
import type { LooseEnd, ToolWait } from "../core/policy/state.ts";
import { MINUTE_MS } from "../core/time.ts";
import { durationText } from "./clock.ts";
import { type Language, sentences, type Translated } from "./language.ts";
import { type Advice, withOpenCommand } from "./stops.ts";

const en = {
  asks: (question: string | null): string => (question ? `Asks you: "${question}"` : "Asks you a question."),
  steps: (done: number, total: number): string => `Stopped at ${done} of ${total} ${total === 1 ? "step" : "steps"}.`,
  toAnswer: (agent: string): string => `Answer it in ${agent}.`,
  toGoOn: (agent: string): string => `If you want the rest, tell it to continue in ${agent}.`,
  tools: { command: "a command", subagent: "a subagent", mcp: "an MCP call", tool: "a tool" },
  inBackground: (tool: string): string => `It is waiting on ${tool} that runs in the background.`,
  waited: (tool: string, duration: string): string => `It has waited on ${tool} for ${duration}.`,
  silent: "The subagent's model is silent.",
  toStop: (agent: string): string => `We never interrupt that. If it is stuck, stop it in ${agent}.`,
};

const WORDS: Translated<typeof en> = {
  en,
  "zh-CN": {
    asks: (question) => (question ? `向你提问：“${question}”` : "它向你提了一个问题。"),
    steps: (done, total) => `已停止，${total} 步中完成了 ${done} 步。`,
    toAnswer: (agent) => `请在 ${agent} 中回答。`,
    toGoOn: (agent) => `如需完成其余步骤，请在 ${agent} 中让它继续。`,
    tools: { command: "命令", subagent: "子代理", mcp: "一次 MCP 调用", tool: "工具" },
    inBackground: (tool) => `正在等待后台运行的${tool}。`,
    waited: (tool, duration) => `等待${tool}已有 ${duration}。`,
    silent: "子代理的模型没有响应。",
    toStop: (agent) => `我们不会中断它。如果它卡住了，请在 ${agent} 中停止。`,
  },
};

/** Says what a turn has left open. `question` is a reply's text, so leave it out of all that is stored or sent. */
export function describeLooseEnd(
  { asks, steps }: LooseEnd,
  { hostName, openCommand, question = null }: { hostName: string; openCommand?: string; question?: string | null },
  language: Language,
): Advice {
  const words = WORDS[language];
  return {
    cause: sentences(language, steps && words.steps(steps.done, steps.total), asks && words.asks(question)),
    ...withOpenCommand((asks ? words.toAnswer : words.toGoOn)(hostName), openCommand, language),
  };
}

/** Says which tool a task waits on, and for how long. */
export function describeToolWait(
  { on, sinceMs, background, silent }: ToolWait,
  hostName: string,
  nowMs: number,
  language: Language,
): Pick<Advice, "cause"> & Partial<Advice> {
  const words = WORDS[language];
  const waitedMs = nowMs - sinceMs;
  const duration = durationText(waitedMs < MINUTE_MS ? waitedMs : waitedMs - (waitedMs % MINUTE_MS), language);
  const waits = background ? words.inBackground(words.tools[on]) : words.waited(words.tools[on], duration);
  return {
    cause: sentences(language, waits, silent && words.silent),
    wayOn: background && !silent ? undefined : words.toStop(hostName),
  };
}
