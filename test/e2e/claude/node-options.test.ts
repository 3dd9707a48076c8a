import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { setUpClaude } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

it("a relative --require in NODE_OPTIONS does not stop the process that confirms a continuation", async (t) => {
  const env = { NODE_OPTIONS: "--require ./setup.cjs" };
  const claude = await setUpClaude(t, { modules: false, replies: [reply.tooMany()], env });
  writeFileSync(join(claude.sandbox.project, "setup.cjs"), "");
  const terminal = await claude.open();
  await terminal.type("Do the long task");
  await claude.logged("resumed");
  await terminal.waitFor("All finished.");
  assert.deepEqual([claude.requests.length, claude.events("sent")[0].route], [2, "rewake"]);
});
