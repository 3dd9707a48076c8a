import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { codexConfigPath } from "../../../src/hosts/codex/config.ts";
import { accountOf, isOnAccount } from "../../../src/hosts/codex/quota.ts";
import { enterSandbox } from "../../support/use-sandbox.ts";

const RELAY = '[model_providers.p]\nbase_url = "http://127.0.0.1:1/v1"\n';
const SIGNED_IN = "requires_openai_auth = true\n";

test("a provider's account follows from its config", (t) => {
  enterSandbox(t);
  for (const [provider, config, account] of [
    ["openai", "", "signed-in"],
    ["openai", `model_provider = "p"\n${RELAY}`, "signed-in"],
    ["openai", 'openai_base_url = "https://chatgpt.com/backend-api/codex"', "signed-in"],
    ["openai", 'openai_base_url = "https://chatgpt.com.relay.example/v1"', "unknown"],
    ["openai", 'profile = "a"\n[profiles.a]\nopenai_base_url = "http://127.0.0.1:1"', "unknown"],
    ["", "", "signed-in"],
    ["", `model_provider = "p"\n${RELAY}`, "other"],
    ["p", RELAY, "other"],
    ["p", `${RELAY}${SIGNED_IN}env_key = "KEY"`, "other"],
    ["p", `${RELAY}${SIGNED_IN}experimental_bearer_token = "made-up"`, "other"],
    ["p", RELAY + SIGNED_IN, "unknown"],
    ["p", `chatgpt_base_url = "http://127.0.0.1:1/backend-api/"\n${RELAY}${SIGNED_IN}`, "signed-in"],
    ["p", `[model_providers.p]\n${SIGNED_IN}supports_websockets = false`, "signed-in"],
    ["p", "", "unknown"],
    ["p", "not = toml =", "unknown"],
  ]) {
    writeFileSync(codexConfigPath(), config);
    assert.equal(accountOf(provider), account, `${provider}: ${config}`);
  }
});

test("only where the config cannot tell do the task's own resets decide", (t) => {
  enterSandbox(t);
  const windows = [{ usedPercent: 96, minutes: 300, resetsAtMs: 1.8e12 }];
  const answers = (provider) =>
    [[], [null], [1.8e12 + 600_000], [null, 1.8e12 + 1000]].map((resetsMs) =>
      isOnAccount({ provider, resetsMs }, windows),
    );
  writeFileSync(codexConfigPath(), RELAY + SIGNED_IN);
  assert.deepEqual(answers("p"), [false, false, false, true]);
  assert.deepEqual(answers("openai"), [true, true, true, true]);
  writeFileSync(codexConfigPath(), RELAY);
  assert.deepEqual(answers("p"), [false, false, false, false]);
});
