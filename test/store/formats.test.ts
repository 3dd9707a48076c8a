// What earlier releases stored must open whole in every later one, so never edit the values here or in stored-by-*/.
// The tests look through the shipped command, so that they hold however the source is arranged.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { writeAtomically } from "../../src/store/files.ts";
import { runCli } from "../support/cli.ts";
import { REPO } from "../support/sandbox.ts";
import { sandboxFor } from "../support/use-sandbox.ts";
import { until } from "../support/wait.ts";

/** Moves every time in a text on by `seconds`, whether it is in milliseconds, in seconds or in ISO form. */
const later = (text, seconds) =>
  text
    .replace(/\b17\d{8}(?=\d{3}\b|\b)/g, (time) => Number(time) + seconds)
    .replace(/20[\d-]{8}T[\d:.]{12}Z/g, (time) => new Date(Date.parse(time) + seconds * 1000).toISOString());

/** Fills a sandbox's home with what 79560a1 stored, as if a moment ago. `shown` is what its `status --json` said. */
function restore(t, host) {
  const sandbox = sandboxFor(t);
  const text = readFileSync(join(REPO, "test", "store", "stored-by-79560a1", `${host}.json`), "utf8");
  const seconds = Math.floor((Date.now() - JSON.parse(text).nowMs) / 1000);
  const { files, shown } = JSON.parse(later(text, seconds).replaceAll("{home}", sandbox.home.replaceAll("\\", "/")));
  for (const [name, content] of Object.entries(files)) writeAtomically(join(sandbox.home, name), content);
  return { sandbox, files, shown };
}

const printed = async (sandbox, ...args) => (await runCli(sandbox, [...args, "--json"])).stdout;
const fieldsLike = (expected, actual) => Object.fromEntries(Object.keys(expected).map((key) => [key, actual?.[key]]));
const linesOf = (text) => text.trim().split("\n").map(JSON.parse);

for (const host of ["codex", "claude", "omp", "headless"]) {
  test(`the ${host} tasks that 79560a1 stored are shown as it showed them, with their logs`, async (t) => {
    const { sandbox, files, shown } = restore(t, host);
    const { tasks } = JSON.parse(await printed(sandbox, "status"));
    assert.deepEqual(
      tasks.map((task) => fieldsLike(shown[0], task)),
      shown,
    );
    const { id } = shown.find(({ standing }) => standing === "finished");
    const [, log] = Object.entries(files).find(([name]) => name.endsWith(`${id}/events.jsonl`));
    const logged = linesOf(await printed(sandbox, "logs", id)).map(({ task, folder, ...event }) => event);
    assert.deepEqual(
      logged,
      linesOf(log).sort((a, b) => a.at.localeCompare(b.at)),
    );
  });
}

test("the pushes that 79560a1 had not delivered go out once a task is opened", async (t) => {
  const { sandbox, files } = restore(t, "omp");
  const received = [];
  const server = createServer(async (request, reply) => reply.end(String(received.push(await json(request)))));
  // A stored push names its address by a checksum, so the port is the one that it had.
  const { port } = new URL(JSON.parse(files[".config/auto-continue/config.json"]).push[0].url);
  await once(server.listen(port, "127.0.0.1"), "listening");
  t.after(() => server.close());
  await runCli(sandbox, ["cancel", "waiting-omp"]);
  const sent = () => received.map(({ event, taskId }) => `${event} ${taskId}`).sort();
  await until(
    () => `both pushes, and not ${sent()}`,
    () => received.length >= 2,
  );
  assert.deepEqual(sent(), ["finished finished-omp-7f287e4f", "stopped dead-omp-7f287e4f"]);
});

test("the quota, the guard's files and a pause of version 1 open whole", async (t) => {
  const sandbox = sandboxFor(t);
  const seconds = Math.floor(Date.now() / 1000) - 1_767_225_600;
  const store = (path, value) => writeAtomically(join(sandbox.home, path), later(JSON.stringify(value), seconds));
  const AT = 1_767_225_600_000;
  const windows = [{ usedPercent: 100, minutes: 300, resetsAtMs: AT + 3_600_000 }];
  const reading = { atMs: AT, allowed: false, windows, resetCredits: 2 };
  store(".codex/plugin-data/codex-429-auto-continue/quota.json", { version: 1, triedAtMs: AT, reading });
  store(".codex/plugin-data/codex-quota-guard/bypass.json", { version: 1, untilMs: 4_102_444_800_000 });
  store(".config/auto-continue/paused.json", { version: 1, pausedAt: "2026-01-01T00:00:00.000Z" });
  store(".codex/plugin-data/codex-quota-guard/state.json", {
    version: 1,
    status: "blocked",
    updatedAt: "2026-01-01T00:00:00.000Z",
    usedPercent: 100,
    resetsAt: "2026-01-01T01:00:00.000Z",
    blockedUntil: "2026-01-01T01:01:00.000Z",
    windows,
    nextPollAt: "2026-01-01T00:00:30.000Z",
    source: "app-server",
    error: null,
    codexBinary: "/bin/codex",
  });

  const { paused, quota } = JSON.parse(await printed(sandbox, "status"));
  const window = { window: "5-hour", usedPercent: 100, resetsAt: later("2026-01-01T01:00:00.000Z", seconds) };
  assert.deepEqual(
    [paused, quota.readAt, fieldsLike(window, quota.windows[0])],
    [true, later("2026-01-01T00:00:00.000Z", seconds), window],
  );
  const guard = { bypassUntil: "2100-01-01T00:00:00.000Z", source: "app-server", error: null };
  assert.deepEqual(fieldsLike(guard, JSON.parse(await printed(sandbox, "guard", "status"))), guard);
});
