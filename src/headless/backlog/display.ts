// What a run through a list writes to stderr, and its summary.
import stringWidth from "string-width";
import { plain } from "../../core/terminal-text.ts";
import { clockText, durationText } from "../../messages/clock.ts";
import { BACKLOG_WORDS } from "../../messages/headless.ts";
import { describeLooseEnd } from "../../messages/loose-ends.ts";
import type { ReadonlyTask } from "../../runtime/session.ts";
import { isPaused } from "../../store/pause.ts";
import type { BacklogPlace } from "../../store/runs.ts";
import { currentLanguage, describeSettingsPause } from "../../store/settings.ts";
import { table } from "../../system/terminal.ts";
import type { RunDisplay } from "../session.ts";
import type { Prompt } from "./identify.ts";
import type { Entry, NumberedPrompt, Results } from "./results.ts";

const OUTCOME_WIDTH = 30;

/** The sentences for a list, in the user's language. */
export const words = (): (typeof BACKLOG_WORDS)["en"] => BACKLOG_WORDS[currentLanguage()];

/** Writes one line to stderr. */
export const print = (line: string): void => void process.stderr.write(`${plain(line)}\n`);

const padded = (text: string, width: number): string => text + " ".repeat(Math.max(1, width - stringWidth(text)));

/** Says what a prompt has left open, in the words of `status`. */
const looseEndText = (looseEnd: NonNullable<Entry["looseEnd"]>): string =>
  describeLooseEnd(looseEnd, { hostName: "" }, currentLanguage()).cause;

/** Shows one prompt, in lines that begin with its place in the list. */
export class PromptDisplay implements RunDisplay {
  readonly #place: BacklogPlace;
  #told = "";

  constructor(place: BacklogPlace) {
    this.#place = place;
  }

  say(text: string): void {
    print(`[${this.#place.position}/${this.#place.total}] ${text}`);
  }

  show({ state: { phase }, clock }: ReadonlyTask): void {
    if (phase.type !== "waiting" || phase.wait.forced) return;
    const { type, dueAtMs, turnId } = phase.wait;
    const at = clockText(dueAtMs, clock.now(), currentLanguage(), type === "retry");
    const text = `${words().causes[type]} · ${isPaused() ? (describeSettingsPause(currentLanguage()) ?? words().paused) : words().resumesAt(at)}`;
    if (this.#told !== turnId + text) this.say(text);
    this.#told = turnId + text;
  }

  resuming({ id: taskId }: ReadonlyTask): void {
    this.say(words().resumed(taskId));
  }

  /** Does nothing, since a list shows no countdown. */
  clear(): void {}

  ended({ outcome, looseEnd, durationMs }: Entry, path: string): void {
    const text = looseEnd
      ? looseEndText(looseEnd)
      : words().after[outcome](durationText(durationMs, currentLanguage()));
    this.say(padded(text, OUTCOME_WIDTH) + path);
  }
}

/** Why a run skips a prompt, if it does. */
function skippedAs(prompt: Prompt, results: Results): "open" | "done" | "ticked" | undefined {
  if (results.looseEndOf(prompt)) return "open";
  return results.entryOf(prompt)?.outcome === "done" ? "done" : prompt.ticked ? "ticked" : undefined;
}

/** Says how many prompts a list has, and how many of them a run skips. */
export function describeList(path: string, prompts: Prompt[], results: Results): string {
  const count = (as: string): number => prompts.filter((prompt) => skippedAs(prompt, results) === as).length;
  return words().found(path, prompts.length, count("done"), count("ticked"), count("open"));
}

/** A table of each prompt's line, what a run would do with it, and its text. */
export function previewOf(prompts: Prompt[], results: Results): string[] {
  const { previewColumns, actions } = words();
  const rows = prompts.flatMap((prompt) => {
    const action = actions[skippedAs(prompt, results) ?? (results.entryOf(prompt)?.taskId ? "resume" : "run")];
    const lines = prompt.text.replaceAll("\t", "    ").split("\n").map(plain);
    return lines.map((text, index) => (index === 0 ? [`${prompt.line}`, action, text] : ["", "", text]));
  });
  // Keep the text out of `table`, which takes minutes to measure a very long line. "|" holds its place.
  const all = [previewColumns, ...rows];
  const starts = table(all.map(([line = "", action = ""]) => [line, action, "|"]));
  return starts.map((start, index) => (start.slice(0, -1) + all[index]?.[2]).trimEnd());
}

/** A table of what has come of each prompt. */
export function summaryOf(prompts: NumberedPrompt[], results: Results): string[] {
  const [{ columns, outcomes }, language] = [words(), currentLanguage()];
  const cellsOf = (prompt: Prompt): string[] => {
    const [entry, looseEnd] = [results.entryOf(prompt), results.looseEndOf(prompt)];
    if (!entry) return [outcomes.none];
    const { outcome, durationMs, continuations, taskId = "-" } = entry;
    const text = looseEnd ? looseEndText(looseEnd) : outcomes[outcome];
    return [text, durationText(durationMs, language), `${continuations}`, taskId, results.pathOf(entry)];
  };
  return table([columns, ...prompts.map((prompt) => [`${prompt.position}`, ...cellsOf(prompt)])]);
}
