import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, test } from "node:test";
import { runCli } from "../support/cli.ts";
import { sandboxFor } from "../support/use-sandbox.ts";

function withFile(t, text) {
  const sandbox = sandboxFor(t);
  if (text === undefined) rmSync(dirname(sandbox.settingsPath), { recursive: true });
  else writeFileSync(sandbox.settingsPath, text);
  return {
    config: (...args) => runCli(sandbox, ["config", ...args]),
    text: () => readFileSync(sandbox.settingsPath, "utf8"),
  };
}

describe("auto-continue config", { concurrency: 4 }, () => {
  test("set takes rules, and names the fault in a bad one or one that a shell has stripped", async (t) => {
    const { config, text } = withFile(t, "{}");
    const rules = [{ status: 400, text: "上游错误", action: "retry" }];
    await config("set", "retry.rules", JSON.stringify(rules));
    const bad = await config("set", "retry.rules", '[{"text": "x", "action": "maybe"}]');
    const stripped = await config("set", "retry.rules", "[{text:x,action:retry}]");
    assert.match(bad.stderr, /retry\.rules: rule 1: "action" must be "retry" or "never"/);
    assert.match(stripped.stderr, /expected a list such as .* If the shell removed the double quotes/);
    assert.deepEqual([bad.code, JSON.parse(text())], [1, { retry: { rules } }]);
  });

  test("set makes the file, and get and show read it back", async (t) => {
    const { config, text } = withFile(t);
    const values = { "retry.mode": "persistent", "retry.message": "429", "limit.resume": "false", notify: '["a","b"]' };
    for (const [key, value] of Object.entries(values)) {
      await config("set", key, value);
      assert.deepEqual(await config("get", key), { code: 0, stdout: `${value}\n`, stderr: "" });
    }
    assert.deepEqual(JSON.parse(text()), {
      retry: { mode: "persistent", message: "429" },
      limit: { resume: false },
      notify: ["a", "b"],
    });
    assert.match((await config()).stdout, /^retry\.delaySeconds +3$/m);
  });

  test("set keeps comments, line ends and other keys", async (t) => {
    const before = '{\r\n  // 中转站\r\n  "retry": {\r\n    "delaySeconds": 5,\r\n  },\r\n  "mine": 1\r\n}\r\n';
    const { config, text } = withFile(t, before);
    await config("set", "retry.delaySeconds", "10");
    assert.equal(text(), before.replace("5", "10"));
  });

  for (const [before, args, cause] of [
    ["{}", ["retry.delaySecs", "1"], /Did you mean retry\.delaySeconds/],
    ["{}", ["retry.delaySeconds", "soon"], /expected a number from 0 to 3600, got "soon"/],
    ['{"retry": {', ["notify", "false"], /left unchanged: not valid JSON.*line 1/],
    ['{"retry": false}', ["retry.delaySeconds", "1"], /left unchanged: .*retry/],
  ]) {
    test(`set ${args.join(" ")} on ${before} names the cause and changes nothing`, async (t) => {
      const { config, text } = withFile(t, before);
      const { code, stderr } = await config("set", ...args);
      assert.match(stderr, cause);
      assert.deepEqual([code, text()], [1, before]);
    });
  }

  test("show names a misspelt key, and fails", async (t) => {
    const { code, stderr } = await withFile(t, '{"limit": {"marginSecond": 5}}').config("show");
    assert.match(stderr, /limit\.marginSecond: unknown setting; did you mean limit\.marginSeconds\?/);
    assert.equal(code, 1);
  });
});
