import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { PLUGIN_ID } from "../../../src/hosts/claude/names.ts";
import { until } from "../../support/wait.ts";
import { startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

const USUAL_END_LIMIT = { env: { CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: undefined } };

/**
 * Arms a wait, then makes Node take longer to start than the 1.5 s that Claude Code usually gives a session's end, but
 * much less than our hook's own timeout.
 */
async function startSlowed(t, options) {
  const settings = { "retry.delaySeconds": 3600 };
  const started = await startTask(t, { replies: [reply.tooMany()], settings, ...options });
  await started.claude.logged("armed");
  const { bin, standIn } = started.claude.sandbox;
  standIn("node", `sleep 2\nexec "${process.execPath}" "$@"`);
  return { ...started, restoreNode: () => rmSync(join(bin, "node")) };
}

describe("when Node is slow to start", { concurrency: true }, () => {
  it("/clear cancels the wait", async (t) => {
    const { claude, terminal } = await startSlowed(t, USUAL_END_LIMIT);
    await terminal.type("/clear");
    assert.equal((await claude.logged("cancelled")).reason, "session-ended");
  });

  it("disabling the plugin cancels the wait", async (t) => {
    const { claude, terminal, restoreNode } = await startSlowed(t, USUAL_END_LIMIT);
    await claude.run("plugin", "disable", PLUGIN_ID);
    await terminal.type("/reload-plugins");
    await terminal.waitFor("Reloaded: 0 plugins");
    await until("the watcher to exit", () => claude.watchers().length === 0);
    restoreNode();
    await claude.run("plugin", "enable", PLUGIN_ID);
    await terminal.type("/reload-plugins");
    assert.equal((await claude.logged("cancelled")).reason, "plugin-off");
  });

  it("a conversation that was exited does not take its wait up again", async (t) => {
    const { claude, terminal, restoreNode } = await startSlowed(t, USUAL_END_LIMIT);
    await terminal.type("/exit");
    await until("Claude Code to exit", () => !claude.host());
    restoreNode();
    await claude.open("--resume", claude.record().id);
    assert.equal((await claude.logged("cancelled")).reason, "session-ended");
  });

  it("with modules off, a longer limit for a session's end lets exit cancel the wait", async (t) => {
    const { claude, terminal } = await startSlowed(t, { modules: false });
    await terminal.type("/exit");
    assert.equal((await claude.logged("cancelled")).reason, "session-ended");
  });

  it("with modules off, a wait that outlives /clear does not reach the model", async (t) => {
    const { claude, terminal, restoreNode } = await startSlowed(t, { ...USUAL_END_LIMIT, modules: false });
    await terminal.type("/clear");
    await until("the new conversation", async () => !(await terminal.screen()).includes("Do the long task"));
    restoreNode();
    await claude.command("retry");
    await terminal.waitFor("withdrew a continuation");
    assert.equal(claude.requests.length, 1);
  });
});
