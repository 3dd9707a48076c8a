// The files in each stored-by-<commit>/ folder were written by that commit's code during a five-hour wait. Never edit them.
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOUR_MS } from "../../src/core/time.ts";
import { writeAtomically } from "../../src/store/files.ts";
import { REPO } from "../support/sandbox.ts";
import { startContract } from "./drivers.ts";

// A headless run keeps the code that it was started with, so no later release takes up its wait.
const STORED = ["5fff915", "0aa0e7a", "79560a1"].flatMap((commit) =>
  ["codex", "claude", "omp"].map((host) => [commit, host]),
);

for (const [commit, host] of STORED) {
  test(`a ${host} wait that ${commit} stored resumes once`, async (t) => {
    const from = join(REPO, "test", "contract", `stored-by-${commit}`, host);
    const text = readFileSync(join(from, "state.json"), "utf8");
    const { failedAtMs, dueAtMs } = JSON.parse(text).policy.phase.wait;
    const world = startContract(t, host, { "limit.marginSeconds": 600 }, failedAtMs + HOUR_MS);
    const task = await world.task({ started: false });
    rmSync(task.dir, { recursive: true, force: true });
    const places = { pipe: task.pipePath, transcript: task.path, pid: process.pid };
    const placed = text.replace(/"\{(transcript|pipe|pid)\}"/g, (_, name) => JSON.stringify(places[name]));
    writeAtomically(join(task.dir, "state.json"), placed);
    cpSync(join(from, "events.jsonl"), join(task.dir, "events.jsonl"));
    if (task.path) cpSync(join(from, "transcript.jsonl"), task.path);
    else {
      task.host.append({ type: "message", message: { role: "assistant", timestamp: failedAtMs } });
      task.host.resetsAtMs = dueAtMs - 60_000;
    }

    await task.start();
    await world.passUntil(dueAtMs - 1);
    assert.deepEqual(task.sent, []);
    await world.passUntil(dueAtMs);
    await task.begin("us");
    await task.succeed();
    await world.clock.pass(HOUR_MS);
    assert.deepEqual([task.sent, task.events("armed").length, task.events("resumed").length], [["resume"], 1, 1]);
  });
}
