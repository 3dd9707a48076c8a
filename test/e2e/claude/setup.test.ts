import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { PLUGIN, PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { REPO } from "../../support/sandbox.ts";
import { until } from "../../support/wait.ts";
import { setUpClaude } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

it("setup upgrades an install from another clone, and uninstall ends its wait and its watcher", async (t) => {
  const options = { install: false, replies: [reply.tooMany()], settings: { "retry.delaySeconds": 600 } };
  const claude = await setUpClaude(t, options);
  const old = join(claude.sandbox.root, "old");
  for (const dir of [".claude-plugin", `plugins/${PLUGIN}`])
    cpSync(join(REPO, dir), join(old, dir), { recursive: true });
  const manifest = join(old, "plugins", PLUGIN, ".claude-plugin", "plugin.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), version: "0.1.0" }));
  await claude.run("plugin", "marketplace", "add", old);
  await claude.run("plugin", "install", PLUGIN_ID);

  assert.match(
    await claude.command("setup", "--yes"),
    /^✓ Claude Code: upgrade \S+ from 0\.1\.0 .*Restart Claude Code/s,
  );
  assert.match(await claude.command("setup"), /^· Claude Code: .* is up to date/);
  await (await claude.open()).type("Do the long task");
  await claude.logged("armed");

  assert.match(await claude.command("uninstall", "--yes"), /✓ Claude Code: end the wait of "Do the long task"/);
  // The failure hook may still be giving the module its head start. It holds no lock, and ends by itself.
  await until("our processes to end", () => claude.watchers().length === 0);
  assert.deepEqual([claude.events("cancelled").length, claude.requests.length], [1, 1]);
  assert.doesNotMatch(readFileSync(join(claude.env.CLAUDE_CONFIG_DIR, "settings.json"), "utf8"), /auto-continue/);
  assert.ok(claude.host() && existsSync(claude.sandbox.settingsPath));
});
