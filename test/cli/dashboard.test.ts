// With SCREENSHOTS set to a folder, the page's pictures are saved there.
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, describe, test } from "node:test";
import { chromiumPath, launchBrowser } from "../support/browser.ts";
import { runCli, startCli } from "../support/cli.ts";
import { startStandIn } from "../support/stand-in-task.ts";
import { sandboxFor } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

async function serve(t) {
  const sandbox = sandboxFor(t);
  const standIn = await startStandIn(t, sandbox);
  const [link] = await startCli(sandbox, ["dashboard"]).printed(/^http\S+/);
  const waiting = async (folder, ...limit) => {
    const task = await standIn.watchedTask({ cwd: join(sandbox.home, folder) });
    await task.limit(...limit);
    return task;
  };
  return { sandbox, url: new URL(link), waiting };
}

test("the server wants its token, a loopback Host and its own Origin", async (t) => {
  const { sandbox, url, waiting } = await serve(t);
  const task = await waiting("api", 3600);
  const ask = async (path, method = "GET", headers = {}) => {
    const [response] = await once(request(new URL(path, url), { method, headers }).end(), "response");
    await text(response);
    return response.statusCode;
  };
  const retry = `/tasks/${task.id}/retry`;
  const refused = [
    ...["/", "/state", "/dashboard.js", "/state?token=wrong"].map((path) => ask(path)),
    ask(retry, "POST"),
    ask(`/state${url.search}`, "GET", { host: `example.com:${url.port}` }),
    ask(retry + url.search, "POST", { origin: "http://example.com" }),
    ask(retry + url.search, "POST", { origin: "null" }),
  ];
  assert.deepEqual(await Promise.all(refused), Array(8).fill(403));
  assert.equal(await ask(retry + url.search), 404);
  assert.equal(await ask(`/state${url.search}`, "GET", { host: "localhost:8080" }), 200);
  assert.deepEqual([url.hostname, task.calls()], ["127.0.0.1", []]);
  if (process.platform === "linux") await assert.rejects(once(connect(url.port, "127.0.0.2"), "connect"));
  assert.match((await runCli(sandbox, ["dashboard", "--port", url.port])).stderr, /Port \d+ is in use/);
});

const skip = !chromiumPath && !process.env.CI && "no Chromium on PATH; set CHROMIUM to one";

describe("the page in Chromium", { skip }, () => {
  let browser;
  before(async () => {
    browser = await launchBrowser();
  });
  after(() => browser.close());

  async function open(url, options = {}) {
    const page = await browser.newPage(options);
    const troubles = [];
    page.on("request", (sent) => sent.url().startsWith(url.origin) || troubles.push(sent.url()));
    page.on("console", (message) => troubles.push(message.text())).on("pageerror", (error) => troubles.push(error));
    await page.goto(url.href);
    await page.locator(".card").first().waitFor();
    return { page, troubles };
  }

  test("it fits both widths, light and dark, and loads nothing from outside", async (t) => {
    const { url, waiting } = await serve(t);
    await waiting("数据迁移", 200_000, 10_080, 86_400_000);
    await waiting("billing-api", 3700, 300, 7_200_000);
    const backgrounds = new Set();
    for (const [width, height] of [
      [900, 720],
      [360, 740],
    ]) {
      for (const colorScheme of ["light", "dark"]) {
        const { page, troubles } = await open(url, { viewport: { width, height }, colorScheme });
        const card = page.locator(".card").first();
        assert.match(
          await card.innerText(),
          /billing-api.*Codex usage limit reached\. Your queue will pick up at .*5-hour window\s+1h 12m\s+Retry now\s+Cancel/s,
        );
        assert.match(await page.locator("main").innerText(), /100% used.*A turn failed/s);
        await page.locator("#bar", { hasText: "⏸ resumes" }).click();
        assert.match(
          await page.locator("#toast").innerText(),
          /^Codex 5h usage limit reached · resumes automatically at .* \(in 1h 12m\)$/,
        );
        assert.deepEqual([await page.evaluate("document.documentElement.scrollWidth"), troubles], [width, []]);
        backgrounds.add(await page.evaluate("getComputedStyle(document.body).backgroundColor"));
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: join(process.env.SCREENSHOTS, `${width}-${colorScheme}.png`) });
        await page.close();
      }
    }
    assert.equal(backgrounds.size, 2);
  });

  test("the ring fills, a folder's name stays text, and the keyboard retries and cancels", async (t) => {
    const { sandbox, url, waiting } = await serve(t);
    const name = `<img src=x onerror=console.log(1)>${"long".repeat(30)}`;
    const [first, second] = [await waiting(name, 10), await waiting("b", 3600)];
    const { page, troubles } = await open(url, { viewport: { width: 360, height: 740 } });
    assert.ok((await page.locator(".card .folder").first().textContent()).startsWith(name));
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
    const filled = () =>
      page
        .locator(".fill")
        .first()
        .evaluate((ring) => Number.parseFloat(ring.style.strokeDasharray));
    const atFirst = await filled();
    await page.keyboard.press("Tab");
    await until("the ring to fill", async () => (await filled()) > atFirst);

    await page.keyboard.press("Enter");
    await first.logged("resumed");
    await until("its card to go", async () => (await page.locator(".card").count()) === 1);
    await page.getByRole("button", { name: "Retry now" }).focus();
    for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
    await second.logged("cancelled", { reason: "cancelled" });
    assert.deepEqual([first.calls().length, second.calls(), troubles], [1, [], []]);

    sandbox.configure({ language: "zh-CN" });
    await page.locator("#bar", { hasText: "没有任务在等待" }).waitFor();
    await sandbox.close();
    await page.locator("#banner", { hasText: "面板没有响应" }).waitFor();
  });
});
