import assert from "node:assert/strict";
import { test } from "node:test";
import { startPushServices, TOKEN } from "../../support/push-services.ts";
import { setUpClaude } from "./support/claude.ts";
import { reply } from "./support/provider.ts";

test("Claude Code takes settings in the chat, and pushes a dead task", async (t) => {
  const claude = await setUpClaude(t, { modules: true, replies: [reply.error(500, "api_error")] });
  const services = await startPushServices(t);
  const terminal = await claude.open();
  await terminal.type("/auto-continue config set retry.message Go ON");
  await terminal.waitFor('retry.message = "Go ON"');
  await terminal.type(`/auto-continue psuh add ${services.entry("wecom").url}`);
  await terminal.waitFor("seems to hold a push address");
  await terminal.type("auto-continue guard status");
  await terminal.waitFor("runs in a terminal");
  await terminal.type(`auto-continue push add ${services.entry("wecom").url} --type wecom`);
  await terminal.waitFor("A test message was delivered.");
  await terminal.waitFor(/^❯\s*$/m);

  await terminal.type("work");
  await claude.logged("push-sent");
  assert.match(services.shown[1], /^Claude Code needs you · project · .*auto-continue overnight/s);
  assert.ok(claude.requests.every(({ text }) => !text.includes(TOKEN)));
});
