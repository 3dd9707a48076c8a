// What each kind of card says about going on, and which buttons it has. A star marks the main button.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR_MS } from "../../src/core/time.ts";
import { readPageModel } from "../../src/dashboard/model.ts";
import { recordHold } from "../../src/guard/held-tasks.ts";
import { CLAUDE } from "../../src/hosts/claude/info.ts";
import { GUARDED_CODEX } from "../../src/hosts/codex/info.ts";
import { setPaused } from "../../src/store/pause.ts";
import { continued, failed, limited, started, storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const needsPerson = (cause) => failed({ type: "needs-person", cause });
const page = () => readPageModel({ language: "en", timeZone: "UTC" });
const labels = ({ buttons }) => buttons.map(({ label, main }) => (main ? `*${label}` : label)).join(", ");
const card = async (id) => (await page()).tasks.find((task) => task.id === id);

test("a button takes the place of its command, and stands out only if it is all that the task needs", async (t) => {
  enterSandbox(t);
  const cases = {
    waiting: [[limited(HOUR_MS)], "", "Retry now, Cancel"],
    cancelled: [[limited(HOUR_MS), { type: "cancel" }], "", "Retry now, Undo"],
    undelivered: [
      [failed({ type: "http-429" }), { type: "give-up", reason: "undelivered" }],
      "",
      "*Retry now, Dismiss",
    ],
    credits: [[needsPerson("credits")], 'Add credits, then press "Retry now".', "Retry now, Dismiss"],
    context: [[needsPerson("context")], 'Send "/compact" in the task, then tell it to continue.', "Retry now, Dismiss"],
    tooFar: [[limited(1000 * HOUR_MS)], "The usage limit still holds.", "*Continue after the reset, Dismiss"],
    disabled: [
      [failed({ type: "http-429" }), { type: "closed", cause: "plugin-off" }],
      'Enable the plugin, then press "Retry now".',
      "Retry now, Dismiss",
    ],
  };
  for (const [id, [events, wayOn, buttons]] of Object.entries(cases)) {
    storeTask(id, events);
    const shown = await card(id);
    assert.deepEqual([id, shown.wayOn, labels(shown)], [id, wayOn, buttons]);
  }
  const { status, headline } = await card("disabled");
  assert.deepEqual([status, headline], ["Needs you", "The plugin was disabled or removed."]);
});

test("a stalled turn's card says that its button interrupts the turn", async (t) => {
  enterSandbox(t);
  const silence = { sinceMs: Date.now() - HOUR_MS, stamp: "s", hasRoute: true };
  storeTask("hung", [started(), { type: "silence", silence }]);
  assert.equal((await card("hung")).wayOn, '"Retry now" interrupts the turn, and then continues it.');
});

test("a task that no button can reach has none to retry it, and the line that opens it stands apart", async (t) => {
  enterSandbox(t);
  storeTask("closed", [needsPerson("auth")], { host: CLAUDE, watched: false });
  const shown = await card("closed");
  assert.match(shown.wayOn, /^Sign in again\. Open the task in Claude Code, then send .* To open it:$/);
  assert.match(shown.commandLine, /claude --resume closed$/);
  assert.equal(labels(shown), "Dismiss");
});

test("in a pause only the banner has Resume, and the guard's card has no Bypass and no countdown", async (t) => {
  enterSandbox(t);
  storeTask("queue", [limited(HOUR_MS)], { queued: 2 });
  storeTask("held", continued());
  const [sinceMs, untilMs] = [Date.now(), Date.now() + HOUR_MS];
  const hold = { taskId: "held", turnId: "t", cwd: "/code/held", ours: true, window: "5-hour", usedPercent: 96 };
  recordHold(GUARDED_CODEX, { ...hold, sinceMs, untilMs }, sinceMs);
  assert.equal(labels(await card("held")), "*Bypass, Cancel");

  setPaused(true);
  const [banner] = (await page()).notices;
  assert.match(banner.text, /Your own prompts and queued messages still run\. Messages of yours are waiting in queue/);
  assert.deepEqual([banner, await card("queue"), await card("held")].map(labels), [
    "*Resume",
    "Retry now, Cancel",
    "Cancel",
  ]);
  const { headline, detail, progress } = await card("held");
  assert.deepEqual(
    [headline, detail, progress],
    [
      "The quota guard holds this task. Our continuation stays held until you end the pause.",
      "5-hour window 96% used",
      null,
    ],
  );
});

test("a card says what its task has left open, or what it waits on", async (t) => {
  enterSandbox(t);
  const ended = { type: "turn-succeeded" };
  storeTask("asks", [started(), { ...ended, asks: true }]);
  storeTask("plans", [started(), { type: "plan", steps: { done: 1, total: 3 } }, ended]);
  storeTask("waits", [started(), { type: "tool-wait", wait: { on: "mcp", sinceMs: Date.now() - HOUR_MS } }]);
  for (const [id, status, headline] of [
    ["asks", "Idle", /^Asks you a question\.$/],
    ["plans", "Idle", /^Stopped at 1 of 3 steps\.$/],
    ["waits", "Running", /^It has waited on an MCP call for 1h/],
  ]) {
    const shown = await card(id);
    assert.deepEqual([shown.status, labels(shown)], [status, ""]);
    assert.match(shown.headline, headline);
  }
});
