// Node's `spec` reporter, with each place in a compiled test file turned into the place in its source. Node's own
// `--enable-source-maps` would have every file read its map, although only a failure needs one.
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { compose } from "node:stream";
import { spec } from "node:test/reporters";

const COMPILED_PLACE = /(?:file:\/\/\S*?)?(\.cache[\\/]test-\w+[\\/][\w.-]+\.mjs):(\d+):(\d+)/g;
const maps = new Map();

function sourcePlace(place, file, line, column) {
  if (!existsSync(`${file}.map`)) return place;
  if (!maps.has(file)) maps.set(file, new SourceMap(JSON.parse(readFileSync(`${file}.map`, "utf8"))));
  const { originalSource, originalLine, originalColumn } = maps.get(file).findEntry(line - 1, column - 1);
  return originalSource ? `${join(file, "..", originalSource)}:${originalLine + 1}:${originalColumn + 1}` : place;
}

export default async function* report(events) {
  for await (const text of compose(events, new spec())) yield String(text).replace(COMPILED_PLACE, sourcePlace);
}
