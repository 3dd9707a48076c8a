// The part of the table that fits into `npm test`. `npm run test:harm` runs all of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CELLS, sequences } from "./support/cases.ts";

/** Cells in which a release has done harm. */
const ONCE_FAILED = [
  "Codex's terminal, tool running: overnight in the chat",
  "Codex Desktop, tool running: commands that configure in the chat",
  "Codex's terminal, holding messages: the agent closed",
  "Codex Desktop, about to be continued: cancel, and our own words queued",
  "Codex Desktop, held by the guard: pause in a terminal",
  "Codex Desktop, tool running: a killed watcher, and overnight in a terminal",
  "Claude Code, waiting on a 429: a pause of 20 minutes",
  "Claude Code, waiting on a limit: a killed watcher",
  "Claude Code, stalled: nothing",
  "Claude Code, about to be continued: a typed or steered message",
  "omp, stalled: a queued message",
  "omp, waiting on a limit: a typo and a code fence in the chat",
];
/** One diagonal in this many is run, which spreads the sample over the hosts, the states and the events. */
const EVERY = 21;

for (const name of ONCE_FAILED)
  assert.ok(
    CELLS.some((cell) => cell.name === name),
    name,
  );
const cells = CELLS.filter(({ name, diagonal }) => diagonal % EVERY === 0 || ONCE_FAILED.includes(name));
for (const { name, run } of [...cells, ...sequences(1, 4)]) test(name, run);
