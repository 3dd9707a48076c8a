// Reads a file of prompts.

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
  /** Names the prompt wherever an edit moves it, without holding its words. */
  key: string;
  /** From 1. */
  position: number;
}

/** A short name for a text, from which the text cannot be read. */
const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

/** The prompts of a text: its lines or, if it has lines of only `---`, what lies between those. */
export function splitPrompts(content: string): Prompt[] {
  const text = content.replace(/\r\n?/g, "\n");
  const parts = text.split(SEPARATOR.test(text) ? SEPARATOR : "\n").map((part) => part.trim());
  const counts = new Map<string, number>();
  return parts.filter(Boolean).map((part, index) => {
    // An editor that changes only the spacing must not have a prompt run again. One that is listed twice runs twice.
    const digest = digestOf(part.replace(/\s+/g, " "));
    counts.set(digest, (counts.get(digest) ?? 0) + 1);
    return { text: part, key: `${digest}-${counts.get(digest)}`, position: index + 1 };
  });
}

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path);
    // The list is read again after each prompt, which a pipe does not allow.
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
 * Keeps a list or a results folder from other runs, of any agent, until this process ends. Throws a `RunRefusal` if one has
 * it. Returns a function that throws the same if it has since been lost.
 */
export async function lockForRun(path: string): Promise<() => void> {
  const dir = join(dirname(settingsPath()), "lists", digestOf(realpathSync.native(path)));
  const take = (): Promise<Lock | null> => acquireLock(dir, "list");
  let lock = await take();
  const assertHeld = (): void => {
    if (!lock || readOwner(dir)?.pid !== process.pid) throw new RunRefusal("list-in-use", path);
  };
  assertHeld();
  // A lock goes stale while the machine sleeps.
  setInterval(async () => {
    if (lock && !lock.held() && !lock.takenOver()) lock = (await take().catch(() => null)) ?? lock;
  }, RELOCK_EVERY_MS).unref();
  return assertHeld;
}
