// What is left of Codex's config once our tables are removed. The tests make Codex's own edit by hand.
import assert from "node:assert/strict";
import { lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codexConfigPath } from "../../../src/hosts/codex/config.ts";
import { keepingComments } from "../../../src/hosts/codex/installer.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";

const MODEL = 'model = "a"\n';
const STATE = "\n[hooks.state]\n";
const approval = (key) => `\n[hooks.state."${key}"]\ntrusted_hash = "x"\n`;

async function afterRemoval(before, byCodex) {
  writeFileSync(codexConfigPath(), before);
  await keepingComments(['"ours"'], async () => writeFileSync(codexConfigPath(), byCodex));
  return readFileSync(codexConfigPath(), "utf8");
}

test("an empty [hooks.state] goes with the last approval, and a comment stays", async (t) => {
  enterSandbox(t);
  for (const state of [STATE, ""])
    assert.equal(await afterRemoval(`${MODEL}${state}# mine\n${approval("ours")}`, MODEL + STATE), `${MODEL}# mine\n`);
});

test("[hooks.state] stays with the user's own approvals", async (t) => {
  enterSandbox(t);
  const theirs = MODEL + STATE + approval("theirs");
  assert.equal(await afterRemoval(`${theirs}# mine\n${approval("ours")}`, theirs), `${theirs}# mine\n`);
});

test("a long string with a line like that header is not changed", async (t) => {
  enterSandbox(t);
  const text = `notes = """${STATE}a\n[b]\n"""\n`;
  assert.equal(await afterRemoval(text + approval("ours"), text), text);
});

test("a config that is a link stays one", { skip: process.platform === "win32" }, async (t) => {
  symlinkSync(join(enterSandbox(t).home, "dotfile.toml"), codexConfigPath());
  assert.equal(await afterRemoval(`${MODEL}# mine\n${approval("ours")}`, MODEL), `${MODEL}# mine\n`);
  assert.ok(lstatSync(codexConfigPath()).isSymbolicLink());
});
