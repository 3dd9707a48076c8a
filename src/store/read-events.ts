import { readFileSync } from "node:fs";
import { parse } from "ndjson";
import * as v from "valibot";
import { logPaths } from "./event-log.ts";
import { unlessMissing } from "./files.ts";

const LoggedEventSchema = v.objectWithRest(
  { at: v.pipe(v.string(), v.isoTimestamp()), event: v.string() },
  v.nullable(v.union([v.string(), v.number(), v.boolean()])),
);

/** A line of an event log. */
export type LoggedEvent = v.InferOutput<typeof LoggedEventSchema>;

/** A folder's logged events, oldest first. Broken lines are left out. */
export async function readEvents(dir: string): Promise<LoggedEvent[]> {
  const parts = logPaths(dir).map((path) => unlessMissing(() => readFileSync(path, "utf8"), ""));
  const events: LoggedEvent[] = [];
  for await (const line of parse({ strict: false }).end(parts.join("\n")))
    if (v.is(LoggedEventSchema, line)) events.push(line);
  return events;
}
