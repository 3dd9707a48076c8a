// Notes which environment variables an agent ran with, so that another process can tell whether it has the same.
import * as v from "valibot";

/**
 * Proxy variables are always compared: without its proxy, an agent would reach its provider by another way than the
 * user chose.
 */
const PROXY = /^(https?|all)_proxy$/i;
/** A checksum this short tells two values apart, and is far too short to reveal either. */
const CHECKSUM_LENGTH = 6;

/** A short checksum for each variable that was set. The values themselves can be keys, and are never stored. */
export const VariablesSchema = v.record(v.string(), v.string());
export type Variables = v.InferOutput<typeof VariablesSchema>;

function checksum(value: string): string {
  // Load `crypto` only now, because most processes never need it.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(value).digest("hex").slice(0, CHECKSUM_LENGTH);
}

/** Returns checksums of this process's proxy variables, and of those whose names `matters` accepts. */
export const checksumVariables = (matters: (name: string) => boolean): Variables =>
  Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value && (PROXY.test(name) || matters(name)) ? [[name, checksum(value)]] : [],
    ),
  );

/** The names of the variables that are not the same in both. */
export const changedVariables = (before: Variables, now: Variables): string[] =>
  Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
