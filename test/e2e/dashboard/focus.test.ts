// Where the keyboard's focus goes in a long list, and what the page asks and answers around a press.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { writeJson } from "../../../src/store/files.ts";
import { recordPath } from "../../../src/store/paths.ts";
import { needsBrowser, shows, useBrowser } from "../../support/browser.ts";
import { runCli } from "../../support/cli.ts";
import { serve } from "../../support/dashboard.ts";
import { HOUR_MS, pastTask } from "../../support/past-task.ts";
import { until } from "../../support/wait.ts";

const AT_CAPACITY = { codex_error_info: "server_overloaded", message: "Selected model is at capacity." };

/** Asserts that the focus is on `locator`, and that all of it is between the top of the window and the footer. */
async function assertFocusedInView(page, locator) {
  await locator.and(page.locator(":focus")).waitFor();
  const [{ y, height }, footer] = [await locator.boundingBox(), await page.locator("footer").boundingBox()];
  assert.ok(y >= -1 && y + height <= footer.y + 1, `${y} + ${height}, with the footer at ${footer.y}`);
}

describe("the dashboard's focus and questions", { ...needsBrowser, concurrency: 3 }, () => {
  const open = useBrowser();

  /** Opens the page on two dead tasks, one that waits and 37 that run. */
  async function openFortyTasks(t) {
    const { sandbox, url, watched, waiting } = await serve(t);
    const [older, newer, limited] = await Promise.all([watched("older"), watched("newer"), waiting("limited", 3600)]);
    for (const task of [older, newer]) {
      task.fail(AT_CAPACITY);
      await task.logged("skipped");
    }
    for (let count = 0; count < 37; count++)
      pastTask(sandbox, { folder: `busy-${count}`, fromMs: Date.now() - HOUR_MS }, () => {});
    const opened = await open(t, url, { viewport: { width: 1280, height: 800 } });
    const { page, button, order } = opened;
    const pressAndSeeItMove = async (task, name) => {
      await button(task, name).click({ trial: true });
      await page.keyboard.press("Shift");
      await button(task, name).press("Enter");
      await until("the card to move", async () => (await order()).indexOf(task.id) > 30);
    };
    return { ...opened, sandbox, older, newer, limited, pressAndSeeItMove };
  }

  test("among 40 tasks the focus stays in view, and is led to those that need the user", async (t) => {
    const { page, card, button, order, picture, troubles, sandbox, older, newer, limited, pressAndSeeItMove } =
      await openFortyTasks(t);
    await pressAndSeeItMove(newer, "Dismiss");
    await assertFocusedInView(page, card(older));
    await shows(card(newer), /^\s*Dismissed/);

    await page.evaluate("scrollTo(0, 100000)");
    await page.locator("#bar", { hasText: "1 needs you" }).press("Enter");
    await assertFocusedInView(page, card(older));

    await runCli(sandbox, ["cancel", older.id]);
    await until("the card to move", async () => (await order())[0] === limited.id);
    await pressAndSeeItMove(limited, "Cancel");
    await assertFocusedInView(page, button(limited, "Undo"));
    await picture("focus");
    assert.deepEqual(troubles, []);
  });

  test("among 40 tasks Retry now leads to the next in need, or with none the focus stays in view", async (t) => {
    const { page, card, order, troubles, sandbox, older, newer, limited, pressAndSeeItMove } = await openFortyTasks(t);
    await pressAndSeeItMove(newer, "Retry now");
    await assertFocusedInView(page, card(older));

    await runCli(sandbox, ["cancel", older.id]);
    await until("the card to move", async () => (await order())[0] === limited.id);
    await pressAndSeeItMove(limited, "Retry now");
    await shows(card(limited), /^\s*Finished/);
    await assertFocusedInView(page, card(limited));
    assert.deepEqual([[older, newer, limited].map((task) => task.calls().length), troubles], [[0, 1, 1], []]);
  });

  test("a toast names no command, and overnight mode asks before it ends a wait", async (t) => {
    const { sandbox, url, watched } = await serve(t);
    const [dead, task] = await Promise.all([watched("dead"), watched("api")]);
    dead.fail(AT_CAPACITY);
    const { page, button } = await open(t, url);
    await button(dead, "Dismiss").click();
    await shows(page.locator("#toast"), /is no longer listed as needing you\.$/);

    sandbox.configure({ retry: { delaySeconds: 60 } });
    await runCli(sandbox, ["overnight"]);
    task.fail(AT_CAPACITY);
    await button(task, "Cancel").waitFor();
    const asked = [];
    page.on("dialog", (dialog) => (asked.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss()));
    await page.getByRole("switch", { checked: true }).click();
    assert.deepEqual(
      [asked, task.events("cancelled")],
      [["Turning overnight mode off ends the wait of 1 task. Turn it off?"], []],
    );
    await page.getByRole("switch", { checked: true }).click();
    await task.logged("cancelled");
  });

  test("a stall that cannot be interrupted can be dismissed, and a command line wraps only between words", async (t) => {
    const { sandbox, url } = await serve(t);
    const stalled = (folder, ...events) =>
      pastTask(sandbox, { folder, fromMs: Date.now() }, (run) => {
        const silence = { type: "silence", silence: { sinceMs: run.nowMs - HOUR_MS, stamp: "a", hasRoute: false } };
        for (const event of [silence, ...events, silence]) run.apply(event);
      });
    const [task, dismissed] = [stalled("api"), stalled("web", { type: "cancel" })];
    const run = pastTask(sandbox, { folder: "run", fromMs: Date.now() }, (past) =>
      past.apply({ type: "process-ended", cause: "exited" }),
    );
    const resumeCommand = `auto-continue run -- codex exec --skip-git-repo-check resume ${run.id} continue`;
    writeJson(recordPath(run.dir), { ...run.state(), adapter: { resumeCommand } });
    const { page, card, button, picture } = await open(t, url);
    await button(task, "Dismiss").waitFor();
    assert.deepEqual(await Promise.all([task, dismissed].map((each) => card(each).getAttribute("data-group"))), [
      "needsYou",
      "running",
    ]);
    const line = card(run).locator(".commandLine");
    assert.equal(await line.innerText(), resumeCommand);
    for (let width = 600; width >= 380; width -= 10) {
      await page.setViewportSize({ width, height: 800 });
      const heights = await line.locator("span").evaluateAll((words) => words.map((word) => word.offsetHeight));
      assert.equal(new Set(heights).size, 1, `at ${width} px`);
    }
    await picture("stall-and-run");
  });
});
