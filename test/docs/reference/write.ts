// `npm run docs:reference`: brings the generated tables in docs/reference/, and the chat's grammar, up to date.
import { writeFileSync } from "node:fs";
import { GRAMMAR_PATH, terminalGrammar } from "./grammar.ts";
import { referencePages } from "./tables.ts";

writeFileSync(GRAMMAR_PATH, `${JSON.stringify(terminalGrammar(), null, 2)}\n`);

for (const { name, path, stored, fresh } of referencePages()) {
  if (stored === fresh) continue;
  writeFileSync(path, fresh);
  console.log(`Updated docs/reference/${name}`);
}
