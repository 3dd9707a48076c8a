import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DEFAULT_SETTINGS } from "../../src/core/settings/schema.ts";
import { foldHistory, historyLines } from "../../src/dashboard/card.ts";
import { describeEvent, eventName, isMilestone } from "../../src/messages/events.ts";
import { limitAt, policyRun, START_MS, TOO_MANY } from "../support/policy-run.ts";
import { REPO } from "../support/sandbox.ts";

const CUT = { type: "transient", cause: "stream-cut", waitHintMs: null };
const NO_RESET = { type: "usage-limit", reset: null };

function historyOf(play, mode = "persistent") {
  const run = policyRun({ "retry.mode": mode });
  play(run);
  const logged = run.effects.flatMap(({ entry, atMs }) =>
    entry ? { at: new Date(atMs).toISOString(), ...entry } : [],
  );
  return historyLines(foldHistory(logged.filter(isMilestone)), () => "T", "en").map(({ text }) => text);
}

test("a long chain is one line that names each cause once, and the wait that is still open follows it", () => {
  const lines = historyOf((run) => {
    run.fail(TOO_MANY);
    for (let retry = 0; retry < 20; retry++) run.failAgain(retry % 2 ? TOO_MANY : CUT);
  });
  assert.deepEqual(lines, [
    "The provider limited the rate of requests. The reply was cut off. Retried automatically 20 times, last at T.",
    "Set to continue at T.",
  ]);
});

test("probes of a limit with no reset time are folded, and a wait for a known reset is not", () => {
  const lines = historyOf((run) => {
    run.fail(NO_RESET);
    for (let probe = 0; probe < 3; probe++) run.failAgain(NO_RESET);
    run.failAgain(() => limitAt(START_MS + 36_000_000));
    run.failAgain(CUT);
  });
  assert.deepEqual(lines, [
    "A usage limit was reached. Retried automatically 4 times, last at T.",
    "Set to continue at T.",
    "The task was continued automatically.",
    "A turn failed. The reply was cut off.",
    "Set to continue at T.",
  ]);
});

test("a failure has one cause, and the user's own turn follows it", () => {
  const lines = historyOf((run) => {
    run.fail(CUT);
    run.start("user");
  }, DEFAULT_SETTINGS["retry.mode"]);
  assert.deepEqual(lines, [
    "A turn failed. The reply was cut off.",
    "Left alone. Only overnight mode retries such a failure.",
    "You sent a message.",
  ]);
});

test("the user's retry is not counted among ours, and a usage limit stays one", () => {
  const lines = historyOf((run) => {
    run.fail(NO_RESET);
    run.failAgain(NO_RESET);
    run.apply({ type: "retry-now" });
    run.failAgain(NO_RESET);
  });
  assert.deepEqual(lines, [
    "A usage limit was reached. Retried automatically once.",
    "Set to continue at T.",
    "You asked for a retry.",
    "Your retry started.",
    "A turn failed. A usage limit was reached.",
    "Set to continue at T.",
  ]);
});

test("a line is not repeated", () => {
  const lines = historyOf((run) => {
    run.start("user");
    for (const pending of [true, false, true]) run.apply({ type: "approval", pending });
  });
  assert.deepEqual(lines, ["The task asked for an approval or an answer."]);
});

test("a line of the log has words in place of our codes, and keeps the provider's", () => {
  const lines = [
    { event: "watcher-ended", reason: "session-ended" },
    { event: "watcher-ended", reason: "host-gone" },
    { event: "watcher-ended", reason: "run-ended" },
    { event: "sent", route: "pipe" },
    { event: "resumed", forced: true },
    { event: "failed", kind: "transient", cause: "http-503" },
    { event: "failed", kind: "permanent", cause: "some_new_code" },
    { event: "failed", kind: "needs-person", cause: "spend-cap" },
  ].map((entry) => describeEvent(entry, START_MS, "en"));
  assert.deepEqual(lines, [
    "Stopped watching. The task was closed.",
    "Stopped watching. The agent quit.",
    "Stopped watching. The run is over.",
    "Sent (through Desktop)",
    "Your retry started",
    "A turn failed. The provider had a server error. (HTTP 503)",
    "A turn failed. (some_new_code)",
    "A turn failed.",
  ]);
});

test("every event that the source logs by name has words in both languages", () => {
  const source = readdirSync(join(REPO, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(REPO, "src", file), "utf8"))
    .join("");
  const logged = [...source.matchAll(/\b(?:log|appendEvent)\([^{;]*\{\s*event: "([\w-]+)"/g)].map(([, event]) => event);
  assert.ok(logged.includes("left-alone"));
  assert.deepEqual(
    logged.filter((event) => eventName(event, "en") === event || !/\p{Script=Han}/u.test(eventName(event, "zh-CN"))),
    [],
    "add these to src/messages/events.ts",
  );
});

test("a queued message that runs at the reset, in place of our continuation, has a line", () => {
  const lines = historyOf((run) => {
    run.fail(limitAt(START_MS + 3_600_000));
    run.nowMs += 3_600_000;
    run.start("queue");
  });
  assert.deepEqual(lines, [
    "A turn failed. A usage limit was reached.",
    "Set to continue at T.",
    "Your queued message started.",
  ]);
});
