import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codexConfigPath, talksToOpenAi } from "../../../src/hosts/codex/config.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";

for (const [config, expected] of [
  ["", true],
  [
    '\ufeffmodel = "x"\r\n# openai_base_url = "http://127.0.0.1"\r\n[model_providers.relay]\r\nbase_url = "http://127.0.0.1"',
    true,
  ],
  ['openai_base_url = "https://api.openai.com/v1"', true],
  ['openai_base_url = "https://api.openai.com.relay.example/v1"', false],
  ['chatgpt_base_url = "http://127.0.0.1"', false],
  ['model_provider = "relay"', false],
  ['[model_providers.openai]\nbase_url = "http://127.0.0.1"', false],
  ['profile = "p"\n[profiles.p]\nopenai_base_url = "http://127.0.0.1"', false],
  ["not = toml =", false],
]) {
  test(`with ${JSON.stringify(config)} the backend is ${expected ? "" : "not "}OpenAI's own`, (t) => {
    const { project } = enterSandbox(t);
    writeFileSync(codexConfigPath(), config);
    assert.equal(talksToOpenAi("openai", project), expected);
  });
}

test("another provider, the environment and a project's config each rule it out", (t) => {
  const { project } = enterSandbox(t);
  assert.equal(talksToOpenAi("OpenAI", project), false);
  process.env.OPENAI_BASE_URL = "http://127.0.0.1";
  assert.equal(talksToOpenAi("openai", project), false);
  delete process.env.OPENAI_BASE_URL;
  mkdirSync(join(project, ".codex"));
  writeFileSync(join(project, ".codex", "config.toml"), 'openai_base_url = "http://127.0.0.1"');
  assert.equal(talksToOpenAi("openai", join(project, "sub")), false);
});
