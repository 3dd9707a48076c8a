// What a card opens to.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { needsBrowser, PHONE, shows, useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/dashboard.ts";
import { limitAt } from "../../support/policy-run.ts";
import { finishAfter, WORK, workedTask } from "../../support/recorded-work.ts";

const HOUR_MS = 3_600_000;
const { edit, reply } = WORK.codex;

describe("the dashboard's reports", needsBrowser, () => {
  const open = useBrowser();

  test("a card opens to its report, as text, and a backlog's to its prompts", async (t) => {
    const { sandbox, url } = await serve(t);
    const said = `12 of 14 tests pass.\n\n<img src=x onerror=console.log(1)> **${"long".repeat(30)}**`;
    const lines = [edit(join(sandbox.project, "src", "<b>.ts")), reply(said)];
    const task = workedTask(sandbox, { title: "Migrate", fromMs: Date.now() - 4 * HOUR_MS, lines }, (run) => {
      run.fail(limitAt(run.nowMs + 2 * HOUR_MS));
      run.pass(3 * HOUR_MS);
      run.start("us");
      finishAfter(HOUR_MS)(run);
    });
    const runPrompt = (position) => {
      const prompt = { place: { position, total: 3 }, title: `Step ${position}`, lines: [reply(`Did ${position}.`)] };
      workedTask(sandbox, { ...prompt, fromMs: Date.now() - (5 - position) * 60_000 }, finishAfter(60_000));
    };
    [1, 2].forEach(runPrompt);
    const { page, card, troubles, picture } = await open(t, url, PHONE);
    await card(task).getByText("Report").click();
    await shows(card(task), /Worked 1h, waited 2h.* for the usage limit, continued once\.Changed 1 file: src\/<b>\.ts/);
    assert.equal(await card(task).locator(".reply").textContent(), said);
    assert.equal(await card(task).locator(".open").textContent(), `Task id: ${task.id}`);

    const backlog = page.locator(".card", { hasText: "my backlog.md" });
    await backlog.getByText("Report").click();
    await shows(backlog, /2 of 3 prompts finished.*Step 2.*"Did 2\.".*Step 1/s);
    runPrompt(3);
    await shows(backlog, /3 of 3 prompts finished.*"Did 3\."/s);
    assert.deepEqual([await page.evaluate("document.documentElement.scrollWidth"), troubles], [360, []]);
    await page.setViewportSize({ width: 360, height: 1400 });
    await picture("report");
  });
});
