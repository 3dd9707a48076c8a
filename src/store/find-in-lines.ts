import * as v from "valibot";

/** What `schema` makes of the first line that holds `marker` and is JSON of its shape. Null if there is none. */
export function findInLines<T>(lines: Iterable<string>, marker: string, schema: v.GenericSchema<unknown, T>): T | null {
  const json = v.pipe(v.string(), v.parseJson(), schema);
  for (const line of lines) {
    if (!line.includes(marker)) continue;
    const result = v.safeParse(json, line);
    if (result.success) return result.output;
  }
  return null;
}
