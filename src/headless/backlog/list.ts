// Reads a file of prompts, and locks it against other runs.

import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { RunRefusal } from "../../core/headless.ts";
import { SECOND_MS } from "../../core/time.ts";
import { acquireLock, type Lock } from "../../store/lock.ts";
import { readOwner } from "../../store/owner.ts";
import { settingsPath } from "../../store/paths.ts";
import { errorText } from "../../system/errors.ts";
import { decodeUserFile } from "../../system/user-text.ts";
import { hashOf } from "./identify.ts";
import { type List, parseList } from "./markdown.ts";

const MAX_LIST_BYTES = 1024 * 1024;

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
export function readList(path: string): List {
  const text = decodeUserFile(readBytes(path));
  if (text === null) throw new RunRefusal("list-encoding", path);
  const list = parseList(text, path);
  if (list.items.length === 0) throw new RunRefusal("list-empty", path);
  return list;
}

const RELOCK_EVERY_MS = 5 * SECOND_MS;

/**
 * Locks a list or a results folder against other runs, of any agent, until this process ends. Throws a `RunRefusal` if
 * another run has it. Returns a function that throws one if another run has since taken the
 * lock, as it may while this one is suspended.
 */
export async function lockForRun(path: string): Promise<() => void> {
  const dir = join(dirname(settingsPath()), "lists", hashOf(realpathSync.native(path)));
  const take = (): Promise<Lock | null> => acquireLock(dir, "list");
  let lock = await take();
  if (!lock) throw new RunRefusal("list-in-use", path);
  // Retake the lock if it has gone stale, as it does while the machine sleeps, unless another run has taken it.
  setInterval(async () => {
    if (lock && !lock.held() && !lock.takenOver()) lock = (await take().catch(() => null)) ?? lock;
  }, RELOCK_EVERY_MS).unref();
  return () => {
    if (readOwner(dir)?.pid !== process.pid) throw new RunRefusal("list-taken-over", path);
  };
}
