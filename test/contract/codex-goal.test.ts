import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MINUTE_MS } from "../../src/core/time.ts";
import { startContract } from "./drivers.ts";

/** A helper that knows only goals. It keeps the goal in a file, and fails to start while that says `broken`. */
const HELPER = `
const read = () => JSON.parse(fs.readFileSync(process.argv[1], "utf8"));
if (read().broken) process.exit(1);
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === "thread/goal/set") fs.writeFileSync(process.argv[1], JSON.stringify({ ...read(), status: params.status }));
  if (id) console.log(JSON.stringify({ id, result: { goal: read() } }));
});`;

test("undoing a goal's restart is tried again after a failure", { skip: process.platform === "win32" }, async (t) => {
  const { sandbox, clock, task: newTask } = startContract(t, "codex");
  const path = join(sandbox.root, "goal.json");
  const goal = () => JSON.parse(readFileSync(path, "utf8"));
  const change = (fields) => writeFileSync(path, JSON.stringify({ ...goal(), ...fields }));
  writeFileSync(path, JSON.stringify({ status: "blocked", updatedAt: clock.now() / 1000 }));
  sandbox.standIn("codex", `exec node -e '${HELPER}' "${path}"`);
  const task = await newTask();
  task.begin("user");
  task.tooMany();
  await clock.pass(3000);
  assert.deepEqual([task.sent.length, goal().status], [1, "active"]);

  change({ broken: true });
  await task.command("cancel");
  assert.deepEqual([task.events("error", { job: "goal" }).length, goal().status], [1, "active"]);
  change({ broken: false });
  await clock.pass(MINUTE_MS);
  assert.equal(goal().status, "blocked");
});
