// The dashboard's server. The page itself is tested in a browser, in e2e/dashboard/.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { ACTION_TIMEOUT_MS } from "../../src/dashboard/timing.ts";
import { runCli } from "../support/cli.ts";
import { serve } from "../support/dashboard.ts";

test("the dashboard's server", async (t) => {
  const { sandbox, url, waiting } = await serve(t);
  const task = await waiting("api", 3600);
  const send = async (path, method = "GET", headers = {}) => {
    const [response] = await once(request(new URL(path, url), { method, headers }).end(), "response");
    return { status: response.statusCode, body: await text(response) };
  };
  const ask = async (...args) => (await send(...args)).status;
  const state = async (query = "", headers = {}) =>
    JSON.parse((await send(`/state${url.search}${query}`, "GET", headers)).body);
  const onTask = (action) => `/tasks/${task.id}/${action}`;
  const actions = [
    ...["retry", "cancel", "undo-cancel", "overnight"].map(onTask),
    ...["/pause", "/resume", "/overnight/on", "/overnight/off", "/bypass", "/bypass/off"],
  ];

  await t.test("wants its token, a loopback Host and its own Origin, for every action", async () => {
    const settings = readFileSync(sandbox.settingsPath, "utf8");
    const refused = await Promise.all([
      ...["/", "/state", "/dashboard.js", "/state?token=wrong"].map((path) => ask(path)),
      ask(`/state${url.search}`, "GET", { host: `example.com:${url.port}` }),
      ...actions.flatMap((path) => [
        ask(path, "POST"),
        ask(path + url.search, "POST", { host: `example.com:${url.port}` }),
        ask(path + url.search, "POST", { origin: "http://example.com" }),
        ask(path + url.search, "POST", { origin: "null" }),
      ]),
    ]);
    assert.deepEqual(refused, Array(45).fill(403));
    for (const path of actions) assert.equal(await ask(path + url.search), 404);
    assert.equal(await ask(`/state${url.search}`, "GET", { host: "localhost:8080" }), 200);
    const { paused, notices } = await state();
    assert.deepEqual([paused, notices, readFileSync(sandbox.settingsPath, "utf8")], [false, [], settings]);
    assert.deepEqual([url.hostname, task.calls()], ["127.0.0.1", []]);
    if (process.platform === "linux") await assert.rejects(once(connect(url.port, "127.0.0.2"), "connect"));
    assert.match((await runCli(sandbox, ["dashboard", "--port", url.port])).stderr, /Port \d+ is in use/);
  });

  await t.test("refuses a press from a page that is out of date", async () => {
    const seen = Date.now() - ACTION_TIMEOUT_MS;
    for (const path of actions) assert.equal(await ask(`${path}${url.search}&seen=${seen}`, "POST"), 409);
    assert.deepEqual(task.events("user-retry"), []);
  });

  await t.test("refuses a Chinese reader in Chinese", async () => {
    const chinese = { "accept-language": "fr,zh-TW;q=0.9,en;q=0.8" };
    const answers = await Promise.all([
      send("/", "GET", chinese),
      send(`/${url.search}`, "GET", { ...chinese, host: "example.com" }),
      send(`/pause${url.search}`, "POST", { ...chinese, origin: "null" }),
      send(`/pause${url.search}&seen=0`, "POST", chinese),
      send(`/nothing${url.search}`, "GET", chinese),
      send(`/tasks/404/retry${url.search}`, "POST", chinese),
      send(onTask("undo-cancel") + url.search, "POST", chinese),
    ]);
    assert.deepEqual(
      answers.map(({ status }) => status),
      [403, 403, 403, 409, 404, 409, 409],
    );
    for (const { body } of answers)
      assert.doesNotMatch(body.replace(/auto-continue \w+|"work" \(api\)|ID/g, ""), /[a-z]/i);
  });

  await t.test("gives a script the computer's language, and its zone for one that is unknown", async () => {
    const { language, labels } = await state("&tz=Nowhere/Land", { "accept-language": "*" });
    assert.deepEqual([language, labels.zone], ["en", (await state()).labels.zone]);
  });

  await t.test("gives a script what the page shows, and takes its actions", async () => {
    const { tasks, notices, short, long, quotas } = await state();
    const [{ id, detail, headline, timeLeft, progress, history }] = tasks;
    assert.deepEqual([id, detail], [task.id, "5-hour window"]);
    assert.match(
      [headline, timeLeft, short, long].join("\n"),
      /^Codex usage limit.*\n1h.*\n⏸ resumes .*\nCodex 5h usage/,
    );
    assert.deepEqual([notices, progress < 0.1, quotas[0].windows[0].usedPercent], [[], true, 100]);
    assert.match(history[0].text, /^A turn failed/);
    assert.match((await send(onTask("cancel") + url.search, "POST")).body, /^Cancelled the wait/);
    assert.equal((await state()).tasks[0].status, "Cancelled");
  });
});
