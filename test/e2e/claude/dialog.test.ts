import assert from "node:assert/strict";
import { it } from "node:test";
import { NO_BUILT_IN, startTask } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

it("a retry behind a dialog names it, keeps the wait, and goes once the dialog is closed", async (t) => {
  const { claude, terminal } = await startTask(t, {
    modules: true,
    claudeSettings: NO_BUILT_IN,
    replies: [reply.limit("five_hour", 3600)],
  });
  await terminal.waitFor(/⏸ resumes/);
  await terminal.type("/model");
  await terminal.waitFor("Select model");
  assert.match(await claude.command("retry"), /A dialog is open in Claude Code.*: a menu.*Close the dialog/);
  const [task] = JSON.parse(await claude.command("status", "--json")).tasks;
  assert.deepEqual(
    [task.standing, task.state, task.needsYou, claude.events("claimed")],
    ["dialog", "waiting", true, []],
  );
  await terminal.answer("Select model", "Escape");
  await terminal.waitFor("All finished.");
  assert.equal(claude.requests.length, 2);
});
