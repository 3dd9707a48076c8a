import { setTimeout as sleep } from "node:timers/promises";
import { SECOND_MS } from "../../core/time.ts";
import type { Language } from "../../messages/language.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { currentLanguage } from "../../store/settings.ts";
import { type Overview, quotaLines, readOverview, shortForm } from "../overview.ts";
import type { TaskView } from "../task-view.ts";
import { paint, plain, print, table } from "../terminal.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";
const STATE_STYLES = { waiting: "yellow", sending: "yellow", running: "green", idle: "dim", stopped: "red" } as const;

interface StatusOptions {
  json?: boolean;
  short?: boolean;
  watch?: boolean;
}

function row({ shortId, agentName, folder, state, words, note }: TaskView, language: Language): string[] {
  const stateText = paint(STATE_STYLES[state], VIEW_WORDS[language].states[state]);
  return [shortId, agentName, plain(folder), stateText, words?.short ?? note ?? ""];
}

function paragraph({ shortId, words, note }: TaskView): string[] {
  if (!words) return [];
  const left = words.timeLeft ? ` · ${paint("yellow", words.timeLeft)}` : "";
  const more = [`${paint("dim", words.detail)}${left}`, words.credits, note].filter(Boolean);
  return ["", `${shortId}  ${words.headline}`, ...more.map((line) => `${" ".repeat(shortId.length)}  ${line}`)];
}

function fullText(overview: Overview, language: Language): string {
  const words = VIEW_WORDS[language];
  const { tasks, paused } = overview;
  const waits = tasks.flatMap(paragraph);
  return [
    ...(paused ? [paint("yellow", words.paused), ""] : []),
    ...(tasks.length > 0 ? table([words.columns, ...tasks.map((task) => row(task, language))]) : [words.noTasks]),
    ...(waits.length > 0 ? [...waits, "", words.terminalHint] : []),
    "",
    ...quotaLines(overview, language),
  ].join("\n");
}

function render({ json, short, watch }: StatusOptions): string {
  const language = currentLanguage();
  const overview = readOverview(language);
  if (json) return JSON.stringify(overview, null, watch ? 0 : 2);
  return short ? shortForm(overview, language) : fullText(overview, language);
}

/** `auto-continue status` */
export async function status(options: StatusOptions): Promise<void> {
  const clear = options.watch && process.stdout.isTTY && !options.json ? CLEAR_SCREEN : "";
  for (let shown: string | undefined; ; await sleep(SECOND_MS)) {
    const text = render(options);
    if (text !== shown && (text || options.watch)) print(clear + text);
    shown = text;
    if (!options.watch) return;
  }
}
