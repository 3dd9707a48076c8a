import assert from "node:assert/strict";
import { test } from "node:test";
import { callTool, say, sayPart } from "./support/accounts.ts";
import { PROMPT, setUp } from "./support/omp.ts";

test("a turn that hangs in the middle of its reply is interrupted and continued, and a long command is left to run", async (t) => {
  const omp = await setUp(t);
  omp.sandbox.configure({ "stall.minutes": 0.1, "retry.mode": "persistent", "retry.delaySeconds": 0 });
  const replies = [sayPart("I will now edit"), callTool("bash", { command: "sleep 10" }), say("all done")];
  omp.provider.override = (response) => replies.shift()(response);
  const terminal = await omp.open();
  await terminal.type(PROMPT);
  await omp.logged("resumed");
  await terminal.waitFor("all done");
  const counts = ["stalled", "interrupting"].map((name) => omp.events(name).length);
  assert.deepEqual([counts, omp.provider.requests.at(-1).userTexts.at(-1)], [[1, 1], "继续"]);
});

test("a follow-up that is queued behind a turn that we interrupt runs after the continuation", async (t) => {
  const omp = await setUp(t);
  omp.sandbox.configure({ "stall.minutes": 0.05 });
  const replies = [sayPart("I will now edit"), say("all done"), say("committed")];
  omp.provider.override = (response) => replies.shift()(response);
  const terminal = await omp.open();
  await terminal.type(PROMPT);
  await terminal.waitFor("I will now edit");
  await terminal.type("then commit", "C-q");
  await omp.logged("stalled");
  await terminal.type("auto-continue retry");
  await terminal.waitFor("committed");
  assert.deepEqual(
    omp.provider.requests.map(({ userTexts }) => userTexts),
    [[PROMPT], [PROMPT, "继续"], [PROMPT, "继续", "then commit"]],
  );
});
