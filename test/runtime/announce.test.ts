import assert from "node:assert/strict";
import { test } from "node:test";
import { REASONS } from "../../src/core/policy/state.ts";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { CODEX } from "../../src/hosts/codex/info.ts";
import { describeStop } from "../../src/messages/stops.ts";
import { announce } from "../../src/runtime/announce.ts";
import { BURST_MS, requestBurstPlace } from "../../src/store/notifications.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

test("an outage over twenty tasks gives three notifications, and hides no other cause", async (t) => {
  const sandbox = enterSandbox(t);
  const grouped = [];
  const stop = (id, reason, host = CODEX) =>
    announce({ type: "stopped", reason }, { host, id, cwd: `/code/${id}`, queued: 0 }, ({ event }) =>
      grouped.push(event),
    );
  for (let count = 1; count <= 20; count++) stop(`t${count}`, "not-429", count % 2 ? CODEX : CLAUDE);
  stop("t21", "credits");
  await until("the others to be grouped", () => grouped.length === 17);
  assert.deepEqual(grouped, Array(17).fill("notify-grouped"));
  await until("the notifications", () => sandbox.notifications().length === 4);
  const told = Object.fromEntries(
    sandbox.notifications().map(({ taskId, title, message }) => [taskId, `${title}\n${message}`]),
  );
  assert.match(
    told.t2,
    /^Claude Code needs you · t2\nThe provider was busy.*\nSend "auto-continue overnight" in the task/,
  );
  assert.match(told.t3, /^More tasks need you\n.*overnight.*"auto-continue status" lists them all\.$/s);
  assert.match(told.t21, /out of credits\.\nAdd credits, then send "auto-continue retry"/);
});

test("a notification that fails gives its place to the next", async (t) => {
  const sandbox = enterSandbox(t);
  const { notify } = loadSettings().settings;
  const logged = [];
  const stop = (id) =>
    announce({ type: "stopped", reason: "credits" }, { host: CODEX, id, cwd: "", queued: 0 }, ({ event }) =>
      logged.push(event),
    );
  sandbox.configure({ notify: ["no-such-notifier"] });
  for (const id of "abc") stop(id);
  sandbox.configure({ notify });
  for (const id of "defg") stop(id);
  await until("each to be decided", () => logged.length === 4);
  assert.deepEqual(logged, [...Array(3).fill("notify-failed"), "notify-grouped"]);
  assert.deepEqual(
    sandbox
      .notifications()
      .map(({ taskId }) => taskId)
      .sort(),
    [..."def"],
  );
});

test("a burst counts tasks, and ends ten minutes after its start", (t) => {
  enterSandbox(t);
  const startMs = Date.now();
  const notices = [
    ["a", 0],
    ["b", 1],
    ["a", 2],
    ["c", BURST_MS - 1],
    ["d", BURST_MS],
  ];
  assert.deepEqual(
    notices.map(([id, afterMs]) => {
      const place = requestBurstPlace("armed", id, startMs + afterMs);
      const turn = place.decide(startMs + afterMs);
      place.settle(true);
      return turn;
    }),
    ["send", "send", "send", "send-last", "send"],
  );
});

test("every reason has a cause and a way on, in each language", () => {
  for (const reason of REASONS) {
    const stop = { reason, hostName: "Codex", retries: 4, persistent: false };
    const [en, zh] = ["en", "zh-CN"].map((language) => describeStop(stop, language));
    assert.match(`${en.cause}\n${en.wayOn}`, /^[A-Z].*\.\n[A-Z].*\.$/, reason);
    assert.match(`${zh.cause}\n${zh.wayOn}`, /^.*。\n.*。$/, reason);
    for (const { wayOn, command } of [en, zh]) assert.ok(wayOn.includes(command ?? ""), reason);
  }
});
