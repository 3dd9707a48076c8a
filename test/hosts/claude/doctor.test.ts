import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { diagnoseClaude } from "../../../src/hosts/claude/installation.ts";
import { PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { writeAtomically } from "../../../src/store/files.ts";
import { createSandbox } from "../../support/sandbox.ts";

test("doctor says nothing without Claude Code, and gives each problem a fix", async (t) => {
  const sandbox = createSandbox();
  t.after(() => sandbox.close());
  const config = join(sandbox.home, ".claude");
  Object.assign(process.env, { PATH: sandbox.bin, CLAUDE_CONFIG_DIR: config });
  assert.deepEqual(await diagnoseClaude("en"), []);

  sandbox.standIn("claude", "echo '2.1.99 (Claude Code)'");
  writeFileSync(join(sandbox.bin, "claude.cmd"), "@echo 2.1.99 (Claude Code)\r\n");
  assert.match((await diagnoseClaude("zh-CN"))[0].text, /插件未安装/);

  const plugins = { [PLUGIN_ID]: [{ scope: "user", installPath: join(sandbox.home, "gone"), version: "0.1.0" }] };
  writeAtomically(join(config, "plugins", "installed_plugins.json"), JSON.stringify({ version: 2, plugins }));
  writeAtomically(join(config, "settings.json"), JSON.stringify({ disableAllHooks: true }));
  const findings = await diagnoseClaude("en");
  assert.deepEqual(
    findings.map(({ fix }) => fix),
    [
      `Run: claude plugin install ${PLUGIN_ID}`,
      "Run: claude update",
      'Remove "disableAllHooks" from Claude Code\'s settings.json.',
    ],
  );
  assert.ok(findings.every(({ text }) => !text.includes(sandbox.home)));
});
