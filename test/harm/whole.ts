// Every cell of the table, and many random sequences: `npm run test:harm`. `HARM_SEED` gives other sequences.
import { test } from "node:test";
import { CELLS, sequences } from "./support/cases.ts";

for (const { name, run } of [...CELLS, ...sequences(Number(process.env.HARM_SEED ?? 1), 100)]) test(name, run);
