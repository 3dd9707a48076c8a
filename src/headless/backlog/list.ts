// Reads a file of prompts, and locks it against other runs.

import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { RunRefusal } from "../../core/headless.ts";
import { SECOND_MS } from "../../core/time.ts";
import { acquireLock, type Lock } from "../../store/lock.ts";
import { readOwner } from "../../store/owner.ts";
import { settingsPath } from "../../store/paths.ts";
import { errorText } from "../../system/errors.ts";
import { decodeUserFile } from "../../system/user-text.ts";

const MAX_LIST_BYTES = 1024 * 1024;
const SEPARATOR = /^[^\S\n]*---[^\S\n]*$/m;

/** One prompt of a list. */
export interface Prompt {
  text: string;
  /**
   * Identifies the prompt by a hash of its text, so it survives edits that move the prompt and reveals none of its
   * words.
   */
  key: string;
  /** From 1. */
  position: number;
}

/** A short hash of a text. */
const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

/** The prompts of a text: its lines or, if it has lines of only `---`, what lies between those. */
export function splitPrompts(content: string): Prompt[] {
  const text = content.replace(/\r\n?/g, "\n");
  const parts = text.split(SEPARATOR.test(text) ? SEPARATOR : "\n").map((part) => part.trim());
  const counts = new Map<string, number>();
  return parts.filter(Boolean).map((part, index) => {
    // Hash with the spacing collapsed, so that reformatting does not run a prompt again. The count in `key` lets a
    // prompt that is listed twice run twice.
    const digest = digestOf(part.replace(/\s+/g, " "));
    counts.set(digest, (counts.get(digest) ?? 0) + 1);
    return { text: part, key: `${digest}-${counts.get(digest)}`, position: index + 1 };
  });
}

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path);
    // Refuse anything but a regular file, since the list is read again after each prompt and a pipe cannot be.
    if (!stats.isFile()) throw new RunRefusal("list-unreadable", path);
    if (stats.size > MAX_LIST_BYTES) throw new RunRefusal("list-too-big", path);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof RunRefusal ? error : new RunRefusal("list-unreadable", errorText(error));
  }
}

/** The prompts in a file. Throws a `RunRefusal`. */
export function readList(path: string): Prompt[] {
  const text = decodeUserFile(readBytes(path));
  if (text === null) throw new RunRefusal("list-encoding", path);
  const prompts = splitPrompts(text);
  if (prompts.length === 0) throw new RunRefusal("list-empty", path);
  return prompts;
}

const RELOCK_EVERY_MS = 5 * SECOND_MS;

/**
 * Locks a list or a results folder against other runs, of any agent, until this process ends. Throws a `Refusal` if
 * another run has it. Returns a function that throws the same if the lock has since been lost.
 */
export async function lockForRun(path: string): Promise<() => void> {
  const dir = join(dirname(settingsPath()), "lists", digestOf(realpathSync.native(path)));
  const take = (): Promise<Lock | null> => acquireLock(dir, "list");
  let lock = await take();
  const assertHeld = (): void => {
    if (!lock || readOwner(dir)?.pid !== process.pid) throw new RunRefusal("list-in-use", path);
  };
  assertHeld();
  // Retake the lock if it has gone stale, as it does while the machine sleeps, unless another run has taken it.
  setInterval(async () => {
    if (lock && !lock.held() && !lock.takenOver()) lock = (await take().catch(() => null)) ?? lock;
  }, RELOCK_EVERY_MS).unref();
  return assertHeld;
}
