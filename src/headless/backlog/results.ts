// The results folder of a list: each prompt's output, and how far the list has come. Deleting it starts the list over.
import { createWriteStream, existsSync, openSync, type WriteStream } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { RunRefusal } from "../../core/headless.ts";
import { FILE_MODE, readStored, writeAtomically, writeJson } from "../../store/files.ts";
import type { Output } from "../agent.ts";
import type { Prompt } from "./list.ts";

const EntrySchema = v.object({
  /** The number of its files. It stays the same when an edit moves the prompt. */
  number: v.number(),
  /** `cut-off` is stored before the agent starts, so it is also what a killed run leaves. */
  outcome: v.picklist(["done", "failed", "cut-off"]),
  durationMs: v.number(),
  continuations: v.number(),
  taskId: v.optional(v.string()),
  /** The agent's latest process, until the prompt has ended. */
  pid: v.optional(v.number()),
});
const ProgressSchema = v.object({ version: v.literal(1), prompts: v.record(v.string(), EntrySchema) });

/** What has come of a prompt that was started. */
export type Entry = v.InferOutput<typeof EntrySchema>;

function openFile(path: string, flags: "a" | "w"): WriteStream {
  // Ignore errors here, since `runPrompt` reports a failed write when it closes the file.
  return createWriteStream(path, { fd: openSync(path, flags, FILE_MODE) }).on("error", () => {});
}

/** Reads and writes a results folder. */
export class Results {
  readonly #dir: string;
  readonly #progressPath: string;
  readonly #entries: Record<string, Entry>;

  /** Throws a `RunRefusal` if the record of an earlier run is damaged, since work that is done must not be run again. */
  constructor(dir: string) {
    this.#dir = dir;
    this.#progressPath = join(dir, "progress.json");
    const stored = readStored(this.#progressPath, ProgressSchema);
    if (!stored && existsSync(this.#progressPath)) throw new RunRefusal("results-damaged", this.#progressPath);
    this.#entries = stored?.prompts ?? {};
  }

  entryOf({ key }: Prompt): Entry | undefined {
    return this.#entries[key];
  }

  /** Stores `change` in a prompt's entry, and returns the whole entry. */
  update(prompt: Prompt, change: Partial<Entry>): Entry {
    const entry = { ...(this.entryOf(prompt) ?? this.#newEntry(prompt)), ...change };
    this.#entries[prompt.key] = entry;
    writeJson(this.#progressPath, { version: 1, prompts: this.#entries });
    return entry;
  }

  /** The file of a prompt's stdout, or with `log`, of its stderr. */
  pathOf({ number }: Pick<Entry, "number">, extension: "md" | "log" = "md"): string {
    return join(this.#dir, `${String(number).padStart(3, "0")}.${extension}`);
  }

  /**
   * Opens a prompt's files. If the agent `streams` events, stdout is appended to. Otherwise it replaces a failed run's
   * answer.
   */
  openOutput(entry: Entry, streams: boolean): Output {
    return {
      stdout: openFile(this.pathOf(entry), streams ? "a" : "w"),
      stderr: openFile(this.pathOf(entry, "log"), "a"),
    };
  }

  writeSummary(lines: string[]): void {
    writeAtomically(join(this.#dir, "summary.txt"), `${lines.join("\n")}\n`);
  }

  /**
   * Makes an entry that is numbered by the prompt's position, or the next free number if an entry or a file has that.
   */
  #newEntry({ position }: Prompt): Entry {
    const taken = new Set(Object.values(this.#entries).map(({ number }) => number));
    let number = position;
    while (taken.has(number) || existsSync(this.pathOf({ number }))) number++;
    return { number, outcome: "cut-off", durationMs: 0, continuations: 0 };
  }
}
