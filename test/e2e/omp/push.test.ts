import assert from "node:assert/strict";
import { test } from "node:test";
import { reply } from "../../support/provider.ts";
import { SECRET, startPushServices } from "../../support/push-services.ts";
import { PROMPT, setUp } from "./support/omp.ts";

test("the one file takes settings in the chat, and pushes a dead task from omp's own process", async (t) => {
  const omp = await setUp(t, { config: { retry: { enabled: false } } });
  const services = await startPushServices(t);
  const terminal = await omp.open();
  await terminal.type("/auto-continue config set retry.message Go ON");
  await terminal.waitFor('retry.message = "Go ON"');
  await terminal.type(`auto-continue add push ${services.entry("feishu").url}`);
  await terminal.waitFor("seems to hold a push address");
  await terminal.type(`auto-continue push add ${services.entry("feishu").url} --type feishu --secret ${SECRET}`);
  await terminal.waitFor("A test message was delivered.");

  omp.provider.override = reply.status(503, { message: "scripted" });
  await terminal.type(PROMPT);
  await omp.logged("push-sent");
  assert.match(services.shown[1], /needs you · project · .*auto-continue overnight/s);
});
