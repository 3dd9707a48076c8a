import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { type CommandLine, findOption, type Option, splitCommandLine } from "../../../core/command-line.ts";
import { readStored } from "../../../store/files.ts";
import { ELSEWHERE, FIRST_ATTEMPT_ONLY, GRAMMAR, isHarmless } from "../headless/plan.ts";

/** These describe the terminal, or only what the conversation began with. The transcript has the model and the mode now. */
const NOT_REPEATED = [
  ...FIRST_ATTEMPT_ONLY,
  "name",
  "tmux",
  "ide",
  "model",
  "permission-mode",
  "dangerously-skip-permissions",
];

/** Any other option can hold a prompt or a key, which we do not store. */
const isRepeatable = (option: Option): boolean =>
  option.known && !ELSEWHERE.includes(option.name) && (option.values.length === 0 || isHarmless(option));

/** Outside Linux a command line comes as one text. It is read only where no word can be part of a longer argument. */
function splitText(commandLine: string): CommandLine | null {
  const words = commandLine.replace(/^("[^"]*"|\S+)/, "").match(/\S+/g) ?? [];
  const line = splitCommandLine(words, GRAMMAR);
  const doubtful = words.some((word) => word.includes('"')) || findOption(line.options, ...(GRAMMAR.names.many ?? []));
  return doubtful || line.operands.length > 0 ? null : line;
}

/** The options that a reopened conversation needs again. Null if that cannot be known, or they cannot be stored. */
export function optionsToRepeat(command: string[] | string): string[] | null {
  const line = typeof command === "string" ? splitText(command) : splitCommandLine(command, GRAMMAR);
  const kept = line?.options.filter(({ name }) => !NOT_REPEATED.includes(name));
  if (!kept?.every(isRepeatable)) return null;
  return kept.flatMap(({ words }) => words);
}

/** Without this setting, a background session may edit a git repository only in a new worktree, which lacks uncommitted work. */
const IN_PLACE = { worktree: { bgIsolation: "none" } };
const InPlaceSchema = v.object({ worktree: v.object({ bgIsolation: v.literal("none") }) });

const isInRepository = (dir: string): boolean =>
  existsSync(join(dir, ".git")) || (dir !== dirname(dir) && isInRepository(dirname(dir)));

/**
 * The options with which a background session works as the terminal did, or null if there are none. Only the last
 * `--settings` counts, so we cannot add ours to the user's. Nor can we copy their file: its rules' paths start at its folder.
 */
export function backgroundOptions({ options, cwd }: { options: string[] | null; cwd: string }): string[] | null {
  if (!options) return null;
  const file = findOption(splitCommandLine(options, GRAMMAR).options, "settings")?.values[0];
  if (!file) return [...options, "--settings", JSON.stringify(IN_PLACE)];
  return !isInRepository(cwd) || readStored(resolve(cwd, file), InPlaceSchema) ? options : null;
}
