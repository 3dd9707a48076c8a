// What `setup` and `uninstall` share: their questions, and carrying out a list of steps.

import { confirm, isCancel, select, text } from "@clack/prompts";
import { plain } from "../core/terminal-text.ts";
import { SETUP_WORDS } from "../messages/setup.ts";
import { currentLanguage } from "../store/settings.ts";
import { paint, print } from "../system/terminal.ts";

/** One change, which can be listed before it is made. */
export interface Step {
  what: string;
  run(): unknown;
}

/** Says what has failed and why, and makes the exit code 1. */
export function reportFailure(what: string, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  print(`${paint("red", "✗")} ${plain(what)}`, ...cause.split("\n").map((line) => `  ${plain(line)}`));
  process.exitCode = 1;
}

/** Runs every step, even after one has failed, and prints each outcome. Returns the steps that worked. */
export async function carryOut<Each extends Step>(steps: Each[]): Promise<Each[]> {
  const done: Each[] = [];
  for (const step of steps) {
    try {
      await step.run();
      print(`${paint("green", "✓")} ${plain(step.what)}`);
      done.push(step);
    } catch (error) {
      reportFailure(step.what, error);
    }
  }
  return done;
}

/** Whether there is a terminal in which to ask. */
export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** A prompt's answer. Throws if the user has pressed Ctrl+C or Esc. */
function answered<T>(answer: T | symbol): T {
  if (isCancel(answer)) throw new Error(SETUP_WORDS[currentLanguage()].unchanged);
  return answer as T;
}

/** Asks a question whose answer is yes or no. */
export async function askYesNo(message: string, initialValue: boolean): Promise<boolean> {
  const { yes: active, no: inactive } = SETUP_WORDS[currentLanguage()];
  return answered<boolean>(await confirm({ message, initialValue, active, inactive }));
}

/** Asks for one of the keys of `labels`. The first is the default. */
export async function askChoice(message: string, labels: Map<string, string>): Promise<string> {
  const options = [...labels].map(([value, label]) => ({ value, label }));
  return answered<string>(await select({ message, options, showInstructions: false }));
}

/** Asks for a line of text. `whyInvalid` returns what is wrong with an answer, if anything. */
export async function askText(
  message: string,
  defaultValue: string,
  whyInvalid?: (answer: string) => string | undefined,
): Promise<string> {
  const validate = (answer?: string): string | undefined => whyInvalid?.(answer?.trim() || defaultValue);
  return (
    answered<string>(await text({ message, placeholder: defaultValue, defaultValue, validate })).trim() || defaultValue
  );
}
