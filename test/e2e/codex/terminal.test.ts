import assert from "node:assert/strict";
import { test } from "node:test";
import { reply } from "../../support/provider.ts";
import { NEEDS_TMUX } from "../../support/terminal.ts";
import { sleep } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";

test("a terminal that stalls while a prompt is typed still sends it", NEEDS_TMUX, async (t) => {
  const world = await startWorld(t, { codex: { subscription: false } });
  world.provider.fallback = reply.ok("All finished.");
  const terminal = await world.openTerminal();
  const { pid } = world.sandbox.processes().find(({ command }) => command.startsWith(`${world.binary} --remote`));
  process.kill(pid, "SIGSTOP");
  await Promise.all([terminal.type("work"), sleep(1500).then(() => process.kill(pid, "SIGCONT"))]);
  await terminal.waitFor("All finished.");
  assert.ok(world.provider.requests.some(({ userTexts }) => userTexts.at(-1) === "work"));
});
