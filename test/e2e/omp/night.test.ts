import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { runCli } from "../../support/cli.ts";
import { standInInhibitor } from "../../support/inhibitor.ts";
import { reply } from "../../support/provider.ts";
import { until } from "../../support/wait.ts";
import { callTool, sayNothing } from "./support/accounts.ts";
import { PROMPT, SIDE_BY_SIDE, setUp } from "./support/omp.ts";

describe("a night in omp", SIDE_BY_SIDE, () => {
  test("a dead task says so, overnight revives it and holds the machine, and an approval prompt is left to the user", async (t) => {
    const omp = await setUp(t, { config: { retry: { enabled: false }, tools: { approvalMode: "always-ask" } } });
    const isHeld = standInInhibitor(omp.sandbox);
    const terminal = await omp.open();
    omp.provider.override = reply.status(503, { message: "scripted" });
    await terminal.type(PROMPT);
    await terminal.waitFor('Send "auto-continue overnight" to keep trying.');

    const continued = new Promise((resolve) => {
      omp.provider.override = resolve;
    });
    await terminal.type("auto-continue overnight");
    await omp.logged("resumed");
    await until("the machine to be held", isHeld);
    callTool("bash", { command: "touch made" })(await continued);
    omp.provider.override = null;
    await omp.logged("approval");
    const [{ standing, needsYou }] = JSON.parse((await runCli(omp.sandbox, ["status", "--json"])).stdout).tasks;
    assert.deepEqual([standing, needsYou, existsSync(join(omp.sandbox.project, "made"))], ["approval", true, false]);
    await until("the hold to end", () => !isHeld());

    await terminal.press("Enter");
    await terminal.waitFor("finished 1");
    assert.deepEqual(omp.provider.served()[0].userTexts, [PROMPT, "继续"]);
    assert.deepEqual(
      omp.sandbox.notifications().map(({ event }) => event),
      ["stopped", "approval"],
    );
  });

  test("an empty reply is continued once in persistent mode, and retry in a terminal goes on from there", async (t) => {
    const omp = await setUp(t);
    omp.sandbox.configure({ "retry.mode": "persistent", "retry.delaySeconds": 0 });
    const terminal = await omp.open();
    omp.provider.override = sayNothing;
    await terminal.type(PROMPT);
    assert.deepEqual([(await omp.logged("skipped")).reason, omp.events("sent").length], ["empty-reply", 1]);
    omp.provider.override = null;
    assert.equal((await runCli(omp.sandbox, ["retry"])).code, 0);
    await terminal.waitFor("finished 1");
    assert.deepEqual(omp.provider.served()[0].userTexts, [PROMPT, "继续", "继续"]);
  });
});
