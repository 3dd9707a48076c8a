// What the page's buttons do, by mouse, finger and keyboard.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, test } from "node:test";
import { needsBrowser, PHONE, shows, useBrowser } from "../../support/browser.ts";
import { GUARD } from "../../support/codex-home.ts";
import { serve, startDashboard } from "../../support/dashboard.ts";
import { guardData } from "../../support/guard.ts";
import { openQuota } from "../../support/limits.ts";
import { HOUR_MS, pastTask } from "../../support/past-task.ts";
import { reply, usageBody } from "../../support/provider.ts";
import { secondsFromNow, sleep, until } from "../../support/wait.ts";
import { startWorld } from "../../support/world.ts";
import { codexRunner } from "../headless/support.ts";

const usersActs = (task) => task.events().flatMap(({ event }) => (/^(user-|cancelled)/.test(event) ? event : []));
const topsOf = (page) => page.locator(".card").evaluateAll((cards) => cards.map((card) => card.offsetTop));

/** Scrolls to a button, waits until it takes presses, and gives its middle. */
async function aimAt(button) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

describe("the dashboard's buttons", { ...needsBrowser, concurrency: 2 }, () => {
  const open = useBrowser();

  for (const [device, options] of [
    ["click", {}],
    ["tap", PHONE],
  ]) {
    test(`a double ${device} acts once on one task, cards hold their place, and a cancel can be undone`, async (t) => {
      const { url, waiting } = await serve(t);
      const tasks = await Promise.all([1, 2, 3].map((hours) => waiting(`api-${hours}`, hours * 3600)));
      const [first, second] = tasks;
      const { page, card, button, order, picture } = await open(t, url, options);
      const press = (point) => (device === "tap" ? page.touchscreen.tap(...point) : page.mouse.click(...point));
      const twice = async (target, apartMs) => {
        const point = await aimAt(target);
        await Promise.all([press(point), sleep(apartMs).then(() => press(point))]);
        return point;
      };
      const tops = await topsOf(page);
      const { dueAt } = first.events("armed")[0];

      for (const [round, apartMs] of [80, 250].entries()) {
        const point = await twice(button(first, "Cancel"), apartMs);
        await shows(card(first), /Cancelled.*You cancelled the wait\./s);
        assert.deepEqual([await order(), await topsOf(page)], [tasks.map(({ id }) => id), tops]);
        assert.equal(await page.evaluate((at) => document.elementFromPoint(...at).textContent, point), "Undo");
        await picture(`cancelled-${device}`);
        await press(await aimAt(button(first, "Undo")));
        assert.equal((await first.logged("armed", {}, round + 2)).dueAt, dueAt);
      }

      await twice(button(second, "Retry now"), 150);
      await shows(card(second), "Finished");
      assert.deepEqual(await topsOf(page), tops);
      assert.deepEqual(tasks.map(usersActs), [
        ["cancelled", "user-undo", "cancelled", "user-undo"],
        ["user-retry"],
        [],
      ]);
      assert.deepEqual(
        tasks.map((task) => task.calls().length),
        [0, 1, 0],
      );
      if (device === "click") await page.mouse.move(0, 0);
      await until("the cards to be sorted again", async () => (await order())[2] === second.id);
    });
  }

  test("a button that has just taken another's place ignores a press", async (t) => {
    const { url, waiting } = await serve(t);
    const task = await waiting("api", 3600);
    const { page, button } = await open(t, url);
    const posted = [];
    page.on("request", (sent) => sent.method() === "POST" && posted.push(new URL(sent.url()).pathname));
    // The worst moment for a second press: the very one at which Undo appears.
    await button(task, "Cancel").evaluate((cancel) =>
      new MutationObserver(() => cancel.click()).observe(cancel, { childList: true }),
    );
    await button(task, "Cancel").click();
    await aimAt(button(task, "Undo"));
    assert.deepEqual(posted, [`/tasks/${task.id}/cancel`]);
  });

  test("the keyboard retries, cancels and undoes, and keeps its place", async (t) => {
    const { url, waiting } = await serve(t);
    const [first, second] = await Promise.all([waiting("a", 3600), waiting("b", 7200)]);
    const { page, card, button, troubles, picture } = await open(t, url);
    const tabTo = async (target, tabs) => {
      for (let count = 0; count < tabs; count++) await page.keyboard.press("Tab");
      await target.and(page.locator(":focus:not([aria-disabled=true])")).waitFor();
    };
    await tabTo(button(first, "Retry now"), 3);
    await page.keyboard.press("Enter");
    await first.logged("resumed");
    await shows(card(first).and(page.locator(":focus")), "Finished");
    await tabTo(button(second, "Cancel"), 3);
    await page.keyboard.press("Space");
    await second.logged("cancelled", { reason: "cancelled" });
    await tabTo(button(second, "Undo"), 0);
    await picture("keyboard");
    await page.keyboard.press("Enter");
    await second.logged("user-undo");
    assert.deepEqual([first.calls().length, second.calls(), troubles], [1, [], []]);
  });

  test("a pause holds a wait past its deadline, and Resume lets it go", async (t) => {
    const { sandbox, url, waiting } = await serve(t);
    sandbox.configure({ limit: { marginSeconds: 1 } });
    const { page, card, picture } = await open(t, url);
    await page.getByRole("button", { name: "Pause" }).click();
    await shows(page.locator(".notice"), "Paused: we continue nothing until you press Resume.");
    await shows(page.locator(".notice"), "Your own prompts and queued messages still run.");
    const task = await waiting("api", 1);
    await shows(card(task), /Needs you.*The pause holds this task\./s);
    assert.doesNotMatch(
      `${await page.title()} ${await page.locator("body").innerText()}`,
      /picks up|resumes|continues/,
    );
    assert.deepEqual([await card(task).locator(".ring").isVisible(), task.calls()], [false, []]);
    await picture("paused");
    assert.equal(await page.getByRole("button", { name: "Resume" }).count(), 1);
    await page.locator(".notice :focus", { hasText: "Resume" }).click();
    await task.logged("resumed");
    await page.locator("#pause:focus").waitFor();
  });

  test("overnight mode goes on and off, and Keep trying revives a task that ran out of retries", async (t) => {
    const { sandbox, url, watched } = await serve(t);
    const settings = () => JSON.parse(readFileSync(sandbox.settingsPath, "utf8"));
    const before = settings();
    const task = await watched("api");
    const { page, card, button, picture } = await open(t, url);
    const overnight = (checked) => page.getByRole("switch", { name: "Overnight mode", checked });
    await overnight(false).click();
    await shows(page.locator("#toast"), /Overnight mode is on.*a closed lid/);
    assert.deepEqual([settings().retry.mode, settings().keepAwake], ["persistent", true]);
    await picture("overnight");
    await overnight(true).click();
    await overnight(false).waitFor();
    assert.deepEqual(
      [settings().retry?.mode, settings().keepAwake, settings().notify],
      [undefined, undefined, before.notify],
    );

    task.fail({ codex_error_info: "server_overloaded", message: "Selected model is at capacity." });
    await shows(card(task), "The model was at capacity.");
    await button(task, "Keep trying").click();
    await shows(card(task), "Finished");
    assert.deepEqual([task.calls().length, settings().retry.mode], [1, "persistent"]);
  });

  test("an answer leaves the switches, and the button that was pressed, in view", async (t) => {
    const { sandbox, url } = await serve(t);
    const tasks = [1, 2, 3, 4].map((hours) =>
      pastTask(sandbox, { folder: `api-${hours}`, fromMs: Date.now() - hours * HOUR_MS }, (run) =>
        run.fail({ type: "needs-person", cause: "auth" }),
      ),
    );
    const { page, button, picture } = await open(t, url, PHONE);
    const isOnTop = (control) =>
      control.evaluate((element) => {
        const { x, bottom } = element.getBoundingClientRect();
        return document.elementFromPoint(x + 20, bottom - 2) === element;
      });
    await page.getByRole("switch").tap();
    await shows(page.locator("#toast"), "Overnight mode is on");
    for (const control of await page.locator("header button, #bar").all()) assert.ok(await isOnTop(control));
    await picture("answer");

    // The lowest button on the screen gets a longer answer than the one that is showing.
    await page.locator("#bar").tap();
    await page.route(/\/retry\?/, (route) => route.fulfill({ body: "A long answer. ".repeat(20) }));
    const lowest = button(tasks[3], "Retry now");
    await lowest.evaluate((element) => element.scrollIntoView({ block: "end" }));
    await page.touchscreen.tap(...(await aimAt(lowest)));
    await shows(page.locator("#toast"), "A long answer.");
    assert.ok(await isOnTop(lowest));
    await page.evaluate("scrollTo(0, 10000)");
    const [main, footer] = await Promise.all(["main", "footer"].map((name) => page.locator(name).boundingBox()));
    assert.ok(main.y + main.height <= footer.y + 1);
  });

  test("with broken settings the page stays live, and a switch says why it fails, in Chinese only in the terminal", async (t) => {
    const { sandbox, url, run } = await serve(t);
    writeFileSync(sandbox.settingsPath, "{ broken");
    for (const [locale, answer] of [
      ["en-US", /^That did not work: .*config\.json was left unchanged/],
      ["zh-CN", /^操作未成功。[^a-z]+$/i],
    ]) {
      const { page } = await open(t, url, { locale });
      // The page asks again only once it has drawn the last answer, so this sees it through a redraw.
      for (let poll = 0; poll < 2; poll++) await page.waitForRequest(/\/state\?/);
      await page.getByRole("switch").click();
      await shows(page.locator("#toast"), answer);
    }
    await until("the terminal to have the cause", () => /was left unchanged/.test(run.stderr));
  });

  test("on real Codex, a headless run has a card whose Retry now resumes it", async (t) => {
    const { run, sandbox } = await codexRunner(t, [
      reply.limit({ resetsAtSeconds: secondsFromNow(3600) }),
      reply.ok("42"),
    ]);
    const ended = run(["--", "codex", "exec", "fix the tests"]);
    const { page } = await open(t, (await startDashboard(sandbox)).url);
    await shows(page.locator(".card"), /Waiting.*usage limit reached/s);
    await page.getByRole("button", { name: "Retry now" }).click();
    assert.equal((await ended).stdout, "42\n");
    await shows(page.locator(".card"), /Finished.*You asked for a retry\./s);
  });

  test("on real Codex, a prompt that the guard holds has a card, its time and Bypass", async (t) => {
    const world = await startWorld(t, { plugins: [GUARD] });
    const guard = guardData(world.sandbox);
    world.provider.usage = openQuota();
    const task = await world.task();
    await task.say("hello");
    await until("the first poll", guard.state);
    world.provider.usage = usageBody({ usedPercent: 99, resetsAtSeconds: secondsFromNow(3600) });
    await world.cli("guard", "poll");
    const { url } = await startDashboard(world.sandbox);
    const { page, card, button, picture } = await open(t, url, { timezoneId: "UTC" });
    await shows(page.locator(".notice"), /99% used.*Bypass/s);

    await task.type("work");
    const { dueAt } = await guard.logged("guard-waiting");
    await shows(card(task), `The quota guard holds this task. The task continues at ${dueAt.slice(11, 16)}`);
    await shows(card(task), "5-hour window 99% used");
    assert.doesNotMatch(await page.locator("body").innerText(), /Nothing is waiting/);
    await picture("guard");

    // Once the reset has passed no new prompt is blocked, but this one stays held for the buffer.
    guard.store({ resetsAtMs: Date.now() });
    await until(
      "the reset to pass",
      async () => JSON.parse((await world.cli("status", "--json")).stdout).guards.length === 0,
    );
    assert.equal(task.requests().length, 1);
    await button(task, "Bypass").click();
    await task.ended(2);
    await shows(page.locator(".notice"), "Bypassed until");
    await page.getByRole("button", { name: "End bypass" }).click();
    await page.locator(".notice", { hasText: "Bypassed" }).waitFor({ state: "detached" });
  });
});
