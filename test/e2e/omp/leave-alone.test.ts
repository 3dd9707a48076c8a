import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { reply } from "../../support/provider.ts";
import { inSeconds, say } from "./support/accounts.ts";
import { PROMPT, SIDE_BY_SIDE, setUp } from "./support/omp.ts";

/** A failure that the extension takes up starts a read of the usage at once, and is stored when that ends. */
function assertNotTakenUp(omp) {
  const reads = omp.sandbox.processes().filter(({ command }) => / usage (invalidate|--json)/.test(command));
  assert.deepEqual([reads, omp.events("failed")], [[], []]);
}

/** Waits for the extension to answer a command, by when it has heard how the last turn ended. */
async function catchUp(terminal) {
  await terminal.type("/auto-continue help");
  await terminal.waitFor("auto-continue overnight");
}

describe("omp is left alone", SIDE_BY_SIDE, () => {
  test("after a completion that quotes a limit, a limit while an account has headroom, and a reset that is too far", async (t) => {
    const omp = await setUp(t);
    const terminal = await omp.open();
    omp.provider.override = say("You have hit your ChatGPT usage limit (plus plan). Try again in ~1 min.");
    await terminal.type("quote the error");
    await terminal.waitFor("Try again in ~1 min.");
    await catchUp(terminal);
    assertNotTakenUp(omp);

    omp.provider.override = reply.limit({ resetsAtSeconds: inSeconds(3600), meters: false });
    await terminal.type(PROMPT);
    assert.equal((await omp.logged("left-alone")).detail, "headroom");
    await terminal.waitFor("No automatic resume");
    assert.deepEqual([omp.phase().reason, omp.events("armed")], ["not-429", []]);
    assert.doesNotMatch(await terminal.screen(), /⏳/);

    omp.provider.override = null;
    Object.assign(omp.provider.accounts.a, { weekly: true, resetsAtSeconds: inSeconds(6.3 * 3600 + 60) });
    await terminal.type(PROMPT);

    const screen = await terminal.waitFor(/⚠️ +weekly cap 6\.3h — manual/);
    assert.match(screen, /Continue by hand/);
    assert.equal(omp.phase().reason, "reset-too-far");
    assert.deepEqual(omp.events("armed"), []);
  });

  test("while it waits by itself, after Esc ends that wait, and after quitting in it", async (t) => {
    const omp = await setUp(t, { config: { retry: { waitForUsageReset: true } } });
    const terminal = await omp.open();
    omp.provider.accounts.a.resetsAtSeconds = inSeconds(3600);
    await terminal.type(PROMPT);
    await terminal.waitFor(/esc to cancel/i);
    await terminal.press("Escape");
    await terminal.waitFor("Retry cancelled");
    await catchUp(terminal);
    assertNotTakenUp(omp);

    await terminal.type(PROMPT);
    await terminal.waitFor(/esc to cancel/i);
    await terminal.type("/exit");
    await terminal.waitFor("omp ended with 0");
    const restarted = await omp.open(["--continue"]);
    assert.deepEqual([(await omp.logged("skipped")).reason, omp.events("armed")], ["before-hook", []]);
    assert.doesNotMatch(await restarted.screen(), /⏳/);
  });

  test("while its credit dialog is open, which we never answer", async (t) => {
    const omp = await setUp(t);
    const terminal = await omp.open();
    const credits = [new Date(Date.now() + 20 * 86_400_000).toISOString()];
    Object.assign(omp.provider.accounts.a, { resetsAtSeconds: inSeconds(3 * 3600), credits });
    await terminal.type(PROMPT);
    await terminal.waitFor(/Yes[\s\S]*No/);
    assertNotTakenUp(omp);

    await terminal.answer(/Yes[\s\S]*No/, "Escape");
    await terminal.waitFor(/⏳ Codex resume in .* • 1 credit\(s\)/);
    assert.deepEqual(omp.provider.posts, []);
  });

  test("after a short wait that it sat out by itself", async (t) => {
    const omp = await setUp(t, { config: { retry: { maxDelayMs: 300_000 } } });
    const terminal = await omp.open();
    omp.provider.accounts.a.slidingSeconds = 35;
    await terminal.type(PROMPT);
    await terminal.waitFor(/esc to cancel/i);
    omp.provider.accounts.a.slidingSeconds = 0;
    await terminal.waitFor("finished 1");
    assert.deepEqual(omp.events("failed"), []);
    assert.deepEqual(omp.provider.served()[0].userTexts, [PROMPT]);
  });
});
