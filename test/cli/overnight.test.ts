import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { switchOvernight } from "../../src/cli/switches.ts";
import { HOSTS } from "../../src/hosts/registry.ts";
import { readInbox } from "../../src/store/inbox.ts";
import { setPaused } from "../../src/store/pause.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { readOverview } from "../../src/views/overview.ts";
import { failed, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

function setUp(t, text, holder = "exec cat") {
  const sandbox = enterSandbox(t);
  sandbox.standIn("systemd-inhibit", holder);
  writeFileSync(sandbox.settingsPath, text);
  return () => readFileSync(sandbox.settingsPath, "utf8");
}

const turn = (on) => switchOvernight(on, "en");
const values = () => [loadSettings().settings["retry.mode"], loadSettings().settings.keepAwake];

test("on, even twice, and then off leaves the settings as they were", async (t) => {
  const file = setUp(t, '{\n  // mine\n  "keepAwake": false\n}\n');
  const before = file();
  assert.match(await turn(true), /^Overnight mode is on.*stays awake.*a closed lid, an approval prompt/s);
  await turn(true);
  assert.deepEqual([...values(), (await readOverview(HOSTS, "en")).overnight], ["persistent", true, true]);
  assert.match(await turn(false), /^Overnight mode is off.*retry\.mode "429", keepAwake false/);
  assert.equal(file(), before);
  assert.match(await turn(false), /^Overnight mode was not on/);
});

test("off keeps the persistent mode that the user already had", async (t) => {
  setUp(t, '{ "retry": { "mode": "persistent" } }');
  await turn(false);
  await turn(true);
  await turn(false);
  assert.deepEqual(values(), ["persistent", false]);
});

test("a broken settings file is left alone", async (t) => {
  const file = setUp(t, "{ broken");
  await assert.rejects(turn(true), /was left unchanged/);
  assert.equal(file(), "{ broken");
});

test("it names what would stop the night", { skip: process.platform !== "linux" }, async (t) => {
  setUp(t, '{ "limit.resume": false }', "echo 'Access denied' >&2; exit 1");
  setPaused(true);
  const answer = await turn(true);
  assert.match(answer, /refuses to stay awake \(systemd-inhibit: Access denied\).*Paused.*Resuming is off/s);
  assert.doesNotMatch(answer, /stays awake/);
  assert.match((await readOverview(HOSTS, "en")).sleepWarning, /Access denied/);
});

test("dead tasks elsewhere are listed, and not revived", async (t) => {
  setUp(t, "{}");
  const { dir } = storeTask("dead", [failed({ type: "transient", cause: "stream-cut", waitHintMs: null })]);
  assert.match(await turn(true), /had already stopped.*retry --all.*\n {2}dead /);
  assert.deepEqual(readInbox(dir), []);
});

for (const before of [[], [true]]) {
  test(`off turns off a mode that was set by hand${before.length ? ", also after an on" : ""}, and says so`, async (t) => {
    const file = setUp(t, '{ "retry.mode": "persistent", "keepAwake": true }');
    for (const on of before) await turn(on);
    assert.match(
      await turn(false),
      /^Overnight mode is off\. You had set both .* defaults: retry\.mode "429", keepAwake false\.$/,
    );
    assert.deepEqual(JSON.parse(file()), { "retry.mode": "429", keepAwake: false });
  });
}

test("off names the waits that it ends, and no others", async (t) => {
  setUp(t, "{}");
  await turn(true);
  storeTask("outage", [failed({ type: "transient", cause: "stream-cut", waitHintMs: 60_000 })]);
  storeTask("plain", [failed({ type: "http-429" })]);
  assert.match(await turn(false), /are back.* That ends the wait of outage \(outage\)\. "auto-continue retry"/);
});

test("it names a desktop that may suspend, and nothing where all is right", {
  skip: process.platform !== "linux",
}, async (t) => {
  setUp(t, "{}", `[ "$1" = --version ] && echo 'systemd 255 (x)' || exec cat`);
  assert.doesNotMatch(await turn(true), /✗/);
  process.env.XDG_CURRENT_DESKTOP = "XFCE";
  assert.match(await turn(true), /^Overnight mode is on, for every task\.\n✗ This desktop may suspend/);
});
