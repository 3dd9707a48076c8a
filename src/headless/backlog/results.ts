// The results folder of a list: each prompt's output, and how far the list has come. Deleting it starts the list over.
import { accessSync, constants, createWriteStream, existsSync, openSync, realpathSync } from "node:fs";
import { basename, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import * as v from "valibot";
import { RunRefusal } from "../../core/headless.ts";
import {
  createExclusively,
  FILE_MODE,
  listDir,
  makeDir,
  readStored,
  unlessMissing,
  writeAtomically,
  writeJson,
} from "../../store/files.ts";
import { errorText } from "../../system/errors.ts";
import type { Output } from "../agent.ts";
import type { ListRequest } from "../request.ts";
import { digestOf, hashOf, identify, type Prompt } from "./identify.ts";
import type { List } from "./list.ts";

const EntrySchema = v.object({
  /** The number of its files. It stays the same when an edit moves the prompt. */
  number: v.number(),
  /** `cut-off` is stored before the agent starts, so it is also what a killed run leaves. */
  outcome: v.picklist(["done", "failed", "cut-off"]),
  /** What the last turn of a `done` prompt left open, and when. Such a prompt waits for the user, and is not run again. */
  looseEnd: v.optional(
    v.object({
      asks: v.optional(v.boolean()),
      steps: v.optional(v.object({ done: v.number(), total: v.number() })),
      atMs: v.number(),
    }),
  ),
  durationMs: v.number(),
  continuations: v.number(),
  taskId: v.optional(v.string()),
  /** The agent's latest process, until the prompt has ended. */
  pid: v.optional(v.number()),
  pidStamp: v.optional(v.number()),
  /** When the agent last failed. Only a turn that ends later can have finished the prompt. */
  failedAtMs: v.optional(v.number()),
  /** The digests of the prompt's `parts`, which show if it is later broken up. */
  parts: v.optional(v.array(v.string())),
});
const ProgressSchema = v.object({
  version: v.literal(1),
  prompts: v.record(v.string(), EntrySchema),
  /** The keys of the list's prompts when it was last read. */
  order: v.optional(v.array(v.string())),
  /** The folder in which the prompts were run. */
  folder: v.optional(v.string()),
});
type Progress = v.InferOutput<typeof ProgressSchema>;

/** What has come of a prompt that was started. */
export type Entry = v.InferOutput<typeof EntrySchema>;

/** A prompt and its place, from 1, among those that a run counts. */
export type NumberedPrompt = Prompt & { position: number };

function openFile(path: string, flags: "a+" | "w+"): Output["stdout"] {
  const fd = openSync(path, flags, FILE_MODE);
  // Ignore errors here, since `runPrompt` reports a failed write when it closes the file.
  return Object.assign(
    createWriteStream(path, { fd }).on("error", () => {}),
    { fd },
  );
}

const OWN_FILE = /^(\d+\.(md|log)|progress\.json|summary\.txt)$/;
const progressPath = (dir: string): string => join(dir, "progress.json");

/** Throws a `RunRefusal` if the record of an earlier run is damaged, since work that is done must not be run again. */
function readProgress(dir: string): Progress {
  const stored = readStored(progressPath(dir), ProgressSchema);
  if (!stored && existsSync(progressPath(dir))) throw new RunRefusal("results-damaged", progressPath(dir));
  return stored ?? { version: 1, prompts: {} };
}

/** A path in full and with its links resolved, if it exists. */
export const realPath = (path: string): string => unlessMissing(() => realpathSync.native(path), resolve(path));

function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/**
 * Chooses the results folder for running a list in `folder`. Work that is done in one project is not done in another,
 * which therefore gets a folder inside the first one's. `folderOf` finds where a task ran, for progress that an earlier
 * release stored. Throws a `RunRefusal` if the two may be one project.
 */
export function chooseResultsDir(
  { path, out }: ListRequest,
  folder: string,
  folderOf?: (taskId: string) => string | undefined,
): string {
  const dir = out ?? join(parse(path).dir, `${parse(path).name}.results`);
  const progress = readProgress(dir);
  const entries = Object.values(progress.prompts);
  const earlier = progress.folder ?? folderOf?.(entries.findLast(({ taskId }) => taskId)?.taskId ?? "");
  const ownDir = join(dir, `${basename(folder)}-${hashOf(folder).slice(0, 6)}`);
  if (existsSync(ownDir)) return ownDir;
  if (!earlier || earlier === folder || entries.length === 0) return dir;
  const [exists, holdsResults] = [existsSync(earlier), isInside(realPath(dir), folder)];
  // The project has been moved or renamed, and its results with it.
  if (!exists && holdsResults) return dir;
  if (exists && !holdsResults && !isInside(folder, earlier) && !isInside(earlier, folder)) return ownDir;
  throw new RunRefusal("results-elsewhere", earlier);
}

/** Makes a results folder, which ignores itself in git unless it has files of the user's. Throws a `RunRefusal`. */
export function prepareResultsDir(dir: string, folder: string): void {
  try {
    makeDir(dir);
    accessSync(dir, constants.W_OK);
    const isOurs = realPath(dir) !== folder && listDir(dir).every((name) => OWN_FILE.test(name));
    if (isOurs) createExclusively(join(dir, ".gitignore"), "*\n");
  } catch (error) {
    throw new RunRefusal("results-unusable", errorText(error));
  }
}

/** Reads and writes a results folder. */
export class Results {
  readonly dir: string;
  /** Throws a `RunRefusal` once another run has the list. It is called before every write. */
  readonly assertLockHeld: () => void;
  readonly #folder: string;
  #entries: Record<string, Entry>;
  #order: string[];

  /** `folder` is where the prompts run. Throws a `RunRefusal`. */
  constructor(dir: string, folder: string, assertLockHeld: () => void = () => {}) {
    this.dir = dir;
    this.#folder = folder;
    this.assertLockHeld = assertLockHeld;
    const { prompts, order } = readProgress(dir);
    this.#entries = prompts;
    this.#order = order ?? Object.keys(prompts);
  }

  /** Matches a list with what is stored, and returns its prompts. Throws a `RunRefusal`, and then changes nothing. */
  identify(list: List): Prompt[] {
    const history = { prompts: { ...this.#entries }, order: this.#order };
    const prompts = identify(list, history);
    [this.#entries, this.#order] = [history.prompts, history.order];
    return prompts;
  }

  save(): void {
    this.assertLockHeld();
    writeJson(progressPath(this.dir), { version: 1, prompts: this.#entries, order: this.#order, folder: this.#folder });
  }

  entryOf({ key }: Prompt): Entry | undefined {
    return this.#entries[key];
  }

  /** What a prompt has left open. Ticking the prompt dismisses that. */
  looseEndOf(prompt: Prompt): Entry["looseEnd"] {
    return prompt.ticked ? undefined : this.entryOf(prompt)?.looseEnd;
  }

  /** Stores `change` in a prompt's entry, and returns the whole entry. */
  update(prompt: NumberedPrompt, change: Partial<Entry>): Entry {
    const entry = { ...(this.entryOf(prompt) ?? this.#newEntry(prompt)), ...change };
    this.#entries[prompt.key] = entry;
    this.save();
    return entry;
  }

  /** The file of a prompt's stdout, or with `log`, of its stderr. */
  pathOf({ number }: Pick<Entry, "number">, extension: "md" | "log" = "md"): string {
    return join(this.dir, `${String(number).padStart(3, "0")}.${extension}`);
  }

  /**
   * Opens a prompt's files. If the agent `streams` events, stdout is appended to. Otherwise it replaces a failed run's
   * answer.
   */
  openOutput(entry: Entry, streams: boolean): Output {
    return {
      stdout: openFile(this.pathOf(entry), streams ? "a+" : "w+"),
      stderr: openFile(this.pathOf(entry, "log"), "a+"),
    };
  }

  writeSummary(lines: string[]): void {
    this.assertLockHeld();
    writeAtomically(join(this.dir, "summary.txt"), `${lines.join("\n")}\n`);
  }

  /**
   * Makes an entry that is numbered by the prompt's position, or the next free number if an entry or a file has that.
   */
  #newEntry({ position, parts }: NumberedPrompt): Entry {
    const taken = new Set(Object.values(this.#entries).map(({ number }) => number));
    let number = position;
    while (taken.has(number) || existsSync(this.pathOf({ number }))) number++;
    return {
      number,
      outcome: "cut-off",
      durationMs: 0,
      continuations: 0,
      parts: parts.length > 1 ? parts.map(digestOf) : undefined,
    };
  }
}
