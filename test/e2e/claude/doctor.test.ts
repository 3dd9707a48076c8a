import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { it } from "node:test";
import { promisify } from "node:util";
import { PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { REPO } from "../../support/sandbox.ts";
import { setUpClaude } from "./support/claude.ts";

const DIAGNOSE = `import { diagnoseClaude } from "./src/hosts/claude/installation.ts";
console.log(JSON.stringify(await diagnoseClaude("en")));`;

it("doctor follows the plugin through Claude Code's install and disable", async (t) => {
  const claude = await setUpClaude(t, { install: false });
  async function diagnose() {
    const args = ["--import", "tsx", "--input-type=module", "-e", DIAGNOSE];
    return JSON.parse((await promisify(execFile)(process.execPath, args, { env: claude.env, cwd: REPO })).stdout);
  }
  const levels = async () => (await diagnose()).map(({ level }) => level);
  assert.deepEqual(await levels(), ["note"]);

  await claude.run("plugin", "marketplace", "add", REPO);
  await claude.run("plugin", "install", PLUGIN_ID);
  assert.deepEqual(await levels(), ["ok", "ok"]);

  await claude.run("plugin", "disable", PLUGIN_ID);
  const { fix } = (await diagnose()).find(({ level }) => level === "problem");
  await claude.run(...fix.replace("Run: claude ", "").split(" "));
  assert.deepEqual(await levels(), ["ok", "ok"]);
  assert.equal(claude.requests.length, 0);
});
