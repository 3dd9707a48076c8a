import * as v from "valibot";
import { readJson } from "./files.ts";

/** A stored value, or null if its file is missing or does not fit the schema. */
export function readStored<T>(path: string, schema: v.GenericSchema<unknown, T>): T | null {
  const result = v.safeParse(schema, readJson(path));
  return result.success ? result.output : null;
}
