import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { INITIAL_STATE } from "../../src/core/policy/state.ts";
import { HOUR_MS } from "../../src/core/time.ts";
import { createSleepInhibitor, lastSleepRefusal, wantsAwake } from "../../src/runtime/keep-awake.ts";
import { SleepInhibitor, sleepInhibitorCall } from "../../src/system/sleep-inhibitor.ts";
import { enterSandbox } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

const LINUX = { skip: process.platform !== "linux" };

test("a task wants the machine awake while it works, or has a wait that will go within 12 hours", () => {
  const waiting = (hours) => ({ ...INITIAL_STATE, phase: { type: "waiting", wait: { dueAtMs: hours * HOUR_MS } } });
  const running = { ...INITIAL_STATE, turn: { by: "user" } };
  const asking = { ...INITIAL_STATE, turn: { by: "us", awaitsApproval: true } };
  assert.deepEqual(
    [running, waiting(12), waiting(12.1), asking, INITIAL_STATE].map((state) =>
      wantsAwake(state, { keepAwake: true }, false, 0),
    ),
    [true, true, false, false, false],
  );
  assert.ok(!wantsAwake(running, { keepAwake: false }, false, 0));
  assert.ok(!wantsAwake(waiting(1), { keepAwake: true }, true, 0));
});

test("one inhibitor runs while it is wanted", LINUX, async (t) => {
  const sandbox = enterSandbox(t);
  sandbox.standIn("systemd-inhibit", "exec cat");
  const answers = [];
  const awake = new SleepInhibitor((answer) => answers.push(answer));
  awake.set(true);
  awake.set(true);
  await until("the answer", () => answers.length > 0);
  assert.equal(sandbox.processes().length, 1);
  awake.set(false);
  await until("the release", () => sandbox.processes().length === 0);
  assert.deepEqual(answers, [null]);
});

test("the inhibitor ends with a process that is killed", LINUX, async (t) => {
  const sandbox = enterSandbox(t);
  sandbox.standIn("systemd-inhibit", "exec cat");
  const source = JSON.stringify(new URL("../../src/system/sleep-inhibitor.ts", import.meta.url).href);
  const script = `import(${source}).then((m) => { new m.SleepInhibitor(console.log).set(true); setInterval(() => {}, 1e6) })`;
  const owner = spawn(process.execPath, ["--import", "tsx", "-e", script]);
  await new Promise((resolve) => owner.stdout.once("data", resolve));
  const inhibitors = () => sandbox.processes().filter(({ command }) => command.trim() === "cat");
  assert.equal(inhibitors().length, 1);
  owner.kill("SIGKILL");
  await until("the inhibitor to end", () => inhibitors().length === 0);
});

test("a refusal is not asked again, and three tasks report it once", LINUX, async (t) => {
  const sandbox = enterSandbox(t);
  const asked = join(sandbox.root, "asked");
  sandbox.standIn("systemd-inhibit", `echo >> ${asked}; echo 'Access denied' >&2; exit 1`);
  const logged = [];
  const tasks = [1, 2, 3].map(() => createSleepInhibitor((entry) => logged.push(entry.event)));
  await until("three refusals and a notification", () => {
    for (const awake of tasks) awake.set(true);
    return logged.length === 3 && sandbox.notifications().length > 0 && sandbox.processes().length === 0;
  });
  assert.equal(readFileSync(asked, "utf8"), "\n\n\n");
  assert.deepEqual(
    sandbox.notifications().map(({ event, message }) => [event, message.includes("Access denied")]),
    [["keep-awake-refused", true]],
  );
  assert.equal(lastSleepRefusal(), "systemd-inhibit: Access denied");
});

test("on macOS the inhibitor follows our process", () => {
  assert.deepEqual(sleepInhibitorCall("darwin", 42).command, ["caffeinate", "-i", "-w", "42"]);
});

test("GNOME is asked as well as systemd, and only an unknown desktop gets an idle lock", LINUX, (t) => {
  enterSandbox(t).standIn("gnome-session-inhibit", "exit 0");
  const commandOn = (desktop) => {
    process.env.XDG_CURRENT_DESKTOP = desktop;
    return sleepInhibitorCall("linux", 42).command.join(" ");
  };
  assert.match(
    commandOn("ubuntu:GNOME"),
    /^systemd-inhibit --what=sleep .* gnome-session-inhibit .* --inhibit suspend cat$/,
  );
  assert.match(commandOn("KDE"), /^systemd-inhibit --what=sleep (?!.*gnome).* cat$/);
  assert.match(commandOn("XFCE"), /^systemd-inhibit --what=sleep (?!.*gnome).* cat$/);
});
