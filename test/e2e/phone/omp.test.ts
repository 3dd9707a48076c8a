import assert from "node:assert/strict";
import { test } from "node:test";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { startNtfy } from "../../support/ntfy.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { PROMPT, setUp } from "../omp/support/omp.ts";

test("omp listens in its own process: a tap revives its task, and quitting withdraws the alarm", async (t) => {
  const omp = await setUp(t, { config: { retry: { enabled: false } } });
  const ntfy = await startNtfy(t);
  standInInhibitor(omp.sandbox);
  const push = [{ url: ntfy.url, type: "ntfy", buttons: true, alarm: true, details: true }];
  omp.sandbox.configure({ push, "retry.delaySeconds": 600 });
  const terminal = await omp.open();
  omp.provider.override = reply.status(503, { message: "scripted" });
  await terminal.type(PROMPT);
  const notice = await ntfy.shown(/needs you/);
  assert.ok(notice.message.startsWith(`"${PROMPT}"\n`), notice.message);

  // The retry fails too, and overnight mode then keeps the task waiting.
  await ntfy.tap(notice, "Keep trying");
  await omp.logged("sent");
  await ntfy.shown(/^You tapped Keep trying/);
  await ntfy.shown(/has gone silent, with 1 task unfinished/);
  await terminal.type("/exit");
  await until("the alarm to be withdrawn", async () => (await ntfy.delayed()).length === 0);
});
