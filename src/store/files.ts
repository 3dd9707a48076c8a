// The file operations that all stored data goes through. Writes are private and atomic, and a missing file is no error.

import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { errorCode } from "../system/errors.ts";

/** The mode of our files: only the user can read them. */
export const FILE_MODE = 0o600;

const RENAME_ATTEMPTS = 40;
const RENAME_PAUSE_MS = 25;

/** Creates a private folder and its parents. */
export function makeDir(dir: string): void {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
}

/** Runs a file operation, with `absent` as its result when the file does not exist. */
export function unlessMissing<T, A>(operation: () => T, absent: A): T | A {
  try {
    return operation();
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return absent;
    throw error;
  }
}

/** The names in a folder, none if it does not exist. */
export const listDir = (dir: string): string[] => unlessMissing(() => readdirSync(dir), []);

/**
 * A file's status, or undefined if there is no such file. `throwIfNoEntry` spares a hook the cost of an exception, and
 * `unlessMissing` covers `ENOTDIR`, which that option misses.
 */
export const statOf = (path: string): Stats | undefined =>
  unlessMissing(() => statSync(path, { throwIfNoEntry: false }), undefined);

/** A string that changes whenever a file is rewritten, null if there is no such file. */
export function fileStamp(path: string): string | null {
  const stats = statOf(path);
  return stats ? `${stats.mtimeMs}:${stats.size}` : null;
}

/**
 * Deletes a file, if it exists. It avoids `rmSync`, which on Windows skips a path that is not ASCII in Node 23 to
 * 24.13.0.
 */
export const removeFile = (path: string): void => unlessMissing(() => unlinkSync(path), undefined);

/** Deletes a file, or a folder with all that is in it. A link is deleted, and not followed. */
export function removeTree(path: string): void {
  unlessMissing(() => {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) removeTree(join(path, name));
    rmdirSync(path);
  }, undefined);
}

function replace(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      // Try again on Windows, which refuses to replace a file while a reader or a virus scanner has it open.
      const busy = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "");
      if (!busy || attempt === RENAME_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}

/** Writes a file so that a reader sees the old content or the new, never a part. */
export function writeAtomically(path: string, text: string): void {
  const temporary = `${path}.${process.pid}.tmp`;
  makeDir(dirname(path));
  try {
    writeFileSync(temporary, text, { mode: FILE_MODE });
    replace(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}

/** Creates a file in a folder that exists, unless there is such a file. Of all the processes that try, one gets true. */
export function createExclusively(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: "wx", mode: FILE_MODE });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

/** Writes a value as JSON, atomically. Every stored format must have a `version`. */
export function writeJson<T extends { version: number }>(path: string, value: T): void {
  writeAtomically(path, `${JSON.stringify(value)}\n`);
}

/** A JSON file's value, still to be validated: undefined if there is no file, null if it is not JSON. */
export function readJson(path: string): unknown {
  const text = unlessMissing(() => readFileSync(path, "utf8"), undefined);
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return null;
  }
}

/** A stored value, or null if its file is missing or does not fit the schema. */
export function readStored<T>(path: string, schema: v.GenericSchema<unknown, T>): T | null {
  const result = v.safeParse(schema, readJson(path));
  return result.success ? result.output : null;
}
